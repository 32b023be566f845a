package buttons_test

import (
	"math"
	"slices"
	"testing"

	"github.com/gopsp/gopsp/buttons"
)

func after(frames ...buttons.Button) (s buttons.State) {
	for _, held := range frames {
		s = s.Next(held, 128, 128)
	}
	return s
}

func TestZeroStateIsAtRest(t *testing.T) {
	var s buttons.State
	if x, y := s.Nub(); x != 128 || y != 128 || s.AnyHeld(buttons.All) || s != after(0) {
		t.Errorf("zero State has nub (%d, %d) and %v down", x, y, s.Buttons())
	}
}

func TestLevelsAndEdges(t *testing.T) {
	const chord = cross | circle
	type answers struct{ held, clicked, released, repeated, anyHeld, anyClicked bool }
	for _, c := range []struct {
		name             string
		before, now, ask buttons.Button
		want             answers
	}{
		{"click", 0, cross, cross, answers{true, true, false, true, true, true}},
		{"hold", cross, cross, cross, answers{held: true, anyHeld: true}},
		{"release", cross, 0, cross, answers{released: true}},
		{"half a chord", 0, cross, chord, answers{anyHeld: true, anyClicked: true}},
		{"chord completed", cross, chord, chord, answers{true, true, false, true, true, true}},
		{"chord broken", chord, cross, chord, answers{released: true, anyHeld: true}},
		{"empty set", cross, circle, 0, answers{}},
	} {
		s, b := after(c.before, c.now), c.ask
		got := answers{s.Held(b), s.Clicked(b), s.Released(b), s.Repeated(b), s.AnyHeld(b), s.AnyClicked(b)}
		if got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
}

func TestRepeatsAfterThirtyFramesThenEverySix(t *testing.T) {
	s := after(circle, circle, circle) // a chord counts from its last button
	var got []int
	for frame := range 50 {
		if s = s.Next(cross|circle, 128, 128); s.Repeated(cross | circle) {
			got = append(got, frame)
		}
	}
	if want := []int{0, 30, 36, 42, 48}; !slices.Equal(got, want) {
		t.Errorf("repeats in frames %v, want %v", got, want)
	}
}

func TestHeldFramesCountsFromTheClick(t *testing.T) {
	s := after(cross, 0, cross, cross, cross|circle)
	for b, want := range map[buttons.Button]int{cross: 3, circle: 1, cross | circle: 1, buttons.L: 0, 0: 0} {
		if got := s.HeldFrames(b); got != want {
			t.Errorf("HeldFrames(%v) = %d, want %d", b, got, want)
		}
	}
}

func TestDirectionIsAtMostOneLong(t *testing.T) {
	const diagonal = math.Sqrt2 / 2
	for _, c := range []struct {
		held       buttons.Button
		nubX, nubY uint8
		x, y       float64
	}{
		{0, 128, 128, 0, 0},
		{buttons.Left, 255, 255, -1, 0},
		{buttons.Right | buttons.Up, 128, 128, diagonal, -diagonal},
		{buttons.Left | buttons.Right, 128, 128, 0, 0},
		{0, 128, 0, 0, -1},
		{0, 255, 128, 1, 0},
		{0, 192, 128, 64.0 / 127, 0},
		{cross, 0, 255, -diagonal, diagonal},
	} {
		x, y := buttons.State{}.Next(c.held, c.nubX, c.nubY).Direction()
		if math.Abs(x-c.x) > 1e-12 || math.Abs(y-c.y) > 1e-12 {
			t.Errorf("%+v: Direction() = (%v, %v)", c, x, y)
		}
	}
}
