//go:build generate

package main

import (
	"log"
	"slices"
)

// A mapBuilder turns a plan into layers.
type mapBuilder struct {
	*plan
	art           gallery
	catalog       catalog
	walls, gate   []int
	things, marks []object
}

func writeMap(p *plan, art gallery, c catalog) {
	b := mapBuilder{plan: p, art: art, catalog: c, walls: make([]int, p.w*p.h), gate: make([]int, p.w*p.h)}
	for j, row := range p.rows {
		for i := range row {
			if name, ok := scenery[row[i]]; ok {
				b.place(name, object{}, i, j, 1)
				b.block(b.walls, i, j, 1, 1)
			} else if p.is(impassable, i, j) || i == 0 || j == 0 || i == p.w-1 || j == p.h-1 {
				b.block(b.walls, i, j, 1, 1)
			}
		}
	}
	m := tileMap{
		Type: "map", Version: "1.10", Orientation: "orthogonal", RenderOrder: "right-down",
		Width: p.w, Height: p.h, TileWidth: cell, TileHeight: cell,
		Tilesets: append(slices.Clone(c.tilesets), tilesetRef{c.nextGID, p.name + "-ground.tsj"}),
	}
	for _, e := range p.entries {
		if e.words[0] == "map" {
			m.Background, m.Properties = e.words[1], e.properties
		} else if e.words[0] != "decal" {
			b.add(e)
		}
	}
	addLayer := func(l layer) {
		l.ID, l.Type, l.Opacity = len(m.Layers)+1, "objectgroup", 1
		if l.Data != nil {
			l.Type, l.Width, l.Height = "tilelayer", p.w, p.h
		}
		m.Layers = append(m.Layers, l)
	}
	solid := []property{newProperty("solid", "true")}
	addLayer(layer{Name: "ground", Visible: true, Data: b.writeGround()})
	addLayer(layer{Name: "walls", Properties: solid, Data: b.walls})
	if slices.Max(b.gate) > 0 {
		addLayer(layer{Name: "gate", Properties: solid, Data: b.gate})
	}
	addLayer(layer{Name: "things", Visible: true, Objects: b.things})
	addLayer(layer{Name: "marks", Objects: b.marks})
	m.NextLayer, m.NextObject = len(m.Layers)+1, b.nextID()
	writeJSON(p.name+".tmj", m)
}

func (b *mapBuilder) nextID() int { return len(b.things) + len(b.marks) + 1 }

func (b *mapBuilder) add(e entry) {
	kind, n := e.words[1], numbers(e.words)
	i, j := n[0], n[1]
	o := object{ID: b.nextID(), Class: kind, Visible: true, Properties: e.properties}
	if len(e.words) == 5 {
		o.Name = e.words[4]
	}
	switch e.words[0] {
	case "prop":
		b.place(kind, object{Properties: e.properties}, i, j, n[2])
		b.block(b.walls, i, j, n[2], n[3])
	case "thing":
		b.addThing(o, i, j)
	case "point":
		o.X, o.Y, o.Point = i*cell+cell/2, j*cell+cell/2, true
		b.marks = append(b.marks, o)
	case "exit":
		o.Name, o.Class, o.X, o.Y, o.Width, o.Height = kind, "exit", i*cell, j*cell, n[2]*cell, n[3]*cell
		b.marks = append(b.marks, o)
	default:
		log.Fatalf("plans/%s.txt: a line cannot start with %q", b.name, e.words[0])
	}
}

func (b *mapBuilder) addThing(o object, i, j int) {
	switch o.Class {
	case "gate":
		b.place(o.Class, o, i, j, 2)
		b.block(b.gate, i, j, 2, 1)
	case "glowcap", "ember":
		b.place(o.Class, o, i, j, 1)
	case "person":
		b.place(o.Name, o, i, j, 1)
		b.block(b.walls, i, j, 1, 1)
	default:
		b.place(o.Class, o, i, j, 1)
		b.block(b.walls, i, j, 1, 1)
	}
}

// place adds o to the things, with a picture that is centred on a run of cells. The run starts at
// column i of row j.
func (b *mapBuilder) place(picture string, o object, i, j, cells int) {
	c := b.art.frames(picture)[0]
	o.ID, o.GID, o.Visible = b.nextID(), b.catalog.gids[picture], true
	o.X, o.Y, o.Width, o.Height = i*cell+(cells*cell-c.w)/2, (j+1)*cell, c.w, c.h
	b.things = append(b.things, o)
}

// block fills w by h cells of a layer, of which i, j is the lower left.
func (b *mapBuilder) block(cells []int, i, j, w, h int) {
	for n := range w * h {
		cells[(j-n/w)*b.w+i+n%w] = b.catalog.gids["wall"]
	}
}

// writeGround cuts the painted ground into a tileset, and returns the tile of each cell.
func (b *mapBuilder) writeGround() []int {
	var pictures []*canvas
	for phase := range waterPhases {
		pictures = append(pictures, b.paintGround(b.art, phase))
	}
	store := tileStore{ids: map[string]int{}}
	gids := make([]int, b.w*b.h)
	for n := range gids {
		var frames []*canvas
		for _, p := range pictures {
			frames = append(frames, painted(cell, cell, func(x, y int) ink { return p.at(n%b.w*cell+x, n/b.w*cell+y) }))
		}
		gids[n] = b.catalog.nextGID + store.add(frames, 420)
	}
	store.write(b.name+"-ground", 48)
	return gids
}
