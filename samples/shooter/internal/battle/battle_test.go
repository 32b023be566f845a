package battle_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/samples/shooter/internal/battle"
)

func newBattle() *battle.Battle { return battle.New(rand.New(rand.NewPCG(1, 0))) }

func Example() {
	b := newBattle()
	b.Step(battle.Controls{Steer: geom.V(1, 0), Fire: true})
	fmt.Println(b.Ship.Pos, len(b.Bolts))
	// Output: {73 136} 1
}

func TestTwoOrbsAtOnceCostOneShield(t *testing.T) {
	b := newBattle()
	b.Orbs = append(b.Orbs, battle.Shot{Pos: b.Ship.Pos}, battle.Shot{Pos: b.Ship.Pos})
	for range battle.Second {
		b.Step(battle.Controls{})
	}
	if b.Ship.Shields != battle.MaxShields-1 {
		t.Errorf("%d shields are left of %d", b.Ship.Shields, battle.MaxShields)
	}
}

func TestANovaClearsOrbsWhileThereIsOne(t *testing.T) {
	for novas, wantOrbs := range []int{1, 0} {
		b := newBattle()
		b.Ship.Novas, b.Orbs = novas, []battle.Shot{{Pos: geom.V(300, 50)}}
		if b.Step(battle.Controls{Nova: true}); len(b.Orbs) != wantOrbs || b.Ship.Novas != 0 {
			t.Errorf("with %d novas: %d orbs and %d novas are left", novas, len(b.Orbs), b.Ship.Novas)
		}
	}
}

func TestGiftsAddOneUpToALimit(t *testing.T) {
	b := newBattle()
	s := &b.Ship
	for _, tt := range []struct {
		kind  battle.GiftKind
		count *int
		limit int
	}{
		{battle.Power, &s.Power, battle.MaxPower},
		{battle.Shield, &s.Shields, battle.MaxShields},
		{battle.Nova, &s.Novas, battle.MaxNovas},
	} {
		*tt.count = 1
		for i := range 6 {
			b.Gifts = append(b.Gifts, battle.Gift{Kind: tt.kind, Pos: s.Pos})
			if b.Step(battle.Controls{}); *tt.count != min(i+2, tt.limit) {
				t.Errorf("%d gifts of kind %d made %d", i+1, tt.kind, *tt.count)
			}
		}
	}
}

func TestTheBossGoesThroughEveryPhase(t *testing.T) {
	b := newBattle()
	b.Frame = battle.BossFrame
	var phases []battle.Phase
	for i := 0; !b.Over() && i < 120*battle.Second; i++ {
		b.Ship.Novas = 1
		b.Step(battle.Controls{Nova: i%battle.Second == 0})
		phases = slices.Compact(append(phases, b.Boss.Phase))
	}
	want := []battle.Phase{battle.Arriving, battle.Guarded, battle.Exposed, battle.Enraged, battle.Dying, battle.Gone}
	if !slices.Equal(phases, want) {
		t.Errorf("got phases %v, want %v", phases, want)
	}
}

func TestHoldingFireInOnePlaceDoesNotWin(t *testing.T) {
	for _, pos := range []geom.Vec{battle.Airspace.Min, battle.Airspace.Max, {X: 24, Y: 136}, {X: 160, Y: 136}, {X: 160, Y: 80}} {
		b := newBattle()
		b.Ship.Pos = pos
		for !b.Over() && b.Frame < 600*battle.Second {
			b.Step(battle.Controls{Fire: true})
		}
		if b.Ship.Shields > 0 {
			t.Errorf("at %v the ship has %d shields at frame %d", pos, b.Ship.Shields, b.Frame)
		}
	}
}
