package tween

import (
	"math"

	"github.com/gopsp/gopsp/geom"
)

// An Ease is the way that a movement gathers and loses speed. An In starts gently, an Out ends
// gently, and an InOut does both. A value that is none of the constants counts as Linear.
type Ease uint8

// The eases. Sine is the gentlest, then Quad, then Cubic. Back pulls back or overshoots by a
// tenth, Elastic swings like a spring, and Bounce bounces like a ball.
const (
	Linear Ease = iota
	InSine
	OutSine
	InOutSine
	InQuad
	OutQuad
	InOutQuad
	InCubic
	OutCubic
	InOutCubic
	InBack
	OutBack
	InOutBack
	InElastic
	OutElastic
	InOutElastic
	InBounce
	OutBounce
	InOutBounce
)

// At returns how far a movement has come when a share t of its time has passed. That is exactly
// 0 for a t of 0 or less, or NaN, and exactly 1 from 1 on. Between them, Back and Elastic leave
// that range.
func (e Ease) At(t float64) float64 {
	switch {
	case !(t > 0):
		return 0
	case t >= 1:
		return 1
	case e == Linear || e > InOutBounce:
		return t
	}
	// The constants come in threes. An Out is its In backwards, and an InOut is half of each.
	in := e - (e-InSine)%3
	switch {
	case e == in:
		return in.easeIn(t)
	case e == in+1:
		return 1 - in.easeIn(1-t)
	case t < 0.5:
		return float64(in.easeIn(t+t) / 2)
	}
	return 1 - float64(in.easeIn(2-t-t)/2)
}

// easeIn is At for one of the In constants. The conversions stop the compiler from fusing a
// multiply and an add, which would round differently on arm64.
func (e Ease) easeIn(t float64) float64 {
	switch e {
	case InSine:
		return 1 - geom.Cos(float64(t*(math.Pi/2)))
	case InQuad:
		return float64(t * t)
	case InCubic:
		return float64(t * t * t)
	case InBack:
		const pull = 1.70154 // makes the dip a tenth deep
		return float64(t * t * (float64((pull+1)*t) - pull))
	case InElastic:
		const swings, growth = 3, 1024 // each swing is about ten times the one before
		size := (geom.Pow(growth, t) - 1) / (growth - 1)
		return float64(size * geom.Cos(float64((1-t)*(swings*2*math.Pi))))
	}
	return bounceHeight(1 - t)
}

// bounceHeight returns the height of a ball that is dropped from 1 at time 0. It bounces three
// times, each with half the speed of the one before, and lands for good at time 1.
func bounceHeight(t float64) float64 {
	t = float64(t * 2.75) // in units of the first fall: 1 + 1 + 1/2 + 1/4
	top, half := 0.0, 1.0 // the time of the top of an arc, and from there to the ground
	for range 3 {
		if t > top+half {
			top, half = top+float64(1.5*half), float64(half/2)
		}
	}
	return float64(half*half) - float64((t-top)*(t-top))
}
