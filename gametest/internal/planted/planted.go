// Package planted holds small games with one known fault each, by which the search
// of package gametest is tested and measured.
package planted

import (
	"errors"
	"fmt"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/memstick"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A Fault is a game and what is known of its bug.
type Fault struct {
	Game     engine.Game
	Cause    string // part of the error's text
	Shortest string // a script of the fewest commands that shows it, if one is known

	Search gametest.Search // what it takes to find it
}

// Faults returns ten games whose faults a blind search finds. Circle quits every one of them.
func Faults() []Fault {
	return []Fault{
		{Game: game[menu]("menu index"), Cause: "index out of range", Shortest: "tap up; tap cross"},
		{Game: game[chord]("chord"), Cause: "nil map", Shortest: "tap l+r+start"},
		{Game: game[charge]("long hold"), Cause: "index out of range", Shortest: "hold square 300"},
		{Game: game[fade]("pause in a transition"), Cause: "nil pointer", Shortest: "tap start; pause"},
		{Game: game[round]("3000-frame timer"), Cause: "divide by zero", Shortest: "tap start; wait 2999"},
		{Game: game[saver]("full memory stick"), Cause: "is full", Shortest: "memstick full; tap select", Search: gametest.Search{FaultyMemStick: true}},
		{Game: game[cursor]("nub in a corner"), Cause: "index out of range", Shortest: "nub 255 255; wait 1"},
		{Game: game[attract]("left idle"), Cause: "no demo", Shortest: "wait 1800"},
		{Game: game[bag]("overfull bag"), Cause: "index out of range", Shortest: "tap cross; tap cross; tap cross; tap cross; tap cross; tap cross; tap cross"},
		{Game: game[editor]("quit from a dialog"), Cause: "destroy: dialog", Shortest: "tap square; tap triangle"},
	}
}

// Code returns a game that fails on up, up, down, down, left, right, left, right.
func Code() engine.Game { return game[code]("eight-button code") }

// game returns a game whose App is a zero T.
func game[T any, P interface {
	*T
	engine.App
}](name string) engine.Game {
	return engine.Game{Name: name, New: func() engine.App { return P(new(T)) }}
}

type base struct{ engine.Base }

func (base) Render(s *screen.Screen) { s.Clear(screen.Black) }

// input returns the frame's input, and ends the game if Circle is clicked.
func input(e *engine.Engine) buttons.State {
	if e.Input().Clicked(buttons.Circle) {
		e.End()
	}
	return e.Input()
}

// A menu wraps round to one past its last item.
type menu struct {
	base
	at     int
	chosen [5]int
}

func (m *menu) Update(e *engine.Engine) error {
	switch in := input(e); {
	case in.Clicked(buttons.Down):
		m.at = (m.at + 1) % (len(m.chosen) + 1)
	case in.Clicked(buttons.Up):
		m.at = (m.at + len(m.chosen)) % (len(m.chosen) + 1)
	case in.Clicked(buttons.Cross):
		m.chosen[m.at]++
	}
	return nil
}

// A chord has a soft reset that counts itself in a map never made.
type chord struct {
	base
	counts map[string]int
}

func (c *chord) Update(e *engine.Engine) error {
	if input(e).Buttons() == buttons.L|buttons.R|buttons.Start {
		c.counts["reset"]++
	}
	return nil
}

// A charge has five levels, and no limit.
type charge struct {
	base
	glow [5]int
}

func (c *charge) Update(e *engine.Engine) error {
	c.glow[input(e).HeldFrames(buttons.Square)/60]++
	return nil
}

// A fade has no scene for ten frames, between the title and the level.
type fade struct {
	base
	scene *struct{ paused bool }
	since int // frames since Start
}

func (f *fade) Update(e *engine.Engine) error {
	if input(e).Clicked(buttons.Start) || f.since > 0 {
		if f.since++; f.since == 10 {
			f.scene = new(struct{ paused bool })
		}
	}
	return nil
}

func (f *fade) Pause(*engine.Engine) {
	if f.since > 0 {
		f.scene.paused = true
	}
}

// A round divides by the time left.
type round struct {
	base
	started       bool
	played, bonus int
}

func (r *round) Update(e *engine.Engine) error {
	if r.started = input(e).Clicked(buttons.Start) || r.started; r.started {
		r.bonus = 9000 / (3000 - r.played)
		r.played++
	}
	return nil
}

// A saver copes with every memory stick but a full one.
type saver struct{ base }

func (*saver) Update(e *engine.Engine) error {
	if input(e).Clicked(buttons.Select) {
		if err := e.MemStick().WriteFile("ms0:/save", []byte{1}); errors.Is(err, memstick.ErrFull) {
			return err
		}
	}
	return nil
}

// A cursor's grid lacks its last cell.
type cursor struct {
	base
	visits [16*16 - 1]int
}

func (c *cursor) Update(e *engine.Engine) error {
	x, y := input(e).Nub()
	c.visits[int(y/16)*16+int(x/16)]++
	return nil
}

// An attract shows a missing demo after half a minute with no button down.
type attract struct {
	base
	idle int
}

func (a *attract) Update(e *engine.Engine) error {
	if a.idle++; input(e).Buttons() != 0 {
		a.idle = 0
	}
	if a.idle >= 1800 {
		return fmt.Errorf("no demo to show at frame %d", e.Frame())
	}
	return nil
}

// A bag holds six things, and takes a seventh.
type bag struct {
	base
	slots [6]bool
	n     int
}

func (b *bag) Update(e *engine.Engine) error {
	switch in := input(e); {
	case in.Clicked(buttons.Cross):
		b.slots[b.n] = true
		b.n++
	case in.Clicked(buttons.Triangle):
		b.n = 0
	}
	return nil
}

// An editor cannot be shut down while it asks about unsaved changes.
type editor struct {
	base
	changed, asking bool
}

func (ed *editor) Update(e *engine.Engine) error {
	switch in := input(e); {
	case in.Clicked(buttons.Square):
		ed.changed = true
	case in.Clicked(buttons.Triangle):
		ed.asking = ed.changed
	case in.Clicked(buttons.Cross) && ed.asking:
		ed.changed, ed.asking = false, false
	}
	return nil
}

func (ed *editor) Destroy(*engine.Engine) error {
	if ed.asking {
		return errors.New("dialog still open")
	}
	return nil
}

// A code has a branch for each step, which is what a fuzzer can see.
type code struct {
	base
	step int
}

func (c *code) Update(e *engine.Engine) error {
	in := e.Input()
	if !in.AnyClicked(in.Buttons()) {
		return nil
	}
	switch b := in.Buttons(); {
	case c.step == 0 && b == buttons.Up:
		c.step = 1
	case c.step == 1 && b == buttons.Up:
		c.step = 2
	case c.step == 2 && b == buttons.Down:
		c.step = 3
	case c.step == 3 && b == buttons.Down:
		c.step = 4
	case c.step == 4 && b == buttons.Left:
		c.step = 5
	case c.step == 5 && b == buttons.Right:
		c.step = 6
	case c.step == 6 && b == buttons.Left:
		c.step = 7
	case c.step == 7 && b == buttons.Right:
		return errors.New("the cheat menu is missing")
	default:
		c.step = 0
	}
	return nil
}
