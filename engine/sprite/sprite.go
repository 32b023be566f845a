// Package sprite plays frame animations: a [Sprite] is a list of quads, made in code
// or taken from a [Sheet] that Aseprite or TexturePacker exported. An [Animator] is a JGE
// .anm script, whose frames have any number of parts.
//
// Both are small values. A copy shares the frames and plays on its own, so make
// each animation once and assign it to everything that uses it. Copying,
// updating and drawing do not allocate.
package sprite

import (
	"slices"

	screen "github.com/gopsp/gopsp/screen480x272"
)

// A Sprite shows quads one after another. The zero Sprite draws nothing.
type Sprite struct {
	Timeline
	frames []screen.Quad
	source *source // nil unless it is from a sheet
}

// New returns a sprite that shows fps frames a second. It stands on its first
// frame until [Timeline.Start]. No frame lasts longer than an hour, which is
// also what an fps that is not positive gives.
func New(mode Mode, fps float64, frames ...screen.Quad) Sprite {
	each := frameTicks(maxSeconds)
	if fps > 0 {
		each = frameTicks(1 / fps)
	}
	ends := make([]int64, len(frames))
	for i := range ends {
		ends[i] = int64(i+1) * each
	}
	return Sprite{Timeline: Timeline{Mode: mode, ends: ends}, frames: slices.Clone(frames)}
}

// Cells cuts a sheet into cells of w by h texels, in reading order, with their
// hot spots at their centres. Partial cells at the edges are left out.
func Cells(sheet *screen.Texture, w, h int) []screen.Quad {
	if w <= 0 || h <= 0 {
		return nil
	}
	var cells []screen.Quad
	width, height := sheet.Size()
	for y := 0; y <= height-h; y += h {
		for x := 0; x <= width-w; x += w {
			cells = append(cells, sheet.Quad(x, y, w, h).WithHotSpot(float64(w)/2, float64(h)/2))
		}
	}
	return cells
}

// Quad returns the current frame, to tint, scale, turn or flip before drawing
// it. While the sprite is hidden that is the zero Quad, which draws nothing.
func (p *Sprite) Quad() screen.Quad {
	if !p.Visible() {
		return screen.Quad{}
	}
	return p.frames[p.Frame()]
}

// Draw draws the current frame with its hot spot at (x, y).
func (p *Sprite) Draw(s *screen.Screen, x, y float64) { s.Draw(p.Quad(), x, y) }
