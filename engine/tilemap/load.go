package tilemap

import (
	"image"
	"io/fs"
	"slices"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/tree"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// The limits past which a map is refused. All but maxSide are for the whole map.
const (
	maxSide       = 1 << 14 // cells across a map, and pixels across a cell
	maxCells      = 1 << 24
	maxTiles      = 1 << 18
	maxTexels     = 1 << 26
	maxProperties = 1 << 20 // counting inherited ones

	maxChunkDistance = 1 << 24 // in cells, from the origin of an infinite map
)

// A loader holds what is shared while a map and its files are read.
type loader struct {
	fsys      fs.FS
	m         *Map
	textures  map[textureKey]*screen.Texture
	tilesets  map[string]*tileset
	templates map[string]*Object

	// The templates of tiles' collision shapes, and the first error in one. The error matters only
	// to a map with a layer that has SolidShapes.
	shapeTemplates map[string]*Object
	shapeErr       error

	infinite   bool
	statedSize image.Point // of the map, in cells
	tileLayers []tileLayer

	cells, texels, properties int // read so far, towards the limits
}

// Load reads a map, and the tilesets, templates and images that it names, which are
// found relative to the file that names them. Each file may be XML (.tmx, .tsx, .tx)
// or JSON (.tmj, .tsj, .tj), whatever its name ends in. Errors have the form
// "name:line: cause". Maps that are not orthogonal, or are saved with Zstandard,
// are refused with what to change in Tiled.
//
// A map may have 16,384 cells a side, 16,777,216 cells in all its tile layers,
// 262,144 different tiles, 67,108,864 pixels of images and 1,048,576 properties.
func Load(fsys fs.FS, name string) (*Map, error) {
	m := &Map{tiles: []*Tile{nil}}
	f := &file{name: name, loader: &loader{
		fsys:      fsys,
		m:         m,
		textures:  map[textureKey]*screen.Texture{},
		tilesets:  map[string]*tileset{},
		templates: map[string]*Object{},

		shapeTemplates: map[string]*Object{},
	}}
	if err := f.read("map", f.readMap); err != nil {
		return nil, err
	}
	return m, nil
}

func (f *file) readMap(e *tree.Element) error {
	if o := e.String("orientation", "orthogonal"); o != "orthogonal" {
		return e.Errorf("the map is %.40s, and only orthogonal maps are supported: in Tiled, set Map > Map Properties > Orientation to Orthogonal", o)
	}
	m := f.m
	if f.infinite = e.Bool("infinite", false); f.infinite { // its size means little, and may be 0
		f.statedSize = image.Pt(min(max(e.Int("width", 1), 1), maxSide), min(max(e.Int("height", 1), 1), maxSide))
	} else {
		f.statedSize = image.Pt(readSide(e, "width"), readSide(e, "height"))
	}
	m.columns, m.rows = span{0, f.statedSize.X}, span{0, f.statedSize.Y}
	m.cell = geom.V(float64(readSide(e, "tilewidth")), float64(readSide(e, "tileheight")))
	order := readChoice(e, "renderorder", "right-down", "left-down", "right-up", "left-up")
	m.leftward, m.upward = order&1 != 0, order&2 != 0
	m.parallaxOrigin = vec(e, "parallaxoriginx", "parallaxoriginy", geom.Vec{})
	m.Class = e.String("class", "")
	m.Background = readColor(e, "backgroundcolor", 0)
	m.Properties = f.readProperties(e)
	if err := f.readTilesets(e); err != nil {
		return err
	}
	var err error
	if m.Layers, err = f.readLayers(e, nil); err != nil {
		return err
	}
	if f.shapeErr != nil && slices.ContainsFunc(m.all, (*Layer).usesShapes) {
		return f.shapeErr
	}
	if f.infinite {
		if err := f.fitInfiniteMap(e); err != nil {
			return err
		}
	}
	return f.fillTileLayers()
}

var layerKinds = map[string]Kind{"layer": TileLayer, "objectgroup": ObjectLayer, "imagelayer": ImageLayer, "group": GroupLayer}

func (f *file) readLayers(in *tree.Element, parent *Layer) ([]*Layer, error) {
	var layers []*Layer
	for _, e := range in.Children {
		kind, ok := layerKinds[e.Name]
		if !ok {
			continue
		}
		l := &Layer{
			Name:       e.String("name", ""),
			Class:      e.String("class", ""),
			Kind:       kind,
			Properties: f.readProperties(e),
			Visible:    e.Bool("visible", true),
			Opacity:    e.Float("opacity", 1),
			Tint:       readColor(e, "tintcolor", screen.White),
			Offset:     vec(e, "offsetx", "offsety", geom.Vec{}),
			Parallax:   vec(e, "parallaxx", "parallaxy", geom.V(1, 1)),
			m:          f.m,
			parent:     parent,
		}
		l.Solid, l.SolidShapes = l.Properties["solid"].Bool(), l.Properties["solidShapes"].Bool()
		layers, f.m.all = append(layers, l), append(f.m.all, l)
		if err := f.readContent(e, l); err != nil {
			return nil, err
		}
	}
	return layers, nil
}

func (f *file) readContent(e *tree.Element, l *Layer) (err error) {
	if err := e.Err(); err != nil {
		return err
	}
	switch l.Kind {
	case TileLayer:
		f.tileLayers = append(f.tileLayers, tileLayer{l, e})
	case ObjectLayer:
		l.Objects, err = f.readObjects(e)
	case ImageLayer:
		l.repeatX, l.repeatY = e.Bool("repeatx", false), e.Bool("repeaty", false)
		l.Offset = l.Offset.Add(vec(e, "x", "y", geom.Vec{})) // as old versions of Tiled save it
		var t *screen.Texture
		if t, err = f.readImage(e); t != nil {
			w, h := t.Size()
			l.image = t.Quad(0, 0, w, h)
		}
	case GroupLayer:
		l.Layers, err = f.readLayers(e, l)
	}
	return err
}
