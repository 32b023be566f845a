package font_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/font"
)

const bmText = `info face="Tiny Two" size=8 charset="" unicode=1 padding=0,0,0,0
common lineHeight=10 base=7 scaleW=96 scaleH=32 pages=2 packed=0
page id=0 file="f 0.png"
page id=1 file="dot.png"
chars count=4
char id=32   x=-2 y=0  width=0 height=0 xoffset=0 yoffset=0 xadvance=3 page=0 chnl=15
char id=65   letter=""" x=10 y=20 width=4 height=5 xoffset=1 yoffset=2 xadvance=6 page=0 chnl=15
char id=8364 x=0  y=0  width=1 height=1 xoffset=-1 yoffset=0 xadvance=2 page=1 chnl=15
char id=-1   x=0  y=0  width=1 height=1 xoffset=0 yoffset=0 xadvance=2 page=0 chnl=15
kernings count=1
kerning first=65 second=8364 amount=-2
`

const bmXML = `<?xml version="1.0"?>
<font><info face="Tiny Two"/><common lineHeight="10" base="7"/>
<pages><page id="0" file="f 0.png"/><page id="1" file="C:\Fonts\dot.png"/></pages>
<chars><char id="32" x="0" y="0" width="0" height="0" xadvance="3"/>
<char id="65" x="10" y="20" width="4" height="5" xoffset="1" yoffset="2" xadvance="5.9" page="0"/>
<char id="128" x="0" y="0" width="1" height="1" xoffset="-1" xadvance="2" page="1"/></chars>
<kernings><kerning first="65" second="128" amount="-2"/></kernings></font>`

// bmFont loads a font whose second page is one texel.
func bmFont(tb testing.TB, text string, dot color.NRGBA) (font.Font, error) {
	tb.Helper()
	img := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	img.Set(0, 0, dot)
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		tb.Fatal(err)
	}
	return font.LoadBMFont(fstest.MapFS{
		"fonts/f.fnt": {Data: []byte(text)}, "fonts/f 0.png": {Data: sheet(tb, 32)}, "fonts/dot.png": {Data: file.Bytes()},
		"fonts/f.tga": {Data: make([]byte, 18)},
	}, "fonts/f.fnt")
}

var blue = color.NRGBA{B: 255, A: 255}

func loadBMFont(t *testing.T, text string) font.Font {
	t.Helper()
	f, err := bmFont(t, text, blue)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestBMFontPlacesAndKernsGlyphsFromEachPage(t *testing.T) {
	for name, text := range map[string]string{"text": bmText, "XML": bmXML, "Windows": "\uFEFF" + strings.ReplaceAll(bmText, "\n", "\r\n")} {
		f := loadBMFont(t, text)
		img := plain(f, " A€\nA")
		for at, want := range map[image.Point]color.RGBA{
			{4, 2}: {10, 20, 0, 255}, {7, 6}: {13, 24, 0, 255}, {6, 0}: {0, 0, 255, 255}, {1, 12}: {10, 20, 0, 255},
		} {
			if got := img.RGBAAt(at.X, at.Y); got != want {
				t.Errorf("%s: pixel %v is %v, want %v", name, at, got, want)
			}
		}
		if got := ink(img); got != image.Rect(1, 0, 8, 17) || f.Width("A€") != 6 || f.Width("€A") != 8 || f.Has('B') {
			t.Errorf("%s: the text covers %v, and the pair is %v and %v wide", name, got, f.Width("A€"), f.Width("€A"))
		}
	}
}

func TestBMFontInOneChannelIsWhite(t *testing.T) {
	packed := strings.Replace(bmText, "packed=0", "packed=1", 1)
	mixed := color.NRGBA{R: 10, G: 20, B: 30, A: 40}
	for _, c := range []struct {
		text string
		dot  color.NRGBA
		want uint8
	}{
		{bmText, color.NRGBA{R: 99, G: 99, B: 99, A: 255}, 99},
		{strings.Replace(packed, "page=1 chnl=15", "page=1 chnl=1", 1), mixed, 30},
		{strings.Replace(packed, "page=1 chnl=15", "page=1 chnl=4", 1), mixed, 10},
		{strings.Replace(packed, "page=1 chnl=15", "page=1 chnl=8", 1), mixed, 40},
	} {
		f, err := bmFont(t, c.text, c.dot)
		if got := plain(f, " €").RGBAAt(2, 0); err != nil || got != (color.RGBA{c.want, c.want, c.want, c.want}) {
			t.Errorf("got %v (%v), want white with an alpha of %d", got, err, c.want)
		}
	}
}

func TestBrokenBMFontNamesTheLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{bmText, "", "1: not a BMFont in text or XML"},
		{bmText, "BMF\x03\x01", "1: this is a BMFont in binary: export it again"},
		{bmText, fnt, "1: this is an hgeFont: load it with font.LoadHGE"},
		{bmText, bmXML[:80], "2: unexpected EOF"},
		{"common", "comon", "1: not a BMFont in text or XML"},
		{"char ", "chor ", `2: the font has no "char"`},
		{"lineHeight=10", "lineHeight=0", `2: "common" has lineHeight=0, which is not from 1 to 4096`},
		{"dot.png", "f.tga", "4: load texture fonts/f.tga: this is a TGA image"},
		{"x=10", "x=ten", `7: "char" has x="ten", which is not a number`},
		{"x=10", "x=96", `7: glyph 'A' (4x5 at 96,20) does not fit its picture, which is 96x32`},
		{"xadvance=6 page=0 chnl=15", "xadv", `7: "char" needs the attribute "xadvance"`},
		{"page=1", "page=2", `8: glyph '€': there is no page 2`},
		{"amount=-2", "amount=1e9", `11: "kerning" has amount=1000000000`},
		{`"" unicode=1`, `"RUSSIAN" unicode=0`, "1: the character set RUSSIAN is not supported: export the font as Unicode"},
	} {
		_, err := bmFont(t, strings.ReplaceAll(bmText, c.old, c.new), blue)
		if want := "load font: fonts/f.fnt:" + c.want; err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := bmFont(t, strings.Replace(bmText, "dot", "gone", 1), blue); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("with a page missing: got %v", err)
	}
}

func FuzzLoadBMFont(f *testing.F) {
	f.Add(bmText)
	f.Add(bmXML)
	f.Fuzz(func(t *testing.T, text string) {
		if loaded, err := bmFont(t, text, blue); err == nil {
			plain(loaded, "A€ B\n")
		} else if !strings.HasPrefix(err.Error(), "load font: fonts/f.fnt:") {
			t.Errorf("the error has no place: %v", err)
		}
	})
}
