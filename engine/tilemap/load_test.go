package tilemap_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/picturetest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// sheet is a 6x4 image in which no two texels are alike. With tiles of 2x2 they are
//
//	ab cd ef    mn op qr
//	gh ij kl    st uv wx
var sheet = picturetest.Letters(6, 4, 200, 100)

const (
	image6x4 = `<image source="sheet.png"/>`
	plainSet = `<tileset firstgid="1" name="set" tilewidth="2" tileheight="2">` + image6x4 + `</tileset>`
)

// set is plainSet with other attributes and more content.
func set(attributes, content string) string {
	return `<tileset firstgid="1" name="set" ` + attributes + `>` + image6x4 + content + `</tileset>`
}

// two is the attributes of tiles of 2x2.
const two = `tilewidth="2" tileheight="2" `

// tmx returns a map of 2x2 cells whose content starts on line 2.
func tmx(columns, rows int, content string) string {
	return fmt.Sprintf("<map width=\"%d\" height=\"%d\" %s>\n%s</map>", columns, rows, two, content)
}

// with adds attributes to the first element of text, which must have one already.
func with(attributes, text string) string { return strings.Replace(text, " ", " "+attributes+" ", 1) }

func csv(cells string) string {
	return `<layer name="L"><data encoding="csv">` + cells + `</data></layer>`
}

// infinite returns a map with one layer of chunks.
func infinite(chunks string) string { return with(`infinite="1"`, tmx(30, 20, plainSet+csv(chunks))) }

// chunk returns a chunk of two cells across.
func chunk(column, row int, cells string) string {
	return fmt.Sprintf(`<chunk x="%d" y="%d" width="2" height="1">%s</chunk>`, column, row, cells)
}

// encoded returns a layer named "L" whose cells are in base64.
func encoded(compression string, gids ...uint32) string {
	var raw []byte
	for _, gid := range gids {
		raw = binary.LittleEndian.AppendUint32(raw, gid)
	}
	if compression != "" {
		var b bytes.Buffer
		var w io.WriteCloser = zlib.NewWriter(&b)
		if compression == "gzip" {
			w = gzip.NewWriter(&b)
		}
		_, err := w.Write(raw)
		if err := errors.Join(err, w.Close()); err != nil {
			panic(err)
		}
		raw = b.Bytes()
	}
	return fmt.Sprintf("<layer name=\"L\"><data encoding=\"base64\" compression=%q>\n  %s\n</data></layer>",
		compression, base64.StdEncoding.EncodeToString(raw))
}

func files(text string) fstest.MapFS {
	return fstest.MapFS{
		"maps/a.tmx":     {Data: []byte(text)},
		"maps/sheet.png": {Data: sheet},
		"art/other.png":  {Data: sheet},
		"art/set.tsx": {Data: []byte(`<tileset name="set" ` + two + `><image source="other.png"/><tile id="1" type="gem">
			<properties><property name="a" value="tile"/><property name="b" value="tile"/></properties></tile></tileset>`)},
		"art/gem.tx": {Data: []byte(`<template><tileset firstgid="7" source="set.tsx"/><object name="ruby" gid="8" width="4" height="6">
			<properties><property name="b" value="template"/><property name="c" value="template"/></properties></object></template>`)},
		"art/bad.tsx": {Data: []byte("\n\n<tileset tilewidth='x' tileheight='2'><image source='other.png'/></tileset>")},
		"art/set.tsj": {Data: []byte(`{"type": "tileset", "name": "set", "tilewidth": 2, "tileheight": 2, "image": "other.png", "tiles": [{"id": 1,
			"type": "gem", "properties": [{"name": "a", "type": "string", "value": "tile"}, {"name": "b", "type": "string", "value": "tile"}]}]}`)},
		"art/gem.tj": {Data: []byte(`{"type": "template", "tileset": {"firstgid": 7, "source": "set.tsj"}, "object": {"name": "ruby",
			"gid": 8, "width": 4, "height": 6, "properties": [{"name": "b", "value": "template"}, {"name": "c", "value": "template"}]}}`)},
	}
}

func load(t testing.TB, text string) *tilemap.Map {
	t.Helper()
	m, err := tilemap.Load(files(text), "maps/a.tmx")
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestEveryLayerFormatGivesTheSameCells(t *testing.T) {
	gids := []uint32{1, 0, 1<<31 | 6, 1<<28 | 2}
	for name, layer := range map[string]string{
		"csv":    csv("\r\n1,0,\r\n2147483654, 268435458\r\n"),
		"xml":    `<layer name="L"><data><tile gid="1"/><tile/><tile gid="2147483654"/><tile gid="2"/></data></layer>`,
		"base64": encoded("", gids...),
		"zlib":   encoded("zlib", gids...),
		"gzip":   encoded("gzip", gids...),
	} {
		m := load(t, "\uFEFF"+tmx(2, 2, plainSet+layer))
		l := m.Layer("L")
		got := []tilemap.Cell{l.At(0, 0), l.At(1, 0), l.At(0, 1), l.At(1, 1), l.At(2, 0), l.At(0, -1)}
		want := []tilemap.Cell{{Tile: m.Tile("set", 0)}, {}, {Tile: m.Tile("set", 5), Flip: tilemap.FlipX}, {Tile: m.Tile("set", 1)}, {}, {}}
		if !slices.Equal(got, want) || got[2].Tile.ID != 5 {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestPropertiesHaveTypes(t *testing.T) {
	p := load(t, tmx(1, 1, `<properties>
		<property name="n" type="int" value="-3"/><property name="x" type="float" value="1.5"/>
		<property name="on" type="bool" value="true"/><property name="c" type="color" value="#80102030"/>
		<property name="f" type="file" value="../art/a.wav"/><property name="s">one
two</property><property name="k" type="class"><properties><property name="o" type="object" value="7"/></properties></property>
		</properties>`)).Properties
	got := fmt.Sprintf("%v %v %v %X %v %q %v %v", p["n"].Int(), p["x"].Float(), p["on"].Bool(), p["c"].Color(),
		p["f"], p["s"], p["k"].Members()["o"].Int(), p["missing"].Int())
	if want := `-3 1.5 true 80102030 art/a.wav "one\ntwo" 7 0`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestListsHoldValuesOfAnyType(t *testing.T) {
	list := load(t, tmx(1, 1, `<properties><property name="l" type="list"><item type="int" value="3"/><item type="file" value="a.ogg"/>
		<item type="list"><item value="deep"/></item></property></properties>`)).Properties["l"].List()
	if len(list) != 3 || list[0].Int() != 3 || list[1].String() != "maps/a.ogg" || fmt.Sprint(list[2].List()) != "[deep]" {
		t.Errorf("got %v", list)
	}
}

func TestInfiniteMapKeepsTiledsPositions(t *testing.T) {
	m := load(t, infinite(chunk(-300, -2, "0,2")+chunk(4, 1, "3,0")+chunk(90, 90, "0,0")))
	l := m.Layer("L")
	l.Solid = true
	if columns, rows := m.Size(); columns != 304 || rows != 4 || m.Bounds() != geom.XYWH(-598, -4, 608, 8) {
		t.Errorf("the map is %dx%d, in %v", columns, rows, m.Bounds())
	}
	if l.At(-299, -2).Tile != m.Tile("set", 1) || l.At(l.Locate(geom.V(9, 3))).Tile != m.Tile("set", 2) || !m.SolidAt(geom.V(-597, -3)) {
		t.Error("a tile is not where Tiled shows it")
	}
	if moved, hit, _ := m.Move(geom.XYWH(0, -4, 1, 1), geom.V(-1000, 0)); !hit || moved.Min.X != -596 {
		t.Errorf("a box stops at %v, want at x = -596", moved)
	}
	if got := m.View(geom.V(-1000, 0)).Min; got != geom.V(-598, -136) {
		t.Errorf("the leftmost view starts at %v", got)
	}
	if columns, rows := load(t, infinite("")).Size(); columns != 30 || rows != 20 {
		t.Errorf("with no tiles the map is %dx%d, want what it states", columns, rows)
	}
}

func TestObjectsInheritFromTemplatesAndTiles(t *testing.T) {
	m := load(t, tmx(1, 1, `<tileset firstgid="1" source="..\art\set.tsx"/><objectgroup>
		<object id="5" template="../art/gem.tx" x="10" y="20" height="8"><properties><property name="c" value="own"/></properties></object>
		</objectgroup>`))
	o := m.Object("ruby")
	got := fmt.Sprintln(o.ID, o.Class, o.Tile == m.Tile("set", 1), o.Bounds() == geom.XYWH(10, 12, 4, 8), o.Properties)
	if want := "5 gem true true map[a:tile b:template c:own]\n"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestObjectsHaveTheirShapesAndBounds(t *testing.T) {
	for _, tt := range []struct {
		rest   string
		shape  tilemap.Shape
		bounds geom.Rect
	}{
		{`width="4" height="2">`, tilemap.Rectangle, geom.XYWH(10, 20, 4, 2)},
		{`width="4" height="2" rotation="90"><ellipse/>`, tilemap.Ellipse, geom.XYWH(8, 20, 2, 4)},
		{`width="4" height="2"><capsule/>`, tilemap.Capsule, geom.XYWH(10, 20, 4, 2)},
		{`><point/>`, tilemap.Point, geom.XYWH(10, 20, 0, 0)},
		{`><polygon points="0,0 -3,1.5 2,4"/>`, tilemap.Polygon, geom.XYWH(7, 20, 5, 4)},
		{`><polyline points="1,1 3,1"/>`, tilemap.Polyline, geom.XYWH(11, 21, 2, 0)},
		{`width="4" height="2"><text>Hi</text>`, tilemap.Text, geom.XYWH(10, 20, 4, 2)},
	} {
		o := load(t, tmx(1, 1, `<group><objectgroup><object name="o" x="10" y="20" `+tt.rest+`</object></objectgroup></group>`)).Object("o")
		if b := o.Bounds(); o.Shape != tt.shape || b.Min.Dist(tt.bounds.Min)+b.Max.Dist(tt.bounds.Max) > 1e-9 {
			t.Errorf("%s: shape %v in %v, want %v in %v", tt.rest, o.Shape, b, tt.shape, tt.bounds)
		}
	}
}

var refusals = []struct{ text, want string }{
	{with(`orientation="isometric"`, tmx(1, 1, "")), "1: the map is isometric, and only orthogonal maps are supported: in Tiled"},
	{with(`orientation="hexagonal"`, tmx(1, 1, "")), "1: the map is hexagonal"},
	{infinite(chunk(-9000, 0, "1,0") + chunk(9000, 0, "1,0")), "1: the map's tiles are spread over 18001x1 cells, and the limit is 16384"},
	{infinite(chunk(0, 0, "1,0") + chunk(9000, 9000, "1,0")), "2: the map's layers have more cells than the limit"},
	{infinite(chunk(1<<30, 0, "1,0")), "2: the chunk at (1073741824,0) is further than the limit"},
	{infinite(chunk(-4, 3, "1,9")), `2: layer "L": column -3, row 3: tile 9 is in no tileset`},
	{infinite(chunk(0, 0, "1")), `2: layer "L": only 1 of the 2 cells of 2x1`},
	{with(`renderorder="right-dwon"`, tmx(1, 1, "")), `1: unknown renderorder "right-dwon" (did you mean "right-down"?)`},
	{"\uFEFF\n{\"width\": 1}", `2: "map" needs the attribute "height"`},
	{`{"__header__": {"fileType": "LDtk Project JSON"}}`, "1: this is an LDtk project: in LDtk's"},
	{`{"type": "tileset"}`, `1: not a Tiled map: it starts with "tileset"`},
	{tmj(`"layers": [}`), "2: column 12: bad JSON"},
	{tmj(`"layers": [{"name": "L", "data": [0, -1]}]`), `2: layer "L": column 1, row 0: "-1" is not a tile number`},
	{tmj(`"layers": [{"type": "objectgroup",` + "\n" + `"opacity": "half"}]`), `3: "objectgroup" has opacity="half"`},
	{tmj(`"properties": [{"type": "list", "value": [{"type": "int", "value": 1.5}]}]`), `2: "item" has value="1.5"`},
	{plainSet, "1: not a Tiled map"},
	{"<map/>", `1: <map> needs the attribute "width"`},
	{tmx(16385, 1, ""), "1: <map> has width=16385, outside the limits of 1 to 16384"},
	{tmx(16384, 16384, csv("0")), "2: the map's layers have more cells than the limit of 16777216"},
	{tmx(1, 1, encoded("zstd", 0)), `2: layer "L": compression "zstd" is not supported: in Tiled`},
	{tmx(1, 1, encoded("zlib", make([]uint32, 1<<16)...)), `2: layer "L": more than the 1 cells of 1x1`},
	{tmx(1, 1, strings.Replace(encoded("zlib", 0), "zlib", "gzip", 1)), `2: layer "L": damaged data`},
	{tmx(1, 1, `<layer name="L"><data encoding="base64">AAA=</data></layer>`), `2: layer "L": damaged data`},
	{tmx(2, 2, csv("0,0,0")), `2: layer "L": only 3 of the 4 cells`},
	{tmx(2, 2, csv("0,0,x,0")), `2: layer "L": column 0, row 1: "x" is not a tile number`},
	{tmx(2, 1, plainSet+csv("6,7")), `2: layer "L": column 1, row 0: tile 7 is in no tileset`},
	{tmx(2, 1, plainSet+with(`width="3"`, csv("0,0,1"))), `2: layer "L": column 2, row 0 is outside the map of 2x1: in Tiled`},
	{tmx(1, 1, with(`tintcolor="red"`, csv("0"))), `2: <layer> has tintcolor="red"`},
	{tmx(1, 1, `<tileset source="../art/bad.tsx"/>`), `2: art/bad.tsx:3: <tileset> has tilewidth="x"`},
	{tmx(1, 1, `<tileset source="../../set.tsx"/>`), `2: "../../set.tsx" is outside the game's files`},
	{tmx(1, 1, `<tileset source="C:/set.tsx"/>`), `2: "C:/set.tsx" is outside the game's files`},
	{tmx(1, 1, set(two+`spacing="-2"`, "")), `2: margin 0 and spacing -2 must be`},
	{tmx(1, 1, set(two, `<tile><animation><frame tileid="9"/></animation></tile>`)), `2: the frame shows tile 9`},
	{tmx(1, 1, `<objectgroup><object id="3" gid="1"/></objectgroup>`), `2: object 3: tile 1 is in no tileset`},
	{tmx(1, 1, `<objectgroup><object><polygon points="1"/></object></objectgroup>`), `2: <polygon> has the point "1"`},
	{tmx(1, 1, `<properties><property type="int" value="many"/></properties>`), `2: <property> has value="many"`},
}

func TestRefusalsNameThePlaceAndTheCause(t *testing.T) {
	for _, tt := range refusals {
		_, err := tilemap.Load(files(tt.text), "maps/a.tmx")
		if want := "maps/a.tmx:" + tt.want; err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestSmallFilesCannotAskForHugeMaps(t *testing.T) {
	var properties strings.Builder
	for i := range 1024 {
		fmt.Fprintf(&properties, `<property name="%d"/>`, i)
	}
	for want, content := range map[string]string{
		"more tiles than the limit": strings.Repeat(set(`tilewidth="1" tileheight="1"`, ""), 1<<18/24+1),
		"more properties than the limit": set(two, "<tile><properties>"+properties.String()+"</properties></tile>") +
			"<objectgroup>" + strings.Repeat(`<object gid="1"/>`, 1024) + "</objectgroup>",
	} {
		if _, err := tilemap.Load(files(tmx(1, 1, content)), "maps/a.tmx"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestMissingFilesAreErrNotExist(t *testing.T) {
	for _, content := range []string{
		`<tileset source="gone"/>`, `<imagelayer><image source="gone"/></imagelayer>`, `<objectgroup><object template="gone"/></objectgroup>`,
	} {
		_, err := tilemap.Load(files(tmx(1, 1, content)), "maps/a.tmx")
		if !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), "maps/gone") {
			t.Errorf("%s: got %v", content, err)
		}
	}
}

func FuzzLoad(f *testing.F) {
	for _, tt := range refusals {
		f.Add(tt.text)
	}
	for _, tt := range pictures {
		f.Add(tt.text)
	}
	for _, tt := range twins {
		f.Add(tt.json)
	}
	f.Add(shapedMap)
	f.Fuzz(func(t *testing.T, text string) {
		m, err := tilemap.Load(files(text), "maps/a.tmx")
		if err != nil {
			if !strings.Contains(err.Error(), "maps/a.tmx") {
				t.Errorf("the error does not name the file: %v", err)
			}
			return
		}
		s := screen.NewOffscreen(8, 8)
		m.Update(1)
		m.Draw(s, geom.XYWH(-1, -1, 8, 8))
		s.Flush()
		m.Move(geom.XYWH(0, 0, 3, 3), geom.V(math.MaxFloat64, -9))
	})
}
