package textfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// DecodeLegacy returns data as UTF-8, with "\n" line ends and no byte order mark. It
// takes UTF-8 and UTF-16, with or without a mark, and reads anything else as
// Windows-1252, which is what Notepad calls ANSI.
//
// It is kept for compatibility, for the formats that have always been read so. A
// new format uses [Decode].
func DecodeLegacy(data []byte) string {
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
