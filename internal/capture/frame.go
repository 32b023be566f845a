package capture

import (
	"fmt"
	"math"
	"runtime/debug"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/backstage"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

// A frame is the one that has just run. Its pixels and samples are made only if a film asks.
type frame struct {
	screen  *screen.Screen
	speaker *speaker.Speaker
	input   buttons.State
	seconds float64
}

// sound returns the frame's samples, and leaves them for the host to play. A speaker mixes only
// the last second of a longer frame; silence is the number of samples before that second.
func (f *frame) sound() (silence int64, samples []speaker.Sample, err error) {
	defer func() { // music may be the game's own code
		if v := recover(); v != nil {
			err = &engine.PanicError{Err: fmt.Errorf("%v", v), Stack: debug.Stack()}
		}
	}()
	backstage.Overhear(f.speaker, func() { samples, err = f.speaker.Mix() })
	return int64(math.Round(max(f.seconds-1, 0) * speaker.SampleRate)), samples, err
}
