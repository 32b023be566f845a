package well

import (
	"errors"
	"fmt"
	"slices"
)

// Check returns an error if g breaks the rules, as one read from a file might.
// A game that passes is safe to play.
func (g *Game) Check() error {
	full := 0
	for y := range g.Grid {
		if slices.Max(g.Grid[y][:]) > L {
			return fmt.Errorf("row %d has an unknown block", y)
		}
		if g.Grid.Full(y) {
			full++
		}
	}
	for _, n := range [...]int{
		g.Score, g.Lines, g.FirstLevel, g.Combo, g.Frames,
		g.Fallen, g.Resting, g.Stalls, g.Clearing, g.LeftFrames, g.RightFrames,
	} {
		if n < 0 || n > 1e9 {
			return fmt.Errorf("a count of %d is out of range", n)
		}
	}
	switch p := g.Piece; {
	case g.FirstLevel == 0:
		return errors.New("there is no level 0")
	case len(g.Queue) < Preview || !slices.Min(g.Queue).valid() || !slices.Max(g.Queue).valid() || g.Held > L:
		return errors.New("a shape to come is missing or unknown")
	case (full > 0) != (g.Clearing > 0) || g.Clearing > ClearDelay:
		return fmt.Errorf("%d rows are full, with %d frames to clear", full, g.Clearing)
	case min(p.Turn, g.Early.Turn) < 0 || max(p.Turn, g.Early.Turn) > Anticlockwise:
		return errors.New("a turn is out of range")
	case g.Over || g.Clearing > 0:
		if p != (Piece{}) {
			return errors.New("a piece is in play when none should be")
		}
	case !p.Shape.valid() || !g.Grid.Fits(p):
		return fmt.Errorf("the piece %+v does not fit", p)
	}
	return nil
}
