package replay

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/memstick"
)

// A Player plays scripts into a running game, one frame at a time. It sets each
// frame's input directly, so nothing queues or lags.
type Player struct {
	runner *engine.Runner
	down   buttons.Button

	rest []command // what is left of the script
	legs []leg     // what is left of the command before rest
	buf  [3]leg
}

// A leg is a run of frames with the same buttons down.
type leg struct {
	down   buttons.Button
	frames int32
}

// NewPlayer returns a player for r that has nothing to play yet.
func NewPlayer(r *engine.Runner) *Player { return &Player{runner: r} }

// Begin makes s the script that is playing. Buttons that an earlier script left
// pressed stay down. Starting the game with the script's seed is up to the caller.
func (p *Player) Begin(s *Script) { p.rest, p.legs = s.commands, nil }

// Playing reports whether some of the script is left, and the game is not done.
func (p *Player) Playing() bool {
	return len(p.legs)+len(p.rest) > 0 && !p.runner.Done()
}

// Step plays up to and including the script's next frame, if it has one.
func (p *Player) Step() error {
	for len(p.legs) == 0 && p.Playing() {
		p.perform(&p.rest[0])
		p.rest = p.rest[1:]
	}
	if !p.Playing() {
		return nil
	}
	l := &p.legs[0]
	p.setDown(l.down)
	if l.frames--; l.frames == 0 {
		p.legs = p.legs[1:]
	}
	return p.runner.Step()
}

// perform carries out c, but for its frames, which it leaves in p.legs.
func (p *Player) perform(c *command) {
	device := p.runner.Device()
	switch c.op {
	case opHold:
		up := p.down &^ c.buttons
		p.legs = append(p.buf[:0], leg{up, 1}, leg{up | c.buttons, c.frames}, leg{up, 1})
		// The first leg is needed only if the game would otherwise miss the click.
		if (p.down|p.runner.Engine().Input().Buttons())&c.buttons == 0 {
			p.legs = p.legs[1:]
		}
	case opWait:
		if c.frames > 0 {
			p.legs = append(p.buf[:0], leg{p.down, c.frames})
		}
	case opPress:
		p.setDown(p.down | c.buttons)
	case opRelease:
		p.setDown(p.down &^ c.buttons)
	case opNub:
		device.Controller().SetNub(c.x, c.y)
	case opPause:
		p.runner.Pause()
	case opResume:
		p.runner.Resume()
	case opMemStick:
		switch stick := device.MemStick(); c.stick {
		case stickCapacity:
			stick.SetCapacity(c.bytes)
		case stickPowerCut:
			stick.CutPowerAfter(c.bytes)
		default:
			stick.SetCondition(memstick.Condition(c.stick))
		}
	}
}

func (p *Player) setDown(b buttons.Button) {
	if b != p.down {
		p.down = b
		p.runner.Device().Controller().Set(b)
	}
}
