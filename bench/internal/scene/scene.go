// Package scene draws the scenes of bench/scenes.md through the screen's public
// API. Items are kept as plain numbers: each frame tints, turns and places its
// quads anew.
package scene

import (
	"math"

	screen "github.com/gopsp/gopsp/screen480x272"
)

// A Frame makes the draw calls of one frame, and does not flush.
type Frame func(*screen.Screen)

// A Scene is a named picture.
type Scene struct {
	Name string
	New  func() Frame // makes the textures and the items
}

// All returns every scene, in the order of scenes.md.
func All() []Scene { return append(Basic(), Effects()...) }

// Basic returns the nine scenes of which a mean is taken.
func Basic() []Scene {
	return []Scene{
		{"clear", cleared},
		{"tiles", tiles},
		{"sprites", func() Frame { return sprites(disc()) }},
		{"translucent", Translucent},
		{"tinted", func() Frame { return tinted(disc(), 1000, screen.Blend{}) }},
		{"rotated", rotated},
		{"particles", func() Frame { return tinted(spark(), 2000, screen.Additive()) }},
		{"rects", rects},
		{"text", text},
	}
}

// Translucent makes the scene of that name.
func Translucent() Frame { return sprites(veil()) }

// random is the state of the scenes' generator, which starts at 1.
type random uint32

func (r *random) below(n int) int {
	*r = *r*1664525 + 1013904223
	return int(*r>>16) % n
}

func (r *random) tint() screen.Color {
	red, green, blue := r.below(256), r.below(256), r.below(256)
	return screen.ARGB(uint8(64+r.below(192)), uint8(red), uint8(green), uint8(blue))
}

// corner places the top left corner of something of size w by h, so that its
// centre is on the screen.
func (r *random) corner(w, h int) (x, y float64) {
	return float64(r.below(screen.Width) - w/2), float64(r.below(screen.Height) - h/2)
}

// An item is one thing to draw. Each scene uses the fields that it needs.
type item struct {
	x, y, w, h, degrees float64
	cell                int
	tint                screen.Color
}

// generate makes n items in order.
func generate(n int, fill func(r *random, i int, it *item)) []item {
	r := random(1)
	items := make([]item, n)
	for i := range items {
		fill(&r, i, &items[i])
	}
	return items
}

func cleared() Frame {
	return func(s *screen.Screen) { s.Clear(screen.RGB(32, 64, 96)) }
}

func tiles() Frame {
	quads := atlas()
	items := generate(18*31, func(r *random, i int, it *item) {
		it.x, it.y, it.cell = float64(i%31*16-5), float64(i/31*16-3), r.below(256)
	})
	return func(s *screen.Screen) {
		for i := range items {
			it := &items[i]
			s.Draw(quads[it.cell], it.x, it.y)
		}
	}
}

func sprites(q screen.Quad) Frame {
	back := Background()
	items := generate(1000, func(r *random, _ int, it *item) { it.x, it.y = r.corner(q.Size()) })
	return func(s *screen.Screen) {
		s.Draw(back, 0, 0)
		for i := range items {
			s.Draw(q, items[i].x, items[i].y)
		}
	}
}

func tinted(q screen.Quad, n int, blend screen.Blend) Frame {
	back := Background()
	items := generate(n, func(r *random, _ int, it *item) {
		it.x, it.y = r.corner(q.Size())
		it.tint = r.tint()
	})
	return func(s *screen.Screen) {
		s.Draw(back, 0, 0)
		s.SetBlend(blend)
		for i := range items {
			it := &items[i]
			s.Draw(q.Tinted(it.tint), it.x, it.y)
		}
		s.SetBlend(screen.Blend{})
	}
}

func rotated() Frame {
	back, q := Background(), disc().WithHotSpot(16, 16)
	items := generate(500, func(r *random, _ int, it *item) {
		it.x, it.y = r.corner(0, 0)
		it.degrees = float64(r.below(360))
		it.w = float64(16 + 2*r.below(25))
	})
	return func(s *screen.Screen) {
		s.Draw(back, 0, 0)
		s.SetFilter(screen.Linear)
		for i := range items {
			it := &items[i]
			s.Draw(q.Scaled(it.w/32, it.w/32).Rotated(it.degrees*(math.Pi/180)), it.x, it.y)
		}
		s.SetFilter(screen.Nearest)
	}
}

func rects() Frame {
	back := Background()
	items := generate(500, func(r *random, _ int, it *item) {
		w, h := 8+r.below(57), 8+r.below(57)
		it.w, it.h = float64(w), float64(h)
		it.x, it.y = r.corner(w, h)
		it.tint = r.tint()
	})
	return func(s *screen.Screen) {
		s.Draw(back, 0, 0)
		for i := range items {
			it := &items[i]
			s.FillRect(it.x, it.y, it.w, it.h, it.tint)
		}
	}
}

func text() Frame {
	back, glyphs := Background(), font()
	var pen item
	items := generate(50*40, func(r *random, i int, it *item) {
		if i%40 == 0 {
			pen = item{x: float64(r.below(160)), y: float64(r.below(260)), tint: r.tint()}
		}
		*it = pen
		it.cell = r.below(96)
		pen.x += 8
	})
	return func(s *screen.Screen) {
		s.Draw(back, 0, 0)
		for i := range items {
			it := &items[i]
			s.Draw(glyphs[it.cell].Tinted(it.tint), it.x, it.y)
		}
	}
}
