package font

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/gopsp/gopsp/internal/advice"
	"github.com/gopsp/gopsp/internal/textfile"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const (
	hgeHeader    = "[HGEFONT]"
	hgeFileLimit = 1 << 20
	hgeMaxNumber = 4096 // the longest side of a texture
)

// LoadHGE loads a font in the format of hgeFont: a text file of up to 1 MiB,
// whose name usually ends in .fnt, and the picture that it names.
//
//	[HGEFONT]
//	Bitmap=letters.png
//	Char="A",0,0,8,12,0,1
//	Char=E9,8,0,7,12
//
// The picture's path starts at the folder of the text file. A character is given
// in quotes, or as a byte of Windows-1252 in hexadecimal. The numbers are its x,
// y, width and height in the picture, and optionally the room before and after
// it. Other lines are ignored. A line of text is as high as the tallest glyph.
func LoadHGE(fsys fs.FS, name string) (Font, error) {
	return loaded(loadHGE(fsys, name))
}

func loadHGE(fsys fs.FS, name string) (*face, error) {
	data, err := textfile.ReadFile(fsys, name, hgeFileLimit)
	if err != nil {
		return nil, err
	}
	text := textfile.DecodeLegacy(data)
	file, err := parseHGE(name, text)
	if err != nil {
		// The mark of a text format may show only in the decoded text, and that of others only in the bytes.
		other := cmp.Or(advice.For("", []byte(text)), advice.For(name, data))
		if other != nil && !strings.Contains(text, hgeHeader) {
			err = fmt.Errorf("%s:1: %w", name, other)
		}
		return nil, err
	}
	texture, err := screen.LoadTexture(fsys, path.Join(path.Dir(name), file.bitmap))
	if err != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, file.bitmapLine, err)
	}
	width, height := texture.Size()
	glyphs, lineHeight := sheet{}, 1
	for _, c := range file.chars {
		visible := c.width > 0 && c.height > 0
		if visible && (c.x >= width || c.y >= height || c.width > width || c.height > height) {
			return nil, fmt.Errorf("%s:%d: glyph %q (%dx%d at %d,%d) does not fit %s, which is %dx%d",
				name, c.line, c.r, c.width, c.height, c.x, c.y, file.bitmap, width, height)
		}
		glyphs[c.r] = &glyph{
			quad:    texture.Quad(c.x, c.y, c.width, c.height),
			visible: visible,
			offset:  c.before,
			advance: c.before + c.width + c.after,
		}
		lineHeight = max(lineHeight, min(c.height, height))
	}
	return &face{source: glyphs, lineHeight: lineHeight, rounding: wholeHalves}, nil
}

// An hgeFile is what a .fnt file says.
type hgeFile struct {
	bitmap     string
	bitmapLine int
	chars      []hgeChar
}

// An hgeChar is one Char line.
type hgeChar struct {
	r                                  rune
	line                               int
	x, y, width, height, before, after int
}

func parseHGE(name, text string) (hgeFile, error) {
	var file hgeFile
	n, started := 0, false
	for line := range strings.Lines(text) {
		n++
		line = strings.TrimSpace(line)
		key, value, _ := strings.Cut(line, "=")
		key, value = strings.TrimSpace(key), strings.TrimSpace(value)
		switch {
		case line == "" || line[0] == ';' || line[0] == '#':
		case !started:
			if !strings.EqualFold(line, hgeHeader) {
				return file, fmt.Errorf("%s:%d: not an hgeFont: it starts with %.24q, not %s", name, n, line, hgeHeader)
			}
			started = true
		case strings.EqualFold(key, "Bitmap"):
			file.bitmap, file.bitmapLine = strings.ReplaceAll(strings.Trim(value, `"`), `\`, "/"), n
		case strings.EqualFold(key, "Char"):
			c, err := parseHGEChar(value)
			if err != nil {
				return file, fmt.Errorf("%s:%d: %w", name, n, err)
			}
			c.line = n
			file.chars = append(file.chars, c)
		}
	}
	switch {
	case !started:
		return file, fmt.Errorf("%s:1: not an hgeFont: there is no %s line", name, hgeHeader)
	case file.bitmap == "":
		return file, fmt.Errorf("%s:%d: file ends with no Bitmap line to name its picture", name, n)
	case len(file.chars) == 0:
		return file, fmt.Errorf("%s:%d: file ends with no Char line", name, n)
	}
	return file, nil
}

// parseHGEChar parses what follows "Char=".
func parseHGEChar(value string) (hgeChar, error) {
	r, numbers, err := cutHGEName(value)
	if err != nil {
		return hgeChar{}, err
	}
	c := hgeChar{r: r}
	fields := []struct {
		name  string
		value *int
		least int
	}{
		{"x", &c.x, 0}, {"y", &c.y, 0}, {"width", &c.width, 0}, {"height", &c.height, 0},
		{"room before", &c.before, -hgeMaxNumber}, {"room after", &c.after, -hgeMaxNumber},
	}
	numbers = strings.TrimRight(numbers, ", \t")
	if n := strings.Count(numbers, ",") + 1; n < 4 || n > len(fields) {
		return c, fmt.Errorf("glyph %q needs 4 to 6 numbers (x, y, width, height, room before and after), not %.40q", r, numbers)
	}
	for i, text := range strings.Split(numbers, ",") {
		field := fields[i]
		v, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || v < field.least || v > hgeMaxNumber {
			return c, fmt.Errorf("glyph %q: %s is %.24q, not a whole number from %d to %d", r, field.name, text, field.least, hgeMaxNumber)
		}
		*field.value = v
	}
	return c, nil
}

// cutHGEName returns the character that value starts with, and what follows the
// comma after it.
func cutHGEName(value string) (r rune, rest string, err error) {
	if quoted, ok := strings.CutPrefix(value, `"`); ok {
		// Nothing is escaped: the character may itself be a quote or a comma.
		r, size := utf8.DecodeRuneInString(quoted)
		rest, closed := strings.CutPrefix(quoted[size:], `"`)
		rest, comma := strings.CutPrefix(strings.TrimSpace(rest), ",")
		if !closed || !comma {
			return 0, "", errors.New("want one character between the quotes, and then a comma")
		}
		return r, rest, nil
	}
	code, rest, _ := strings.Cut(value, ",")
	b, err := strconv.ParseUint(strings.TrimSpace(code), 16, 8)
	if err != nil {
		return 0, "", fmt.Errorf("character %.24q is neither in quotes nor a hexadecimal byte from 00 to FF", code)
	}
	return charmap.Windows1252.DecodeByte(byte(b)), rest, nil
}
