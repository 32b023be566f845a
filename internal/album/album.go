// Package album keeps pictures and other numbered files on a memory stick.
package album

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/internal/stick"
)

// A Stick is what this package needs of a *memstick.Stick.
type Stick interface {
	stick.Front
	ReadDir(path string) ([]fs.DirEntry, error)
	MkdirAll(path string) error
	WriteFile(path string, data []byte) error
}

// ScreenshotFolder is where numbered pictures go.
const ScreenshotFolder = "ms0:/PSP/SCREENSHOT"

// FreePath returns the first numbered path in a folder that is not taken, such as
// folder/HELLO_WORLD_00000.png for the game "Hello World" and the extension ".png".
// It passes over the paths in skip.
func FreePath(s Stick, folder, game, extension string, skip ...string) (string, error) {
	entries, err := s.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	taken := make(map[string]bool, len(entries))
	for _, e := range entries {
		taken[strings.ToUpper(e.Name())] = true
	}
	prefix := Stem(game)
	for n := 0; ; n++ {
		name := fmt.Sprintf("%.32s_%05d%s", prefix, n, extension)
		if path := folder + "/" + name; !taken[strings.ToUpper(name)] && !slices.Contains(skip, path) {
			return path, nil
		}
	}
}

// Stem returns a game's name as the names of files have it, such as HELLO_WORLD.
func Stem(game string) string {
	words := strings.FieldsFunc(strings.ToUpper(game), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return cmp.Or(strings.Join(words, "_"), "GAME")
}

// A Place is a path for a file that is yet to be written.
type Place struct {
	Path  string
	claim stick.Handle // 0 unless it is reserved
}

// Reserve returns the first free path of a folder that nobody else, in any program, has
// reserved. Write the file, and then call [Place.Release].
func Reserve(s Stick, folder, game, extension string) (Place, error) {
	var claimed []string // by others
	for {
		path, err := FreePath(s, folder, game, extension, claimed...)
		if err != nil {
			return Place{}, err
		}
		route, err := stick.Parse(stick.OpCreate, path)
		if err != nil {
			return Place{}, err
		}
		// Any other failure, such as a full stick, is for the write to report.
		if claim, err := stick.Claim(stick.Of(s), route); !errors.Is(err, fs.ErrExist) {
			return Place{path, claim}, nil
		}
		claimed = append(claimed, path)
	}
}

// Release lets others reserve p, if it is still free.
func (p Place) Release(s Stick) {
	if p.claim != 0 {
		stick.Release(stick.Of(s), p.claim)
	}
}

// Add writes data as a new numbered file in a folder, which it creates if need be, and
// returns the file's path.
func Add(s Stick, folder, game, extension string, data []byte) (string, error) {
	if err := s.MkdirAll(folder); err != nil {
		return "", err
	}
	place, err := Reserve(s, folder, game, extension)
	if err != nil {
		return "", err
	}
	defer place.Release(s)
	return place.Path, s.WriteFile(place.Path, data)
}

// SavePicture writes img to the memory stick as a PNG file, creating the folders
// that it needs.
func SavePicture(s Stick, path string, img image.Image) error {
	data, err := picture.Encode(img)
	if err != nil {
		return err
	}
	if i := strings.LastIndexAny(path, `/\`); i > 0 {
		if err := s.MkdirAll(path[:i]); err != nil {
			return err
		}
	}
	return s.WriteFile(path, data)
}
