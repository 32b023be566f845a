package main

import (
	"slices"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
)

func state(p *gametest.Player) *padTest { return p.App().(*padTest) }

func wantLog(t *testing.T, p *gametest.Player, want ...click) {
	t.Helper()
	if got := state(p).log; !slices.Equal(got, want) {
		t.Errorf("the log is %v, want %v", got, want)
	}
}

func TestHeldButtonsAreLit(t *testing.T) {
	p := gametest.Start(t, game)
	p.Play("wait 40; tap start; hold up 12; wait 9; tap triangle; hold square 35; tap circle")
	p.Play("press r; wait 20; press right+cross; nub 255 40; wait 8")
	p.Golden("padtest")
}

func TestEveryButtonIsLoggedAndOldClicksScrollAway(t *testing.T) {
	p := gametest.Start(t, game)
	var want []click
	for b := buttons.Button(1); b <= buttons.All; b <<= 1 {
		if b&buttons.All != 0 {
			p.Hold(b, 3)
			want = append(want, click{button: b, frame: 4 * len(want), frames: 3, over: true})
			wantLog(t, p, want[max(0, len(want)-logLength):]...)
		}
	}
}

func TestSecondClickDoesNotLengthenTheFirst(t *testing.T) {
	p := gametest.Start(t, game)
	p.TapKey("Z")
	p.KeyDown("Z")
	p.Wait(5)
	wantLog(t, p, click{buttons.Cross, 0, 1, true}, click{buttons.Cross, 2, 5, false})
}

func TestGamepadPressesButtonsAndMovesTheNub(t *testing.T) {
	p := gametest.Start(t, game)
	p.SetPad(0, buttons.Pad{Buttons: buttons.PadNorth, LeftX: -1})
	p.Wait(2)
	wantLog(t, p, click{buttons.Triangle, 0, 2, false})
	if x, y := state(p).in.Nub(); x != 0 || y != 128 {
		t.Errorf("the nub is at (%d, %d), want (0, 128)", x, y)
	}
}

func TestHintsFollowWhenCrossAndCircleAreSwapped(t *testing.T) {
	m := buttons.DefaultKeymap()
	for name, b := range map[string]buttons.Button{"X": buttons.Cross, "Z": buttons.Circle} {
		key, err := buttons.ParseKey(name)
		if err != nil {
			t.Fatal(err)
		}
		m.Assign(key, buttons.Action{Buttons: b})
	}
	p := gametest.Start(t, game, gametest.WithKeymap(m))
	p.TapKey("X")
	wantLog(t, p, click{buttons.Cross, 0, 1, true})
	if hints := state(p).prompts; hints[buttons.Cross] != "X" || hints[buttons.Circle] != "Z" {
		t.Errorf("the hints are %v, want X for Cross and Z for Circle", hints)
	}
	p.Golden("swapped")
}

func TestSteadyFrameDoesNotAllocate(t *testing.T) {
	r, err := engine.Start(game, engine.Config{})
	if err != nil {
		t.Fatal(err)
	}
	r.Device().Controller().Press(buttons.Cross)
	allocs := testing.AllocsPerRun(1000, func() {
		if err := r.Step(); err != nil {
			t.Fatal(err)
		}
	})
	if allocs != 0 {
		t.Errorf("a frame makes %v allocations", allocs)
	}
	if err := r.Close(); err != nil {
		t.Error(err)
	}
}
