package driver

import "github.com/gopsp/gopsp/buttons"

// Key returns the key with a name from the table of package buttons, which every toolkit's
// codes are turned into. It panics at any other name, which is a slip in a driver.
func Key(name string) buttons.Key {
	k, err := buttons.ParseKey(name)
	if err != nil {
		panic(err)
	}
	return k
}
