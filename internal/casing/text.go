package casing

import (
	"image"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/gopsp/gopsp/geom"
)

var typeface = sync.OnceValue(func() *opentype.Font {
	f, err := opentype.Parse(gobold.TTF)
	if err != nil {
		panic(err) // the font is part of the program
	}
	return f
})

func faceOfSize(pixels float64) font.Face {
	f, err := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: max(pixels, 1), DPI: 72})
	if err != nil {
		panic(err)
	}
	return f
}

// fitText returns a face of the given size in pixels, or a little smaller, and as
// much of the text as is then no wider than room.
func fitText(text string, size, room float64) (font.Face, string) {
	width := func(f font.Face, s string) float64 { return float64(font.MeasureString(f, s).Floor()) }
	face := faceOfSize(size)
	if w := width(face, text); w > room {
		face = faceOfSize(size * max(room/(w+2), 0.75))
	}
	runes := []rune(text)
	for n := min(len(runes), 24); n > 1 && width(face, text) > room; n-- {
		text = string(runes[:n-1]) + "…"
	}
	return face, text
}

// textMask returns the mask of a line of text whose capitals are centred on a point.
func textMask(face font.Face, text string, centre geom.Vec) *image.Alpha {
	b, _ := font.BoundString(face, text)
	capital, _ := font.BoundString(face, "H")
	// The bounds are in 64ths of a pixel, and the baseline is half a capital's height below the centre.
	baseline := pixel(centre.Add(geom.V(0, float64(-capital.Min.Y)).Scale(1.0 / 128))).Y
	dot := fixed.Point26_6{X: fixed.Int26_6(centre.X*64) - (b.Min.X+b.Max.X)/2, Y: fixed.I(baseline)}
	b = b.Add(dot)
	mask := image.NewAlpha(image.Rect(b.Min.X.Floor(), b.Min.Y.Floor(), b.Max.X.Ceil(), b.Max.Y.Ceil()))
	(&font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: dot}).DrawString(text)
	return mask
}

// keyTop shortens a key's name to what a keyboard would print.
func keyTop(name string) string {
	if short, ok := map[string]string{
		"Escape": "Esc", "Backspace": "Bksp", "CapsLock": "Caps", "NumLock": "NumLk", "ScrollLock": "ScrLk",
		"PageUp": "PgUp", "PageDown": "PgDn", "PrintScreen": "PrtSc", "IntlBackslash": `Intl \`,
		"Minus": "-", "Equal": "=", "LeftBracket": "[", "RightBracket": "]", "Backslash": `\`,
		"Semicolon": ";", "Quote": "'", "Backquote": "`", "Comma": ",", "Period": ".", "Slash": "/",
		"NumpadAdd": "Num +", "NumpadSubtract": "Num -", "NumpadMultiply": "Num *", "NumpadDivide": "Num /",
		"NumpadDecimal": "Num .", "NumpadEqual": "Num =", "NumpadEnter": "Num Ent",
	}[name]; ok {
		return short
	}
	for _, p := range [][2]string{{"Digit", ""}, {"Numpad", "Num "}, {"Left", "L "}, {"Right", "R "}} {
		if rest, ok := strings.CutPrefix(name, p[0]); ok && rest != "" {
			return p[1] + strings.TrimSpace(rest)
		}
	}
	return name
}
