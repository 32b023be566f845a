package main

import screen "github.com/gopsp/gopsp/screen480x272"

const (
	horizon = 206

	fewestLanterns, mostLanterns = 14, 70
)

// A sky is the colours of the backdrop: overhead, half way down and at the horizon.
type sky [3]screen.Color

// skies runs from dusk through the night to dawn, a step for each level.
var skies = [...]sky{
	{0xFF171443, 0xFF5B2C74, 0xFFF08A62},
	{0xFF100F38, 0xFF42266E, 0xFFC8568A},
	{0xFF090C2C, 0xFF1F2A6C, 0xFF6A62BC},
	{0xFF050C22, 0xFF0F3558, 0xFF2F8CA4},
	{0xFF04121C, 0xFF0D4450, 0xFF58C096},
	{0xFF120824, 0xFF4A1444, 0xFFD0444C},
	{0xFF1C2454, 0xFF7C5080, 0xFFFFC078},
}

// A backdrop is the lake behind every scene. Its sky changes with the level, and
// fills with a lantern for each line cleared.
type backdrop struct {
	stage, lines int // what to show: the level less one, and lines cleared

	frame    int
	sky      sky
	lanterns float64 // how many; the last one is fading in or out
}

func (b *backdrop) update() {
	b.frame++
	for i, c := range skies[b.stage%len(skies)] {
		b.sky[i] = approach(b.sky[i], c)
	}
	want := float64(min(fewestLanterns+b.lines, mostLanterns))
	b.lanterns += max(-0.25, min(want-b.lanterns, 1.0/32))
}

// approach returns c with each channel one step nearer to goal's.
func approach(c, goal screen.Color) screen.Color {
	for shift := 0; shift < 24; shift += 8 {
		if have, want := c>>shift&255, goal>>shift&255; have < want {
			c += 1 << shift
		} else if have > want {
			c -= 1 << shift
		}
	}
	return c
}

func (b *backdrop) draw(s *screen.Screen) {
	a, top, middle, low := art(), b.sky[0], b.sky[1], b.sky[2]
	s.Clear(top)
	band(s, 0, 110, top, middle)
	band(s, 110, horizon, middle, low)
	s.Draw(a.stars, 0, 0)
	light(s, 446, 108, 4.5, paper.Faded(0.35))
	s.Draw(a.moon, 446, 108)

	far, near := a.far.Tinted(middle.Mix(ink, 0.15)), a.near.Tinted(middle.Mix(ink, 0.6))
	s.Draw(far, 0, horizon)
	s.Draw(near, 0, horizon)
	band(s, horizon, screen.Height, low.Mix(middle, 0.35), top)
	s.Draw(far.Scaled(1, -0.5).Tinted(0x70FFFFFF), 0, horizon)
	s.Draw(near.Scaled(1, -0.5).Tinted(0x90FFFFFF), 0, horizon)
	for i := range 22 { // ripples
		w := float64(10 + i + scatter(i, 7, 20))
		x := float64(scatter(i, 8, screen.Width)) + wave(b.frame+40*i, 300, 6)
		s.FillRect(x, float64(horizon+3+i*i/8), w, 1, low.Faded(0.22+wave(b.frame+70*i, 200, 0.15)))
	}

	for i := range int(b.lanterns) + 1 {
		size := 3 + scatter(i, 9, 5) // nearer ones are larger, and rise faster
		rise := ratio((b.frame*size+scatter(i, 10, 9000))%9000, 40)
		x := float64(scatter(i, 11, screen.Width)) + wave(b.frame+50*i, 420, float64(size))
		drawLantern(s, x, horizon+5-rise, ratio(size, 11), min(rise/20, b.lanterns-float64(i), ratio(size+3, 10)))
	}

	s.Draw(a.shore.Tinted(top.Mix(screen.Black, 0.55)), 0, screen.Height)
	for floor := range 4 { // the pagoda's windows
		y := float64(172 + 17*floor)
		s.FillRect(38, y, 4, 5, gold)
		light(s, 40, y+2, 0.7, flame.Faded(0.6))
	}
	drawLantern(s, 441, 218, 0.4, 1) // on the boat
}

// band fills the screen's width from y0 to y1 with a gradient.
func band(s *screen.Screen, y0, y1 float64, top, bottom screen.Color) {
	s.FillGradient(0, y0, screen.Width, y1-y0, top, top, bottom, bottom)
}

// light adds a glow, 32 times scale across.
func light(s *screen.Screen, x, y, scale float64, c screen.Color) {
	s.Push()
	s.SetBlend(screen.Additive())
	s.SetFilter(screen.Linear)
	s.Draw(art().glow.Scaled(scale, scale).Tinted(c), x, y)
	s.Pop()
}

func drawLantern(s *screen.Screen, x, y, scale, alpha float64) {
	light(s, x, y, 1.6*scale, flame.Faded(0.7*alpha))
	s.SetFilter(screen.Linear)
	s.Draw(art().lantern.Scaled(scale, scale).Tinted(screen.White.Faded(alpha)), x, y)
	s.SetFilter(screen.Nearest)
}
