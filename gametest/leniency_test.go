package gametest_test

import (
	"slices"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A runner dashes when Right is clicked twice within 12 frames, and keeps each frame's buttons.
type runner struct {
	engine.Base
	input   []buttons.Button
	clicked int // the frame after the last click
	dashes  bool
}

func (r *runner) Update(e *engine.Engine) error {
	if r.input = append(r.input, e.Input().Buttons()); e.Input().Clicked(buttons.Right) {
		r.dashes, r.clicked = r.clicked > 0 && len(r.input)-r.clicked <= 12, len(r.input)
	}
	return nil
}

func (r *runner) Render(s *screen.Screen) {
	if r.dashes {
		say(s, "Dash?", 0, 0)
	}
}

var runnerGame = engine.Game{New: func() engine.App { return new(runner) }}

func dashes(p *gametest.Player) bool { return p.Sees("Dash") }

func TestSetPutsNoFrameBetweenInputs(t *testing.T) {
	const down, right, l = buttons.Down, buttons.Right, buttons.L
	for script, want := range map[string][]buttons.Button{
		"set down 2; set down + right 1; set right 1; wait 1; set NONE 1": {down, down, down | right, right, right, 0},
		"press l; set down 1; press l; wait 1; release all; wait 1":       {down, down | l, 0},
		"tap down down l + right; tap l":                                  {down, 0, down, 0, l | right, 0, l, 0},
	} {
		p := gametest.Start(t, runnerGame)
		if p.Play(script); !slices.Equal(p.App().(*runner).input, want) {
			t.Errorf("%s: got %v, want %v", script, p.App().(*runner).input, want)
		}
	}
	p := gametest.Start(t, runnerGame)
	p.Set(down|right, 2)
	if p.Set(0, 1); !slices.Equal(p.App().(*runner).input, []buttons.Button{down | right, down | right, 0}) {
		t.Errorf("Set gave %v", p.App().(*runner).input)
	}
}

func TestLeniencyMeasuresAWindow(t *testing.T) {
	anything := func(*gametest.Player) bool { return true }
	for _, c := range []struct {
		script      string
		works       func(*gametest.Player) bool
		least, most int
	}{
		{"tap right; wait ?; tap right # is it?", dashes, 0, 10},
		{"hold right ?; tap right", dashes, 1, 11},
		{`set right 1; set none ?; set right 1; expect "Dash?"`, anything, 1, 11},
		{"tap right; wait ?; tap right", func(p *gametest.Player) bool { return !dashes(p) }, 11, 120},
	} {
		if least, most := gametest.Leniency(t, runnerGame, c.script, c.works); least != c.least || most != c.most {
			t.Errorf("%s: got %d to %d, want %d to %d", c.script, least, most, c.least, c.most)
		}
	}
}

func TestLeniencyWithNoOneWindowStopsTheTest(t *testing.T) {
	for script, want := range map[string]string{
		"tap right":      `must have one "?" in place of a number of frames, and has 0`,
		"wait ?; wait ?": "and has 2",
		"tap ?":          `script:1: unknown button "?"`,
		"wait ?":         "works with no number of frames from 0 to 120",

		`wait ?; expect "Typo"`: "from 0 to 120\n" + `with 120: script:1: expect "Typo": it is not on the screen`,
	} {
		wantFailure(t, func(t testing.TB) { gametest.Leniency(t, runnerGame, script, dashes) }, want)
	}
	wantFailure(t, func(t testing.TB) { gametest.Leniency(t, runnerGame, "wait ?", nil) }, "works is nil")
	wantFailure(t, func(t testing.TB) {
		gametest.Leniency(t, runnerGame, "wait ?", func(p *gametest.Player) bool { return p.Frame() < 3 || p.Frame() == 7 })
	}, "more than one window: it works with 0 to 2, 7 frames")
	wantFailure(t, func(t testing.TB) { gametest.Leniency(t, dotGame, "wait ?; tap l", dashes) }, "L is broken", "recording, for -replay")
}
