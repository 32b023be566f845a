// Package album keeps pictures and other numbered files on a memory stick.
package album

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"strings"
	"unicode"

	"github.com/gopsp/gopsp/internal/picture"
)

// A Stick is what this package needs of a *memstick.Stick.
type Stick interface {
	ReadDir(path string) ([]fs.DirEntry, error)
	MkdirAll(path string) error
	WriteFile(path string, data []byte) error
}

// ScreenshotFolder is where numbered pictures go.
const ScreenshotFolder = "ms0:/PSP/SCREENSHOT"

// FreePath returns the first numbered path in a folder that is not taken, such as
// folder/HELLO_WORLD_00000.png for the game "Hello World" and the extension ".png".
func FreePath(s Stick, folder, game, extension string) (string, error) {
	entries, err := s.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	taken := make(map[string]bool, len(entries))
	for _, e := range entries {
		taken[strings.ToUpper(e.Name())] = true
	}
	words := strings.FieldsFunc(strings.ToUpper(game), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	prefix := cmp.Or(strings.Join(words, "_"), "GAME")
	for n := 0; ; n++ {
		if name := fmt.Sprintf("%.32s_%05d%s", prefix, n, extension); !taken[strings.ToUpper(name)] {
			return folder + "/" + name, nil
		}
	}
}

// Add writes data under the [FreePath] of a folder, which it creates if need be, and
// returns that path.
func Add(s Stick, folder, game, extension string, data []byte) (string, error) {
	if err := s.MkdirAll(folder); err != nil {
		return "", err
	}
	path, err := FreePath(s, folder, game, extension)
	if err != nil {
		return "", err
	}
	return path, s.WriteFile(path, data)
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
