// Package trace makes the trace of a run: one web page with its pictures, input, texts, sounds
// and calls of the memory stick.
//
// A [Tracer] observes a run and keeps four tracks, which it thins as they grow. The input
// comes from the run's recording, and is always whole. Moments are counted in frames that have
// run, so moment 0 is just after Create. A frame that fails counts too. A key moment is one at
// which something failed, or the latest: the frames around it are the last to be thinned.
package trace

import (
	"cmp"
	"image"
	"io"
	"slices"
	"sync"

	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
)

// Details is what a trace shows that its run does not know.
type Details struct {
	Title string // the test's name; may be empty
	Error string // may be empty, even for a test that failed

	// FailedAt has the counts of frames at which something failed. The page opens at the
	// first of them, or else at the end.
	FailedAt []int

	Steps []Step
	Last  *image.RGBA // the true last picture, or nil
	Hung  bool        // the recording's last frame never returns

	OnFrame func() // [Replay] calls it after each frame, to show that it has not hung; may be nil
}

// A Tracer follows a run, in bounded memory.
type Tracer struct {
	run *run.Run

	mu          sync.Mutex // the trace of a game that hangs is written from another goroutine
	now         int        // the latest moment
	frameFailed bool       // the latest moment is that of a frame that failed
	keyMoments  []int      // without the latest moment
	camera      camera
	texts       track
	sounds      track
	calls       track

	gamePrompts script.List // of the game's own keymap; it never changes
}

// Follow returns a tracer of r, which has not started. The run may be rewound.
func Follow(r *run.Run) *Tracer {
	t := &Tracer{run: r, gamePrompts: r.GamePrompts(), camera: newCamera(), texts: newTrack(1), sounds: newTrack(1), calls: newTrack(1)}
	r.Observe(t.observe)
	return t
}

func (t *Tracer) tracks() []*track { return []*track{&t.camera.track, &t.texts, &t.sounds, &t.calls} }

func (t *Tracer) observe(e run.Event) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if at := t.run.DivergedAt(); at == t.now && at > 0 && !slices.Contains(t.keyMoments, at) {
		t.keyMoments = append(t.keyMoments, at) // a replay may go on for long before it says so
		t.camera.keepRecent()
	}
	t.frameFailed = t.frameFailed || e.Kind == run.FailedFrame
	now := t.run.Frames()
	if t.frameFailed {
		now++
	}
	if e.Kind == run.Frame || e.Kind == run.FailedFrame {
		t.forgetAfter(now - 1)
		t.texts.extend(now, describeScreen(t.run.Texts(), t.run.Focused()))
	} else {
		t.forgetAfter(now)
	}
	t.now = now
	switch screen := t.run.Device().Screen(); e.Kind {
	case run.Frame:
		t.camera.see(screen, now, t.keyMoments)
	case run.Ending:
		t.camera.remember(screen, now)
	}
	for _, s := range e.Sounds {
		t.sounds.log(now, describeSound(s))
	}
	for _, c := range e.Calls {
		t.calls.log(now, describeCall(c, e.Kind == run.Destroyed))
	}
	for _, tr := range t.tracks() {
		if tr.size > maxTrackSize {
			tr.shrink(t.allKeyMoments())
		}
	}
	return nil
}

// forgetAfter drops what a rewind has taken back.
func (t *Tracer) forgetAfter(moment int) {
	if moment >= t.now {
		return
	}
	t.camera.forgetAfter(moment)
	for _, tr := range t.tracks() {
		tr.forgetAfter(moment)
	}
}

// allKeyMoments returns the key moments, with the latest moment among them.
func (t *Tracer) allKeyMoments() []int { return append(slices.Clip(t.keyMoments), t.now) }

// Write writes the page of a run that has ended, or that hangs. Any goroutine may call it.
func (t *Tracer) Write(w io.Writer, d Details) error {
	return t.write(w, t.run.SoFar(), d, "")
}

// write writes the page of a recording. If difference is not empty, it says how the run that
// was followed differs from the one that was recorded.
func (t *Tracer) write(w io.Writer, recording *script.Script, d Details, difference string) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.camera.keepRecent()
	s := &summary{
		Title: clip(cmp.Or(d.Title, recording.Game), maxText), Game: clip(recording.Game, maxText),
		Error: clip(d.Error, maxError), Hung: d.Hung, Difference: clip(difference, maxError),
	}
	isTest := d.Title != "" || len(d.Steps) > 0 // a test has a trace only if it has failed
	s.Failed = isTest || d.Error != "" || d.Hung || len(d.FailedAt) > 0
	if err := s.setInput(recording); err != nil {
		return err
	}
	s.setCaveats(recording, t.gamePrompts)
	s.setSteps(d.Steps)
	s.Unfinished = d.Hung && t.now < s.Frames || t.frameFailed && t.now == s.Frames
	for _, moment := range d.FailedAt[:min(len(d.FailedAt), maxFailures)] {
		if s.Unfinished && moment == s.Frames-1 { // the frame that failed is not among those that ran
			moment++
		}
		s.FailedAt = append(s.FailedAt, max(0, min(moment, s.Frames)))
	}
	if difference != "" && d.Last != nil {
		s.Last = dataURL(d.Last, true)
	}
	return writePage(w, s, t.tracks(), t.allKeyMoments())
}
