package capture

import (
	"cmp"
	"image"
	"io"

	"github.com/gopsp/gopsp/internal/giffile"
)

// At this rate and budget, and with no zoom, a film's GIF of ten seconds is under 8 MB whatever the game.
const (
	gifRate   = 20     // every third frame: motion is even, and a sprite that blinks still blinks
	gifBudget = 35_000 // bytes a frame
)

// A gif is the encoder of a GIF.
type gif struct {
	file    *giffile.GIF
	lens    *lens
	current *frame // the one that is being added
}

func newSmallGIF(w io.Writer, l Look, rate int) *gif {
	return newGIF(w, l, cmp.Or(rate, gifRate), int64(gifBudget*l.Zoom))
}

func newGIF(w io.Writer, l Look, rate int, budget int64) *gif {
	lens := newLens(l)
	return &gif{lens: lens, file: giffile.NewGIF(w, giffile.Config{Size: lens.size, Zoom: lens.zoomLeft, Rate: rate, Budget: budget})}
}

func (g *gif) add(f *frame) error {
	g.current = f
	g.file.Add(g, f.seconds)
	return nil
}

// CopyTo implements [giffile.Source], which is asked only for the frames that are kept.
func (g *gif) CopyTo(dst *image.RGBA) { copy(dst.Pix, g.lens.picture(g.current).Pix) }

func (g *gif) finish() error { return g.file.Close() }

func (g *gif) release() { _ = g.file.Close() } // so that it stops writing
