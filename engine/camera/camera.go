// Package camera shows a part of a world that is larger than the screen.
//
// A [Camera] moves by whole pixels of the screen, and rounds as the screen rounds a sprite. So
// what it follows stands still at any speed, and sprites stay on their tiles.
package camera

import (
	"math"

	"github.com/gopsp/gopsp/engine/tween"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A Camera follows a point of the world. It is a plain value, whose fields may be changed at any
// time. The zero Camera shows the world from (0, 0), pixel for pixel.
type Camera struct {
	// Bounds, unless it is empty, is what the view stays within. Where it is smaller than the
	// view, it is centred.
	Bounds geom.Rect

	// Zoom is the pixels of the screen to one of the world. Unless it is above 0, it counts as 1.
	// Whole numbers keep pixel art even.
	Zoom float64

	// Slack is how far the target may stray from the middle, each way, before the camera moves.
	Slack geom.Vec

	// Lag is about how many seconds the camera trails behind its target. With 0 it keeps up.
	Lag float64

	placed bool
	center geom.Vec // the exact point that it looks at
	shown  geom.Vec // the same, rounded so as to keep in step with the target
	shake  tween.Tween
}

// LookAt puts p in the middle at once, as far as Bounds allows, as when a level begins.
func (c *Camera) LookAt(p geom.Vec) {
	if isFinite(p) {
		c.center = c.confine(p)
		c.shown, c.placed = c.center, true
	}
}

// Follow moves the camera towards target, and runs any shake, for a frame of dt seconds. Call it
// in each Update, once the target has moved. The first call is a [Camera.LookAt].
//
// The target is the point at which the hero is drawn, or one that is whole pixels from it.
func (c *Camera) Follow(target geom.Vec, dt float64) {
	c.shake.Update(dt)
	if !c.placed || !isFinite(target) {
		c.LookAt(target)
		return
	}
	slack := c.Snap(geom.V(math.Abs(c.Slack.X), math.Abs(c.Slack.Y)))
	goal := c.confine(c.center.Clamp(geom.Rect{Min: target.Sub(slack), Max: target.Add(slack)}))
	if !(c.Lag > 0) {
		c.center, c.shown = goal, goal
		return
	}
	if !(dt > 0) {
		return
	}
	// If the camera and the target were rounded apart, the gap between them would flicker by a
	// pixel. So it is the gap that is rounded, though the camera never steps back to keep it.
	moved := goal.Sub(c.center).Scale(1 - geom.Exp(-dt/c.Lag))
	c.center = c.center.Add(moved)
	inStep := c.Snap(target).Sub(c.Snap(target.Sub(c.center)))
	c.shown = geom.V(onward(c.shown.X, inStep.X, moved.X), onward(c.shown.Y, inStep.Y, moved.Y))
	// A camera that has come to rest takes its place exactly, and then stays there.
	const rest = 1.0 / 64
	if math.Abs(goal.X-c.center.X) < rest {
		c.center.X, c.shown.X = goal.X, goal.X
	}
	if math.Abs(goal.Y-c.center.Y) < rest {
		c.center.Y, c.shown.Y = goal.Y, goal.Y
	}
}

// onward returns next if that lies in the given direction from now, and else now.
func onward(now, next, direction float64) float64 {
	if (next-now)*direction > 0 {
		return next
	}
	return now
}

func isFinite(p geom.Vec) bool { return math.Abs(p.X)+math.Abs(p.Y) <= math.MaxFloat64 }

// Shake jolts the picture by up to so many pixels of the screen, dying away over so many seconds.
// It is [Camera.Follow] that runs it, so have a camera that stands still follow a fixed point.
// It does not cut short a stronger shake, and uses no random numbers. The view may then reach
// past Bounds.
func (c *Camera) Shake(pixels, seconds float64) {
	if pixels >= c.shake.Value() {
		c.shake = tween.Tween{From: pixels, Seconds: seconds}
	}
}

// Apply sets the screen's transform, so that what is drawn next is at positions of the world. Put
// it between [screen.Screen.Push] and Pop. An offscreen of the screen's size takes it too.
func (c *Camera) Apply(s *screen.Screen) {
	origin := c.origin()
	s.Translate(origin.X, origin.Y)
	s.Scale(c.zoom(), c.zoom())
}

// View returns the part of the world that is on the screen.
func (c *Camera) View() geom.Rect {
	return geom.Rect{Min: c.ToWorld(geom.Vec{}), Max: c.ToWorld(geom.V(screen.Width, screen.Height))}
}

// ToScreen returns where on the screen a point of the world is.
func (c *Camera) ToScreen(p geom.Vec) geom.Vec { return p.Scale(c.zoom()).Add(c.origin()) }

// ToWorld returns the point of the world that is at a point of the screen.
func (c *Camera) ToWorld(p geom.Vec) geom.Vec { return c.unzoom(p.Sub(c.origin())) }

// Snap returns the nearest point of the world that falls between pixels of the screen. Draw a
// hero at Snap of his position if his hot spot does not, as at the middle of an odd width:
// otherwise he rounds at other moments than the camera, and shakes.
func (c *Camera) Snap(p geom.Vec) geom.Vec { return c.unzoom(c.pixel(p)) }

func (c *Camera) zoom() float64 {
	if c.Zoom > 0 {
		return c.Zoom
	}
	return 1
}

func (c *Camera) unzoom(p geom.Vec) geom.Vec { return geom.V(p.X/c.zoom(), p.Y/c.zoom()) }

// pixel zooms p, and rounds it as the screen does the corner of a sprite: down to a sixteenth,
// forgiving the rounding of floats, and then to the nearest pixel with halves going down.
func (c *Camera) pixel(p geom.Vec) geom.Vec {
	const upFrom = 9.0/16 - 1.0/(1<<24)
	p = p.Scale(c.zoom())
	return geom.V(math.Floor(p.X+(1-upFrom)), math.Floor(p.Y+(1-upFrom)))
}

// origin returns where on the screen the world's (0, 0) is, in whole pixels.
func (c *Camera) origin() geom.Vec {
	middle := geom.V(screen.Width/2, screen.Height/2)
	shown := c.shown
	if !c.placed {
		shown = c.unzoom(middle)
	}
	return middle.Sub(c.pixel(c.confine(shown))).Add(c.jolt())
}

// jolt returns how far the shake moves the picture. The two waves never fall into step.
func (c *Camera) jolt() geom.Vec {
	if c.shake.Done() {
		return geom.Vec{}
	}
	reach, t := c.shake.Value(), c.shake.Elapsed
	return geom.V(math.Round(reach*geom.Cos(float64(131*t))), math.Round(reach*geom.Sin(float64(103*t))))
}

// confine returns the nearest point to p that the camera may look at.
func (c *Camera) confine(p geom.Vec) geom.Vec {
	if c.Bounds.Empty() {
		return p
	}
	half, middle := c.unzoom(geom.V(screen.Width/2, screen.Height/2)), c.Bounds.Center()
	low, high := c.Bounds.Min.Add(half), c.Bounds.Max.Sub(half)
	if low.X > high.X {
		low.X, high.X = middle.X, middle.X
	}
	if low.Y > high.Y {
		low.Y, high.Y = middle.Y, middle.Y
	}
	return p.Clamp(geom.Rect{Min: low, Max: high})
}
