package textfile

// This file is kept for compatibility: scripts, keymaps, XML and the other formats
// of the first release guess their encoding. A new format uses none of it.

import (
	"cmp"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const byteOrderMark = "\uFEFF"

var (
	lineEnd   = regexp.MustCompile(`\r\n?|\n`)
	character = regexp.MustCompile(`(?s)\r\n|.`)

	// ambiguous matches text in which bytes that look like UTF-8 could also be Windows-1252: XML,
	// an hgeFont, a recording with such bytes in a string, and any Hebrew letter, because the bytes
	// of one are "×" and a no-break space in Windows-1252.
	ambiguous = regexp.MustCompile(`(?i)<|\[hgefont\]|recording(?s:.*)["'\x60].*[^[:ascii:]]|\p{Hebrew}`)
)

// DecodeLegacy returns data as text with "\n" line ends and no byte order mark. It
// takes UTF-8 and UTF-16, with or without a mark, and reads anything else as
// Windows-1252. Stray bytes in the "#" comments of a UTF-8 file stay as they are. A string
// that needs no change is not copied.
func DecodeLegacy[T string | []byte](data T) string {
	enc, text := guess(string(data))
	if enc != encoding.Nop {
		// These decoders never fail. Measuring first spares a large text the copies of growing.
		decoded := func() io.Reader { return enc.NewDecoder().Reader(strings.NewReader(text)) }
		size, _ := io.Copy(io.Discard, decoded())
		text, _ = readString(decoded(), int(size))
	}
	text = UnixLines(strings.TrimLeft(text, byteOrderMark))
	// DOS editors end a file with Ctrl-Z.
	return strings.TrimSuffix(text, "\x1a")
}

// guess returns the encoding of data, in which Nop stands for UTF-8, and data without UTF-8's
// byte order mark.
func guess(data string) (enc encoding.Encoding, body string) {
	if len(data) >= 2 { // UTF-16 starts with its mark, or with ASCII, which is half zero
		switch a, b := data[0], data[1]; {
		case a == 0xFF && b == 0xFE, a != 0 && b == 0:
			return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), data
		case a == 0xFE && b == 0xFF, a == 0 && b != 0:
			return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), data
		}
	}
	body = strings.TrimLeft(data, byteOrderMark)
	if utf8.ValidString(body) || needsUTF8(body) {
		return encoding.Nop, body
	}
	return charmap.Windows1252, body
}

// needsUTF8 reports whether text must be read as UTF-8 although its comments have other bytes.
// That is so if the rest is valid UTF-8, and has a sign such as "×" that makes sense in no other way.
func needsUTF8(text string) bool {
	hasSign, size := false, 0
	for part := range outsideComments(text) {
		if !utf8.ValidString(part) {
			return false
		}
		hasSign, size = hasSign || utf8.RuneCountInString(part) < len(part), size+len(part)
	}
	if !hasSign {
		return false
	}
	code := make([]byte, 0, size)
	for part := range outsideComments(text) {
		code = append(code, part...)
	}
	return !ambiguous.Match(code)
}

// outsideComments yields text without each "#" and the rest of its line.
func outsideComments(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := text; ; {
			code, comment, _ := strings.Cut(rest, "#")
			end := strings.IndexAny(comment, "\r\n")
			if !yield(code) || end < 0 {
				return
			}
			rest = comment[end:]
		}
	}
}

// An Edit puts Text in place of the runes from Start up to End of [DecodeLegacy]'s text.
type Edit struct {
	Start, End int
	Text       string
}

// EditLegacy returns data with the edits, which are in the text's order. What they
// add has the encoding and line ends of data, and every other byte stays.
func EditLegacy(data []byte, edits ...Edit) ([]byte, error) {
	enc, body := guess(string(data))
	text, _ := enc.NewDecoder().String(body)
	offsets := []int{len(data) - len(body)} // in data, of each rune and of the end
	for _, c := range character.FindAllString(text, -1) {
		// Given room for just one character, the decoder tells how many bytes it had.
		at := offsets[len(offsets)-1]
		_, size, _ := enc.NewDecoder().Transform(make([]byte, len(c)), data[at:], true)
		if c == byteOrderMark && len(offsets) == 1 {
			offsets = nil
		}
		offsets = append(offsets, at+size)
	}
	newline := cmp.Or(lineEnd.FindString(text), "\n")
	for _, e := range slices.Backward(edits) {
		added, err := enc.NewEncoder().Bytes([]byte(strings.ReplaceAll(e.Text, "\n", newline)))
		if err != nil {
			return nil, err
		}
		data = slices.Concat(data[:offsets[e.Start]], added, data[offsets[e.End]:])
	}
	return data, nil
}
