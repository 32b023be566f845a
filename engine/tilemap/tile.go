package tilemap

import (
	"time"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A Tile is one picture of a tileset. All the cells that show it share it.
type Tile struct {
	ID         int // within its tileset, as Tiled shows it
	Class      string
	Properties Properties

	// Shapes are those of Tiled's collision editor, measured from the top left corner of the picture.
	// For [Layer.SolidShapes], each counts as its bounding rectangle. The rectangles are worked out
	// by [Load], so changing a shape does not change what is solid.
	Shapes []*Object

	// A snapshot need not follow these: what they lead to never changes, or the map leads to it.
	set     *tileset `gopsp:"shallow"`
	index   packedCell
	picture screen.Quad   `gopsp:"shallow"`
	shown   *Tile         `gopsp:"shallow"` // the current frame; the tile itself if it is not animated
	frames  []frame       `gopsp:"shallow"`
	period  time.Duration // of all the frames

	boxes    []geom.Rect // the bounds of those Shapes that have an area
	allBoxes geom.Rect   // holds them all
}

type frame struct {
	tile     *Tile
	duration time.Duration // zero ends the animation on this frame
}

type tileset struct {
	m          *Map
	name       string
	tiles      map[int]*Tile `gopsp:"shallow"`
	blocks     [][]Tile      // hold the tiles, which a snapshot would take long to visit one by one
	offset     geom.Vec
	anchor     geom.Vec // of a tile object, as a share of its size
	gridSized  bool     // tiles are scaled to the map's cells
	keepAspect bool     // scaled tiles keep their proportions
}

// Quad returns the picture that t now shows, for a game to draw by itself.
func (t *Tile) Quad() screen.Quad { return t.shown.picture }

func (t *Tile) animate(elapsed time.Duration) {
	if t.frames[len(t.frames)-1].duration > 0 {
		elapsed %= t.period
	}
	for _, f := range t.frames {
		t.shown = f.tile
		if elapsed -= f.duration; elapsed < 0 {
			break
		}
	}
}

func sizeOf(q screen.Quad) geom.Vec {
	w, h := q.Size()
	return geom.V(float64(w), float64(h))
}

// times multiplies x by x and y by y.
func times(a, b geom.Vec) geom.Vec { return geom.V(float64(a.X*b.X), float64(a.Y*b.Y)) }

// scaleTo returns the scale at which t's current frame fills a box of the given size.
func (t *Tile) scaleTo(size geom.Vec) geom.Vec {
	own := sizeOf(t.Quad())
	x, y := size.X/own.X, size.Y/own.Y
	if t.set.keepAspect {
		x, y = min(x, y), min(x, y)
	}
	return geom.V(x, y)
}

// gridSize returns the size of t in a tile layer, before any flip.
func (t *Tile) gridSize() geom.Vec {
	if t.set.gridSized {
		return t.set.m.cell
	}
	return sizeOf(t.picture)
}

// onGrid returns what c covers, from the top left corner of its place in a layer.
// A tile stands on the bottom left corner, so a large one reaches up and right.
func (c Cell) onGrid() geom.Rect {
	t := c.Tile
	size := t.gridSize()
	offset := times(t.set.offset, t.scaleTo(size))
	if c.Flip&FlipDiagonal != 0 {
		size.X, size.Y = size.Y, size.X
	}
	return geom.XYWH(offset.X, offset.Y+t.set.m.cell.Y-size.Y, size.X, size.Y)
}
