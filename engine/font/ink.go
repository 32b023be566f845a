package font

import screen "github.com/gopsp/gopsp/screen480x272"

// CapitalInk returns where the ink of a capital letter starts and ends, in pixels from the top of
// a line, with the font's scale. Use it to centre text on a button or beside an icon: in many pixel
// fonts the letters are far from the middle of the line, which is what [Middle] centres.
//
// It measures the H, or else the digit 0. For a font with neither, it returns the whole line.
func (f Font) CapitalInk() (top, bottom float64) {
	face := f.typeface()
	ink := face.capitalInk.Load()
	if ink == nil {
		rows := f.measureCapital()
		ink = &rows
		face.capitalInk.Store(ink)
	}
	return f.scale.of(ink.top), f.scale.of(ink.bottom)
}

// An inkRows is the top and bottom edges of a glyph's ink, from the top of a line and before the scale.
type inkRows struct{ top, bottom float64 }

func (f *Font) measureCapital() inkRows {
	face := f.typeface()
	for _, r := range "H0" {
		if g := face.glyph(r); f.Has(r) && g.visible {
			if rows, ok := g.inkRows(); ok {
				return rows
			}
		}
	}
	return inkRows{0, float64(face.lineHeight)}
}

// inkRows returns the rows in which g is at least half opaque, and reports whether there are any.
func (g *glyph) inkRows() (rows inkRows, found bool) {
	s := screen.NewOffscreen(g.quad.Size())
	s.Draw(g.quad, 0, 0)
	size := s.Bounds().Size()
	for y := range size.Y {
		for x := range size.X {
			if _, _, _, alpha := s.At(x, y).RGBA(); alpha < 1<<15 {
				continue
			}
			if !found {
				rows.top, found = g.top+float64(y), true
			}
			rows.bottom = g.top + float64(y) + 1
		}
	}
	return rows, found
}
