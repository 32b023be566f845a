package main

import (
	"fmt"
	"strings"

	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/samples/blocks/internal/well"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// Lifetimes, in frames.
const (
	landingLife = 12
	sparkLife   = 36
	lanternLife = 130
	bannerLife  = 80
)

// effects is the sparks, flashes and banners of a game. They never change its course.
type effects struct {
	frame     int
	particles []particle

	landed  well.Piece // the last piece to settle
	dropped int        // how many rows it was dropped
	landing int        // frames that its flash has left
	jolt    float64    // how far the well is pushed down

	headline, detail string
	banner           int // frames that they have left
}

// A particle is a spark that falls or, if it has no colour, a lantern that rises.
type particle struct {
	at, speed geom.Vec
	color     screen.Color
	life      int
}

// update moves everything on by a frame, and starts what ev calls for.
func (f *effects) update(g *well.Game, ev well.Events) {
	f.frame++
	f.landing, f.banner, f.jolt = max(f.landing-1, 0), max(f.banner-1, 0), max(f.jolt-0.5, 0)
	alive := f.particles[:0]
	for _, p := range f.particles {
		p.at = p.at.Add(p.speed)
		if p.color == 0 {
			p.speed.Y -= 0.02
		} else {
			p.speed.Y += 0.08
		}
		if p.life--; p.life > 0 {
			alive = append(alive, p)
		}
	}
	f.particles = alive

	if ev.Locked.Shape != well.None {
		f.landed, f.dropped, f.landing = ev.Locked, ev.Dropped, landingLife
	}
	if ev.Dropped > 0 {
		f.jolt = 3
		for _, b := range ev.Locked.Blocks() {
			f.spark(b.X, b.Y, shapeColors[ev.Locked.Shape])
		}
	}
	if ev.Clear.Lines > 0 {
		f.announce(g, ev)
	}
	if g.Clearing > 0 {
		f.burn(g)
	}
}

// burnTime returns the value of Clearing at which column x of a full row goes:
// the middle first, and then outwards.
func burnTime(x int) int { return well.ClearDelay - 5 - 3*max(x-well.Width/2, well.Width/2-1-x) }

// burn turns the blocks whose time has come into sparks and lanterns.
func (f *effects) burn(g *well.Game) {
	for y, row := range g.Grid {
		for x, shape := range row {
			if !g.Grid.Full(y) || burnTime(x) != g.Clearing {
				continue
			}
			f.spark(x, y, shapeColors[shape])
			f.spark(x, y, gold)
			if (x+y)%2 == 0 {
				speed := geom.V(ratio(2*x-9, 6), -ratio(scatter(x+y, f.frame, 10), 12))
				f.particles = append(f.particles, particle{at: cellCenter(x, y), speed: speed, life: lanternLife})
			}
		}
	}
}

func (f *effects) spark(x, y int, c screen.Color) {
	n := len(f.particles)
	speed := geom.V(ratio(scatter(n, f.frame, 41)-20, 12), -ratio(scatter(f.frame, n, 30), 12))
	f.particles = append(f.particles, particle{at: cellCenter(x, y), speed: speed, color: c, life: sparkLife})
}

// announce raises a banner for a clear.
func (f *effects) announce(g *well.Game, ev well.Events) {
	c := ev.Clear
	f.jolt = float64(2 + c.Lines)
	f.headline = [...]string{"", "DOUBLE", "TRIPLE", "FESTIVAL!"}[c.Lines-1]
	switch {
	case c.Perfect:
		f.headline = "CLEAR SKY!"
	case c.Twist:
		f.headline = "TWIST!"
	}
	detail := []string{fmt.Sprint("+", c.Points)}
	if c.Combo > 0 {
		detail = append(detail, fmt.Sprint("combo x", c.Combo+1))
	}
	if ev.LevelUp {
		detail = append(detail, fmt.Sprint("LEVEL ", g.Level()))
	}
	f.detail, f.banner = strings.Join(detail, "\n"), bannerLife
}

// drawLanding draws the streak behind a dropped piece, and the flash as it settles.
func (f *effects) drawLanding(s *screen.Screen) {
	if f.landing == 0 {
		return
	}
	t, r := ratio(f.landing, landingLife), f.landed.Bounds()
	c := shapeColors[f.landed.Shape].Faded(0.4 * t)
	s.SetBlend(screen.Additive())
	x, y := cellCorner(r.Min.X, r.Min.Y-f.dropped)
	s.FillGradient(x, y, float64(r.Dx()*cell), float64(f.dropped*cell), c.Faded(0), c.Faded(0), c, c)
	for _, b := range f.landed.Blocks() {
		x, y := cellCorner(b.X, b.Y)
		s.FillRect(x, y, cell, cell, screen.White.Faded(0.5*t))
	}
	s.SetBlend(screen.Blend{})
}

// draw draws what flies in front of the well.
func (f *effects) draw(s *screen.Screen) {
	for _, p := range f.particles {
		if p.color == 0 {
			t := ratio(p.life, lanternLife)
			drawLantern(s, p.at.X, p.at.Y, geom.Lerp(0.4, 0.9, t), min(3*t, 0.9))
			continue
		}
		t := ratio(p.life, sparkLife)
		light(s, p.at.X, p.at.Y, 0.4, p.color.Faded(t))
		s.FillRect(p.at.X-1, p.at.Y-1, 2, 2, p.color.Mix(paper, t).Faded(2*t))
	}
	if f.banner > 0 {
		y, alpha := float64(68+f.banner/6), min(ratio(f.banner, 20), 1)
		write(s, large(gold.Faded(alpha)), f.headline, middle, y, font.Center)
		write(s, small(paper.Faded(alpha)), f.detail, middle, y+30, font.Center)
	}
}
