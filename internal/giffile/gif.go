// Package giffile turns the frames of a game into animated GIFs that play at
// true speed. The game's goroutine only copies the picture; the rest is done on
// another. The same frames always give the same bytes.
package giffile

import (
	"image"
	"io"
	"time"
)

// MaxRate is the most frames a second that viewers show at true speed.
const MaxRate = int(100 / minDelay)

// The debt of a GIF is the bytes by which it is over its budget. The encoder's tolerance of errors
// grows in proportion, so that the quality changes smoothly, and reaches maxTolerance at maxDebt.
// Past that, frames are left out.
const (
	maxDebt      = 16 // frames' worth of bytes
	maxTolerance = 1200
)

// Config says what a [GIF] is like.
type Config struct {
	Size image.Point // of the pictures that are added
	Zoom int         // how many times they are enlarged; at least 1

	// Rate is the frames a second, at most MaxRate. With 0 it is as many as a GIF has room for,
	// both odd and even ones.
	Rate int

	// Budget, unless it is 0, is the bytes that a frame may take on average. The file may be
	// over that by what 16 frames may take, and one frame more.
	Budget int64
}

// A GIF streams a whole run to a writer, in memory that does not grow with the
// run. It is not safe for concurrent use.
type GIF struct {
	camera  *camera
	encoder *encoder
	closed  bool

	budget, debt int64 // in bytes
}

// NewGIF returns a GIF that writes to w, from another goroutine, until Close.
func NewGIF(w io.Writer, c Config) *GIF {
	g := &GIF{encoder: newEncoder(w, c.Size, c.Zoom), budget: c.Budget}
	g.camera = newCamera(c.Size, g.process)
	if c.Rate > 0 {
		g.camera.clock.period = time.Second / time.Duration(c.Rate)
	}
	return g
}

// Add notes a frame that lasts for seconds. It looks at s only if it keeps the
// frame, and waits only if the encoder is several frames behind. After Close it
// does nothing.
func (g *GIF) Add(s Source, seconds float64) {
	if !g.closed {
		g.camera.add(s, seconds)
	}
}

func (g *GIF) process(p canvas, m moment) {
	e := g.encoder
	if g.budget == 0 {
		e.add(p, m.at)
		return
	}
	before := e.file.total
	if g.debt <= maxDebt*g.budget {
		e.tolerance = int32(maxTolerance * g.debt / (maxDebt * g.budget))
		e.add(p, m.at)
	}
	g.debt = max(g.debt+e.file.total-before-g.budget, 0)
}

// Close finishes the file and returns the first write error. A GIF with no
// frames is one black picture. Close does not close the writer.
func (g *GIF) Close() error {
	if !g.closed {
		g.closed = true
		g.camera.wait()
		g.encoder.finish(g.camera.clock.end())
	}
	return g.encoder.file.err
}
