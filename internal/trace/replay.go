package trace

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
)

// maxKeyMoments is how many failures get a picture of every frame around them.
const maxKeyMoments = 3

// Replay writes the trace of a recording, by playing it into a new game. A replay that goes
// differently is no error: the page says so, and shows [Details.Last].
func Replay(w io.Writer, g engine.Game, recording *script.Script, d Details) error {
	r := run.Replay(g, recording, run.Config{})
	t := Follow(r)
	length, failed := outcome(recording)
	if d.Hung {
		length--
	}
	t.plan(length, d)

	if !d.Hung || length >= 0 { // a length of -1 means that Create hangs
		for err := r.Start(); err == nil && r.Playing() && (!d.Hung || r.Frames() < length); {
			if err = r.Step(script.Fixed); d.OnFrame != nil {
				d.OnFrame()
			}
		}
	}
	samePicture := d.Last == nil || d.Hung || bytes.Equal(d.Last.Pix, r.Device().Screen().Image().Pix)
	err := r.Err()
	if d.Hung {
		t.camera.remember(r.Device().Screen(), t.now) // the game never got to its Destroy
	} else if closeErr := r.Close(); errors.Is(closeErr, run.ErrDiverged) {
		err = closeErr
	}

	difference := ""
	switch {
	case errors.Is(err, run.ErrDiverged) || err != nil && (!failed || t.now < length):
		difference = err.Error()
	case r.DivergedAt() > 0:
		difference = fmt.Sprintf("a difference was found after %d frames", r.DivergedAt())
	case t.now < length:
		difference = fmt.Sprintf("the game ended after %d of %d frames", t.now, length)
	case !samePicture:
		difference = "its last picture is not the true one"
	case err != nil && d.Error == "":
		d.Error = err.Error()
	}
	return t.write(w, recording, d, difference)
}

// outcome returns how many frames a recording has, and whether it ends with a failure.
func outcome(recording *script.Script) (frames int, failed bool) {
	for c := range recording.Commands.All {
		frames, failed = frames+int(c.Duration()), c.Op == script.Failed
	}
	return frames, failed
}

// plan tells t how long its run is and where it fails, so that the pixels of most frames
// need not be made.
func (t *Tracer) plan(length int, d Details) {
	for _, moment := range d.FailedAt {
		if moment = min(moment, length); len(t.keyMoments) < maxKeyMoments && !slices.Contains(t.keyMoments, moment) {
			t.keyMoments = append(t.keyMoments, moment)
		}
	}
	if len(t.keyMoments) == 0 {
		t.keyMoments = []int{length}
	}
	t.camera.plan(length, d.Steps)
}
