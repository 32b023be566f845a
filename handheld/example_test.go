package handheld_test

import (
	"fmt"
	"log"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
)

// A host reports a key, and the device's keymap makes a button of it.
func Example() {
	z, err := buttons.ParseKey("Z")
	if err != nil {
		log.Fatal(err)
	}
	d := handheld.New(handheld.Config{})
	handheld.Feed(d.Controller(), handheld.KeyEvent{Key: z, Down: true})
	fmt.Println(d.Controller().Sample().Clicked(buttons.Cross))
	// Output: true
}
