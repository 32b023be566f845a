package tilemap_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/geom"
)

// The model looks at many points along the line. The ends are on a grid, so that a line that
// misses a wall misses it by far more than their spacing.
func TestSightIsBlockedByWhatTheLineTouches(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	seen := map[bool]int{}
	for range 60 {
		m, _ := maze(t, r, 5)
		m.Layer("G").Offset, m.Layer("G").SolidShapes = geom.V(float64(r.IntN(3)), -1), r.IntN(2) == 0
		for range 30 {
			point := func() geom.Vec { return geom.V(float64(r.IntN(14)-2), float64(r.IntN(14)-2)) }
			from, to, want := point(), point(), true
			if from == to {
				want = !m.SolidAt(from)
			}
			for i := 1.0; i < 1000 && from != to; i++ {
				// A box around each point finds grazes. It shrinks towards the ends, which may touch a wall.
				near := 0.01 * min(1, i/50, (1000-i)/50) / 1.5
				want = want && !m.SolidIn(geom.Around(from.Lerp(to, i/1000), max(near, 1e-5)))
			}
			if seen[want]++; m.LineOfSight(from, to) != want || m.LineOfSight(to, from) != want {
				t.Fatalf("from %v to %v: want %v", from, to, want)
			}
		}
	}
	if seen[true] < 300 || seen[false] < 300 {
		t.Errorf("the lines were clear and blocked %v times", seen)
	}
}

func TestSightGoesByShapes(t *testing.T) {
	m := load(t, shapedMap)
	m.Layer("L").Set(0, 0, tilemap.Cell{Tile: m.Tile("set", 0)}) // solid from (2, -2) to (5, -1)
	for y, want := range map[float64]bool{-2.1: true, -1.5: false, -0.9: true, 1: true} {
		if got := m.LineOfSight(geom.V(-1e7, y), geom.V(1e7, y)); got != want {
			t.Errorf("along y=%v: got %v", y, got)
		}
	}
	for _, bad := range []float64{math.NaN(), math.Inf(1), math.MaxFloat64} {
		m.LineOfSight(geom.V(-bad, 1), geom.V(bad, 1)) // any answer will do, at once
	}
}
