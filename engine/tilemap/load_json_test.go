package tilemap_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/engine/tilemap"
)

// tmj returns a map of two cells across, whose other members start on line 2.
func tmj(members string) string {
	return `{"type": "map", "width": 2, "height": 1, "tilewidth": 2, "tileheight": 2,` + "\n" + members + "}"
}

// jsonSet is plainSet with more members.
func jsonSet(members string) string {
	return `"tilesets": [{"firstgid": 1, "name": "set", "tilewidth": 2, "tileheight": 2, "image": "sheet.png"` + members + `}], `
}

const jsonLayer = `"layers": [{"type": "tilelayer", "name": "L", "data": [1, 2]}]`

// twins are maps that say the same in XML and in JSON.
var twins = []struct{ name, xml, json string }{
	{"array", tmx(2, 1, plainSet+csv("2147483654,1")), tmj(jsonSet("") + `"layers": [{"type": "tilelayer", "name": "L", "data": [2147483654,` + "\n1.0]}]")},
	{"base64", tmx(2, 1, plainSet+csv("1,2")), tmj(jsonSet("") + `"layers": [{"name": "L", "encoding": "base64", "compression": "", "data": "AQAAAAIAAAA="}]`)},
	{"chunks", infinite(chunk(-2, -1, "0,1") + chunk(0, 0, "2,0")), tmj(jsonSet("") + `"infinite": true, "layers": [{"name": "L", "chunks": [
		{"x": -2, "y": -1, "width": 2, "height": 1, "data": [0, 1]}, {"x": 0, "y": 0, "width": 2, "height": 1, "data": [2, 0]}]}]`)},
	{"chunks in base64", infinite(chunk(-2, 0, "1,2")), tmj(jsonSet("") + `"infinite": true, "layers": [{"name": "L", "encoding": "base64",
		"chunks": [{"x": -2, "y": 0, "width": 2, "height": 1, "data": "AQAAAAIAAAA="}]}]`)},
	{
		"group and image",
		tmx(2, 1, `<group name="g" offsetx="1"><imagelayer><image source="sheet.png" trans="62c864"/></imagelayer></group>`),
		tmj(`"layers": [{"type": "group", "name": "g", "offsetx": 1, "layers": [{"type": "imagelayer", "image": "sheet.png", "transparentcolor": "#62c864"}]}]`),
	},
	{
		"tiles",
		tmx(2, 1, set(two, `<tileoffset x="1" y="0"/><tile id="0" type="lava"><animation><frame tileid="4" duration="9"/></animation>
			<objectgroup><object width="1" height="2"/></objectgroup></tile>`)+csv("1,2")),
		tmj(jsonSet(`, "tileoffset": {"x": 1, "y": 0}, "tiles": [{"id": 0, "type": "lava", "animation": [{"tileid": 4, "duration": 9}],
			"objectgroup": {"type": "objectgroup", "objects": [{"width": 1, "height": 2}]}}]`) + jsonLayer),
	},
	{
		"before Tiled 1.2",
		tmx(2, 1, `<properties><property name="p" value="7"/></properties>`+
			set(two, `<tile id="1" type="wall"><properties><property name="solid" type="bool" value="true"/></properties></tile>`)+csv("1,2")),
		tmj(`"properties": {"p": 7}, ` + jsonSet(`, "tileproperties": {"1": {"solid": true}}, "tiles": {"1": {"type": "wall"}}`) + jsonLayer),
	},
	{
		"objects",
		tmx(2, 1, objects(`<object id="1" opacity="0.25"><capsule/></object><object><ellipse/></object><object><point/></object><object/>
			<object><polygon points="0,0 -3,1.5"/></object><object><polyline points="1,2"/></object><object><text>Hi</text></object>`)),
		tmj(`"layers": [{"type": "objectgroup", "objects": [{"id": 1, "opacity": 0.25, "capsule": true}, {"ellipse": true}, {"point": true}, {"point": false},
			{"polygon": [{"x": 0, "y": 0}, {"x": -3, "y": 1.5}]}, {"polyline": [{"x": 1, "y": 2}]}, {"text": {"text": "Hi", "wrap": true}}]}]`),
	},
	{
		"template",
		tmx(2, 1, objects(`<object template="../art/gem.tx" y="6"><properties><property name="c" value="own"/></properties></object>`)),
		tmj(`"layers": [{"type": "objectgroup", "objects": [{"template": "..\/art\/gem.tj", "y": 6, "properties": [{"name": "c", "value": "own"}]}]}]`),
	},
	{
		"properties",
		tmx(2, 1, `<properties><property name="f" type="file" value="../a.ogg"/><property name="k" type="class"><properties>
			<property name="type" type="float" value="1.5"/><property name="inner" type="class"><properties><property name="on" type="bool" value="true"/></properties></property>
			<property name="l" type="list"><item type="int" value="3"/></property></properties></property>
			<property name="l" type="list"><item type="color" value="#ff102030"/><item type="list"><item value="deep"/></item>
			<item type="class"><properties><property name="n" type="int" value="2"/></properties></item></property></properties>`),
		tmj(`"properties": [{"name": "f", "type": "file", "value": "../a.ogg"},
			{"name": "k", "type": "class", "value": {"type": 1.5, "inner": {"on": true}, "l": [{"type": "int", "value": 3}]}},
			{"name": "l", "type": "list", "value": [{"type": "color", "value": "#ff102030"}, {"type": "list", "value": [{"type": "string", "value": "deep"}]},
				{"type": "class", "propertytype": "N", "value": {"n": 2}}]}]`),
	},
}

func describeValue(v tilemap.Value) string {
	var items []string
	for _, item := range v.List() {
		items = append(items, describeValue(item))
	}
	return fmt.Sprint(v, describeProperties(v.Members()), items)
}

func describeProperties(p tilemap.Properties) (text string) {
	for _, name := range slices.Sorted(maps.Keys(p)) {
		text += "{" + name + "=" + describeValue(p[name]) + "}"
	}
	return text
}

// describe spells out what a game can see of m.
func describe(m *tilemap.Map) string {
	var b strings.Builder
	fmt.Fprintln(&b, m.Bounds(), letters(m, m.Bounds()), describeProperties(m.Properties))
	for _, l := range m.Layers {
		fmt.Fprintln(&b, l.Name, l.Class, l.Kind, len(l.Layers))
	}
	objects := slices.Collect(m.Objects())
	for id := 0; m.Tile("set", id) != nil; id++ {
		t := m.Tile("set", id)
		fmt.Fprintln(&b, t.Class, describeProperties(t.Properties))
		objects = append(objects, t.Shapes...)
	}
	for _, o := range objects {
		fmt.Fprintln(&b, o.ID, o.Name, o.Class, o.Shape, o.Transparency, o.Bounds(), o.Points, o.Text, describeProperties(o.Properties))
	}
	return b.String()
}

func TestJSONSaysWhatXMLSays(t *testing.T) {
	for _, tt := range twins {
		if got, want := describe(load(t, tt.json)), describe(load(t, tt.xml)); got != want {
			t.Errorf("%s: the JSON gives\n%sand the XML\n%s", tt.name, got, want)
		}
	}
}
