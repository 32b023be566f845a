package main

import (
	"strconv"

	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/samples/blocks/internal/well"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// The layout of a game, in pixels.
const (
	wellWidth  = well.Width * cell
	wellHeight = (well.Height - well.Hidden) * cell
	wellLeft   = middle - wellWidth/2
	wellTop    = 10

	sideWidth = 76
	leftSide  = wellLeft - 10 - sideWidth
	rightSide = wellLeft + wellWidth + 10
)

func cellCorner(x, y int) (float64, float64) {
	return float64(wellLeft + x*cell), float64(wellTop + (y-well.Hidden)*cell)
}

func cellCenter(x, y int) geom.Vec { return geom.V(cellCorner(x, y)).Add(geom.V(cell/2, cell/2)) }

// drawWell draws the empty well. Its frame throbs when the stack nears the rim.
func drawWell(s *screen.Screen, g *well.Game) {
	frame := gold.Mix(ink, 0.3)
	if g.Grid.Top() < well.Hidden+5 {
		frame = frame.Mix(ember, 0.6+wave(g.Frames, 40, 0.4))
	}
	s.FillRoundRect(wellLeft-4, wellTop-4, wellWidth+8, wellHeight+8, 5, ink.Faded(0.84))
	s.StrokeRoundRect(wellLeft-4, wellTop-4, wellWidth+8, wellHeight+8, 5, frame)
	s.StrokeRoundRect(wellLeft-2, wellTop-2, wellWidth+4, wellHeight+4, 3, frame.Faded(0.3))
	for x := 1; x < well.Width; x += 2 {
		s.FillRect(float64(wellLeft+x*cell), wellTop, cell, wellHeight, dim.Faded(0.045))
	}
}

// drawStack draws the settled blocks. Those above row unlit have gone out.
func drawStack(s *screen.Screen, g *well.Game, unlit int) {
	blocks := &art().blocks
	for y := g.Grid.Top(); y < well.Height; y++ {
		full := g.Grid.Full(y)
		for x, shape := range g.Grid[y] {
			if shape == well.None || full && g.Clearing <= burnTime(x) {
				continue
			}
			px, py := cellCorner(x, y)
			if y < unlit {
				s.Draw(blocks[shape].Tinted(0xFF484468), px, py)
			} else {
				s.Draw(blocks[shape], px, py)
			}
			if full {
				s.FillRect(px, py, cell, cell, paper.Faded(ratio(well.ClearDelay+2-g.Clearing, 8)))
			}
		}
	}
}

// drawFalling draws the piece in play, which pales as its lock delay runs out,
// and its ghost where it would land.
func drawFalling(s *screen.Screen, g *well.Game) {
	p := g.Piece
	if p.Shape == well.None {
		return
	}
	c := shapeColors[p.Shape]
	drawPiece(s, g.Grid.Dropped(p), art().ghost.Tinted(c.Faded(0.85)))
	for _, b := range p.Blocks() {
		at := cellCenter(b.X, b.Y)
		light(s, at.X, at.Y, 1.6, c.Faded(0.4))
	}
	drawPiece(s, p, art().blocks[p.Shape])
	for _, b := range p.Blocks() {
		x, y := cellCorner(b.X, b.Y)
		s.FillRect(x+1, y+1, cell-2, cell-2, paper.Faded(ratio(g.Resting, 2*g.LockDelay())))
	}
}

func drawPiece(s *screen.Screen, p well.Piece, block screen.Quad) {
	for _, b := range p.Blocks() {
		x, y := cellCorner(b.X, b.Y)
		s.Draw(block, x, y)
	}
}

// drawShape draws a shape with its centre at (x, y).
func drawShape(s *screen.Screen, shape well.Shape, x, y int, tint screen.Color) {
	if shape == well.None {
		return
	}
	p := well.Piece{Shape: shape}
	r := p.Bounds()
	x -= (r.Min.X + r.Max.X) * cell / 2
	y -= (r.Min.Y + r.Max.Y) * cell / 2
	for _, b := range p.Blocks() {
		s.Draw(art().blocks[shape].Tinted(tint), float64(x+b.X*cell), float64(y+b.Y*cell))
	}
}

// drawSides draws the panels on either side of the well.
func drawSides(s *screen.Screen, g *well.Game, best int) {
	side := func(label string, x, y, h float64) {
		drawPanel(s, x, y, sideWidth, h)
		small(dim).Draw(s, label, x+sideWidth/2, y+2, font.Center)
	}
	number := func(f font.Font, n int, y float64) {
		var digits [20]byte // on the stack, so that a frame allocates nothing
		f.Draw(s, string(strconv.AppendInt(digits[:0], int64(n), 10)), leftSide+sideWidth/2, y, font.Center)
	}

	side("HOLD", leftSide, 6, 58)
	tint := screen.White
	if g.Swapped {
		tint = tint.Faded(0.35)
	}
	drawShape(s, g.Held, leftSide+sideWidth/2, 41, tint)

	side("SCORE", leftSide, 70, 48)
	if g.Score < 1e6 {
		number(large(gold), g.Score, 84)
	} else {
		number(small(gold), g.Score, 92)
	}
	side("LEVEL", leftSide, 124, 56)
	number(large(paper), g.Level(), 138)
	for i := range well.LinesPerLevel {
		c := dim.Faded(0.25)
		if i < g.Lines%well.LinesPerLevel {
			c = flame
		}
		s.FillRect(float64(leftSide+7+8*i), 170, 6, 4, c)
	}
	side("LINES", leftSide, 186, 36)
	number(small(paper), g.Lines, 203)
	side("BEST", leftSide, 228, 38)
	number(small(paper), max(best, g.Score), 246)

	side("NEXT", rightSide, 6, 174)
	s.FillRoundRect(rightSide+4, 23, sideWidth-8, 36, 4, dim.Faded(0.14))
	for i, shape := range g.Queue[:well.Preview] {
		drawShape(s, shape, rightSide+sideWidth/2, 41+39*i, screen.White)
	}
}
