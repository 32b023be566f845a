package handheld

import (
	"image"
	"strings"

	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/memstick"
)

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
