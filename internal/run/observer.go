package run

import (
	"hash/crc32"
	"image"

	"github.com/gopsp/gopsp/internal/script"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// An Observer is told what happens in a run. Any of its functions may be nil, and an error
// from one ends the run.
type Observer struct {
	// BeforeFrame is called as a frame begins.
	BeforeFrame func()

	// Input is told what a frame was given, even if the frame failed.
	Input func(in script.Input)

	// Frame is called after each whole frame. Its pixels are made only if somebody reads
	// the screen.
	Frame func() error

	// Command is told of what happens between frames, as the command that does it: a
	// pause, a change of the memory stick or of a prompt, or a recording's check. The
	// Buttons of a Resume are those that the game finds held.
	Command func(c script.Command) error

	// End is called once, when the game ends and before its Destroy. It is given the error
	// that the run ends with, if any, and returns that or a better one.
	End func(err error) error
}

// Observe adds an observer. It is not told of frames that are played again to catch up.
func (r *Run) Observe(o Observer) { r.observers = append(r.observers, o) }

// observing yields the observers that are to be told. Those from outside come first, so
// that they can time a frame without the work of the run's own.
func (r *Run) observing(yield func(*Observer) bool) {
	for i := 0; i < len(r.observers) && !r.catchingUp && !r.abandoned; i++ {
		if !yield(&r.observers[i]) {
			return
		}
	}
	for i := range r.own {
		if !yield(&r.own[i]) {
			return
		}
	}
}

func (r *Run) tellBeforeFrame() {
	for o := range r.observing {
		if o.BeforeFrame != nil {
			o.BeforeFrame()
		}
	}
}

func (r *Run) tellInput(in script.Input) {
	for o := range r.observing {
		if o.Input != nil {
			o.Input(in)
		}
	}
}

func (r *Run) tellFrame() (err error) {
	for o := range r.observing {
		if o.Frame != nil && err == nil {
			err = o.Frame()
		}
	}
	return err
}

func (r *Run) tellCommand(c script.Command) (err error) {
	for o := range r.observing {
		if o.Command != nil && err == nil {
			err = o.Command(c)
		}
	}
	return err
}

func (r *Run) tellEnd(err error) error {
	if r.recorder.last != nil {
		return err // they have been told
	}
	for o := range r.observing {
		if o.End != nil {
			err = o.End(err)
		}
	}
	return err
}

// A picture works out the checksum of a screen, once a frame however many ask.
type picture struct {
	screen *screen.Screen
	pixels *image.RGBA
	sum    uint32
	summed bool
}

// checksum returns the CRC-32 of the picture's bytes, in the order R, G, B, A.
func (p *picture) checksum() uint32 {
	if !p.summed {
		if p.pixels == nil {
			p.pixels = image.NewRGBA(p.screen.Bounds())
		}
		p.screen.CopyTo(p.pixels)
		p.sum, p.summed = crc32.ChecksumIEEE(p.pixels.Pix), true
	}
	return p.sum
}
