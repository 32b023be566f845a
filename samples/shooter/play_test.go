package main

import (
	"math"
	"slices"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/samples/shooter/internal/battle"
	"github.com/gopsp/gopsp/speaker"
)

func TestTheNubAndTheDpadFlyTheShip(t *testing.T) {
	const far = 10 * battle.ShipSpeed
	for script, want := range map[string]geom.Vec{
		"wait 10":              {},
		"nub 255 128; wait 10": {X: far},
		"nub 128 0; wait 10":   {Y: -far},
		"hold left 10":         {X: -far},
		"hold down+right 10":   {X: far / math.Sqrt2, Y: far / math.Sqrt2},
		"hold up+left 100":     battle.Airspace.Min.Sub(launch(t).battle().Ship.Pos),
	} {
		p := launch(t)
		from := p.battle().Ship.Pos
		p.Play(script)
		if got := p.battle().Ship.Pos.Sub(from); got.Dist(want) > 0.5 {
			t.Errorf("%s: the ship moved by %v, want %v", script, got, want)
		}
	}
}

func TestHalfAPushOfTheNubIsSlower(t *testing.T) {
	p := launch(t)
	from := p.battle().Ship.Pos.X
	p.Play("nub 192 128; wait 10")
	if got := p.battle().Ship.Pos.X - from; got < 5 || got > 20 {
		t.Errorf("the ship moved %v pixels, want about half of 30", got)
	}
}

func TestCrossFiresAndCircleSpendsOneNova(t *testing.T) {
	p := launch(t)
	b := p.battle()
	if p.Wait(20); len(b.Bolts) != 0 {
		t.Errorf("%d bolts with no button down", len(b.Bolts))
	}
	if p.Hold(buttons.Cross, 20); len(b.Bolts) < 2 {
		t.Errorf("%d bolts with Cross held, want a stream", len(b.Bolts))
	}
	novas := b.Ship.Novas
	if p.Hold(buttons.Circle, 20); b.Ship.Novas != novas-1 {
		t.Errorf("holding Circle spent %d novas", novas-b.Ship.Novas)
	}
}

func TestPauseFreezesThePictureAndTheMusic(t *testing.T) {
	audible := func(s speaker.Sample) bool { return s != speaker.Sample{} }
	for _, script := range []string{"tap start", "pause; resume; wait 1"} {
		p := launch(t)
		p.flyTo(5)
		p.Play(script)
		frame, picture := p.battle().Frame, p.Image()
		p.Hold(buttons.Right, 90)
		if slices.ContainsFunc(p.Listen(10), audible) || !slices.Equal(p.Image().Pix, picture.Pix) {
			t.Errorf("%s: the game went on", script)
		}
		p.Tap(buttons.Start)
		if !slices.ContainsFunc(p.Listen(10), audible) || p.battle().Frame != frame+11 {
			t.Errorf("%s: resumed, but in silence or with %d frames played", script, p.battle().Frame-frame)
		}
	}
}

func TestALostBattleLeadsBackToTheTitle(t *testing.T) {
	p := launch(t)
	p.Until(p.battle().Over, 120*battle.Second)
	p.Wait(80)
	p.Golden("lost")
	p.Wait(endingFrames)
	if p.Play("tap start; tap circle; tap up; tap cross"); !p.Done() {
		t.Errorf("Quit was not reached: the scene is a %T", p.app.scenes.Top())
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	r, err := engine.Start(game, engine.Config{})
	if err != nil {
		t.Fatal(err)
	}
	allocations := func() float64 {
		return testing.AllocsPerRun(600, func() {
			if err := r.Step(); err != nil {
				t.Fatal(err)
			}
		})
	}
	if n := allocations(); n > 0 {
		t.Errorf("%v allocations in a frame of the title", n)
	}
	r.Device().Controller().Press(buttons.Cross)
	allocations() // the first explosions fill the pools
	if n := allocations(); n > 0 || r.App().(*app).scenes.Top().(*playScene).battle.Score == 0 {
		t.Errorf("%v allocations in a frame of battle, or nothing was shot", n)
	}
}
