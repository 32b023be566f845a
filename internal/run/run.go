// Package run owns a running game. A [Run] decides whether a frame runs, takes its input
// from a script or the controller, and tells its observers. It can be snapshotted, and
// taken back in time.
//
// Packages launcher, gametest and replay are its three fronts.
package run

import (
	"cmp"
	"errors"
	"sync/atomic"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/stick"
	"github.com/gopsp/gopsp/internal/stick/record"
	"github.com/gopsp/gopsp/memstick"
)

// Config says how a [Run] sets up its game, and how far it goes.
type Config struct {
	Seed         uint64
	MemStick     *memstick.Stick          // nil: an empty one in memory
	Keymap       *buttons.Keymap          // nil: the game's own
	Layout       func(buttons.Key) string // nil: a US keyboard
	OnScreenshot func(path string)        // may be nil
	OnLimit      func(error)              // is told, on any goroutine, when the recording reaches its limits; may be nil

	MaxFrames     int  // the run is [Finished] after this many, unless that is 0
	EndWithScript bool // or when its script is over
	Rewindable    bool // it keeps what [Run.Rewind] needs to be quick
	Timed         bool // it tells how long each frame took; reading the clock would slow a test's
	Refresh       bool // a replay's pictures may have changed, and [Run.Refresh] is to follow

	// Display is what the game's asking for full screen changes. It may be nil.
	Display handheld.FullScreener

	prompts script.List // of [Run.SetPrompts]
}

// A Run is one game on a device of its own, recorded as it goes. It is not safe for
// concurrent use.
type Run struct {
	config    Config
	observers []Observer
	stops     Stop // the reasons that were given to SetStopped
	steps     int  // frames that may run though the run is Frozen

	journals []*script.Journal

	*instance
	current *atomic.Pointer[recorder] // the instance's, for other goroutines
	latest  *Snapshot                 // that was taken or restored by hand, to share memory with
}

// An instance is one playing of the game from its first frame. Going back in time by replay
// gives a run a new one.
type instance struct {
	game engine.Game
	view *record.View // the game's memory stick, which notes what the game learns
	life

	source   source
	input    script.Input // of the latest frame
	recorder recorder
	checker  checker
	history  history
	picture  picture
	ownMenus ownMenus

	catchingUp bool  // it is playing frames that were played before; see catchup.go
	target     int64 // the frame that it is catching up to
	abandoned  bool
}

// New returns a run of g. Call [Run.Start] next.
func New(g engine.Game, c Config) *Run {
	if c.MemStick == nil {
		c.MemStick = memstick.InMemory()
	}
	g.Keymap, c.Keymap = cloneKeymap(g.Keymap), cloneKeymap(c.Keymap)
	in := &instance{game: g, source: source{length: script.Fixed}}
	in.recorder.seed, in.recorder.Log = c.Seed, script.NewLog()
	in.recorder.in, in.checker.in, in.history.in = in, in, in
	in.view = record.NewView(stick.Of(c.MemStick), func(f record.Fact) {
		if in.recorder.learn(f); f.LimitError() != nil && c.OnLimit != nil {
			c.OnLimit(f.LimitError())
		}
	})
	r := &Run{config: c, current: new(atomic.Pointer[recorder])}
	r.become(in)
	in.setLife(life{device: r.newDevice(stick.Plug(new(memstick.Stick), watchedStick{in.view, &in.recorder}))})
	return r
}

// become makes in the run's instance.
func (r *Run) become(in *instance) {
	r.instance = in
	r.current.Store(&in.recorder)
}

// Replay is [Imitate] for a run that is held to the recording's checks.
func Replay(g engine.Game, recording *script.Script, c Config) *Run {
	r := Imitate(g, recording, c)
	r.checker = checker{in: r.instance, recording: recording, refresh: c.Refresh, checksPlay: recording.ChecksPlay, plays: recording.Plays}
	return r
}

// Imitate returns a run that plays a recording. It has the recording's seed and prompts, and a
// private memory stick that holds what was recorded.
func Imitate(g engine.Game, recording *script.Script, c Config) *Run {
	c.Seed, c.MemStick = recording.Seed, stick.Plug(new(memstick.Stick), record.Replay(recording.Facts))
	c.Keymap, c.Layout, c.OnScreenshot, c.Display = nil, nil, nil, nil
	r := New(g, c)
	// A recording names the prompts that are not the default ones, whatever keys its game had.
	fixPrompts(r.device.Controller(), promptsOf(new(buttons.Controller), promptsOf(r.device.Controller(), nil)))
	fixPrompts(r.device.Controller(), recording.Prompts)
	r.source.begin(recording.Name, recording.Commands)
	return r
}

// Start calls the game's Create. If that fails the run has ended, but it still has a recording.
func (r *Run) Start() error {
	r.recorder.begin(promptsOf(r.device.Controller(), defaultPrompts()))
	r.joinJournals()
	if err := r.create(r.device); err != nil {
		return r.end(err)
	}
	if r.config.Rewindable {
		r.history.keep()
	}
	return r.afterStep(nil)
}

// Begin makes s the script that is playing. What an earlier script left pressed stays
// down. Having started with the script's seed is up to the caller. Of a recording, only the
// input is played.
func (r *Run) Begin(s *script.Script) error {
	if r.catchingUp {
		return errors.New(s.Name + " cannot begin until the resumed game has caught up")
	}
	r.source.begin(s.Name, s.InputCommands())
	r.checker.recording = nil
	return nil
}

// Playing reports whether some of the script is left, and the game has not ended.
func (r *Run) Playing() bool { return r.source.playing() && !r.Ended() }

// FramesToPlay returns about how many frames of the script have not run, even if the game has
// ended. [Run.Close] drops them.
func (r *Run) FramesToPlay() int64 { return r.source.framesLeft() }

// Step runs a frame of the given length, which may be [script.Fixed], unless the run is
// [Run.Stopped]. While a script is playing, that is the script's next frame with the
// script's length, along with the commands before it; if it has only commands left, no
// frame runs.
func (r *Run) Step(length time.Duration) error {
	switch stop := r.Stopped(); {
	case stop.Has(Ended):
		return engine.ErrDone
	case stop != 0:
		return nil
	}
	r.steps = max(r.steps-1, 0)
	err := r.advance(length)
	if err == nil && r.atLastFrame() {
		err = r.Unreached()
	}
	return r.afterStep(err)
}

// advance gives the controller the script's next input, if there is a script, and runs a frame.
func (r *Run) advance(length time.Duration) error {
	if !r.source.playing() {
		return r.frame(length)
	}
	for !r.source.hasFrame() {
		var err error
		if r.source.look.underWay {
			err = r.look()
		} else {
			err = r.perform(r.source.next())
		}
		if err != nil || !r.Playing() {
			return err
		}
	}
	r.source.takeFrame(r.device.Controller())
	if r.runner.Paused() {
		return nil // a script's frames are lost on a paused game
	}
	if err := r.frame(r.source.length); err != nil {
		return err
	}
	return r.lookNow()
}

// frame runs one frame, with the input that the controller holds. Every frame of a run,
// be it played, scripted or caught up with, goes through here.
func (r *Run) frame(length time.Duration) (err error) {
	var began time.Time
	if r.config.Timed {
		began = time.Now()
	}
	r.joinJournals()
	if r.input.Length = length; length == script.Fixed {
		err = r.runner.Step()
	} else {
		err = r.runner.StepBy(length)
	}
	if err != nil && r.AwaitsPower() {
		err = nil
		r.framesBefore++ // since the engine has not counted it
	}
	r.picture.summed = false
	e := Event{Kind: Frame, Input: r.input}
	if err != nil {
		e.Kind = FailedFrame
		return cmp.Or(err, r.tell(&e))
	}
	if r.config.Timed {
		e.Took = time.Since(began)
	}
	e.Sounds = inFrame(backstage.Sounds(r.device.Speaker()).LastFrame, r.Frames()-1)
	return r.tell(&e)
}

// recordCall records a call that the game is about to get, since it may never return.
func (in *instance) recordCall(call backstage.Call) {
	switch state := in.runner.Engine().Input(); call {
	case backstage.Update:
		in.input.Buttons, in.input.Typed = state.Buttons(), state.Typed()
		in.input.NubX, in.input.NubY = state.Nub()
		in.recorder.beginFrame(in.input)
	case backstage.Pause:
		in.recorder.add(script.Command{Op: script.Pause})
	case backstage.Resume:
		in.recorder.add(script.Command{Op: script.Resume, Buttons: state.Buttons()})
	}
}

// perform carries out a command of the script, but for its frames.
func (r *Run) perform(c script.Command) error {
	switch stick := r.config.MemStick; {
	case c.Op == script.Pause:
		r.notePause(r.runner.Pause)
		return r.pauseFailure()
	case c.Op == script.Resume:
		r.notePause(r.runner.Resume)
		return r.pauseFailure()
	case c.Op == script.Restart:
		return r.restart()
	case c.Op == script.Screenshot && r.Engine().Frame() == 0:
		return r.miss(c, nothingDrawn)
	case c.Op.Captures():
	case c.ChangesStick() && r.catchingUp: // what the game saw of it is among the facts
	case c.Op == script.SetCondition:
		stick.SetCondition(c.Condition)
	case c.Op == script.SetCapacity:
		stick.SetCapacity(c.Bytes)
	case c.Op == script.CutPower:
		stick.CutPowerAfter(c.Bytes)
	case c.Op == script.Prompt:
		fixPrompts(r.device.Controller(), script.List{}.Append(c))
	case c.Op != script.Check && c.Op != script.End && c.Op != script.Failed:
		r.source.perform(c, r.device.Controller(), r.Engine().Input().Buttons())
		return nil // observers learn of input with each frame
	}
	return r.tell(&Event{Kind: Change, Command: c})
}

// Handle acts on an event from a host, as [engine.Runner.Handle] does.
func (r *Run) Handle(event handheld.Event) {
	if r.Ended() {
		return
	}
	if event == (handheld.FocusEvent{Focused: false}) {
		r.source.down = 0 // the controller lets go of everything
	}
	r.notePause(func() { r.runner.Handle(event) })
}

// notePause calls act, and tells the observers if that paused or resumed the game.
func (r *Run) notePause(act func()) {
	was := r.runner.Paused()
	r.joinJournals()
	act()
	if is := r.runner.Paused(); is != was {
		c := script.Command{Op: script.Pause}
		if was {
			c = script.Command{Op: script.Resume, Buttons: r.Engine().Input().Buttons()}
		}
		_ = r.tell(&Event{Kind: Change, Command: c}) // only a check can fail
	}
}

// pauseFailure returns the error of a game that panicked in Pause or Resume.
func (r *Run) pauseFailure() error {
	if !r.runner.Done() {
		return nil
	}
	if err := r.runner.Step(); !errors.Is(err, engine.ErrDone) { // no frame runs
		return err
	}
	return nil
}

// afterStep follows anything that may have ended the game with err, or a catching up.
func (r *Run) afterStep(err error) error {
	if err == nil && r.Ended() {
		err = r.playOn()
	}
	if err == nil && r.catchingUp && !r.source.playing() && !r.Ended() {
		err = r.handOver()
	}
	if err == nil && !r.Ended() {
		return nil
	}
	return r.end(err)
}

// end ends the game with err, which may be nil, and tells the observers if they do not know.
func (r *Run) end(err error) error {
	if r.runner != nil {
		r.Engine().End()
	}
	if r.recorder.last == nil {
		if more := r.tell(&Event{Kind: Ending, Err: err}); more != nil {
			return errors.Join(err, more)
		}
	}
	return err
}

// Close ends the game and calls its Destroy. Later calls do nothing.
func (r *Run) Close() error {
	if r.runner == nil {
		return nil
	}
	r.source.begin("", nil) // a replay that is cut short has not diverged
	return errors.Join(r.end(r.pauseFailure()), r.destroy())
}

// Abandon is [Run.Close] for a game that another is to replace: what it writes to the
// memory stick from now on, as in Destroy, is discarded.
func (r *Run) Abandon() error {
	r.view.Detach()
	r.abandoned = true
	return r.Close()
}

// Err returns the error with which the game failed before its Destroy, if it did.
func (r *Run) Err() error { return r.recorder.failure }

// Device returns the device that the game runs on. Using its memory stick counts as the
// game's own doing; to look or to interfere, use [Run.MemStick].
func (r *Run) Device() *handheld.Device { return r.device }

// MemStick returns the memory stick of the [Config], or the private one of a replay.
func (r *Run) MemStick() *memstick.Stick { return r.config.MemStick }

// Game returns the game that r runs.
func (r *Run) Game() engine.Game { return r.game }

// App returns the running game. Like [Run.Engine], it needs [Run.Start] to have succeeded.
func (r *Run) App() engine.App { return r.runner.App() }

// Input returns the controls as the game last saw them.
func (r *Run) Input() buttons.State {
	if r.runner == nil {
		return buttons.State{}
	}
	return r.Engine().Input()
}

// Engine returns what the running game sees.
func (r *Run) Engine() *engine.Engine { return r.runner.Engine() }
