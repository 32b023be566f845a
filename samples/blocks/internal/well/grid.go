package well

import (
	"image"
	"slices"
)

// The size of the well, in cells. Row 0 is the top.
const (
	Width  = 10
	Height = 22
	Hidden = 4 // rows above the rim, which give a piece room to turn
)

// A Grid is the blocks that have settled, each with the shape that it came from.
type Grid [Height][Width]Shape

// Fits reports whether p is inside the well and covers no block.
func (g *Grid) Fits(p Piece) bool {
	for _, b := range p.Blocks() {
		if !b.In(image.Rect(0, 0, Width, Height)) || g[b.Y][b.X] != None {
			return false
		}
	}
	return true
}

// Dropped returns p where it would land.
func (g *Grid) Dropped(p Piece) Piece {
	for g.Fits(p.Moved(0, 1)) {
		p.Y++
	}
	return p
}

// kicks are the places that a piece tries in order when it turns clockwise:
// where it is, a step aside, down, up, and last two steps for the long piece.
var kicks = [...]image.Point{
	{0, 0}, {-1, 0}, {1, 0},
	{0, 1}, {-1, 1}, {1, 1},
	{0, -1}, {-1, -1}, {1, -1},
	{-2, 0}, {2, 0}, {0, -2},
}

const shortKicks = 9

// Turned returns p turned, and kicked off whatever is in the way. It reports
// false if there is no room.
func (g *Grid) Turned(p Piece, t Turn) (Piece, bool) {
	turned := p
	turned.Turn = (p.Turn + t) % 4
	tries := kicks[:shortKicks]
	if p.Shape == I {
		tries = kicks[:]
	}
	for _, k := range tries {
		if t == Anticlockwise {
			k.X = -k.X
		}
		if kicked := turned.Moved(k.X, k.Y); g.Fits(kicked) {
			return kicked, true
		}
	}
	return p, false
}

// Place settles the blocks of p, which must fit.
func (g *Grid) Place(p Piece) {
	for _, b := range p.Blocks() {
		g[b.Y][b.X] = p.Shape
	}
}

// Full reports whether row y has no gap.
func (g *Grid) Full(y int) bool { return !slices.Contains(g[y][:], None) }

// Sweep removes the full rows, lets those above fall, and returns how many went.
func (g *Grid) Sweep() (lines int) {
	for y := range Height {
		if g.Full(y) {
			copy(g[1:y+1], g[:y])
			g[0] = [Width]Shape{}
			lines++
		}
	}
	return lines
}

// Top returns the highest row that holds a block, or Height if there is none.
func (g *Grid) Top() int {
	for y, row := range g {
		if row != [Width]Shape{} {
			return y
		}
	}
	return Height
}
