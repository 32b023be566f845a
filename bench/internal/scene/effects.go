package scene

import screen "github.com/gopsp/gopsp/screen480x272"

// Effects returns the three scenes of offscreens and varying colour.
func Effects() []Scene {
	return []Scene{
		{"light", func() Frame { return overBackground(lights(), screen.Multiply()) }},
		{"layers", func() Frame { return overBackground(discs(), screen.Blend{}) }},
		{"gradients", gradients},
	}
}

// A layer draws an offscreen anew, and returns its picture.
type layer func() screen.Quad

// newLayer returns a layer whose pixels have to be made each time. Screen.Quad would give the
// last picture again after the same calls, so a transparent pixel moves along the top row.
func newLayer(draw Frame) layer {
	offscreen, x := screen.NewOffscreen(screen.Width, screen.Height), 0
	return func() screen.Quad {
		draw(offscreen)
		x = (x + 1) % screen.Width
		offscreen.FillRect(float64(x), 0, 1, 1, 0)
		return offscreen.Quad()
	}
}

func overBackground(l layer, blend screen.Blend) Frame {
	back := Background()
	return func(s *screen.Screen) {
		picture := l()
		s.Draw(back, 0, 0)
		s.SetBlend(blend)
		s.Draw(picture, 0, 0)
		s.SetBlend(screen.Blend{})
	}
}

func lights() layer {
	q := glow()
	items := generate(100, func(r *random, _ int, it *item) {
		it.x, it.y = r.corner(q.Size())
		it.tint = r.tint()
	})
	return newLayer(func(s *screen.Screen) {
		s.Clear(screen.RGB(40, 40, 64))
		s.SetBlend(screen.Additive())
		for i := range items {
			it := &items[i]
			s.Draw(q.Tinted(it.tint), it.x, it.y)
		}
		s.SetBlend(screen.Blend{})
	})
}

func discs() layer {
	q := disc()
	items := generate(1000, func(r *random, _ int, it *item) { it.x, it.y = r.corner(q.Size()) })
	return newLayer(func(s *screen.Screen) {
		s.Clear(0)
		for i := range items {
			s.Draw(q, items[i].x, items[i].y)
		}
	})
}

func gradients() Frame {
	const n = 100
	back := Background()
	var corners [n][4]screen.Color // clockwise from the top left
	items := generate(n, func(r *random, i int, it *item) {
		w, h := 32+2*r.below(49), 32+2*r.below(49)
		it.w, it.h = float64(w), float64(h)
		it.x, it.y = r.corner(w, h)
		left, right, top, bottom := r.tint(), r.tint(), r.tint(), r.tint()
		meet := func(p, q screen.Color) screen.Color { return left&0xFF000000 + p>>1&0x7F7F7F + q>>1&0x7F7F7F }
		corners[i] = [4]screen.Color{meet(left, top), meet(right, top), meet(right, bottom), meet(left, bottom)}
	})
	return func(s *screen.Screen) {
		s.Draw(back, 0, 0)
		for i := range items {
			it, c := &items[i], &corners[i]
			s.FillGradient(it.x, it.y, it.w, it.h, c[0], c[1], c[2], c[3])
		}
	}
}
