// Particles is a firework display. The nub or the d-pad moves a sparkler, and Cross
// sets off a shell where it is.
package main

import (
	"math"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/particle"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/launcher"
	screen "github.com/gopsp/gopsp/screen480x272"
)

type display struct {
	engine.Base
	sparkler *particle.System
	shells   []*particle.Effect
	sky      particle.Pool
	fired    int
}

// glow draws a soft white dot.
func glow() screen.Quad {
	s := screen.NewOffscreen(32, 32)
	s.Clear(0x00FFFFFF)
	for r := 16.0; r > 0; r-- {
		s.FillCircle(16, 16, r, screen.ARGB(uint8(min(1600/(r*r), 255)), 255, 255, 255))
	}
	return screen.NewTexture(s).Quad(0, 0, 32, 32).WithHotSpot(16, 16)
}

func (d *display) Create(*engine.Engine) error {
	sparks := particle.Emitter{
		Quad: glow(), Blend: screen.Additive(), Filter: screen.Linear,
		Rate: particle.Ramp(260), Duration: particle.Forever,
		Life: particle.Between(0.3, 1.1), Angle: particle.Between(0, 2*math.Pi), Speed: particle.Between(5, 45),
		Gravity: particle.Exactly(60), SizeCurve: particle.Ramp(0.35, 0.2, 0.1),
		Color: particle.Fade(screen.White, 0xFFFFC040, 0xFFFF6010, 0x00FF2000),
	}
	effect, err := particle.NewEffect(sparks)
	if err != nil {
		return err
	}
	d.sparkler = particle.NewSystem(effect, 1)
	d.sparkler.Start(120, 190)

	// A shell is a flash, a ring of stars, and glitter inside it.
	for _, c := range []screen.Color{0xFFFF4080, 0xFF40B0FF, 0xFF70FF70, 0xFFC070FF} {
		stars := sparks
		stars.Rate, stars.Duration, stars.Burst = nil, 0, 110
		stars.Life, stars.Speed = particle.Between(1.5, 1.9), particle.Between(95, 120)
		stars.SpeedCurve, stars.SizeCurve = particle.Ramp(1.3, 0.4, 0.2, 0.2), particle.Ramp(0.15, 0.45, 0.4, 0.3, 0.2)
		stars.Color = particle.Fade(c, c, c, c, c&0xFFFFFF)
		glitter := stars
		glitter.Speed, glitter.Size = particle.Between(10, 85), particle.Between(0.3, 0.6)
		glitter.Color.A = particle.Ramp(1, 1, 1, 0.3, 1, 0.2, 1, 0.1, 0.8, 0)
		flash := particle.Emitter{
			Quad: sparks.Quad, Blend: sparks.Blend, Filter: sparks.Filter, Burst: 1,
			Life: particle.Exactly(0.5), SizeCurve: particle.Ramp(3, 7), Color: particle.Fade(c&0xC0FFFFFF, 0),
		}
		shell, err := particle.NewEffect(flash, stars, glitter)
		if err != nil {
			return err
		}
		d.shells = append(d.shells, shell)
	}
	return nil
}

func (d *display) fire(at geom.Vec) {
	d.sky.Spawn(d.shells[d.fired%len(d.shells)], at.X, at.Y)
	d.fired++
}

var directions = []struct {
	button buttons.Button
	v      geom.Vec
}{{buttons.Left, geom.V(-1, 0)}, {buttons.Right, geom.V(1, 0)}, {buttons.Up, geom.V(0, -1)}, {buttons.Down, geom.V(0, 1)}}

func (d *display) Update(e *engine.Engine) error {
	in := e.Input()
	x, y := in.Nub()
	push := geom.V(float64(x)-128, float64(y)-128).Scale(1.0 / 128)
	if push.Len() < 0.2 { // a nub at rest is seldom at the very centre
		push = geom.Vec{}
	}
	for _, dir := range directions {
		if in.Held(dir.button) {
			push = push.Add(dir.v)
		}
	}
	at := d.sparkler.Position().Add(push.ClampLen(1).Scale(220 * e.Delta()))
	at = at.Clamp(geom.XYWH(0, 0, screen.Width, screen.Height))
	d.sparkler.MoveTo(at.X, at.Y)

	if in.Clicked(buttons.Cross) {
		d.fire(at)
	}
	if e.Frame()%40 == 0 {
		d.fire(geom.V(float64(90+d.fired*130%320), float64(60+e.Rand().IntN(50))))
	}
	d.sparkler.Update(e.Delta())
	d.sky.Update(e.Delta())
	return nil
}

func (d *display) Render(s *screen.Screen) {
	s.Clear(screen.Black)
	s.FillGradient(0, 0, screen.Width, screen.Height, 0xFF04040F, 0xFF04040F, 0xFF241840, 0xFF241840)
	d.sky.Draw(s)
	for i := range 24 { // a skyline
		s.FillRect(float64(20*i), screen.Height, 20, float64(-22-i*i*7%23), 0xFF06060C)
	}
	d.sparkler.Draw(s)
	font.Default().Tinted(0xFF9090B0).Draw(s, "Nub: move    ×: fire", 240, 254, font.Center)
}

var game = engine.Game{Name: "Particles", New: func() engine.App { return new(display) }}

func main() { launcher.Main(game) }
