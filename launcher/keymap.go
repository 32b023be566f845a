package launcher

import (
	"errors"
	"io/fs"
	"os"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/memstick"
)

const (
	stickKeymapName = "PSP/SYSTEM/keymap.toml"
	stickKeymap     = "ms0:/" + stickKeymapName
)

// loadKeymap returns the keymap of -keymap, else that of the memory stick, else the
// default one. It prints the file's warnings.
func (o *options) loadKeymap(stick *memstick.Stick) (*buttons.Keymap, error) {
	var (
		f   fs.File
		err error
	)
	name := o.keymap
	switch {
	case name != "":
		f, err = os.Open(name)
	default:
		name = realPath(stick, stickKeymap)
		if f, err = stick.FS().Open(stickKeymapName); errors.Is(err, fs.ErrNotExist) {
			return buttons.DefaultKeymap(), nil
		}
	}
	if err != nil {
		return nil, err
	}
	defer f.Close()
	keymap, warnings, err := buttons.ReadKeymap(name, f)
	for _, w := range warnings {
		warn("warning: " + w)
	}
	return keymap, err
}
