package tilemap

import (
	"strings"

	"github.com/gopsp/gopsp/internal/jsonfile"
	"github.com/gopsp/gopsp/internal/tree"
)

// Tiled's JSON says what its XML says, mostly under the same names. This file moves the rest
// to where the XML has it, so that one loader reads both.

// itemNames has the name in XML of the items of some arrays. XML has no element for these arrays,
// but puts their items directly in the parent.
var itemNames = map[string]string{"layers": "layer", "tilesets": "tileset", "tiles": "tile", "objects": "object"}

// reshape gives e, which is a map, layer, tileset, tile, template or object, the shape of the XML.
func reshape(e *tree.Element) {
	members := e.Children
	e.Children = nil
	adopt := func(child *tree.Element, name string) {
		child.Name, e.Children = name, append(e.Children, child)
	}
	for _, member := range members {
		switch member.Name {
		case "layers", "tilesets", "tiles", "objects":
			for _, item := range member.Children {
				if member.Name == "tiles" && !jsonfile.IsArray(member) { // before Tiled 1.2, a tile's key was its ID
					item.Set("id", item.Name)
				}
				reshape(item)
				adopt(item, itemName(member, item))
			}
		case "tileset", "object", "objectgroup":
			reshape(member)
			adopt(member, member.Name)
		case "tileproperties": // before Tiled 1.2
			for _, properties := range member.Children {
				tile := e.AddChild("tile")
				tile.Set("id", properties.Name)
				addProperties(tile, properties)
			}
		case "properties":
			addProperties(e, member)
		case "data":
			reshapeCells(member, member)
			setEncoding(member, e)
			adopt(member, "data")
		case "chunks":
			for _, chunk := range member.Children {
				chunk.Name, chunk.Text = "chunk", chunk.String("data", "")
				if cells := chunk.Child("data"); cells != nil {
					reshapeCells(chunk, cells)
				}
			}
			member.Text = ""
			setEncoding(member, e)
			adopt(member, "data")
		case "animation":
			for _, frame := range member.Children {
				frame.Name = "frame"
			}
			adopt(member, member.Name)
		case "polygon", "polyline":
			var points []string
			for _, p := range member.Children {
				points = append(points, p.String("x", "")+","+p.String("y", ""))
			}
			member.Set("points", strings.Join(points, " "))
			adopt(member, member.Name)
		case "text":
			member.Text = strings.TrimSpace(member.String("text", ""))
			adopt(member, member.Name)
		case "tileoffset":
			adopt(member, member.Name)
		}
	}
	reshapeAttributes(e)
}

// itemName returns the name that XML has for an item of one of the arrays in itemNames.
func itemName(list, item *tree.Element) string {
	if kind := item.String("type", ""); list.Name == "layers" && kind != "tilelayer" && kind != "" {
		return kind
	}
	return itemNames[list.Name]
}

// reshapeAttributes adds the children that JSON writes as attributes.
func reshapeAttributes(e *tree.Element) {
	for _, a := range e.Attrs {
		switch a.Name {
		case "image":
			image := e.AddChild("image")
			image.Line = a.Line
			image.Set("source", a.Value)
			image.Set("trans", e.String("transparentcolor", ""))
		case "data":
			data := e.AddChild("data")
			data.Line, data.Text = a.Line, a.Value
			setEncoding(data, e)
		case "ellipse", "capsule", "point":
			if e.Bool(a.Name, false) {
				e.AddChild(a.Name)
			}
		}
	}
}

func setEncoding(data, layer *tree.Element) {
	data.Set("encoding", layer.String("encoding", "csv"))
	data.Set("compression", layer.String("compression", ""))
}

// reshapeCells puts an array of tile numbers into e as CSV.
func reshapeCells(e, array *tree.Element) {
	text := strings.Trim(array.Text, "[]")
	if len(array.Children) > 0 { // some item is no tile number, which reading the CSV will report
		var items []string
		for _, item := range array.Children {
			items = append(items, item.String("value", "?"))
		}
		text = strings.Join(items, ",")
	}
	e.Text, e.Children = text, nil
}

// addProperties gives owner the properties in list, which is an array of typed properties or an
// object of plain values. Tiled writes an object for the members of a class, and before version 1.2
// for all properties.
func addProperties(owner, list *tree.Element) {
	properties := owner.AddChild("properties")
	for _, a := range list.Attrs {
		p := properties.AddChild("property")
		p.Set("name", a.Name)
		p.Set("value", a.Value)
	}
	for _, item := range list.Children {
		p := properties.AddChild("property")
		if jsonfile.IsArray(list) {
			setTypedValue(p, item)
		} else {
			p.Set("name", item.Name)
			setCompound(p, item)
		}
	}
}

// setTypedValue fills p, a property or an item of a list, from an object with a "type" and a "value".
func setTypedValue(p, typed *tree.Element) {
	p.Line = typed.Line
	if value := typed.Child("value"); value != nil {
		p.Set("name", typed.String("name", ""))
		setCompound(p, value)
	} else {
		p.Attrs = typed.Attrs
	}
}

// setCompound makes p a list if value is an array, and else a class.
func setCompound(p, value *tree.Element) {
	if !jsonfile.IsArray(value) {
		p.Set("type", "class")
		addProperties(p, value)
		return
	}
	p.Set("type", "list")
	for _, item := range value.Children {
		setTypedValue(p.AddChild("item"), item)
	}
}
