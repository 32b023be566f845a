package font

import (
	"fmt"
	"io/fs"

	"github.com/gopsp/gopsp/internal/textfile"
)

// readFile reads a file of at most limit bytes. Its errors name the file.
func readFile(fsys fs.FS, name string, limit int) ([]byte, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return textfile.ReadAll(name, file, limit)
}

// loaded turns the results of a loader into those of an exported one.
func loaded(f *face, err error) (Font, error) {
	if err != nil {
		return Font{}, fmt.Errorf("load font: %w", err)
	}
	return Font{face: f}, nil
}
