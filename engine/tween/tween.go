// Package tween moves a number from one value to another in a given time, along a curve.
// The results have the same bits on every machine.
package tween

import "github.com/gopsp/gopsp/geom"

// A Tween is a number on its way from From to To. It is a plain value, which may be copied,
// compared and saved; assign a new one to start again. With only Seconds set, it is a timer.
// The zero Tween is done.
//
// To move a point or a colour, go from 0 to 1 and give the value to [geom.Vec.Lerp], or to a
// colour's Mix.
type Tween struct {
	From, To float64
	Seconds  float64 // how long it takes from From to To
	Ease     Ease    // the zero Ease is Linear
	Elapsed  float64 // the seconds so far; start below 0 for a delay
}

// Update moves t on by dt seconds, unless it is done. A dt that is not positive does nothing.
func (t *Tween) Update(dt float64) {
	if dt > 0 && !t.Done() {
		t.Elapsed += dt
	}
}

// Done reports whether Elapsed has reached Seconds. It allows for rounding, so a tween of half a
// second is done after 30 steps of 1.0/60, whose sum is a little less than 0.5.
func (t Tween) Done() bool {
	const rounding = 1e-7
	return !(t.Elapsed < t.Seconds-rounding)
}

// Value returns the number as it is now. Once t is done, that is exactly To.
func (t Tween) Value() float64 {
	switch {
	case t.Done():
		return t.To
	case t.Elapsed <= 0:
		return t.From
	}
	return geom.Lerp(t.From, t.To, t.Ease.At(t.Elapsed/t.Seconds))
}
