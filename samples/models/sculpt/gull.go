package main

import (
	"fmt"
	"math"

	"github.com/gopsp/gopsp/engine/scene3d"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// The skin has the body in its top half, from tail to beak, and under that the top
// and the underside of a wing, from shoulder to tip.
const skinSize = 64

// body is the gull's cross sections, from tail to beak. It faces +x, and z is up.
var body = []struct{ x, z, wide, high float64 }{
	{-1.25, 0.05, 0, 0}, {-1.2, 0.05, 0.32, 0.02}, {-0.75, 0.02, 0.15, 0.1}, {-0.3, -0.03, 0.27, 0.24},
	{0.2, -0.03, 0.3, 0.28}, {0.6, 0.06, 0.18, 0.18}, {0.82, 0.13, 0.18, 0.18}, {1.02, 0.1, 0.07, 0.08}, {1.35, 0.02, 0, 0},
}

// wing is the sections of a wing, from shoulder to tip.
var wing = []struct{ front, back float64 }{{0.4, -0.35}, {0.52, -0.3}, {0.62, -0.16}, {0.42, -0.22}, {0.12, -0.3}, {-0.4, -0.42}}

// gull returns an MD2 file with the animations flap and glide.
func gull() []byte {
	var m md2
	for i := range 8 {
		m.addFrame(fmt.Sprint("flap", i+1), gullSheets(ratio(i, 8), 0.65))
	}
	for i := range 8 {
		m.addFrame(fmt.Sprint("glide", i+1), gullSheets(ratio(i, 8), 0.06))
	}
	return m.bytes()
}

// gullSheets returns the gull at a phase, from 0 to 1, of a beat of some strength.
func gullSheets(phase, strength float64) []sheet {
	bob := scene3d.V(0, 0, -0.15*strength*wave(phase))
	sheets := []sheet{{len(body), 9, 0, 32, func(i, j int) scene3d.Vec {
		b := body[i]
		sin, cos := geom.Sincos(turn * ratio(j, 8))
		return scene3d.V(b.x, b.wide*sin, b.high*cos).Add(scene3d.V(0, 0, b.z)).Add(bob)
	}, true}}

	// The beat reaches the outer sections later.
	bones := []geom.Vec{{X: 0.15, Y: 0.1}}
	for i := range len(wing) - 1 {
		arch := []float64{0.4, 0.25, -0.1, -0.15, -0.2}[i]
		bones = append(bones, bones[i].Add(geom.Polar(0.46, arch+float64(strength*wave(phase-ratio(i, 18))))))
	}
	for _, side := range []float64{1, -1} {
		for k, up := range []float64{1, -1} {
			sheets = append(sheets, sheet{len(wing), 2, 33 + 16*k, 14, func(i, j int) scene3d.Vec {
				x := wing[i].front
				if j == 1 {
					x = wing[i].back
				}
				return scene3d.V(x, side*bones[i].X, bones[i].Y).Add(bob)
			}, side*up > 0})
		}
	}
	return sheets
}

func gullColor(u, v float64) screen.Color {
	const lit, shadow, grey, black screen.Color = 0xFFFFF8EE, 0xFF9CA2C4, 0xFFB4BED2, 0xFF282A38
	if v < 0.5 {
		round := math.Abs(float64(4*v) - 1) // 1 on the back, and 0 on the belly
		switch {
		case u > 0.87:
			return screen.RGB(200, 110, 40).Mix(screen.RGB(255, 196, 60), round)
		case geom.Hypot(u-0.79, (round-0.62)/4) < 0.028:
			return black
		}
		return shadow.Mix(lit, round*1.4)
	}
	chord := math.Mod(4*v, 1) // 0 at the front edge
	c := lit.Mix(grey, chord*3).Mix(lit, (chord-0.7)*5)
	if v > 0.75 {
		c = lit.Mix(shadow, 0.9-float64(0.6*chord))
	}
	feathers := c.Mix(shadow, chord*wave(u*16)/2)
	return feathers.Mix(black, (u-0.72)*14)
}
