package handheld

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"strings"
	"unicode"

	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/memstick"
)

// ScreenshotFolder is where numbered pictures go.
const ScreenshotFolder = "ms0:/PSP/SCREENSHOT"

// FreePath returns the first numbered path in a folder that is not taken, such as
// folder/HELLO_WORLD_00000.png for the game "Hello World" and the extension ".png".
func FreePath(s *memstick.Stick, folder, game, extension string) (string, error) {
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

// SavePicture writes img to the memory stick as a PNG file, creating the folders
// that it needs.
func SavePicture(s *memstick.Stick, path string, img image.Image) error {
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
