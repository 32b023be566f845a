package font

import screen "github.com/gopsp/gopsp/screen480x272"

// Capitals returns where the ink of a capital letter starts and ends, in pixels from the top of a
// line. Text looks centred in a button or a row when these do, which in many pixel fonts is far
// from the middle of [Font.LineHeight]. A font with no H is measured by its 0, and one with neither
// fills its line.
func (f Font) Capitals() (top, bottom float64) {
	face := f.typeface()
	ink := face.capitals.Load()
	if ink == nil {
		ink = &inkRows{0, float64(face.lineHeight)}
		for _, r := range "0H" {
			if g := face.glyph(r); f.Has(r) && g.visible {
				*ink = g.inkRows(*ink)
			}
		}
		face.capitals.Store(ink)
	}
	return f.scale.of(ink.top), f.scale.of(ink.bottom)
}

type inkRows struct{ top, bottom float64 }

// inkRows returns the rows in which g is at least half opaque, or the given ones if there are none.
func (g *glyph) inkRows(rows inkRows) inkRows {
	s := screen.NewOffscreen(g.quad.Size())
	s.Draw(g.quad, 0, 0)
	size, found := s.Bounds().Size(), false
	for i := range size.X * size.Y {
		if _, _, _, alpha := s.At(i%size.X, i/size.X).RGBA(); alpha >= 1<<15 {
			y := g.top + float64(i/size.X)
			if !found {
				rows.top, found = y, true
			}
			rows.bottom = y + 1
		}
	}
	return rows
}
