package scene

import (
	"image"
	"image/color"

	screen "github.com/gopsp/gopsp/screen480x272"
)

// paint makes a texture from the colour of each texel.
func paint(w, h int, texel func(x, y int) (r, g, b, a int)) *screen.Texture {
	img := image.NewNRGBA(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w {
			r, g, b, a := texel(x, y)
			img.SetNRGBA(x, y, color.NRGBA{R: uint8(r), G: uint8(g), B: uint8(b), A: uint8(a)})
		}
	}
	return screen.NewTexture(img)
}

// cells cuts a texture into quads of w by h texels, row by row.
func cells(t *screen.Texture, w, h int) []screen.Quad {
	var quads []screen.Quad
	width, height := t.Size()
	for y := 0; y < height; y += h {
		for x := 0; x < width; x += w {
			quads = append(quads, t.Quad(x, y, w, h))
		}
	}
	return quads
}

func whole(t *screen.Texture) screen.Quad {
	w, h := t.Size()
	return t.Quad(0, 0, w, h)
}

// distance is the square of the distance, in half texels, from a texel to the
// centre of its texture.
func distance(x, y, side int) int {
	dx, dy := 2*x+1-side, 2*y+1-side
	return dx*dx + dy*dy
}

func check(x, y int) int {
	if (x^y)&8 != 0 {
		return 224
	}
	return 32
}

// Background returns the texture of that name.
func Background() screen.Quad {
	return whole(paint(screen.Width, screen.Height, func(x, y int) (r, g, b, a int) {
		return x / 4, y / 2, (x ^ y) & 127, 255
	}))
}

func atlas() []screen.Quad {
	return cells(paint(256, 256, func(x, y int) (r, g, b, a int) {
		return x, y, ((x ^ y) & 15) * 17, 255
	}), 16, 16)
}

func disc() screen.Quad {
	return whole(paint(32, 32, func(x, y int) (r, g, b, a int) {
		return 255 - 4*x, 8 * y, check(x, y), min(255, max(0, 900-distance(x, y, 32))*255/224)
	}))
}

func veil() screen.Quad {
	return whole(paint(32, 32, func(x, y int) (r, g, b, a int) {
		return 255 - 4*x, 8 * y, check(x, y), 64 + 2*(x+y)
	}))
}

func spark() screen.Quad {
	return whole(paint(16, 16, func(x, y int) (r, g, b, a int) {
		return 255, 255 - 4*x, 255 - 4*y, max(0, 256-distance(x, y, 16))
	}))
}

func glow() screen.Quad {
	return whole(paint(64, 64, func(x, y int) (r, g, b, a int) {
		t := max(0, 4096-distance(x, y, 64)) / 16
		return 255, 255, 255, t * t / 255
	}))
}

// Haze returns a picture of the screen's size, whose alphas run from 1 to 254.
func Haze() screen.Quad {
	return whole(paint(screen.Width, screen.Height, func(x, y int) (r, g, b, a int) {
		return 255 - x/2, x ^ y, y, 1 + (3*x+5*y)%254
	}))
}

func font() []screen.Quad {
	ink := [8]int{0, 0, 0, 0, 96, 176, 255, 255}
	return cells(paint(128, 72, func(x, y int) (r, g, b, a int) {
		if x%8 == 7 || y%12 == 0 || y%12 == 11 {
			return 255, 255, 255, 0
		}
		i := uint32(128*y + x)
		return 255, 255, 255, ink[i*i*2654435761>>29]
	}), 8, 12)
}
