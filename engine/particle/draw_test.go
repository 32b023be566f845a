package particle_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/gopsp/gopsp/engine/particle"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// Particles are drawn in batches unless their colours vary. The curves of spin and alpha are flat
// here, so varying either changes no particle, and both use up the same random numbers.
func TestPrescaledParticlesLookTheSameInBatches(t *testing.T) {
	dot := image.NewNRGBA(image.Rect(0, 0, 8, 8))
	draw.Draw(dot, dot.Rect, image.NewUniform(color.NRGBA{R: 255, G: 90, B: 20, A: 40}), image.Point{}, draw.Src)
	pixels := func(largest float64, vary particle.Variation) []byte {
		e, err := particle.NewEffect(particle.Emitter{
			Quad: screen.NewTexture(dot).Quad(0, 0, 8, 8), Prescaled: true, Burst: 100, Width: 400, Height: 200,
			Life: particle.Exactly(1), Speed: particle.Exactly(200), Size: particle.Between(1, largest), Vary: vary,
		})
		if err != nil {
			t.Fatal(err)
		}
		sys, s := particle.NewSystem(e, 1), screen.New()
		sys.Start(240, 136)
		sys.Update(0.025)
		sys.Draw(s)
		return s.Image().Pix
	}
	for _, largest := range []float64{4, 17} { // at 17 a few are too large to be prescaled
		batched, single := pixels(largest, particle.Variation{Spin: 0.5}), pixels(largest, particle.Variation{Alpha: 0.5})
		if !bytes.Equal(batched, single) || bytes.Equal(batched, screen.New().Image().Pix) {
			t.Errorf("with sizes up to %v, the pictures differ or are blank", largest)
		}
	}
}
