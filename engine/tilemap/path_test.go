package tilemap_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/geom"
)

// maze returns a square map, side cells across, and its solid cells, which are about a third of them.
func maze(t *testing.T, r *rand.Rand, side int) (*tilemap.Map, map[image.Point]bool) {
	walls, gids := map[image.Point]bool{}, make([]uint32, side*side)
	for i := range gids {
		if r.IntN(3) == 0 {
			gids[i], walls[image.Pt(i%side, i/side)] = 1, true
		}
	}
	return load(t, tmx(side, side, plainSet+`<group name="G">`+solid(true)+encoded("", gids...)+`</group>`)), walls
}

// The model relaxes every step from every cell until nothing changes.
func TestPathIsAsShortAsAnyWay(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	var finder tilemap.Pathfinder
	found, missed := 0, 0
	for range 400 {
		side := 2 + r.IntN(10)
		m, walls := maze(t, r, side)
		finder.NoDiagonals, finder.MaxLength = r.IntN(2) == 0, float64(r.IntN(2)*r.IntN(20))
		start, goal := image.Pt(r.IntN(side), r.IntN(side)), image.Pt(r.IntN(side), r.IntN(side))
		canStep := func(from, to image.Point) bool {
			d := to.Sub(from)
			return max(d.X, -d.X, d.Y, -d.Y) == 1 && to.In(image.Rect(0, 0, side, side)) && (!walls[to] || to == goal) &&
				(d.X*d.Y == 0 || !finder.NoDiagonals && !walls[image.Pt(from.X, to.Y)] && !walls[image.Pt(to.X, from.Y)])
		}
		middle := func(p image.Point) geom.Vec { return geom.V(float64(2*p.X+1), float64(2*p.Y+1)) }
		best := map[image.Point]float64{start: 0}
		for changed := true; changed; {
			changed = false
			for from, length := range best {
				for i := range 9 {
					to := from.Add(image.Pt(i%3-1, i/3-1))
					if was, ok := best[to]; canStep(from, to) && (!ok || length+middle(from).Dist(middle(to)) < was-1e-9) {
						best[to], changed = length+middle(from).Dist(middle(to)), true
					}
				}
			}
		}
		want, exists := best[goal]
		exists = exists && (finder.MaxLength == 0 || want <= finder.MaxLength+1e-9)

		path, ok := finder.Find([]geom.Vec{middle(start)}, m, middle(start).Sub(geom.V(1, 1)), middle(goal).Add(geom.V(0.9, 0)))
		at, length := start, 0.0
		for _, p := range path[1:] {
			next := image.Pt(int(p.X/2), int(p.Y/2))
			if !canStep(at, next) || p != middle(next) {
				t.Fatalf("the path %v cannot go from %v to %v", path, at, p)
			}
			at, length = next, length+middle(at).Dist(p)
		}
		if ok != exists || ok && (at != goal || math.Abs(length-want) > 1e-9) || !ok && len(path) != 1 {
			t.Fatalf("from %v to %v: got %v, %v; want a length of %v, %v", start, goal, path, ok, want, exists)
		}
		if ok {
			found++
		} else {
			missed++
		}
	}
	if found < 100 || missed < 50 {
		t.Errorf("%d mazes had a way and %d had none", found, missed)
	}
}

func TestPathGoesRoundCellsThatAnOffsetLayerReachesInto(t *testing.T) {
	m := load(t, tmx(3, 3, plainSet+`<group offsety="0.5">`+solid(true)+csv("0,1,0,0,0,0,0,0,0")+`</group>`))
	finder := tilemap.Pathfinder{NoDiagonals: true}
	if path, _ := finder.Find(nil, m, geom.V(1, 1), geom.V(5, 1)); len(path) != 6 {
		t.Errorf("got %v, want a way along the bottom row", path)
	}
}

func TestPathsKeepToTheMapAndDoNotAllocate(t *testing.T) {
	m := load(t, infinite(chunk(-2, -2, "1,1")))
	var finder tilemap.Pathfinder
	for _, outside := range []geom.Vec{{X: 1e9}, {X: math.NaN()}, m.Bounds().Max} {
		if _, ok := finder.Find(nil, m, geom.V(-3, -3), outside); ok {
			t.Errorf("there is a way to %v", outside)
		}
	}
	var path []geom.Vec
	allocs := testing.AllocsPerRun(9, func() {
		path, _ = finder.Find(path[:0], m, geom.V(-4, -4), geom.V(-1, -2.5))
		m.LineOfSight(geom.V(-4, -4), geom.V(-1, -1))
	})
	if allocs != 0 || !slices.Equal(path, []geom.Vec{{X: -1, Y: -3}}) {
		t.Errorf("got %v with %v allocations", path, allocs)
	}
}
