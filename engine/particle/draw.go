package particle

import (
	"math"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// maxPrescaled bounds the memory of a ladder, which grows with its cube.
const maxPrescaled = 128

// A prescaled particle's colour goes through this many shades, each of which lasts a few stages.
const (
	shades      = 64
	shadeStages = stages / shades
)

// prescale fills k.ladder and k.tinted. A scaled quad costs the screen several
// times what one that goes texel for pixel does.
func (k *kind) prescale() {
	w, h := k.Quad.Size()
	if w == 0 {
		return
	}
	k.quad = k.Quad.WithHotSpot(float64(w)/2, float64(h)/2)
	k.side = float64(max(w, h))
	size := k.birthSize()
	largest := max(math.Abs(size.Min), math.Abs(size.Max)) * k.SizeCurve.peak(1) * k.side
	k.ladder = make([]screen.Quad, min(geom.Int(largest), maxPrescaled-1)+2)
	for n := 1; n < len(k.ladder); n++ {
		wide, high := max(n*w/max(w, h), 1), max(n*h/max(w, h), 1)
		s := screen.NewOffscreen(wide, high)
		s.SetFilter(k.Filter)
		s.Draw(k.Quad.WithHotSpot(0, 0).Scaled(float64(wide)/float64(w), float64(high)/float64(h)), 0, 0)
		k.ladder[n] = screen.NewTexture(s).Quad(0, 0, wide, high).WithHotSpot(float64(wide)/2, float64(high)/2)
	}
	if k.variedColor {
		return
	}
	// This spares each particle its tinting as it is drawn.
	k.tinted = make([]screen.Quad, 0, shades*len(k.ladder))
	for shade := range shades {
		color := k.Color.at(float64(shade) / (shades - 1))
		for _, q := range k.ladder {
			k.tinted = append(k.tinted, q.Tinted(color))
		}
	}
}

// draw draws particles as they will be after ahead more steps, from 0 to 1.
func (k *kind) draw(s *screen.Screen, particles []particle, ahead float64) {
	s.SetBlend(k.Blend)
	if k.Prescaled {
		s.SetFilter(screen.Nearest)
	} else {
		s.SetFilter(k.Filter)
	}
	if k.tinted != nil {
		particles = k.drawTinted(s, particles, ahead)
	}
	for i := range particles {
		p := &particles[i]
		stage := p.stage()
		x, y := k.position(p, ahead)
		size := k.sizeOf(p, stage)
		rung, onLadder := k.rung(size)
		if onLadder && !k.variedColor {
			s.Draw(*k.tintedQuad(stage, rung), x, y)
			continue
		}
		color := k.colors[stage]
		if k.variedColor {
			color = k.colors[p.skip.a.from(stage)]&0xFF000000 | k.colors[p.skip.r.from(stage)]&0xFF0000 |
				k.colors[p.skip.g.from(stage)]&0xFF00 | k.colors[p.skip.b.from(stage)]&0xFF
		}
		switch {
		case onLadder:
			s.Draw(k.ladder[rung].Tinted(color), x, y)
		case k.turning:
			s.Draw(k.quad.Tinted(color).Scaled(size, size).Rotated(k.angle(p, ahead)), x, y)
		default:
			s.Draw(k.quad.Tinted(color).Scaled(size, size), x, y)
		}
	}
}

// drawTinted is the fast path of draw, for particles whose quads are in k.tinted. It works in batches,
// and looks up a batch's quads before it draws any, so that the processor can overlap the look-ups.
// It stops before a batch with a particle that is not on the ladder, and returns those not drawn.
func (k *kind) drawTinted(s *screen.Screen, particles []particle, ahead float64) []particle {
	var quads [16]*screen.Quad
	for len(particles) > 0 {
		batch := particles[:min(len(particles), len(quads))]
		for i := range batch {
			stage := batch[i].stage()
			rung, onLadder := k.rung(k.sizeOf(&batch[i], stage))
			if !onLadder {
				return particles
			}
			quads[i] = k.tintedQuad(stage, rung)
		}
		for i := range batch {
			x, y := k.position(&batch[i], ahead)
			s.Draw(*quads[i], x, y)
		}
		particles = particles[len(batch):]
	}
	return nil
}

// position returns where p will be after ahead more steps.
func (k *kind) position(p *particle, ahead float64) (x, y float64) {
	if ahead > 0 {
		d := ahead * k.speed[p.stage()]
		return p.x + float64(p.vx*d), p.y + float64(p.vy*d)
	}
	return p.x, p.y
}

func (k *kind) sizeOf(p *particle, stage uint8) float64 {
	return p.size * k.size[p.skip.size.from(stage)]
}

// rung returns the index in k.ladder of the quad for a size, and reports whether the ladder has one.
func (k *kind) rung(size float64) (rung int, onLadder bool) {
	if side := float64(size*k.side) + 0.5; side >= 0 && side < float64(len(k.ladder)) {
		return int(side), true
	}
	return 0, false
}

func (k *kind) tintedQuad(stage uint8, rung int) *screen.Quad {
	return &k.tinted[int(stage/shadeStages)*len(k.ladder)+rung]
}

// angle reads the curves themselves: a table's steps would show in a fast spin.
func (k *kind) angle(p *particle, ahead float64) float64 {
	t := p.spent + float64(ahead*p.pace)
	skipped := float64(p.skip.spin) / (stages - 1)
	spin := k.Spin.At(skipped + float64((1-skipped)*t))
	return k.Rotation.At(t) + float64(spin*(t/p.pace*stepTime))
}
