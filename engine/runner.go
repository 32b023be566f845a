package engine

import (
	"embed"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/gopsp/gopsp/engine/loop"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/keymaps"
	"github.com/gopsp/gopsp/speaker"
)

// ErrDone is returned by [Runner.Step] once the game is over.
var ErrDone = errors.New("the game has ended")

// Config says how a game is run. The zero value is a new device at 60 Hz.
type Config struct {
	Device        *handheld.Device // nil: a new one
	Seed          uint64           // of Engine.Rand
	FrameInterval time.Duration    // zero: a sixtieth of a second

	// Loop is how Run and Drive pace the frames.
	Loop loop.Kind

	// OnScreenshot, if not nil, is told the ms0:/ path of each screenshot that the
	// game has saved.
	OnScreenshot func(path string)

	// Display gets the game's requests for full screen. If it is nil, [Run] uses its
	// host, and a game that is begun with [Start] has its requests ignored.
	Display handheld.FullScreener
}

// A Runner drives a game one frame at a time, with no clock and no window. It is
// not safe for concurrent use, but its device's controller is.
//
// A panic in the game ends the game, and comes back as a [*PanicError].
type Runner struct {
	runnerDoor
	engine   Engine
	app      App
	interval time.Duration // of a plain Step; zero: exactly a sixtieth of a second
	clock    sampleClock
	paused   bool
	closed   bool
	err      error // from Pause or Resume, until Step or Close returns it
}

// runnerDoor tells a recording of each call before the game gets it, since the game may hang
// in that call. Under this name the embedded field is not exported.
type runnerDoor = backstage.RunnerDoor

// Start makes a new instance of the game and calls its Create.
func Start(g Game, c Config) (*Runner, error) {
	if g.New == nil {
		return nil, errors.New("the game's New function is nil")
	}
	if c.FrameInterval < 0 {
		return nil, fmt.Errorf("frame interval %v is negative", c.FrameInterval)
	}
	if c.Device == nil {
		c.Device = handheld.New(handheld.Config{})
	}
	keymaps.SetDefault(c.Device.Controller(), g.Keymap)
	if g.Res == nil {
		g.Res = embed.FS{}
	}
	r, delta := &Runner{}, 1.0/60
	if c.FrameInterval != 0 && c.FrameInterval != loop.DefaultInterval {
		r.interval, delta = c.FrameInterval, c.FrameInterval.Seconds()
	}
	pcg := rand.NewPCG(c.Seed, 0)
	r.engine = Engine{
		name: g.Name, device: c.Device, res: g.Res, pcg: pcg, rand: rand.New(pcg),
		delta: delta, onScreenshot: c.OnScreenshot, display: c.Display,
		engineDoor: backstage.NewEngineDoor(backstage.Texts(c.Device.Screen())),
	}
	err := protect(func() error {
		if r.app = g.New(); r.app == nil {
			return errors.New("the game's New function returned nil")
		}
		return r.app.Create(&r.engine)
	})
	if err != nil {
		return nil, fmt.Errorf("create: %w", err)
	}
	return r, nil
}

// Step runs one frame: it samples the input, calls Update and then Render, and
// advances the speaker. While the game is paused it does nothing. An error ends the
// game, and from then on Step returns [ErrDone].
func (r *Runner) Step() error {
	if r.interval == 0 {
		return r.step(1.0/60, speaker.SampleRate/60, r.clock)
	}
	return r.StepBy(r.interval)
}

// StepBy is [Runner.Step] with a measured [Engine.Delta]. A negative dt counts as 0.
func (r *Runner) StepBy(dt time.Duration) error {
	dt = max(dt, 0)
	samples, clock := r.clock.after(dt)
	return r.step(dt.Seconds(), samples, clock)
}

func (r *Runner) step(delta float64, samples int64, clock sampleClock) error {
	e := &r.engine
	switch {
	case r.err != nil:
		return r.takeErr()
	case e.ended:
		return ErrDone
	case r.paused:
		return nil
	}
	e.input, e.delta = e.device.Controller().Sample(), delta
	backstage.Announce(&r.runnerDoor, backstage.Update)
	if err := protect(r.frame); err != nil {
		e.ended = true
		return fmt.Errorf("frame %d: %w", e.frame, err)
	}
	e.frame++
	r.clock = clock
	e.Speaker().Advance(samples)
	return nil
}

func (r *Runner) frame() error {
	e := &r.engine
	if err := r.app.Update(e); err != nil {
		return err
	}
	s := e.device.Screen()
	s.Reset()
	backstage.Texts(s).BeginFrame()
	e.pictureReady = false
	r.app.Render(s)
	return e.pictureDone()
}

// Pause stops the frames and calls the game's Pause, unless it is paused or done.
func (r *Runner) Pause() {
	if !r.paused && !r.Done() {
		r.paused = true
		backstage.Announce(&r.runnerDoor, backstage.Pause)
		r.notify("pause", r.app.Pause)
	}
}

// Resume ends a pause and calls the game's Resume. Taps made during the pause are
// discarded, and what is down now is held, not clicked.
func (r *Runner) Resume() {
	if r.paused && !r.Done() {
		r.paused = false
		r.engine.input = r.Device().Controller().Resume()
		backstage.Announce(&r.runnerDoor, backstage.Resume)
		r.notify("resume", r.app.Resume)
	}
}

func (r *Runner) notify(name string, method func(*Engine)) {
	if err := protect(func() error { method(&r.engine); return nil }); err != nil {
		r.engine.ended = true
		r.err = fmt.Errorf("%s before frame %d: %w", name, r.engine.frame, err)
	}
}

func (r *Runner) takeErr() error {
	err := r.err
	r.err = nil
	return err
}

// Handle acts on an event from a host. Keys and gamepads go to the controller.
// Losing focus releases everything and pauses the game, and regaining it resumes.
// A request to close ends the game.
func (r *Runner) Handle(event handheld.Event) {
	handheld.Feed(r.Device().Controller(), event)
	switch event := event.(type) {
	case handheld.FocusEvent:
		if event.Focused {
			r.Resume()
		} else {
			r.Pause()
		}
	case handheld.CloseEvent:
		r.engine.End()
	}
}

// Paused reports whether the game is paused.
func (r *Runner) Paused() bool { return r.paused }

// Done reports whether the game has ended, failed or been closed.
func (r *Runner) Done() bool { return r.engine.ended }

// Close ends the game and calls its Destroy. It also returns a panic in Pause or
// Resume that Step has not. Later calls do nothing and return nil.
func (r *Runner) Close() error {
	if r.closed {
		return nil
	}
	r.closed, r.engine.ended = true, true
	err := protect(func() error {
		// No Render will follow, so screenshots get the screen as it is.
		waiting := r.engine.pictureDone()
		return errors.Join(waiting, r.app.Destroy(&r.engine))
	})
	if err != nil {
		err = fmt.Errorf("destroy: %w", err)
	}
	return errors.Join(r.takeErr(), err)
}

// Device returns the device that the game runs on.
func (r *Runner) Device() *handheld.Device { return r.engine.device }

// Engine returns what the game sees.
func (r *Runner) Engine() *Engine { return &r.engine }

// App returns the running game.
func (r *Runner) App() App { return r.app }
