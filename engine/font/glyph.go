package font

import (
	"image"

	screen "github.com/gopsp/gopsp/screen480x272"
)

// A glyph is the picture of one character. It never changes once made.
type glyph struct {
	quad    screen.Quad
	visible bool    // whether there is a quad to draw
	offset  int     // from the pen to the quad's left edge
	top     float64 // from the top of the line to the quad's
	advance int     // from the pen to the next character's
	texels  int     // the size of its texture, unless that is a shared sheet
}

// box makes the outline that stands in for a missing glyph.
func box(lineHeight int) *glyph {
	width := max(lineHeight*3/8, 4)
	outer := image.Rect(0, lineHeight*3/16, width-1, max(lineHeight*3/4, 1))
	inner := outer.Inset(1)
	return stencil(width, lineHeight, func(p image.Point) bool {
		return p.In(outer) && !p.In(inner)
	})
}

// stencil makes a glyph of the given size that is white where ink says so.
func stencil(width, height int, ink func(image.Point) bool) *glyph {
	return shade(image.Rect(0, 0, width, height), width, func(p image.Point) uint8 {
		if ink(p) {
			return 0xFF
		}
		return 0
	})
}

// shade makes a white glyph with the given alpha. The bounds are measured from
// the pen and the top of the line, and alpha's points from their corner.
func shade(bounds image.Rectangle, advance int, alpha func(image.Point) uint8) *glyph {
	g := &glyph{offset: bounds.Min.X, top: float64(bounds.Min.Y), advance: advance}
	width, height := bounds.Dx(), bounds.Dy()
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			a := alpha(image.Pt(x, y))
			g.visible = g.visible || a != 0
			// Clear texels are white too, or filtering would darken the edges.
			copy(img.Pix[img.PixOffset(x, y):], []uint8{0xFF, 0xFF, 0xFF, a})
		}
	}
	if g.visible {
		g.quad, g.texels = screen.NewTexture(img).Quad(0, 0, width, height), width*height
	}
	return g
}
