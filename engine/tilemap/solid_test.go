package tilemap_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/geom"
)

func solid(b bool) string {
	return fmt.Sprintf(`<properties><property name="solid" type="bool" value="%t"/></properties>`, b)
}

func TestTilesOverruleTheirLayerOnBeingSolid(t *testing.T) {
	tiles := set(two, `<tile id="1">`+solid(true)+`</tile><tile id="2">`+solid(false)+`</tile>`)
	for layer, want := range map[bool]string{false: "...##.....", true: ".####....."} {
		m := load(t, tmx(4, 1, tiles+`<group offsetx="1" visible="0">`+solid(layer)+csv("1,2,3,0")+`</group>`))
		for x, c := range want {
			point, rect := m.SolidAt(geom.V(float64(x), 0)), m.SolidIn(geom.XYWH(float64(x), -5, 1, 20))
			if point != (c == '#') || rect != point {
				t.Errorf("solid layer %t, x=%d: SolidAt %t and SolidIn %t, want %c", layer, x, point, rect, c)
			}
		}
	}
}

// The model creeps a quarter of a pixel at a time, and tests against every wall.
func TestMoveStopsWhereACreepingBoxWould(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	var walls []geom.Rect
	var content strings.Builder
	content.WriteString(plainSet)
	for offset := range 2 {
		gids := make([]uint32, 100)
		for i := range gids {
			if gids[i] = r.Uint32N(11) / 10; gids[i] != 0 {
				walls = append(walls, geom.XYWH(float64(i%10*2+offset), float64(i/10*2), 2, 2))
			}
		}
		fmt.Fprintf(&content, `<group offsetx="%d">%s%s</group>`, offset, solid(true), encoded("", gids...))
	}
	m := load(t, tmx(10, 10, content.String()))
	creep := func(box geom.Rect, step geom.Vec, n int) (geom.Rect, bool) {
		if n < 0 {
			step, n = step.Neg(), -n
		}
		for range n {
			next := box.Translate(step)
			if slices.ContainsFunc(walls, next.Overlaps) {
				return box, true
			}
			box = next
		}
		return box, false
	}
	quarters := func(low, high int) float64 { return float64(low+r.IntN(high-low)) / 4 }
	for range 3000 {
		box := geom.XYWH(quarters(-20, 100), quarters(-20, 100), quarters(1, 16), quarters(1, 16))
		if _, inside := creep(box, geom.Vec{}, 1); inside != m.SolidIn(box) {
			t.Fatalf("SolidIn(%v) is not %t", box, inside)
		} else if inside {
			continue
		}
		delta := geom.V(quarters(-60, 60), quarters(-60, 60))
		want, wantX := creep(box, geom.V(0.25, 0), int(delta.X*4))
		want, wantY := creep(want, geom.V(0, 0.25), int(delta.Y*4))
		if got, x, y := m.Move(box, delta); got != want || x != wantX || y != wantY {
			t.Fatalf("Move(%v, %v) = %v, %t, %t; want %v, %t, %t", box, delta, got, x, y, want, wantX, wantY)
		}
	}
}

func TestBoxesOfAwkwardSizesNeitherSinkNorSnag(t *testing.T) {
	m := load(t, tmx(4, 1, plainSet+csv("1,1,1,1")))
	m.Layer("L").Solid = true
	for i := range 100 {
		box := geom.XYWH(0.1, -3.3, float64(i)/70, float64(i)/30)
		var wall, floor bool
		for range 20 {
			if box, wall, floor = m.Move(box, geom.V(0.13, 1e9)); wall || !floor || m.SolidIn(box) {
				t.Fatalf("%v: hit a wall %t, the floor %t", box, wall, floor)
			}
		}
	}
}

func TestBoxInsideAWallCanLeave(t *testing.T) {
	m := load(t, tmx(1, 1, plainSet+csv("1")))
	m.Layer("L").Solid = true
	if got, x, _ := m.Move(geom.XYWH(0.5, 0, 1, 1), geom.V(5, 0)); x || got.Min.X != 5.5 {
		t.Errorf("stopped at %v", got)
	}
}
