package particle

import (
	"errors"
	"fmt"
	"math"
	"slices"

	screen "github.com/gopsp/gopsp/screen480x272"
)

// Forever is the Duration or Runs of an emitter that goes on until it is stopped.
const Forever = -1

const (
	defaultLimit = 500
	maxLimit     = 10000
	maxEmitters  = 32
	maxKeys      = 256
	maxNumber    = 1e6 // keeps every sum and product finite, and every count in an int32
)

// A Shape is where particles are born, about the system's position.
type Shape uint8

// The shapes.
const (
	Box  Shape = iota // anywhere in Width by Height; with zeros, on a line or at a point
	Ring              // on the ellipse that is Width by Height across, heading outwards
)

// An Emitter describes one kind of particle: when it is born, how it moves and how
// it looks. Units are pixels, seconds, and radians clockwise from the right. No
// number may be beyond a million either way.
type Emitter struct {
	// Quad is a particle's picture, usually white with its hot spot in the middle.
	Quad   screen.Quad
	Blend  screen.Blend
	Filter screen.Filter

	// Prescaled makes [NewEffect] scale Quad to each size in whole pixels, up to 128
	// a side. Particles then land on whole pixels, change colour in 64 steps, and
	// draw several times faster. They cannot turn, the hot spot is the middle, and
	// Quad itself must be neither scaled nor rotated.
	Prescaled bool

	Burst    int     // particles born at the start of each run
	Rate     Curve   // particles a second, over the seconds of a run
	Duration float64 // of a run, or Forever
	Runs     int     // how many, one after the other, or Forever; 0 means 1
	Limit    int     // of live particles, up to 10,000; 0 means 500

	Shape         Shape
	Width, Height float64

	Life  Range
	Angle Range // of flight; a Ring ignores it
	Speed Range
	Size  Range // scales Quad; zero means 1

	// Trailing measures Angle from the way the system has come, while it moves.
	Trailing bool

	// Accelerations: down, away from the system, and clockwise about it.
	Gravity, Radial, Tangential Range

	// Anchored makes Radial and Tangential act about where the system was at the
	// particle's birth, not where it is now.
	Anchored bool

	// These curves multiply the number of the same name over a particle's life,
	// from time 0 to time 1. An empty one changes nothing.
	SpeedCurve, SizeCurve, GravityCurve, RadialCurve, TangentialCurve Curve

	// A particle is drawn turned by Rotation, plus Spin times its age in seconds.
	// Both are curves over its life.
	Rotation, Spin Curve

	Color Gradient // tints Quad
	Vary  Variation
}

// A Variation makes particles differ. Each skips a random part of a curve, up to
// the given fraction from 0 to 1, and spends its life on the rest. Red, green and
// blue skip separately.
type Variation struct{ Size, Spin, Color, Alpha float64 }

type namedCurve struct {
	name  string
	curve *Curve
}

func (e *Emitter) curves() []namedCurve {
	return []namedCurve{
		{"Rate", &e.Rate}, {"SpeedCurve", &e.SpeedCurve}, {"SizeCurve", &e.SizeCurve},
		{"GravityCurve", &e.GravityCurve}, {"RadialCurve", &e.RadialCurve}, {"TangentialCurve", &e.TangentialCurve},
		{"Rotation", &e.Rotation}, {"Spin", &e.Spin},
		{"Color.R", &e.Color.R}, {"Color.G", &e.Color.G}, {"Color.B", &e.Color.B}, {"Color.A", &e.Color.A},
	}
}

// clone returns a copy of e that shares no keys with it.
func (e Emitter) clone() Emitter {
	for _, c := range e.curves() {
		*c.curve = slices.Clone(*c.curve)
	}
	return e
}

func (e *Emitter) turns() bool { return e.Rotation.peak(0) != 0 || e.Spin.peak(0) != 0 }

// check reports the first field of e that a system could not run.
func (e *Emitter) check() error {
	for _, f := range []struct {
		name      string
		r         Range
		low, high float64
	}{
		{"Burst", Exactly(float64(e.Burst)), 0, maxNumber},
		{"Duration", Exactly(e.Duration), Forever, maxNumber},
		{"Runs", Exactly(float64(e.Runs)), Forever, maxNumber},
		{"Limit", Exactly(float64(e.Limit)), 0, maxLimit},
		{"Shape", Exactly(float64(e.Shape)), 0, float64(Ring)},
		{"Width", Exactly(e.Width), 0, maxNumber},
		{"Height", Exactly(e.Height), 0, maxNumber},
		{"Life", e.Life, 0, maxNumber},
		{"Angle", e.Angle, -maxNumber, maxNumber},
		{"Speed", e.Speed, -maxNumber, maxNumber},
		{"Size", e.Size, -maxNumber, maxNumber},
		{"Gravity", e.Gravity, -maxNumber, maxNumber},
		{"Radial", e.Radial, -maxNumber, maxNumber},
		{"Tangential", e.Tangential, -maxNumber, maxNumber},
		{"Vary", Range{e.Vary.Size, e.Vary.Spin}, 0, 1},
		{"Vary", Range{e.Vary.Color, e.Vary.Alpha}, 0, 1},
	} {
		for _, v := range []float64{f.r.Min, f.r.Max} {
			if err := within(f.name, v, f.low, f.high); err != nil {
				return err
			}
		}
	}
	for _, c := range e.curves() {
		if err := c.curve.check(); err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
	}
	switch {
	case e.Duration < 0 && e.Duration != Forever:
		return fmt.Errorf("negative Duration %g is not Forever", e.Duration)
	case e.Prescaled && e.turns():
		return errors.New("a Prescaled particle cannot have Rotation or Spin")
	}
	return nil
}

func (c Curve) check() error {
	if len(c) > maxKeys {
		return fmt.Errorf("%d keys, over the limit of %d", len(c), maxKeys)
	}
	last := 0.0
	for i, k := range c {
		if err := k.check(last); err != nil {
			return fmt.Errorf("key %d: %w", i, err)
		}
		last = k.Time
	}
	return nil
}

// check reports whether k can follow a key at time last.
func (k Key) check(last float64) error {
	if err := within("time", k.Time, 0, maxNumber); err != nil {
		return err
	}
	if k.Time < last {
		return fmt.Errorf("time %g comes after %g: keys must be in order", k.Time, last)
	}
	return within("value", k.Value, -maxNumber, maxNumber)
}

func within(name string, v, low, high float64) error {
	if math.IsNaN(v) || v < low || v > high {
		return fmt.Errorf("%s is %.7g, want %.7g to %.7g", name, v, low, high)
	}
	return nil
}
