package font

import (
	"cmp"
	"errors"
	"io/fs"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/advice"
	"github.com/gopsp/gopsp/internal/textfile"
	"github.com/gopsp/gopsp/internal/tree"
	"github.com/gopsp/gopsp/internal/xmlfile"
)

const (
	bmFileLimit = 16 << 20
	bmMaxNumber = 4096 // the longest side of a texture
)

// LoadBMFont loads a font in the format of AngelCode's BMFont, which Hiero and many other
// programs write too: a file of text or XML, whose name usually ends in .fnt, and the pictures
// that it names. The limits are 16 MiB, and 67,108,864 pixels of pictures.
//
// The glyphs are kerned and set on whole pixels. They keep their colours, but those of a grey
// picture with no alpha, and those packed into one channel, are white.
func LoadBMFont(fsys fs.FS, name string) (Font, error) {
	return loaded(loadBMFont(fsys, name))
}

func loadBMFont(fsys fs.FS, name string) (*face, error) {
	data, err := textfile.ReadFile(fsys, name, bmFileLimit)
	if err != nil {
		return nil, err
	}
	root, err := parseBMFont(name, data)
	if err != nil {
		return nil, err
	}
	if root.Child("common") == nil {
		if root.Child("info") != nil { // the advice would be to load it as the BMFont that it is
			return nil, root.Errorf("%w", errNoCommon)
		}
		return nil, root.Errorf("%w", cmp.Or(advice.For(name, data), errNoCommon))
	}
	f, err := readBMFont(root, newBMPages(fsys, name))
	return f, cmp.Or(root.Err(), err) // a bad number is the cause of what follows it
}

var errNoCommon = errors.New(`not a BMFont in text or XML: it has no "common" with the line height`)

// parseBMFont returns an element with a child for each "info", "common", "page", "char" and
// "kerning" of the file, whether that is a line of text or an element of XML.
func parseBMFont(name string, data []byte) (*tree.Element, error) {
	text := textfile.Decode(data)
	if strings.HasPrefix(strings.TrimSpace(text), "<") {
		root, err := xmlfile.Parse(name, data)
		if err != nil {
			return nil, err
		}
		for _, list := range slices.Clone(root.Children) { // such as <chars>
			root.Children = append(root.Children, list.Children...)
		}
		return root, nil
	}
	file := &tree.File{Name: name}
	root, number := file.New("font", 1), 0
	for line := range strings.Lines(textfile.UnixLines(text)) {
		number++
		if tag, rest := cutWord(line); rest != "" {
			if len(root.Children) == tree.MaxElements {
				return nil, file.Errorf(number, "more lines than the limit of %d", tree.MaxElements)
			}
			e := file.New(tag, number)
			setPairs(e, rest)
			root.Children = append(root.Children, e)
		}
	}
	return root, nil
}

// cutWord returns the first word of text, and the rest without the space around it.
func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}

// setPairs gives e the attributes of a line such as: id=0 file="my font.png".
func setPairs(e *tree.Element, line string) {
	for {
		key, rest, ok := strings.Cut(line, "=")
		if !ok {
			return
		}
		var value string
		if quoted, ok := strings.CutPrefix(strings.TrimSpace(rest), `"`); ok {
			value, line, _ = strings.Cut(quoted, `"`)
		} else {
			value, line = cutWord(rest)
		}
		// Nothing is escaped, so letter=""" leaves a quote in front of the next key.
		e.Set(strings.Trim(key, "\" \t"), value)
	}
}

// bmPixels reads a required number. Some programs write fractions, which it rounds.
func bmPixels(e *tree.Element, name string, least int) int {
	e.Required(name)
	return bmOptionalPixels(e, name, least)
}

// bmOptionalPixels is bmPixels for a number that is 0 if it is missing.
func bmOptionalPixels(e *tree.Element, name string, least int) int {
	v := geom.Int(math.Round(e.Float(name, 0)))
	if v < least || v > bmMaxNumber {
		e.Failf("%s has %s=%d, which is not from %d to %d", e.Label(), name, v, least, bmMaxNumber)
	}
	return v
}

func readBMFont(root *tree.Element, pages *bmPages) (*face, error) {
	info, common := root.Child("info"), root.Child("common")
	f := &face{
		lineHeight: bmPixels(common, "lineHeight", 1),
		ascent:     bmOptionalPixels(common, "base", -bmMaxNumber),
		rounding:   wholePixels,
	}
	for e := range root.All("page") {
		if err := pages.load(e); err != nil {
			return nil, err
		}
	}
	glyphs := sheet{}
	for e := range root.All("char") {
		e.Required("id")
		c := bmRune(e.Int("id", 0))
		x, y := bmPixels(e, "x", -bmMaxNumber), bmPixels(e, "y", -bmMaxNumber)
		width, height := bmPixels(e, "width", 0), bmPixels(e, "height", 0)
		g := &glyph{
			visible: width > 0 && height > 0,
			offset:  bmOptionalPixels(e, "xoffset", -bmMaxNumber),
			top:     float64(bmOptionalPixels(e, "yoffset", -bmMaxNumber)),
			advance: bmPixels(e, "xadvance", -bmMaxNumber),
		}
		if err := cmp.Or(root.Err(), checkCharset(info, c)); err != nil {
			return nil, err
		}
		if g.visible {
			texture, err := pages.texture(e.Int("page", 0), e.Int("chnl", 0), common.Bool("packed", false))
			if err != nil {
				return nil, e.Errorf("glyph %q: %w", c, err)
			}
			// A glyph may overhang its picture by its padding.
			if w, h := texture.Size(); x < 0 || y < 0 || x >= w || y >= h {
				return nil, e.Errorf("glyph %q (%dx%d at %d,%d) does not fit its picture, which is %dx%d", c, width, height, x, y, w, h)
			}
			g.quad = texture.Quad(x, y, width, height)
		}
		glyphs[c] = g
	}
	if len(glyphs) == 0 {
		return nil, common.Errorf(`the font has no "char"`)
	}
	f.source, f.kerning = glyphs, readBMKerning(root)
	return f, nil
}

// readBMKerning returns nil if the font has no kerning.
func readBMKerning(root *tree.Element) *kerning {
	pairs := map[[2]rune]int{}
	for e := range root.All("kerning") {
		pair := [2]rune{bmRune(e.Int("first", 0)), bmRune(e.Int("second", 0))}
		pairs[pair] = bmPixels(e, "amount", -bmMaxNumber)
	}
	if len(pairs) == 0 {
		return nil
	}
	return &kerning{lookUp: func(a, b rune) int { return pairs[[2]rune{a, b}] }}
}

// bmRune returns the character that an ID stands for. IDs are of Unicode or of Windows-1252. There
// is no need to know which, because the two differ only where Unicode has control codes.
func bmRune(id int) rune {
	if id >= 0x80 && id <= 0x9F {
		return charmap.Windows1252.DecodeByte(byte(id))
	}
	return rune(id)
}

// otherCharsets are the character sets of Windows whose IDs bmRune would misread.
var otherCharsets = []string{
	"SHIFTJIS", "HANGUL", "JOHAB", "GB2312", "CHINESEBIG5", "GREEK", "TURKISH", "VIETNAMESE",
	"HEBREW", "ARABIC", "BALTIC", "RUSSIAN", "THAI", "EASTEUROPE", "OEM", "MAC",
}

// checkCharset refuses a character outside ASCII in a font that is in one of otherCharsets.
func checkCharset(info *tree.Element, c rune) error {
	if info == nil || c <= unicode.MaxASCII || info.String("unicode", "1") != "0" {
		return nil
	}
	if charset := info.String("charset", ""); slices.Contains(otherCharsets, charset) {
		return info.Errorf("the character set %s is not supported: export the font as Unicode", charset)
	}
	return nil
}
