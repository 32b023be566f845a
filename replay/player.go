package replay

import (
	"errors"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/memstick"
)

// Config says how a [Player] sets up its game.
type Config struct {
	Seed     uint64
	MemStick *memstick.Stick          // nil: an empty one in memory
	Keymap   *buttons.Keymap          // nil: the default keys
	Layout   func(buttons.Key) string // nil: a US keyboard; see buttons.Controller.SetLayout

	// OnScreenshot is as in engine.Config.
	OnScreenshot func(path string)
}

// A Player runs one game on a device of its own, takes each frame's input from a
// script or else from the device's controller, and records the run as it goes. It is
// an [engine.Stepper]. It is not safe for concurrent use.
type Player struct {
	game   engine.Game
	config Config
	device *handheld.Device
	runner *engine.Runner // nil until Start has succeeded

	// What is left of the script, and of the command before that.
	rest  []command
	legs  []leg
	buf   [3]leg
	down  buttons.Button
	delta int64

	recorder
	verifier
	resumer
}

// A leg is a run of frames with the same buttons down.
type leg struct {
	down   buttons.Button
	frames int64
}

// NewPlayer returns a player for g. Call [Player.Start] next.
func NewPlayer(g engine.Game, c Config) *Player {
	p := newPlayer(g, c)
	p.plugIn(p.config.MemStick)
	return p
}

func newPlayer(g engine.Game, c Config) *Player {
	if c.MemStick == nil {
		c.MemStick = memstick.InMemory()
	}
	return &Player{game: g, config: c, delta: fixedDelta, recorder: recorder{log: newLog()}}
}

// plugIn gives p a device with a recorded view of stick.
func (p *Player) plugIn(stick *memstick.Stick) {
	p.device = handheld.New(handheld.Config{MemStick: stick.Recorded(p.log.learn), Keymap: p.config.Keymap})
	if p.config.Layout != nil {
		p.device.Controller().SetLayout(p.config.Layout)
	}
}

// Replay returns a player that has begun to play a recording, with its seed and on a
// private memory stick that holds what it recorded. Call [Player.Start] next.
func Replay(g engine.Game, recording *Script) *Player {
	p := NewPlayer(g, Config{Seed: recording.seed, MemStick: memstick.Replayed(recording.facts)})
	p.follow(recording)
	return p
}

func (p *Player) follow(recording *Script) {
	for _, prompt := range recording.prompts {
		p.device.Controller().SetPrompt(prompt.button, prompt.key)
	}
	p.rest, p.replaying = recording.commands, recording
}

// Start calls the game's Create. If that fails the player is done, but it still has
// a recording.
func (p *Player) Start() (err error) {
	p.notePrompts()
	p.runner, err = engine.Start(p.game, engine.Config{Device: p.device, Seed: p.config.Seed, OnScreenshot: p.tellScreenshot})
	return p.settle(err)
}

func (p *Player) tellScreenshot(path string) {
	if p.config.OnScreenshot != nil && p.handOver == nil {
		p.config.OnScreenshot(path)
	}
}

// Begin makes s the script that is playing. What an earlier script left pressed
// stays down. Having started with the script's seed is up to the caller.
func (p *Player) Begin(s *Script) error {
	if s.recording {
		return errors.New(s.name + " is a recording, which can only be replayed from its start")
	}
	if p.handOver != nil {
		return errors.New(s.name + " cannot begin until the resumed game has caught up")
	}
	p.rest, p.legs, p.replaying = s.commands, nil, nil
	return nil
}

// Playing reports whether some of the script is left, and the game is not done.
func (p *Player) Playing() bool { return len(p.legs)+len(p.rest) > 0 && !p.Done() }

// Step runs a frame. While a script is playing that is the script's next frame,
// along with the commands before it; if it has only commands left, no frame runs.
func (p *Player) Step() error { return p.step(fixedDelta) }

// StepBy is [Player.Step] with a measured length, which a script's frames ignore.
func (p *Player) StepBy(dt time.Duration) error { return p.step(int64(max(dt, 0))) }

func (p *Player) step(delta int64) error {
	if p.Done() {
		return engine.ErrDone
	}
	if !p.Playing() {
		return p.settle(p.frame(delta))
	}
	for len(p.legs) == 0 {
		err := p.perform(&p.rest[0])
		if p.rest = p.rest[1:]; err != nil || !p.Playing() {
			return p.settle(err)
		}
	}
	l := &p.legs[0]
	p.setDown(l.down)
	if l.frames--; l.frames == 0 {
		p.legs = p.legs[1:]
	}
	return p.settle(p.frame(p.delta))
}

func (p *Player) frame(delta int64) (err error) {
	if p.runner.Paused() {
		return nil
	}
	if delta == fixedDelta {
		err = p.runner.Step()
	} else {
		err = p.runner.StepBy(time.Duration(delta))
	}
	p.noteFrame(delta, err == nil)
	return err
}

// perform carries out c, but for its frames, which it leaves in p.legs.
func (p *Player) perform(c *command) error {
	switch c.op {
	case opHold:
		up := p.down &^ c.buttons()
		p.legs = append(p.buf[:0], leg{up, 1}, leg{up | c.buttons(), c.amount}, leg{up, 1})
		// The first leg is needed only if the game would otherwise miss the click.
		if (p.down|p.runner.Engine().Input().Buttons())&c.buttons() == 0 {
			p.legs = p.legs[1:]
		}
	case opWait:
		if c.amount > 0 {
			p.legs = append(p.buf[:0], leg{p.down, c.amount})
		}
	case opPress:
		p.setDown(p.down | c.buttons())
	case opRelease:
		p.setDown(p.down &^ c.buttons())
	case opNub:
		p.device.Controller().SetNub(c.nub())
	case opDelta:
		p.delta = c.amount
	case opPause:
		p.notePause(p.runner.Pause)
	case opResume:
		p.notePause(p.runner.Resume)
	case opMemStick:
		p.changeStick(c)
	case opPrompt:
		now := p.replaying.newPrompts[c.amount]
		p.device.Controller().SetPrompt(now.button, now.key)
		p.noteNewPrompt(now)
	case opCheck, opEnd:
		return p.verify(c)
	}
	return p.pauseFailure()
}

// pauseFailure returns the error of a game that panicked in Pause or Resume.
func (p *Player) pauseFailure() error {
	if !p.runner.Done() {
		return nil
	}
	if err := p.runner.Step(); !errors.Is(err, engine.ErrDone) {
		return err
	}
	return nil
}

func (p *Player) changeStick(c *command) {
	p.log.add(*c)
	if p.handOver != nil {
		return // what the game saw of it is among the facts
	}
	switch stick := p.config.MemStick; c.which {
	case stickCapacity:
		stick.SetCapacity(c.amount)
	case stickPowerCut:
		stick.CutPowerAfter(c.amount)
	default:
		stick.SetCondition(memstick.Condition(c.which))
	}
}

func (p *Player) setDown(b buttons.Button) {
	if b != p.down {
		p.down = b
		p.device.Controller().Set(b)
	}
}

// Handle acts on an event from a host, as [engine.Runner.Handle] does.
func (p *Player) Handle(event handheld.Event) {
	if p.Done() {
		return
	}
	if focus, ok := event.(handheld.FocusEvent); ok && !focus.Focused {
		p.down = 0
	}
	p.notePause(func() { p.runner.Handle(event) })
	p.unreported = p.pauseFailure()
}

// Paused reports whether the game is paused and no script is playing to resume it.
func (p *Player) Paused() bool { return !p.Done() && p.runner.Paused() && !p.Playing() }

// Done reports whether the game has ended, failed or been closed, or a replay has diverged.
func (p *Player) Done() bool { return p.runner == nil || p.runner.Done() }

// Close ends the game and calls its Destroy. Later calls do nothing.
func (p *Player) Close() error {
	if p.runner == nil {
		return nil
	}
	err := p.unreported
	p.unreported = nil
	p.noteEnd(err)
	return errors.Join(err, p.runner.Close())
}

// Device returns the device that the game runs on. Using its memory stick counts as
// the game's own doing; to look or to interfere, use [Player.MemStick].
func (p *Player) Device() *handheld.Device { return p.device }

// MemStick returns the memory stick of the [Config], or the private one of a replay.
func (p *Player) MemStick() *memstick.Stick { return p.config.MemStick }

// App returns the running game. Like [Player.Engine], it needs [Player.Start] to
// have succeeded.
func (p *Player) App() engine.App { return p.runner.App() }

// Engine returns what the running game sees.
func (p *Player) Engine() *engine.Engine { return p.runner.Engine() }
