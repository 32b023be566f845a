package well

import "image"

// A Shape is one of the seven ways to join four blocks, or None.
type Shape uint8

// The shapes are named for the letters that they look like.
const (
	None Shape = iota
	I
	O
	T
	S
	Z
	J
	L
)

// shapes holds each shape as it enters, in the square that it turns in.
var shapes = [...]struct {
	side   int
	blocks [4]image.Point
}{
	I: {4, [4]image.Point{{0, 1}, {1, 1}, {2, 1}, {3, 1}}},
	O: {2, [4]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
	T: {3, [4]image.Point{{1, 0}, {0, 1}, {1, 1}, {2, 1}}},
	S: {3, [4]image.Point{{1, 0}, {2, 0}, {0, 1}, {1, 1}}},
	Z: {3, [4]image.Point{{0, 0}, {1, 0}, {1, 1}, {2, 1}}},
	J: {3, [4]image.Point{{0, 0}, {0, 1}, {1, 1}, {2, 1}}},
	L: {3, [4]image.Point{{2, 0}, {0, 1}, {1, 1}, {2, 1}}},
}

func (s Shape) valid() bool { return I <= s && s <= L }

// A Turn is a number of quarter turns, clockwise.
type Turn int

// The turns that a piece can make.
const (
	Clockwise Turn = 1 + iota
	Half
	Anticlockwise
)

// A Piece is a shape at a place in the well.
type Piece struct {
	Shape Shape
	X, Y  int  // the top left corner of the square that it turns in
	Turn  Turn // 0 to 3
}

// Enter returns a shape at the place where it enters the well.
func Enter(s Shape) Piece {
	p := Piece{Shape: s, X: (Width - shapes[s].side) / 2, Y: Hidden}
	if s == I {
		p.Y-- // the top row of its square is empty
	}
	return p
}

// Blocks returns the cells that p covers.
func (p Piece) Blocks() [4]image.Point {
	side, blocks := shapes[p.Shape].side, shapes[p.Shape].blocks
	for i, b := range blocks {
		for range p.Turn {
			b = image.Pt(side-1-b.Y, b.X)
		}
		blocks[i] = b.Add(image.Pt(p.X, p.Y))
	}
	return blocks
}

// Bounds returns the smallest rectangle of cells that holds p.
func (p Piece) Bounds() image.Rectangle {
	var r image.Rectangle
	for _, b := range p.Blocks() {
		r = r.Union(image.Rect(b.X, b.Y, b.X+1, b.Y+1))
	}
	return r
}

// Moved returns p moved right by dx and down by dy.
func (p Piece) Moved(dx, dy int) Piece {
	p.X += dx
	p.Y += dy
	return p
}
