package main

import (
	"image"
	"image/color"

	screen "github.com/gopsp/gopsp/screen480x272"
)

// art is the shapes that the handheld is made of. Each is white, to be tinted,
// and is drawn by its centre.
type art struct {
	rim, body, display, well, nub screen.Quad
	caps                          [shapeCount]screen.Quad
}

// A shape is the outline of a button.
type shape int

const (
	square shape = iota
	round
	pill
	shoulder
	shapeCount
)

func newArt() art {
	return art{
		rim: rounded(472, 236, 62), body: rounded(468, 232, 60), display: rounded(180, 176, 6),
		well: rounded(52, 52, 14), nub: rounded(24, 24, 12),
		caps: [...]screen.Quad{
			square: rounded(38, 36, 7), round: rounded(42, 42, 21),
			pill: rounded(86, 22, 11), shoulder: rounded(92, 22, 8),
		},
	}
}

// rounded returns a rectangle with smooth corners of radius r.
func rounded(w, h, r int) screen.Quad {
	img := image.NewNRGBA(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w {
			// How far the pixel lies beyond the centre of the nearest corner.
			dx, dy := r-1-min(x, w-1-x), r-1-min(y, h-1-y)
			alpha := uint8(255)
			if dx >= 0 && dy >= 0 {
				alpha = coverage(dx, dy, r)
			}
			img.SetNRGBA(x, y, color.NRGBA{R: 255, G: 255, B: 255, A: alpha})
		}
	}
	return screen.NewTexture(img).Quad(0, 0, w, h).WithHotSpot(float64(w/2), float64(h/2))
}

// coverage returns how much of the pixel at (x, y) is within r of the origin,
// from 4x4 samples.
func coverage(x, y, r int) uint8 {
	inside := 0
	for i := range 16 {
		sx, sy := 8*x+i%4*2+1, 8*y+i/4*2+1
		if sx*sx+sy*sy <= 64*r*r {
			inside++
		}
	}
	return uint8(inside * 255 / 16)
}
