package main

import (
	"image"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// Here and elsewhere, float64(a*b) keeps a product from being fused with a sum,
// so that every machine draws the same pixels.

// paint makes a picture from a function that gives the colour of each pixel.
func paint(w, h int, color func(x, y int) screen.Color) screen.Quad {
	s := screen.NewOffscreen(w, h)
	for y := range h {
		for x := range w {
			s.Set(x, y, color(x, y))
		}
	}
	return whole(s)
}

// silhouette makes a white picture with smooth edges from what draw covers, by
// drawing it larger and averaging.
func silhouette(w, h int, draw func(*screen.Screen)) screen.Quad {
	const n = 3
	s := screen.NewOffscreen(n*w, n*h)
	s.Scale(n, n)
	draw(s)
	large := s.Image()
	return paint(w, h, func(x, y int) screen.Color {
		sum := 0
		for i := range n * n {
			sum += int(large.RGBAAt(n*x+i%n, n*y+i/n).A)
		}
		return screen.ARGB(uint8(sum/(n*n)), 255, 255, 255)
	})
}

func whole(img image.Image) screen.Quad {
	return screen.NewTexture(img).Quad(0, 0, img.Bounds().Dx(), img.Bounds().Dy())
}

func centered(q screen.Quad) screen.Quad {
	w, h := q.Size()
	return q.WithHotSpot(float64(w)/2, float64(h)/2)
}

// ratio returns a/b as a fraction.
func ratio(a, b int) float64 { return float64(float64(a) / float64(b)) }

// wave swings between -size and size, once in each period of t.
func wave(t, period int, size float64) float64 {
	const circle = 6.283185307179586
	return float64(size * geom.Sin(circle*ratio(t%period, period)))
}

// scatter returns a number from 0 to n-1 that looks random but depends only on i
// and salt. Scenery uses it in place of Engine.Rand, which is left to deal the
// pieces: how long the menus were up must not change a resumed game.
func scatter(i, salt, n int) int {
	x := uint32(i)*0x9E3779B1 + uint32(salt)*0x85EBCA77
	x = (x ^ x>>15) * 0x2C1B3C6D
	x = (x ^ x>>12) * 0x297A2D39
	return int((x ^ x>>15) % uint32(n))
}
