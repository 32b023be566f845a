// Package camera shows a part of a world that is larger than the screen.
//
// A [Camera] moves by whole pixels of the screen, and rounds as the screen rounds a sprite. So a
// hero whom it follows does not jitter at any speed, and sprites stay on their tiles.
//
// Positions and distances are in pixels of the world, unless they are said to be of the screen.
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
	// Bounds is the part of the world that the view stays within. An empty rectangle means no
	// limit. Bounds that are narrower or lower than the view are centred in it.
	Bounds geom.Rect

	// Zoom is how many pixels of the screen one pixel of the world takes. Zero or less means 1.
	// Whole numbers keep pixel art even.
	Zoom float64

	// Slack is how far the target may stray from the middle of the view, across and up or down,
	// before the camera moves.
	Slack geom.Vec

	// Lag is about how many seconds the camera trails behind its target. With 0 it keeps up.
	Lag float64

	placed bool        // LookAt has been called
	center geom.Vec    // the exact point that the camera looks at
	shown  geom.Vec    // center, rounded so as to keep in step with the target
	shake  tween.Tween // the reach of the shake, in pixels of the screen
}

// LookAt puts p in the middle of the view at once, as far as Bounds allows. Call it when a level
// begins. It ignores a point that is infinite or NaN.
func (c *Camera) LookAt(p geom.Vec) {
	if isFinite(p) {
		c.center = c.confine(p)
		c.shown, c.placed = c.center, true
	}
}

// Follow moves the camera towards target, and runs any shake, for a frame of dt seconds. Call it
// in each Update, once the target has moved. The first call is a [Camera.LookAt].
//
// To keep a hero from jittering, make the target the point at which he is drawn, or one that is
// a whole number of pixels from there.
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
	if dt > 0 {
		c.trail(target, goal, dt)
	}
}

// trail moves a camera that has Lag a part of the way to goal, which is where it would be with none.
func (c *Camera) trail(target, goal geom.Vec, dt float64) {
	// If the camera and the target were each rounded by itself, the gap between them would flicker
	// by a pixel. So the gap is rounded instead, unless that would move the camera backwards.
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

// Shake shakes the picture by up to the given pixels of the screen, dying away over the given
// seconds. The view may then reach past Bounds. A stronger shake that is still running goes on
// instead. Shaking uses no random numbers.
//
// Only [Camera.Follow] runs the shake, so a camera that stands still must follow a fixed point.
func (c *Camera) Shake(pixels, seconds float64) {
	if pixels >= c.shake.Value() {
		c.shake = tween.Tween{From: pixels, Seconds: seconds}
	}
}

// Apply adds the camera to the transform of s, so that what is drawn next is at positions of the
// world. Call it between [screen.Screen.Push] and Pop. It also works on an offscreen of the
// screen's size, such as a layer of light.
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

// Snap returns the point of the world nearest to p that is on a corner of the screen's pixels.
//
// It is for a hero whose hot spot is in the middle of a pixel, as the centre of a picture of odd
// width is. Draw him at Snap of his position. Otherwise he and the camera step to the next pixel
// in different frames, and he jitters.
func (c *Camera) Snap(p geom.Vec) geom.Vec { return c.unzoom(c.pixel(p)) }

func (c *Camera) zoom() float64 {
	if c.Zoom > 0 {
		return c.Zoom
	}
	return 1
}

func (c *Camera) unzoom(p geom.Vec) geom.Vec { return geom.V(p.X/c.zoom(), p.Y/c.zoom()) }

// pixel zooms p, and rounds it as the screen rounds the corner of a sprite. The screen rounds down
// to a sixteenth, and then to the nearest pixel with halves going down. So a fraction goes up from
// 9/16, less a little that the screen allows for the error of floats.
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
	return middle.Sub(c.pixel(c.confine(shown))).Add(c.shakeOffset())
}

// shakeOffset returns how far the shake moves the picture. The waves across and down have
// unrelated speeds, so that the movement looks random.
func (c *Camera) shakeOffset() geom.Vec {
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
