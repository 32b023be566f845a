// Package textfile reads files up to a size limit, and turns their bytes into text.
package textfile

import (
	"fmt"
	"io"
	"io/fs"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadAll reads r to its end, but gives up once it has seen more than limit
// bytes. Errors start with name.
func ReadAll(name string, r io.Reader, limit int) ([]byte, error) {
	return read(name, r, limit, io.ReadAll)
}

// ReadString is [ReadAll], but returns a string. It is for a file so large that converting the
// bytes, which copies them, would take too much memory.
func ReadString(name string, r io.Reader, limit int) (string, error) {
	return read(name, r, limit, func(limited io.Reader) (string, error) {
		return readString(limited, int(statedSize(r)))
	})
}

func read[T string | []byte](name string, r io.Reader, limit int, all func(io.Reader) (T, error)) (none T, _ error) {
	if statedSize(r) <= int64(limit) {
		data, err := all(io.LimitReader(r, int64(limit)+1))
		if err != nil {
			return none, fmt.Errorf("%s: %w", name, err)
		}
		if len(data) <= limit {
			return data, nil
		}
	}
	return none, fmt.Errorf("%s: file is larger than the limit of %s", name, size(limit))
}

// statedSize returns the size of r if it is a file that knows it, and otherwise 0.
func statedSize(r io.Reader) int64 {
	if f, ok := r.(fs.File); ok {
		if info, err := f.Stat(); err == nil {
			return max(info.Size(), 0)
		}
	}
	return 0
}

// readString reads r to its end. It allocates once if r has at most size bytes.
func readString(r io.Reader, size int) (string, error) {
	var text strings.Builder
	text.Grow(size)
	_, err := io.Copy(&text, r)
	return text.String(), err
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

// UnixLines returns text with "\n" for each line end. A text that needs no change is not copied.
func UnixLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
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
