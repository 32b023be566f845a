package main

import (
	"math"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/samples/shooter/internal/battle"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// Here and elsewhere, float64(a*b) keeps a product from being fused with a sum,
// so that every machine draws the same pixels.

// A backdrop is layers of scenery. The nearer a layer is, the faster it goes by.
type backdrop struct {
	frame   int // scrolls what repeats
	journey int // the frame of the battle, which places the landmarks
}

// progress goes from 0 to 1 as n goes from one number to another.
func progress(n, from, to int) float64 {
	return geom.Clamp(float64(n-from)/float64(to-from), 0, 1)
}

// passage returns where a landmark is that moves between two places over a stretch
// of the journey.
func (b backdrop) passage(from, to float64, firstSecond, lastSecond int) float64 {
	return geom.Lerp(from, to, progress(b.journey, firstSecond*battle.Second, lastSecond*battle.Second))
}

func (b backdrop) draw(art *art, s *screen.Screen) {
	heat := b.passage(0, 1, 78, 120)
	b.band(s, art.nebula.Tinted(screen.Color(0xFFE0E0F0).Mix(0xFFFF9878, heat)), 136, 0.2)
	b.band(s, art.stars, 136, 0.45)

	// Landmarks move by less than a pixel a frame, which the filter makes smooth.
	s.SetFilter(screen.Linear)
	drawVisible(s, art.planet, b.passage(335, -230, 0, 66), 150)
	drawVisible(s, art.moon, b.passage(520, -40, 14, 46), 62)
	drawVisible(s, art.sun, b.passage(660, 280, 70, 112), 136)
	s.SetFilter(screen.Nearest)

	if b.journey > battle.BeltFrame-5*battle.Second && b.journey < battle.CoronaFrame+20*battle.Second {
		b.drawBelt(art, s)
	}
	if b.journey < 46*battle.Second {
		b.band(s, art.farRidge, b.passage(240, 310, 38, 46), 1)
		b.band(s, art.nearRidge, b.passage(262, 340, 38, 44), 2)
	}

	dust := art.dust.Tinted(screen.Color(0x60FFFFFF).Mix(0xA0FFA040, heat))
	for i := range 6 {
		x := b.frame*(5+i) + 211*i
		s.Draw(dust, float64(520-x%700), float64((x/700*89+47*i)%screen.Height))
	}
}

// drawVisible draws a landmark, unless it has passed or is yet to come.
func drawVisible(s *screen.Screen, q screen.Quad, x, y float64) {
	if w, _ := q.Size(); math.Abs(x-middle) < float64(middle+w/2) {
		s.Draw(q, x, y)
	}
}

// band draws a picture whose ends meet across the screen, moving so many pixels a frame.
func (b backdrop) band(s *screen.Screen, q screen.Quad, y, speed float64) {
	w, _ := q.Size()
	for left := -(int(float64(b.frame)*speed) % w); left < screen.Width; left += w {
		s.Draw(q, float64(left+w/2), float64(int(y)))
	}
}

// drawBelt draws distant rocks, small and dark so that none is taken for a foe.
func (b backdrop) drawBelt(art *art, s *screen.Screen) {
	for i := range 60 {
		depth := 2 + i%3
		x := 500 - (b.journey-battle.BeltFrame+5*battle.Second-42*i)*depth/4
		if x > -20 && x < 500 {
			s.Draw(art.farRocks[i/3%3][i%3], float64(x), float64(i*i*53%screen.Height))
		}
	}
}
