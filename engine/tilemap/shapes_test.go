package tilemap_test

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// shapedMap has one tile of 6x4 on cells of 2x2. Its shape is the texels "cde".
var shapedMap = tmx(8, 8, set(`tilewidth="6" tileheight="4"`,
	`<tile id="0"><objectgroup><object x="2" width="3" height="1"/><object x="1" y="1"><point/></object></objectgroup></tile>`)+
	`<layer name="L"><properties><property name="solidShapes" type="bool" value="true"/></properties></layer>`)

func TestShapesAreSolidWhereTheirTexelsAreDrawn(t *testing.T) {
	for flip := range tilemap.Flip(8) {
		m := load(t, shapedMap)
		m.Layer("L").Offset = geom.V(1, -1)
		m.Layer("L").Set(2, 5, tilemap.Cell{Tile: m.Tile("set", 0), Flip: flip})
		s := screen.NewOffscreen(16, 16)
		m.Draw(s, m.Bounds())
		img, solids := s.Image(), 0
		for i := range 16 * 16 {
			pixel := geom.XYWH(float64(i%16), float64(i/16), 1, 1)
			want := strings.ContainsRune("cde", rune(img.RGBAAt(i%16, i/16).R))
			if m.SolidAt(pixel.Center()) != want || m.SolidIn(pixel) != want {
				t.Errorf("flip %d: want solid = %v at %v", flip, want, pixel.Min)
			}
			if want {
				solids++
			}
		}
		if solids != 3 {
			t.Errorf("flip %d: %d texels of the shape are drawn, want 3", flip, solids)
		}
	}
}

func TestShapesCountOnlyWhereAskedFor(t *testing.T) {
	m := load(t, shapedMap)
	l, tile := m.Layer("L"), m.Tile("set", 0)
	l.Set(0, 1, tilemap.Cell{Tile: tile})
	inShape, inCell := geom.V(3, 0.5), geom.V(1, 3)
	if l.Solid = true; !m.SolidAt(inShape) || m.SolidAt(inCell) || len(tile.Shapes) != 2 {
		t.Error("with SolidShapes, want only the shape solid")
	}
	if l.SolidShapes = false; m.SolidAt(inShape) || !m.SolidAt(inCell) {
		t.Error("without, want only the cell solid")
	}
	l.SolidShapes, tile.Properties = true, tilemap.Properties{"solid": {}}
	if m.SolidAt(inShape) {
		t.Error("a tile that is not solid has a solid shape")
	}
}

func TestShapeMayComeFromATemplate(t *testing.T) {
	from := func(template string) string {
		return strings.Replace(shapedMap, `x="2" width="3" height="1"`, `x="2" template="`+template+`"`, 1)
	}
	if got := load(t, from("../art/gem.tx")).Tile("set", 0).Shapes[0].Bounds(); got != geom.XYWH(2, 0, 4, 6) {
		t.Errorf("the shape is %v", got)
	}
	if _, err := tilemap.Load(files(from("gone.tx")), "maps/a.tmx"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("with the template missing: got %v", err)
	}
	load(t, strings.Replace(from("gone.tx"), "solidShapes", "solid", 1)) // which has no use for it
}

func TestMissingTemplateCostsOnlyItsOwnShapes(t *testing.T) {
	m := load(t, tmx(1, 1, set(`tilewidth="2" tileheight="2"`, `
		<tile id="0"><objectgroup><object template="gone.tx"/><object width="1" height="1"/></objectgroup></tile>
		<tile id="1"><objectgroup><object template="gone.tx"/><object template="../art/gem.tx"/></objectgroup></tile>`)))
	for id, want := range []geom.Rect{geom.XYWH(0, 0, 1, 1), geom.XYWH(0, 0, 4, 6)} {
		if shapes := m.Tile("set", id).Shapes; len(shapes) != 1 || shapes[0].Bounds() != want {
			t.Errorf("tile %d has the shapes %v, want only one of %v", id, shapes, want)
		}
	}
}

// A box on whole pixels must stop where one that creeps a pixel at a time does.
func TestMoveStopsAtShapesAndAtPlainSolidTiles(t *testing.T) {
	m := load(t, strings.Replace(shapedMap, "<layer", strings.Replace(plainSet, `"1" name="set"`, `"9" name="plain"`, 1)+"<layer", 1))
	l := m.Layer("L")
	l.Solid = true
	dice := rand.New(rand.NewPCG(1, 2))
	for i := range 8 {
		l.Set(dice.IntN(8), dice.IntN(8), tilemap.Cell{Tile: m.Tile([]string{"set", "plain"}[i/6], 0), Flip: tilemap.Flip(dice.IntN(8))})
	}
	hits := 0
	for range 2000 {
		box := geom.XYWH(float64(dice.IntN(20)-2), float64(dice.IntN(20)-2), float64(1+dice.IntN(3)), float64(1+dice.IntN(3)))
		step, n := []geom.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}[dice.IntN(4)], 1+dice.IntN(20)
		if m.SolidIn(box) {
			continue
		}
		want, left := box, n
		for ; left > 0 && !m.SolidIn(want.Translate(step)); left-- {
			want = want.Translate(step)
		}
		got, hitX, hitY := m.Move(box, step.Scale(float64(n)))
		if got != want || (hitX || hitY) != (left > 0) {
			t.Fatalf("%v moved %d of %v ends at %v (%v, %v), want %v", box, n, step, got, hitX, hitY, want)
		}
		hits += min(left, 1)
	}
	if hits < 100 {
		t.Errorf("only %d moves hit something", hits)
	}
	if n := testing.AllocsPerRun(10, func() { m.Move(geom.XYWH(0, 0, 2, 2), geom.V(9, 9)); m.SolidAt(geom.V(3, 3)) }); n > 0 {
		t.Errorf("the queries allocate %v times", n)
	}
}
