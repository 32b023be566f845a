package docs_test

import (
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/gametest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

type runner struct {
	engine.Base
	x       float64
	tapLeft int // frames left in which a second tap is a dash
	move    string
}

func (r *runner) Update(e *engine.Engine) error {
	in := e.Input()
	dx, _ := in.Direction()
	r.x += 2 * dx

	r.tapLeft = max(r.tapLeft-1, 0)
	switch {
	case in.Clicked(buttons.Cross):
		r.move = "Jump!"
	case in.HeldFrames(buttons.Square) == 60:
		r.move = "Charged!"
	case in.Clicked(buttons.Right) && r.tapLeft > 0:
		r.move = "Dash!"
	case in.Clicked(buttons.Right):
		r.tapLeft = 13 // the next click may come up to 12 frames after this one
	}
	return nil
}

func (r *runner) Render(s *screen.Screen) {
	s.Clear(screen.Black)
	s.FillRect(r.x, 200, 16, 16, screen.White)
	font.Default().Draw(s, r.move, 240, 100, font.Center)
}

var game = engine.Game{Name: "Runner", New: func() engine.App { return new(runner) }}

func TestChargeTakesASecond(t *testing.T) {
	p := gametest.Start(t, game)
	p.Hold(buttons.Square, 59)
	if p.Sees("Charged!") {
		t.Error("charged too soon")
	}
	p.Hold(buttons.Square, 60)
	p.Expect("Charged!")
}

func TestDashAllowsTenFramesBetweenTaps(t *testing.T) {
	least, most := gametest.Leniency(t, game, "tap right; wait ?; tap right", func(p *gametest.Player) bool {
		return p.Sees("Dash!")
	})
	if least != 0 || most != 10 {
		t.Errorf("a dash works after a wait of %d to %d frames, want 0 to 10", least, most)
	}
}

func TestOwnKeysMoveTheRunner(t *testing.T) {
	game := game
	game.Keymap = buttons.MustParseKeymap(`
		left   = ["A", "Left"]
		right  = ["D", "Right"]
		cross  = "Space"
		square = "E"
	`)
	p := gametest.Start(t, game)
	p.TapKey("Space")
	p.Expect("Jump!")

	e := p.Engine()
	hint := "Press " + e.Prompt(buttons.Cross) + " to jump"
	if hint != "Press Space to jump" {
		t.Errorf("the hint is %q", hint)
	}
}
