package main

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/gopsp/gopsp/engine/scene3d"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const turn = 2 * math.Pi

// The colours of the island. Foam and glow are not shaded.
const (
	foam, sand, rock, grass screen.Color = 0xFFB4DCE6, 0xFFE6C88C, 0xFF8C8284, 0xFF6EAA4B
	white, red, iron        screen.Color = 0xFFFAF5EB, 0xFFD73C37, 0xFF3C4150
	pine, bark, glow        screen.Color = 0xFF2D7850, 0xFF6E4B32, 0xFFFFEB96
)

// island returns an OBJ file of a lighthouse on a rock, with the evening's light in
// the colours of its vertices. The sea is at y = 0, and the lamp at (0, 8.1, 0).
func island() []byte {
	o := obj{rand: rand.New(rand.NewPCG(7, 0)), indices: make(map[string]int)}
	fmt.Fprintln(&o, "# Written by samples/models/sculpt.\no Island")
	v := scene3d.V
	o.lathe(v(0, 0, 0), 13, 0.13, []ring{{7.6, 0, foam}, {6.7, 0.1, sand}, {5.3, 0.5, rock}, {4.7, 1.4, rock}, {4.3, 2.1, grass}, {2.6, 2.5, grass}})
	for _, at := range []scene3d.Vec{v(8.6, 0, 3), v(-8, 0, 4.5), v(-9.5, 0, 2.6), v(1, 0, -9)} {
		o.lathe(at, 6, 0.2, []ring{{1.3, 0, foam}, {0.95, 0.05, rock}, {0.7, 0.7, rock}, {0.25, 1.1, rock}})
	}
	o.lathe(v(0, 2.2, 0), 12, 0, []ring{
		{1.35, 0, rock}, {1.3, 0.7, rock}, {1.15, 0.7, white}, {1.06, 1.8, red}, {0.97, 2.9, white}, {0.88, 4, red},
		{0.8, 5, iron}, {1.2, 5.25, iron}, {1.2, 5.45, iron}, {0.6, 5.45, glow}, {0.6, 6.3, iron}, {0.9, 6.3, red},
		{0.1, 7.1, iron}, {0.03, 7.6, iron},
	})
	o.lathe(v(2.3, 2.1, 0.9), 4, 0, []ring{{1.15, 0, white}, {1.15, 1.3, bark}, {1.45, 1.3, red}, {0.05, 2.2, red}})
	for _, at := range []scene3d.Vec{v(-2.7, 2.1, 1.3), v(-3.1, 1.8, -0.6), v(-1.4, 1.7, 3), v(1.4, 2, -2.8)} {
		o.lathe(at, 6, 0.06, []ring{{0.15, 0, bark}, {0.15, 0.8, pine}, {0.8, 0.8, pine}, {0.3, 1.6, pine}, {0.6, 1.6, pine}, {0.02, 2.7, pine}})
	}
	return o.Bytes()
}

// An obj is an OBJ file that is being written.
type obj struct {
	bytes.Buffer
	rand    *rand.Rand
	indices map[string]int // of each v line
}

// A ring is a level of a shape, with the colour from there to the next.
type ring struct {
	radius, y float64
	color     screen.Color
}

// lathe adds a shape that stands on a point, with a lid. Each radius strays by up
// to the fraction rough.
func (o *obj) lathe(at scene3d.Vec, sides int, rough float64, rings []ring) {
	var below []scene3d.Vec
	for i, r := range rings {
		points := make([]scene3d.Vec, sides)
		for j := range points {
			p := geom.Polar(r.radius*geom.Lerp(1-rough, 1+rough, o.rand.Float64()), -turn*ratio(j, sides))
			points[j] = at.Add(scene3d.V(p.X, r.y, p.Y))
		}
		for j := range below {
			next, color := (j+1)%sides, rings[i-1].color
			if rough == 0 {
				o.face(color, below[j], below[next], points[next], points[j])
			} else {
				o.face(color, below[j], below[next], points[next])
				o.face(color, below[j], points[next], points[j])
			}
		}
		below = points
	}
	o.face(rings[len(rings)-1].color, below...)
}

func (o *obj) face(c screen.Color, corners ...scene3d.Vec) {
	normal := corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0])).Normalize()
	sun := scene3d.V(-0.65, 0.55, 0.52)
	light := scene3d.V(0.42, 0.44, 0.62).Lerp(scene3d.V(1.05, 0.96, 0.84), max(normal.Dot(sun)+0.25, 0)/1.25)
	if c == glow || c == foam {
		light = scene3d.V(1, 1, 1)
	}
	level := func(shift int, light float64) float64 { return min(ratio(int(c>>shift&255), 255)*light, 1) }
	line := []byte("f")
	for _, p := range corners {
		v := fmt.Sprintf("v %.2f %.2f %.2f %.2f %.2f %.2f", p.X, p.Y, p.Z, level(16, light.X), level(8, light.Y), level(0, light.Z))
		if o.indices[v] == 0 {
			o.indices[v] = len(o.indices) + 1
			fmt.Fprintln(o, v)
		}
		line = fmt.Appendf(line, " %d", o.indices[v])
	}
	fmt.Fprintf(o, "%s\n", line)
}
