package particle

import (
	"math"
	"math/rand/v2"

	"github.com/gopsp/gopsp/geom"
)

// The fixed step is the PSP's frame, at which .psi files were tuned.
const (
	stepRate = 60
	stepTime = 1.0 / stepRate
)

// A particle measures time in steps.
type particle struct {
	x, y, vx, vy float64
	spent, pace  float64 // the part of its life that is gone, below 1, and that a step takes
	size         float64

	gravity, radial, tangential float64
	anchor                      geom.Vec

	skip struct{ size, spin, r, g, b, a skip }
}

func (p *particle) stage() uint8 { return uint8(int32(p.spent * stages)) }

// A skip is the stage at which a particle starts a curve.
type skip uint8

// from returns where on the curve a particle is at a stage of its life.
func (s skip) from(stage uint8) uint8 {
	return uint8(s) + uint8((stages-uint32(s))*uint32(stage)/stages)
}

// dice is the random numbers of one system.
type dice struct{ rand.PCG }

// fraction is from 0 up to 1.
func (d *dice) fraction() float64 { return float64(float64(int64(d.Uint64()>>11)) / (1 << 53)) }

func (d *dice) pick(r Range) float64 {
	if r.Min == r.Max {
		return r.Min
	}
	return r.Min + float64((r.Max-r.Min)*d.fraction())
}

func (d *dice) skip(most float64) skip { return skip(d.pick(Range{0, float64(most * (stages - 1))})) }

// birth returns a particle of a system that has moved between two points in this
// step, and is turned by an angle.
func (k *kind) birth(d *dice, from, to geom.Vec, turn float64) particle {
	at := to
	if from != to {
		at = from.Lerp(to, d.fraction())
		if k.Trailing {
			turn = from.Sub(to).Angle()
		}
	}
	var heading geom.Vec
	halfW, halfH := float64(k.Width/2), float64(k.Height/2)
	if k.Shape == Ring {
		heading = geom.Polar(1, d.pick(Range{0, 2 * math.Pi}))
		at = at.Add(geom.V(float64(heading.X*halfW), float64(heading.Y*halfH)))
	} else {
		heading = geom.Polar(1, d.pick(k.Angle)+turn)
		at = at.Add(geom.V(d.pick(Range{-halfW, halfW}), d.pick(Range{-halfH, halfH})))
	}
	v := heading.Scale(d.pick(k.Speed) * stepTime)
	p := particle{
		x: at.X, y: at.Y, vx: v.X, vy: v.Y, anchor: to,
		// The hair ends a life of a whole number of steps on time, however the sum rounds.
		pace:       stepTime/max(d.pick(k.Life), stepTime) + 1e-12,
		size:       d.pick(k.birthSize()),
		gravity:    d.pick(k.Gravity) * (stepTime * stepTime),
		radial:     d.pick(k.Radial) * (stepTime * stepTime),
		tangential: d.pick(k.Tangential) * (stepTime * stepTime),
	}
	if vary := k.Vary; vary != (Variation{}) {
		p.skip.size, p.skip.spin, p.skip.a = d.skip(vary.Size), d.skip(vary.Spin), d.skip(vary.Alpha)
		p.skip.r, p.skip.g, p.skip.b = d.skip(vary.Color), d.skip(vary.Color), d.skip(vary.Color)
	}
	return p
}

// move takes particles through one step, and returns those that outlive it. They
// keep their order, so that overlapping ones do not flicker.
func (k *kind) move(particles []particle, center geom.Vec) []particle {
	n := 0
	for i := range particles {
		p := &particles[i]
		spent := p.spent + p.pace
		if spent >= 1 {
			continue
		}
		// Copy the particle before changing it. In the other order, the processor would stall: the
		// copy's wide loads would have to wait for the narrow store of the change.
		if n != i {
			particles[n] = *p
			p = &particles[n]
		}
		p.spent = spent
		stage := p.stage()
		vx, vy := p.vx, p.vy+float64(p.gravity*k.gravity[stage])
		if k.orbits {
			if k.Anchored {
				center = p.anchor
			}
			dx, dy := p.x-center.X, p.y-center.Y
			if square := float64(dx*dx) + float64(dy*dy); square > 0 {
				unit := 1 / math.Sqrt(square)
				out, round := p.radial*k.radial[stage]*unit, p.tangential*k.tangential[stage]*unit
				vx += float64(dx*out) - float64(dy*round)
				vy += float64(dy*out) + float64(dx*round)
			}
		}
		speed := k.speed[stage]
		p.vx, p.vy = vx, vy
		p.x += float64(vx * speed)
		p.y += float64(vy * speed)
		n++
	}
	return particles[:n]
}
