package launcher

import (
	"fmt"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/launcher/internal/keymapfile"
)

// loadKeymap reads the keymap of -keymap, else that of the memory stick, else the
// default one. It prints the file's warnings.
func (l *launch) loadKeymap() (err error) {
	var warnings []string
	l.keymapFile = keymapfile.New(l.keymap, l.config.MemStick)
	l.config.Keymap, warnings, err = l.keymapFile.Load()
	for _, w := range warnings {
		warn("warning: " + w)
	}
	return err
}

// rebind puts the player's new keymap to use, and saves it.
func (l *launch) rebind(m *buttons.Keymap) {
	l.config.Keymap = m
	l.player.SetKeymap(m)
	err := errReplayWrites
	if l.keymap != "" || !l.input.IsRecording() {
		err = l.keymapFile.Save(m)
	}
	if err != nil {
		l.notifyFailure(fmt.Sprint("the new controls work, but are not saved: ", err))
	}
}
