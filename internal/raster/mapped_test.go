package raster

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// Pictures that are only moved or mirrored have paths of their own, which end where
// a row runs off its source.
func TestMovedAndMirroredPicturesEqualTheReference(t *testing.T) {
	const side, one = 48, 1 << FracBits
	rng := rand.New(rand.NewPCG(3, 4))
	texture := NewTexture(imageOf(side, 6, func(_, _ Pixel) Pixel { return Pixel(rng.Uint32()) }))
	for range 3000 {
		c := Command{
			Kind: Stretch, Texture: &texture, Color: White, Sampling: Sampling(rng.IntN(2)) * Linear,
			Box:    Box{int16(rng.IntN(8)), 0, side - int16(rng.IntN(40)), 6},
			Source: Box{int16(rng.IntN(8)), int16(rng.IntN(3)), side - int16(rng.IntN(40)), 6 - int16(rng.IntN(3))},
		}
		m := Mapping{
			U: Axis{Start: rng.Int64N(3*side*one) - side*one, DX: int64(2*rng.IntN(2)-1) * one},
			V: Axis{Start: rng.Int64N(8)*one/4 - one, DY: one},
		}
		draw := func(reference bool) []Pixel {
			l := List{Target: NewImage(side, 6), Reference: reference}
			l.Add(&Command{Kind: Clear, Box: l.Target.Bounds(), Color: AlphaMask})
			l.AddStretch(&c, &m)
			l.Flush()
			return l.Target.Pix
		}
		if !slices.Equal(draw(false), draw(true)) {
			t.Fatalf("%v from %v, sampling %d, through %+v: the pixels differ", c.Box, c.Source, c.Sampling, m)
		}
	}
}
