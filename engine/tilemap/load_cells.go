package tilemap

import (
	"errors"
	"fmt"
	"image"

	"github.com/gopsp/gopsp/internal/tree"
)

// A tileLayer is a layer with the element that has its cells.
type tileLayer struct {
	*Layer
	element *tree.Element
}

// fitInfiniteMap makes the map the smallest rectangle that holds all its tiles, if it has any.
func (f *file) fitInfiniteMap(root *tree.Element) error {
	var used image.Rectangle
	for _, l := range f.tileLayers {
		err := f.eachTile(l, func(column, row int, _ Cell) error {
			used = used.Union(image.Rect(column, row, column+1, row+1))
			return nil
		})
		if err != nil {
			return err
		}
	}
	if max(used.Dx(), used.Dy()) > maxSide {
		return root.Errorf("the map's tiles are spread over %dx%d cells, and the limit is %d a side", used.Dx(), used.Dy(), maxSide)
	}
	if !used.Empty() {
		f.m.columns, f.m.rows = span{used.Min.X, used.Max.X}, span{used.Min.Y, used.Max.Y}
	}
	f.cells = 0 // fillTileLayers reads the same cells again
	return nil
}

// fillTileLayers reads the cells of every tile layer, once the size of the map is known.
func (f *file) fillTileLayers() error {
	columns, rows := f.m.Size()
	for i, l := range f.tileLayers {
		if columns*rows > maxCells/(i+1) {
			return tooManyCells(l.element)
		}
	}
	for _, l := range f.tileLayers {
		l.cells = make([]packedCell, columns*rows)
		err := f.eachTile(l, func(column, row int, c Cell) error {
			if !l.has(column, row) {
				return fmt.Errorf("column %d, row %d is outside the map of %dx%d: in Tiled, use Map > Resize Map", column, row, columns, rows)
			}
			l.Set(column, row, c)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func tooManyCells(e *tree.Element) error {
	return e.Errorf("the map's layers have more cells than the limit of %d", maxCells)
}

// eachTile gives put the cells of l that are not empty. They are in chunks, or else in one block.
func (f *file) eachTile(l tileLayer, put func(column, row int, c Cell) error) error {
	data := l.element.Child("data")
	if data == nil {
		return nil
	}
	read := func(block *tree.Element, corner image.Point, w, h int) error {
		if w < 0 || h < 0 || max(w, h) > maxSide || w*h > maxCells-f.cells {
			return tooManyCells(block)
		}
		f.cells += w * h
		if err := f.eachTileOfBlock(data, block, image.Rect(0, 0, w, h).Add(corner), put); err != nil {
			return block.Errorf("layer %q: %w", l.Name, err)
		}
		return nil
	}
	if isInChunks := f.infinite && data.Text == "" && data.Child("tile") == nil; !isInChunks {
		return read(data, image.Point{}, l.element.Int("width", f.statedSize.X), l.element.Int("height", f.statedSize.Y))
	}
	for chunk := range data.All("chunk") {
		corner := image.Pt(chunk.Int("x", 0), chunk.Int("y", 0))
		if !corner.In(image.Rect(-maxChunkDistance, -maxChunkDistance, maxChunkDistance, maxChunkDistance)) {
			return chunk.Errorf("the chunk at %v is further than the limit of %d cells from the origin", corner, maxChunkDistance)
		}
		if err := read(chunk, corner, readSide(chunk, "width"), readSide(chunk, "height")); err != nil {
			return err
		}
	}
	return nil
}

// eachTileOfBlock reads a block that covers area, in the encoding that data states.
func (f *file) eachTileOfBlock(data, block *tree.Element, area image.Rectangle, put func(column, row int, c Cell) error) error {
	n, want := 0, area.Dx()*area.Dy()
	place := func() (column, row int) { return area.Min.X + n%max(area.Dx(), 1), area.Min.Y + n/max(area.Dx(), 1) }
	err := decodeCells(data, block, func(gid uint32) error {
		if n == want {
			return fmt.Errorf("more than the %d cells of %dx%d", want, area.Dx(), area.Dy())
		}
		c, err := f.cell(gid)
		if err == nil && c.Tile != nil {
			column, row := place()
			err = put(column, row, c)
		}
		if err == nil {
			n++
		}
		return err
	})
	switch column, row := place(); {
	case errors.Is(err, errTileNumber), errors.Is(err, errNoTile):
		return fmt.Errorf("column %d, row %d: %w", column, row, err)
	case err == nil && n < want:
		return fmt.Errorf("only %d of the %d cells of %dx%d", n, want, area.Dx(), area.Dy())
	}
	return err
}
