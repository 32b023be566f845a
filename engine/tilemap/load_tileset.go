package tilemap

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"time"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/tree"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A numberedSet is a tileset as one file uses it: its tiles have the global IDs
// from first on.
type numberedSet struct {
	*tileset
	first int
}

// cell looks up a global ID, whose top bits are its flips.
func (f *file) cell(gid uint32) (Cell, error) {
	id := int(gid & (1<<28 - 1)) // bit 28 turns hexagons, and may be left over in any map
	if id == 0 {
		return Cell{}, nil
	}
	if i := sort.Search(len(f.sets), func(i int) bool { return f.sets[i].first > id }); i > 0 {
		set := f.sets[i-1]
		if t := set.tiles[id-set.first]; t != nil {
			return Cell{t, Flip(gid >> flipShift)}, nil
		}
	}
	return Cell{}, fmt.Errorf("tile %d %w", id, errNoTile)
}

// readTilesets reads the tilesets that a map or a template uses.
func (f *file) readTilesets(root *tree.Element) error {
	for e := range root.All("tileset") {
		first := e.Int("firstgid", 1)
		if first < 1 {
			return e.Errorf("%s has firstgid=%d, which is less than 1", e.Label(), first)
		}
		set, err := f.findTileset(e)
		if err != nil {
			return err
		}
		f.sets = append(f.sets, numberedSet{set, first})
	}
	slices.SortStableFunc(f.sets, func(a, b numberedSet) int { return cmp.Compare(a.first, b.first) })
	return nil
}

// findTileset reads the tileset that is in e, or in the file that e names.
func (f *file) findTileset(e *tree.Element) (*tileset, error) {
	ref := e.String("source", "")
	if ref == "" {
		return f.readTileset(e)
	}
	name, err := f.resolve(e, ref)
	if err != nil {
		return nil, err
	}
	if f.tilesets[name] == nil {
		other := &file{loader: f.loader, name: name}
		err := other.read("tileset", func(root *tree.Element) (err error) {
			f.tilesets[name], err = other.readTileset(root)
			return err
		})
		if err != nil {
			return nil, e.Errorf("%w", err)
		}
	}
	return f.tilesets[name], nil
}

func (f *file) readTileset(e *tree.Element) (*tileset, error) {
	set := &tileset{
		m:          f.m,
		name:       e.String("name", ""),
		tiles:      map[int]*Tile{},
		anchor:     geom.V(0, 1),
		gridSized:  readChoice(e, "tilerendersize", "tile", "grid") == 1,
		keepAspect: readChoice(e, "fillmode", "stretch", "preserve-aspect-fit") == 1,
	}
	f.m.tilesets = append(f.m.tilesets, set)
	if i := readChoice(e, "objectalignment", "unspecified",
		"topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"); i > 0 {
		set.anchor = geom.V(float64((i-1)%3)/2, float64((i-1)/3)/2)
	}
	if offset := e.Child("tileoffset"); offset != nil {
		set.offset = vec(offset, "x", "y", geom.Vec{})
	}
	if err := f.cutSheet(e, set); err != nil {
		return nil, err
	}
	for tile := range e.All("tile") {
		if err := f.readTileImage(tile, set); err != nil {
			return nil, err
		}
	}
	// This needs a pass of its own, because an animation may show tiles that come later in the file.
	for tile := range e.All("tile") {
		if err := f.readTileDetails(tile, set); err != nil {
			return nil, err
		}
	}
	return set, nil
}

// cutSheet makes the tiles of a tileset that is based on one image. Like Tiled it
// goes by the image as it is now, and not by the sizes that the file remembers.
func (f *file) cutSheet(e *tree.Element, set *tileset) error {
	sheet, err := f.readImage(e)
	if sheet == nil {
		return err
	}
	w, h := readSide(e, "tilewidth"), readSide(e, "tileheight")
	margin, spacing := e.Int("margin", 0), e.Int("spacing", 0)
	if min(margin, spacing) < 0 || max(margin, spacing) > maxSide {
		return e.Errorf("margin %d and spacing %d must be from 0 to %d", margin, spacing, maxSide)
	}
	width, height := sheet.Size()
	for y := margin; y+h <= height; y += h + spacing {
		for x := margin; x+w <= width; x += w + spacing {
			if err := set.add(len(set.tiles), sheet.Quad(x, y, w, h)); err != nil {
				return e.Errorf("%w", err)
			}
		}
	}
	return nil
}

func (set *tileset) add(id int, picture screen.Quad) error {
	m := set.m
	if len(m.tiles) > maxTiles {
		return fmt.Errorf("the map's tilesets have more tiles than the limit of %d", maxTiles)
	}
	// Blocks grow, so that a map of many tiny tilesets does not waste them.
	if n := len(set.blocks); n == 0 || len(set.blocks[n-1]) == cap(set.blocks[n-1]) {
		set.blocks = append(set.blocks, make([]Tile, 0, 1+min(len(set.tiles), 255)))
	}
	block := &set.blocks[len(set.blocks)-1]
	*block = append(*block, Tile{ID: id, set: set, index: packedCell(len(m.tiles)), picture: picture})
	t := &(*block)[len(*block)-1]
	t.shown, set.tiles[id], m.tiles = t, t, append(m.tiles, t)
	return nil
}

func (f *file) readTileImage(e *tree.Element, set *tileset) error {
	id := e.Int("id", 0)
	img, err := f.readImage(e)
	if err != nil {
		return err
	}
	if img != nil {
		w, h := img.Size()
		q := img.Quad(e.Int("x", 0), e.Int("y", 0), e.Int("width", w), e.Int("height", h))
		if q == (screen.Quad{}) {
			return e.Errorf("the rectangle of tile %d is outside its %dx%d image", id, w, h)
		}
		if err := set.add(id, q); err != nil {
			return e.Errorf("%w", err)
		}
	}
	return nil
}

// readTileDetails reads all that e says of a tile but its picture. It adds to what the tile has,
// because JSON from before Tiled 1.2 may describe a tile twice.
func (f *file) readTileDetails(e *tree.Element, set *tileset) error {
	t := set.tiles[e.Int("id", 0)]
	if t == nil { // Tiled keeps the details of tiles that a smaller image has lost
		return nil
	}
	t.Class, t.Properties = class(e, t.Class), f.readProperties(e, t.Properties)
	if group := e.Child("objectgroup"); group != nil && t.Shapes == nil {
		f.readShapes(group, t)
	}
	if animation := e.Child("animation"); animation != nil && t.frames == nil {
		return f.readAnimation(animation, t)
	}
	return nil
}

// readShapes reads the collision shapes of t, but for those whose template cannot be read.
func (f *file) readShapes(group *tree.Element, t *Tile) {
	for e := range group.All("object") {
		base, err := f.findShapeTemplate(e)
		if base == nil {
			f.shapeErr = cmp.Or(f.shapeErr, err)
			continue
		}
		shape := readShape(e, base)
		shape.Properties = f.readProperties(e, base.Properties)
		t.Shapes = append(t.Shapes, shape)
		if box := shape.Bounds(); !box.Empty() {
			t.boxes, t.allBoxes = append(t.boxes, box), t.allBoxes.Union(box)
		}
	}
}

func (f *file) readAnimation(animation *tree.Element, t *Tile) error {
	set := t.set
	for e := range animation.All("frame") {
		id, duration := e.Int("tileid", 0), time.Duration(e.Int("duration", 0))*time.Millisecond
		if set.tiles[id] == nil {
			return e.Errorf("the frame shows tile %d, which is not in the tileset", id)
		}
		if duration < 0 || t.period > 24*time.Hour-duration {
			return e.Errorf("a frame cannot last %v: an animation takes from no time to a day", duration)
		}
		t.frames = append(t.frames, frame{set.tiles[id], duration})
		t.period += duration
		if duration == 0 {
			break
		}
	}
	if t.frames != nil {
		t.animate(0)
		f.m.animated = append(f.m.animated, t)
	}
	return nil
}
