package main

import (
	"errors"
	"math"

	"github.com/gopsp/gopsp/engine/particle"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// particles is the game's particle effects.
type particles struct{ exhaust, sparks, embers, glitter *particle.Effect }

func newParticles(glow screen.Quad) (particles, error) {
	var errs error
	effect := func(e particle.Emitter) *particle.Effect {
		e.Quad, e.Blend, e.Prescaled = glow, screen.Additive(), true
		made, err := particle.NewEffect(e)
		errs = errors.Join(errs, err)
		return made
	}
	burst := func(n int, speed, life float64, colors ...screen.Color) *particle.Effect {
		return effect(particle.Emitter{
			Burst: n, Limit: n,
			Life: particle.Between(life/2, life), Angle: particle.Between(0, 2*math.Pi),
			Speed: particle.Between(speed/4, speed), SpeedCurve: particle.Ramp(1, 0.1),
			Size: particle.Between(0.3, 0.55), SizeCurve: particle.Ramp(1, 0.4),
			Color: particle.Fade(colors...),
		})
	}
	p := particles{
		exhaust: effect(particle.Emitter{
			Rate: particle.Ramp(70), Duration: particle.Forever, Limit: 24, Height: 8,
			Life: particle.Between(0.14, 0.24), Angle: particle.Exactly(math.Pi), Speed: particle.Between(130, 180),
			Size: particle.Exactly(0.75), SizeCurve: particle.Ramp(1, 0.4),
			Color: particle.Fade(0xFFB0F0FF, 0xE03090FF, 0x006030FF),
		}),
		sparks:  burst(2, 170, 0.2, screen.White, cyan),
		embers:  burst(12, 200, 0.65, screen.White, amber, 0xFFFF6030, 0x00FF2040),
		glitter: burst(18, 150, 0.6, screen.White, lime, cyan, 0x002060FF),
	}
	return p, errs
}
