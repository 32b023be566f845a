package particle

import (
	"math"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// maxPrescaled bounds the memory of a ladder, which grows with its cube.
const maxPrescaled = 128

// A prescaled particle goes through this many shades, each for a few stages.
const (
	shades      = 64
	shadeStages = stages / shades
)

// prescale fills k.ladder. A scaled quad costs the screen several times what one
// that goes texel for pixel does, even in a frame that nobody looks at.
func (k *kind) prescale() {
	w, h := k.Quad.Size()
	if w == 0 {
		return
	}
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
	// Tinting a quad as it is drawn would take as long as the drawing.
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
	quad := k.Quad
	if k.Prescaled {
		w, h := quad.Size()
		quad = quad.WithHotSpot(float64(w)/2, float64(h)/2)
		s.SetFilter(screen.Nearest)
	} else {
		s.SetFilter(k.Filter)
	}
	for i := range particles {
		p := &particles[i]
		stage, x, y := p.stage(), p.x, p.y
		if ahead > 0 {
			d := ahead * k.speed[stage]
			x, y = x+float64(p.vx*d), y+float64(p.vy*d)
		}
		size := p.size * k.size[p.skip.size.from(stage)]
		side := float64(size*k.side) + 0.5
		onLadder := side >= 0 && side < float64(len(k.ladder))
		if onLadder && !k.variedColor {
			s.Draw(k.tinted[int(stage/shadeStages)*len(k.ladder)+int(side)], x, y)
			continue
		}
		color := k.colors[stage]
		if k.variedColor {
			color = k.colors[p.skip.a.from(stage)]&0xFF000000 | k.colors[p.skip.r.from(stage)]&0xFF0000 |
				k.colors[p.skip.g.from(stage)]&0xFF00 | k.colors[p.skip.b.from(stage)]&0xFF
		}
		switch {
		case onLadder:
			s.Draw(k.ladder[int(side)].Tinted(color), x, y)
		case k.turning:
			s.Draw(quad.Tinted(color).Scaled(size, size).Rotated(k.angle(p, ahead)), x, y)
		default:
			s.Draw(quad.Tinted(color).Scaled(size, size), x, y)
		}
	}
}

// angle reads the curves themselves: a table's steps would show in a fast spin.
func (k *kind) angle(p *particle, ahead float64) float64 {
	t := p.spent + float64(ahead*p.pace)
	skipped := float64(p.skip.spin) / (stages - 1)
	spin := k.Spin.At(skipped + float64((1-skipped)*t))
	return k.Rotation.At(t) + float64(spin*(t/p.pace*stepTime))
}
