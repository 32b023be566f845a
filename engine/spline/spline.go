// Package spline is smooth paths through points, for things to move along.
//
// A path is a uniform Catmull-Rom spline, made in code or read from one of JGE's
// .spl files. A place on it is a distance from its start, so what adds
// speed*dt to its distance in each frame moves at an even speed, however the
// points are spaced.
//
// Time and memory depend on the number of points and not on their values. Any
// number is safe to pass: a path with a NaN or an infinity among its points
// has a length of NaN.
package spline

import (
	"math"
	"slices"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// steps is the number of pieces in which each segment is measured and drawn.
const steps = 16

// A Spline is a path. It never changes, so any number of sprites and goroutines
// may share one. The zero Spline stays at the origin.
type Spline struct {
	points   []geom.Vec
	closed   bool
	segments []segment
	outline  []geom.Vec // the start, and the end of every piece
	marks    []float64  // the distance to each point of outline
}

// New returns the path from the second point to the last but one, as in JGE.
// The first and last points only steer its ends. With fewer than four points it
// has no length, and stays at the second, or the only one.
func New(points ...geom.Vec) *Spline { return build(slices.Clone(points), false) }

// Through returns the path from the first point to the last, through all the others.
func Through(points ...geom.Vec) *Spline {
	n := len(points)
	if n < 2 {
		return New(points...)
	}
	before := points[0].Add(points[0].Sub(points[1]))
	after := points[n-1].Add(points[n-1].Sub(points[n-2]))
	return build(slices.Concat([]geom.Vec{before}, points, []geom.Vec{after}), false)
}

// Loop returns the closed path from the first point, through all the others and
// smoothly back. Distances along it wrap round, in both directions.
func Loop(points ...geom.Vec) *Spline {
	n := len(points)
	if n < 2 {
		return New(points...)
	}
	return build(slices.Concat(points[n-1:], points, points[:2]), true)
}

// build measures the path that [New] describes. It keeps points.
func build(points []geom.Vec, closed bool) *Spline {
	p := &Spline{points: points, closed: closed}
	n := len(points) - 3
	if n < 1 {
		return p
	}
	p.segments = make([]segment, n)
	p.outline = append(make([]geom.Vec, 0, n*steps+1), points[1])
	p.marks = make([]float64, 1, n*steps+1)
	total := 0.0
	for i := range p.segments {
		g := &p.segments[i]
		*g = newSegment(points[i], points[i+1], points[i+2], points[i+3])
		for j := range steps {
			total += g.length(stepTime(j), stepTime(j+1))
			p.marks = append(p.marks, total)
			p.outline = append(p.outline, g.at(stepTime(j+1)))
		}
	}
	if math.IsInf(total, 0) {
		p.marks[n*steps] = math.NaN()
	}
	return p
}

// stepTime returns the parameter at which piece j of a segment starts.
func stepTime(j int) float64 { return float64(float64(j) / steps) }

// Scaled returns a copy of p with the coordinates of its points multiplied by x and y.
func (p *Spline) Scaled(x, y float64) *Spline {
	points := p.Points()
	for i, v := range points {
		points[i] = geom.V(float64(v.X*x), float64(v.Y*y))
	}
	return build(points, p.closed)
}

// Points returns a copy of the control points, as [New] takes them: the first
// and the last are those that steer the ends.
func (p *Spline) Points() []geom.Vec { return slices.Clone(p.points) }

// Len returns the length of p.
func (p *Spline) Len() float64 {
	if len(p.marks) == 0 {
		return 0
	}
	return p.marks[len(p.marks)-1]
}

// At returns the point at a distance along p. Unless p is a [Loop], a distance
// before the start or past the end gives that end.
func (p *Spline) At(distance float64) geom.Vec {
	switch {
	case len(p.points) == 0:
		return geom.Vec{}
	case len(p.segments) == 0:
		return p.points[min(1, len(p.points)-1)]
	}
	g, t := p.locate(distance)
	return g.at(t)
}

// Heading returns the direction of travel at the point that [Spline.At] gives, in
// radians clockwise from the right, as [screen.Quad.Rotated] takes it. On a path
// with no length it is 0.
func (p *Spline) Heading(distance float64) float64 {
	if p.Len() == 0 {
		return 0
	}
	g, t := p.locate(distance)
	return g.direction(t).Angle()
}

// locate returns the segment and the parameter at a distance. A NaN counts as 0.
func (p *Spline) locate(distance float64) (*segment, float64) {
	total := p.Len()
	if !(total > 0) {
		return &p.segments[0], 0
	}
	if p.closed {
		if distance = math.Mod(distance, total); distance < 0 {
			distance += total
		}
	}
	if !(distance > 0) {
		distance = 0
	}
	distance = min(distance, total)

	// Repeated points make pieces of no length, which have no direction. Looking
	// for the first mark that is above 0 and not short of distance skips them.
	end, _ := slices.BinarySearch(p.marks, max(distance, math.SmallestNonzeroFloat64))
	i := end - 1
	g, j := &p.segments[i/steps], i%steps
	return g, g.advance(stepTime(j), stepTime(j+1), distance-p.marks[i], p.marks[end]-p.marks[i])
}

// Draw draws p as a line one pixel thick.
func (p *Spline) Draw(s *screen.Screen, c screen.Color) { s.DrawPolyline(p.outline, c) }
