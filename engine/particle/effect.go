// Package particle is fire, smoke, sparks and explosions.
//
// An [Effect] is a recipe, made from [Emitter] values in code or loaded from one
// of JGE's files. A [System] plays one effect, and a [Pool] plays many short ones.
//
// Particles move in steps of 1/60 second whatever the frame rate, and take their
// random numbers from a generator of their own, so they never change how a game
// plays. The same calls give the same particles on every machine.
package particle

import (
	"cmp"
	"fmt"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// An Effect is emitters that play together, the later drawn over the earlier. It
// never changes, so any number of systems and goroutines may share one.
type Effect struct{ kinds []kind }

// NewEffect returns the effect of up to 32 emitters, which it copies. An error
// names the emitter, counting from 0, and the field that is wrong.
func NewEffect(emitters ...Emitter) (*Effect, error) {
	if len(emitters) > maxEmitters {
		return nil, fmt.Errorf("particle: %d emitters, over the limit of %d", len(emitters), maxEmitters)
	}
	e := &Effect{make([]kind, len(emitters))}
	for i := range emitters {
		if err := emitters[i].check(); err != nil {
			return nil, fmt.Errorf("particle: emitter %d: %w", i, err)
		}
		e.kinds[i].prepare(emitters[i].clone())
	}
	return e, nil
}

// Emitters returns a copy of e's emitters, to change and pass to [NewEffect].
func (e *Effect) Emitters() []Emitter {
	emitters := make([]Emitter, len(e.kinds))
	for i := range emitters {
		emitters[i] = e.kinds[i].clone()
	}
	return emitters
}

// A kind is an emitter, and what can be worked out before it plays.
type kind struct {
	Emitter
	limit    int
	room     int // for the particles that are alive at once, at the usual intensity
	runSteps int // or Forever

	orbits, turning, variedColor bool

	speed, size, gravity, radial, tangential table
	colors                                   [stages]screen.Color

	quad   screen.Quad   // Quad, and if Prescaled with its hot spot in the middle
	ladder []screen.Quad // if Prescaled: Quad with a longer side of 0, 1, 2 ... pixels
	tinted []screen.Quad // unless the colour varies: the ladder in each shade in turn
	side   float64       // Quad's longer side
}

func (k *kind) prepare(e Emitter) {
	k.Emitter, k.quad = e, e.Quad
	k.limit = cmp.Or(e.Limit, defaultLimit)
	k.runSteps = Forever
	if e.Duration != Forever {
		k.runSteps = geom.Int(float64(e.Duration*stepRate) + 0.5)
	}
	life := max(e.Life.Min, e.Life.Max) + 2*stepTime
	bursts := 1.0
	if e.Runs != 0 && e.Runs != 1 {
		bursts += life * stepRate / float64(max(k.runSteps, 1))
	}
	k.room = min(geom.Int(float64(bursts*float64(e.Burst))+float64(e.Rate.peak(0)*life)+1), k.limit)

	k.orbits = e.Radial != Range{} || e.Tangential != Range{}
	k.turning = e.turns()
	k.variedColor = e.Vary.Color != 0 || e.Vary.Alpha != 0
	k.speed.fill(e.SpeedCurve)
	k.size.fill(e.SizeCurve)
	k.gravity.fill(e.GravityCurve)
	k.radial.fill(e.RadialCurve)
	k.tangential.fill(e.TangentialCurve)
	for i := range k.colors {
		k.colors[i] = e.Color.at(float64(i) / (stages - 1))
	}
	if e.Prescaled {
		k.prescale()
	}
}

func (k *kind) birthSize() Range { return cmp.Or(k.Size, Exactly(1)) }
