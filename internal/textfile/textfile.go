// Package textfile reads text as editors really save it, up to a size limit.
package textfile

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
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

// Read is [ReadAll] followed by [Decode].
func Read(name string, r io.Reader, limit int) (string, error) {
	data, err := ReadAll(name, r, limit)
	return Decode(data), err
}

// Decode returns data as UTF-8, with "\n" line ends and no byte order mark. It
// takes UTF-8 and UTF-16, with or without a mark, and reads anything else as
// Windows-1252, which is what Notepad calls ANSI.
func Decode(data []byte) string {
	// These decoders replace what they cannot read, and never fail.
	if order, ok := utf16Order(data); ok {
		data, _ = unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder().Bytes(data)
	}
	data = bytes.TrimLeft(data, "\uFEFF")
	if !utf8.Valid(data) {
		data, _ = charmap.Windows1252.NewDecoder().Bytes(data)
	}
	text := strings.ReplaceAll(string(data), "\r\n", "\n")
	// DOS editors end a file with Ctrl-Z.
	return strings.TrimSuffix(strings.ReplaceAll(text, "\r", "\n"), "\x1a")
}

// utf16Order recognises UTF-16 by its mark, or by the zero half of a first
// character that is ASCII.
func utf16Order(data []byte) (order unicode.Endianness, ok bool) {
	if len(data) < 2 {
		return order, false
	}
	switch a, b := data[0], data[1]; {
	case a == 0xFF && b == 0xFE, a != 0 && b == 0:
		return unicode.LittleEndian, true
	case a == 0xFE && b == 0xFF, a == 0 && b != 0:
		return unicode.BigEndian, true
	}
	return order, false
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
