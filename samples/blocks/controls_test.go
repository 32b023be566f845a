package main

import (
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/samples/blocks/internal/well"
)

func TestButtonTiming(t *testing.T) {
	for _, c := range []struct {
		name, script string
		dx, dy       int
		turn         well.Turn
	}{
		{"a tap is one step", "tap left", -1, 0, 0},
		{"no repeat before the delay", "hold right 10", 1, 0, 0},
		{"the first repeat", "hold right 11", 2, 0, 0},
		{"then every other frame", "hold right 13", 3, 0, 0},
		{"the wall stops a slide", "hold left 40", -3, 0, 0},
		{"the later direction wins", "press left; wait 2; press right; wait 11", 1, 0, 0},
		{"the earlier one goes on after it", "press left; wait 2; tap right; wait 7", -1, 0, 0},
		{"gravity at level 1", "wait 96", 0, 2, 0},
		{"soft drop", "hold down 10", 0, 5, 0},
		{"clockwise", "tap circle", 0, 0, well.Clockwise},
		{"anticlockwise", "tap cross", 0, 0, well.Anticlockwise},
		{"a held turn does not repeat", "hold circle 45", 0, 0, well.Clockwise},
		{"a chord", "tap cross+circle", 0, 0, well.Half},
		{"a chord with cross early", "press cross; wait 3; tap circle", 0, 0, well.Half},
		{"a chord with circle early", "press circle; wait 1; tap cross", 0, 0, well.Half},
		{"too slow for a chord", "press cross; wait 4; tap circle", 0, 0, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := startPlaying(t)
			p.game().Piece = well.Enter(well.T)
			want := p.game().Piece.Moved(c.dx, c.dy)
			want.Turn = c.turn
			if p.Play(c.script); p.game().Piece != want {
				t.Errorf("got %+v, want %+v", p.game().Piece, want)
			}
		})
	}
}

func TestHoldingUpDropsOnePieceOntoItsGhost(t *testing.T) {
	p := startPlaying(t)
	g := p.game()
	var want well.Grid
	want.Place(g.Grid.Dropped(g.Piece))
	if p.Hold(buttons.Up, 60); g.Grid != want {
		t.Errorf("the bottom rows are %v, want %v", g.Grid[17:], want[17:])
	}
}

func TestHoldWorksOnceForEachPiece(t *testing.T) {
	p := startPlaying(t)
	g := p.game()
	first, second, third := g.Piece.Shape, g.Queue[0], g.Queue[1]
	if p.Play("tap l; tap r"); g.Held != first || g.Piece.Shape != second {
		t.Errorf("holding %d and playing %d, want %d and %d", g.Held, g.Piece.Shape, first, second)
	}
	if p.Play("tap up; tap square"); g.Held != third || g.Piece.Shape != first {
		t.Errorf("holding %d and playing %d, want %d and %d", g.Held, g.Piece.Shape, third, first)
	}
}
