package launcher

import (
	"errors"
	"runtime"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/keymaps"
)

// authorsHotkeys are for making a game. With them a player could undo a death, or slow time.
const authorsHotkeys = buttons.HotkeyRewind | buttons.HotkeyFreeze | buttons.HotkeyStep |
	buttons.HotkeyFastForward | buttons.HotkeyStats

// hasFolders is whether the program can keep a memory stick in a folder. Only a shipped web page
// cannot. As a constant, it lets the linker leave that code out of the players' download.
const hasFolders = runtime.GOOS != "js" || !hasShippedTag

var errNoFolders = errors.New("a game that is shipped for the web has no folders: build it without the tag shipped")

// A build is what the launcher must know of how its program was built.
type build struct {
	shipped bool // it has the tag "shipped", and so is in its players' hands

	// messageBox shows text until it is dismissed. It is nil in a program that has a console.
	messageBox func(title, text string)
}

func thisBuild() build { return build{shipped: hasShippedTag, messageBox: messageBox()} }

// defaultKeys returns the keymap of a player who has no keymap file.
func (b build) defaultKeys(g engine.Game, o Options) *buttons.Keymap {
	keys := buttons.DefaultKeymap()
	if g.Keymap != nil {
		*keys = *g.Keymap
	}
	if b.shipped {
		keymaps.Disable(keys, authorsHotkeys&^o.Keep)
	}
	return keys
}
