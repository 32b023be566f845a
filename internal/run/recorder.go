package run

import (
	"errors"
	"sync"
	"sync/atomic"

	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/seen"
	"github.com/gopsp/gopsp/internal/stick"
	"github.com/gopsp/gopsp/internal/stick/record"
)

// checkEvery is how many frames lie between two checksums of the picture in a recording.
const checkEvery = 600

// A recorder is the observer that keeps a run's recording.
type recorder struct {
	in    *instance
	seed  uint64
	texts seen.Summer

	// mu guards the rest. A game may use its memory stick from any goroutine, and another goroutine
	// asks for the recording of a game that hangs. The run's own goroutine may read without the
	// lock, except for what calls on the memory stick change.
	mu sync.Mutex
	recorded
	journals []*script.Journal // those that follow this recording; see journal.go
	before   script.Log        // with journals, the log without the latest frame
	calls    []StickCall       // since the last event
	hasCalls atomic.Bool       // spares most frames the lock
}

// recorded is a run so far. A copy of it does not change as the run goes on.
type recorded struct {
	script.Progress
	prompts   script.List // those that differed from the default ones at the start
	overLimit error       // why the recording could not hold all the facts, or nil
	play      play
	powerOut  bool       // see power.go
	last      *lastLines // nil until the run is over
	failure   error      // that ended it
}

// lastLines is how a recording ends.
type lastLines struct {
	script.Command                  // End or Failed
	sums           *script.PlaySums // nil for Failed
}

// begin notes the prompts with which the game starts.
func (r *recorder) begin(prompts script.List) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.prompts = prompts
}

// beginFrame notes a frame before it runs.
func (r *recorder) beginFrame(in script.Input) {
	r.mu.Lock()
	if len(r.journals) > 0 {
		r.before = r.Log
	}
	r.Log.Frame(in)
	r.updateJournals()
	r.mu.Unlock()
}

func (r *recorder) observe(e *Event) {
	switch c := &e.Command; {
	case e.Kind == Frame:
		r.endFrame(e.Sounds)
	case e.Kind == Change && (c.Op == script.Prompt || c.ChangesStick()):
		// Pauses and restarts were recorded before they happened, and endFrame makes the checks.
		r.add(*c)
	case e.Kind == Ending:
		last := r.lastLines(e.Err != nil && !IsMiss(e.Err))
		r.mu.Lock()
		defer r.mu.Unlock()
		r.failure, r.last = e.Err, &last
	}
}

// endFrame adds a frame to the checksums of the play, and records the checks that are due.
func (r *recorder) endFrame(sounds []Sound) {
	frames, texts := r.Log.Frames, r.texts.Sum(r.in.Sheet())
	if ended := r.in.runner.Done(); ended || texts != r.play.texts || len(sounds) > 0 {
		r.mu.Lock()
		r.play.addFrame(frames, texts, sounds)
		if ended {
			r.play.addEnd(frames)
		}
		r.mu.Unlock()
	}
	if frames%script.PlayEvery == 0 {
		sums := r.playSums()
		r.mu.Lock()
		r.Play.Add(frames, sums)
		r.updateJournals()
		r.mu.Unlock()
	}
	if frames%checkEvery == 0 {
		r.add(script.Command{Op: script.Check, Frames: frames, Checksum: r.in.picture.checksum()})
	}
}

// playSums returns the checksums of the play so far.
func (r *recorder) playSums() script.PlaySums {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.in.runner != nil {
		r.play.setRandom(*r.in.runner.Engine().RandSource())
	}
	return r.play.sums
}

// maxCalls bounds the calls on the memory stick that are kept for one event.
const maxCalls = 4096

func (r *recorder) addCall(c StickCall, written []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if c.Writes() {
		r.play.addWrite(&c, written)
	}
	c.Checksum, r.powerOut = r.play.sums[script.Writes], errors.Is(c.err, stick.ErrPowerCut)
	if len(r.calls) < maxCalls {
		r.calls = append(r.calls, c)
		r.hasCalls.Store(true)
	}
}

// takeCalls returns the calls on the memory stick since it was last called.
func (r *recorder) takeCalls() (calls []StickCall) {
	if r.hasCalls.Load() {
		r.mu.Lock()
		defer r.mu.Unlock()
		calls, r.calls = r.calls, nil
		r.hasCalls.Store(false)
	}
	return calls
}

// restart notes that the game is to start again, even if it has ended.
func (r *recorder) restart() {
	r.add(script.Command{Op: script.Restart})
	r.mu.Lock()
	defer r.mu.Unlock()
	r.last, r.failure = nil, nil
}

// endLife keeps the state of the random numbers, which a restart is about to discard.
func (r *recorder) endLife() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.play.endLife(*r.in.runner.Engine().RandSource())
	r.powerOut = false
}

func (r *recorder) add(c script.Command) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if c.Op == script.Resume {
		r.Log.SetButtons(c.Buttons) // so that a replay has them held, not clicked
	}
	r.Log.Add(c)
	r.updateJournals()
}

// learn records something that the game has learned from its memory stick.
func (r *recorder) learn(f record.Fact) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.overLimit = f.LimitError(); r.overLimit != nil {
		r.rewriteJournals(r.journals, r.before) // the frame under way cannot be replayed
	}
	r.Facts.Append(f)
	r.updateJournals()
}

// soFar returns the run up to now.
func (r *recorder) soFar() recorded {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.recorded
}

// lastLines returns how the recording would end now.
func (r *recorder) lastLines(failed bool) lastLines {
	switch {
	case r.last != nil:
		return *r.last
	case failed:
		return failedAfter(r.Log.Frames)
	}
	return lastLines{script.Command{Op: script.End, Frames: r.Log.Frames, Checksum: r.in.picture.checksum()}, new(r.playSums())}
}

func failedAfter(frames int64) lastLines {
	return lastLines{Command: script.Command{Op: script.Failed, Frames: frames}}
}
