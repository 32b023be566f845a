package run

import (
	"cmp"
	"hash/crc32"
	"image"
	"time"

	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/script"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// An Observer is told what happens in a run. An error from it ends the run.
type Observer func(Event) error

// An Event is something that has happened in a run.
type Event struct {
	Kind    Kind
	Input   script.Input   // of a Frame or a FailedFrame
	Took    time.Duration  // by that frame's Update and Render, if the run is Timed
	Command script.Command // of a Change: the command that would make it
	Err     error          // of an Ending: the game's failure, or nil

	// What the game has done since the event before. Both are good only during the call.
	Sounds []Sound
	Calls  []StickCall
}

// A Sound is the start of an effect or a piece of music.
type Sound = backstage.Sound

// A Kind says what an [Event] is, and which of its fields is set.
type Kind uint8

// The kinds of event. The pixels of a frame are made only if an observer reads the screen.
const (
	Frame       Kind = iota // a whole frame has run
	FailedFrame             // Update or Render has failed
	Change                  // a pause, a restart, a change of the stick or of a prompt, a capture, or a recording's check
	Ending                  // the game has ended, and its Destroy is yet to be called
	Destroyed               // the game's Destroy has been called
)

// Observe adds an observer. It is told of each event before the observers that were added earlier
// and the run's own, so it finds a frame's pixels not yet made. It is not told of frames that are
// played again to catch up.
func (r *Run) Observe(o Observer) { r.observers = append([]Observer{o}, r.observers...) }

// notify tells every observer of e, the run's own last, and returns the first error.
func (r *Run) notify(e *Event) (err error) {
	e.Calls = r.recorder.takeCalls()
	for _, observe := range r.observers {
		if !r.catchingUp {
			err = cmp.Or(err, observe(*e))
		}
	}
	r.recorder.observe(e)
	if r.config.Rewindable {
		r.history.observe(e)
	}
	if err != nil {
		return err
	}
	return r.checker.observe(e)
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
