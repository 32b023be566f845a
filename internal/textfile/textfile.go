// Package textfile reads files up to a size limit, and turns their bytes into text.
package textfile

import (
	"fmt"
	"io"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadAll reads r to its end, but gives up once it has seen more than limit
// bytes. Errors start with name.
func ReadAll(name string, r io.Reader, limit int) ([]byte, error) {
	tooLarge := func() error { return fmt.Errorf("%s: file is larger than the limit of %s", name, size(limit)) }
	if f, ok := r.(fs.File); ok {
		if info, err := f.Stat(); err == nil && info.Size() > int64(limit) {
			return nil, tooLarge()
		}
	}
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(data) > limit {
		return nil, tooLarge()
	}
	return data, nil
}

// ReadFile is [ReadAll] for a file of fsys.
func ReadFile(fsys fs.FS, name string, limit int) ([]byte, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return ReadAll(name, f, limit)
}

// Decode returns data as UTF-8 with no byte order mark. Data is UTF-8, or UTF-16 if
// its mark says so. Line ends stay as they are.
func Decode(data []byte) string {
	// These decoders never fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return string(text)
}

func size(n int) string {
	switch {
	case n%(1<<20) == 0:
		return fmt.Sprintf("%d MiB", n>>20)
	case n%(1<<10) == 0:
		return fmt.Sprintf("%d KiB", n>>10)
	}
	return fmt.Sprintf("%d bytes", n)
}
