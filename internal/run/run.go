package run

import (
	"errors"
	"sync/atomic"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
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
	Timed         bool // events say how long each frame took; reading the clock would slow a test
	Refresh       bool // a replay's pictures may have changed, and [Run.Refresh] is to follow

	// Display is what the game switches to full screen and back. It may be nil.
	Display handheld.FullScreener

	prompts script.List // those last given to [Run.SetPrompts]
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
	latest  *Snapshot                 // the last that Snapshot took or Restore restored; the next shares memory with it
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
	abandoned  bool  // another instance has replaced it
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
		in.recorder.learn(f)
		if f.LimitError() != nil && c.OnLimit != nil {
			c.OnLimit(f.LimitError())
		}
	})
	r := &Run{config: c, current: new(atomic.Pointer[recorder])}
	r.setInstance(in)
	in.setLife(life{device: r.newDevice(stick.Plug(new(memstick.Stick), watchedStick{in.view, &in.recorder}))})
	return r
}

func (r *Run) setInstance(in *instance) {
	r.instance = in
	r.current.Store(&in.recorder)
}

// Replay is [ReplayUnchecked] for a run that fails with [ErrDiverged] unless it passes the
// recording's checks.
func Replay(g engine.Game, recording *script.Script, c Config) *Run {
	r := ReplayUnchecked(g, recording, c)
	r.checker = checker{in: r.instance, recording: recording, refresh: c.Refresh, checksPlay: recording.ChecksPlay, plays: recording.Plays}
	return r
}

// ReplayUnchecked returns a run that plays a recording, and ignores its checks. It has the
// recording's seed and prompts, and a private memory stick that holds what was recorded.
func ReplayUnchecked(g engine.Game, recording *script.Script, c Config) *Run {
	c.Seed, c.MemStick = recording.Seed, stick.Plug(new(memstick.Stick), record.Replay(recording.Facts))
	c.Keymap, c.Layout, c.OnScreenshot, c.Display = nil, nil, nil, nil
	r := New(g, c)
	// A recording lists only the prompts that differ from the default ones, whatever keymap its
	// game had. So undo the game's keymap first.
	setPrompts(r.device.Controller(), promptsOf(new(buttons.Controller), promptsOf(r.device.Controller(), nil)))
	setPrompts(r.device.Controller(), recording.Prompts)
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
