// Package savedata keeps a game's saves on the memory stick, each in a folder
// of ms0:/PSP/SAVEDATA laid out as on a PSP.
//
// Whatever stops a save or a delete, even the power, the slot holds the whole
// old save or the whole new. Damage is detected, and the save before it is
// recovered. No clock is read, so the same save always gives the same bytes.
//
// Errors about a slot are *fs.PathError, with an ms0:/ path. Their cause, for
// [errors.Is], is one of this package's or of package memstick's, or:
//
//   - [fs.ErrNotExist]: the slot is empty.
//   - [fs.ErrInvalid]: a name, a text or a size is past its limits.
//   - [fs.ErrExist]: the folder is another game's, as slot "A" of "STARS2" is
//     for slot "2A" of "STARS".
package savedata

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/gopsp/gopsp/memstick"
)

var (
	// ErrDamaged means that a slot's latest save cannot be read.
	ErrDamaged = errors.New("save is damaged")

	// ErrRecovered comes with ErrDamaged when the previous save is good, and
	// has been returned in place of the latest.
	ErrRecovered = errors.New("the previous save was recovered")

	// ErrNewerFormat means that a later release of this package wrote the
	// save. It can be deleted, but not loaded or saved over.
	ErrNewerFormat = errors.New("save is in a newer format")
)

// Limits, in bytes. All but the last are the PSP's.
const (
	maxID     = 12
	maxSlot   = 19
	maxTitle  = 127
	maxDetail = 1023
	maxData   = 16 << 20
)

// A Save is what a slot holds. Every field is optional.
type Save struct {
	Data    []byte // the game's own, at most 16 MiB
	Version uint32 // the game's own number for the layout of Data

	Title  string // such as "Level 3"; at most 127 bytes of UTF-8
	Detail string // a longer description; at most 1023 bytes of UTF-8

	// Icon is cropped about its centre and scaled to fill 144x80. If it is nil,
	// the save gets a picture of a memory stick.
	Icon image.Image
}

// A Store is one game's slots on a stick. A slot is named by up to 19 ASCII
// letters, digits, '-' and '_', in any letter case; "" is a name too.
//
// A Store is made by [New], and is safe for use by several goroutines. Two
// Stores must not use one slot at the same moment.
type Store struct {
	stick     *memstick.Stick
	id, title string
	plainIcon func() ([]byte, error) `gopsp:"-"` // encoded once, since that is most of a save's work

	mu sync.Mutex `gopsp:"-"`
}

// New returns the store of a game, without touching the stick. The id, such as
// "STARS", begins the name of each slot's folder, and is 1 to 12 ASCII letters,
// digits, '-' and '_'. The title is the game's, at most 127 bytes of UTF-8.
func New(stick *memstick.Stick, id, title string) (*Store, error) {
	err := errors.Join(checkName("game id", id, maxID), checkText("game title", title, maxTitle))
	switch {
	case stick == nil:
		err = invalid("the memory stick is nil")
	case id == "":
		err = invalid("the game id is empty")
	}
	if err != nil {
		return nil, fmt.Errorf("savedata: %w", err)
	}
	return &Store{stick: stick, id: id, title: title, plainIcon: sync.OnceValues(encodeDefaultIcon)}, nil
}

func (s Save) check() error {
	switch {
	case len(s.Data) > maxData:
		return invalid(fmt.Sprintf("the data has %d bytes, and the limit is %d", len(s.Data), maxData))
	case s.Icon != nil && s.Icon.Bounds().Empty():
		return invalid("the icon has no pixels")
	}
	return errors.Join(checkText("title", s.Title, maxTitle), checkText("detail", s.Detail, maxDetail))
}

func checkName(what, name string, limit int) error {
	for _, c := range name {
		if (c < 'A' || c > 'Z') && (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '-' && c != '_' {
			return invalid(fmt.Sprintf("the %s %.40q holds %q; use A to Z, digits, '-' and '_'", what, name, c))
		}
	}
	return checkText(what, name, limit)
}

func checkText(what, text string, limit int) error {
	switch {
	case len(text) > limit:
		return invalid(fmt.Sprintf("the %s has %d bytes, and the limit is %d", what, len(text), limit))
	case !utf8.ValidString(text):
		return invalid(fmt.Sprintf("the %s is not UTF-8", what))
	case strings.Contains(text, "\x00"):
		return invalid(fmt.Sprintf("the %s holds a NUL", what))
	}
	return nil
}

func invalid(reason string) error { return fmt.Errorf("%w: %s", fs.ErrInvalid, reason) }
