package camera_test

import (
	"image"
	"math"
	"testing"

	"github.com/gopsp/gopsp/engine/camera"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const dt = 1.0 / 60

// corner draws a sprite of 3x3 through c, and returns its top left pixel on the screen.
func corner(t *testing.T, c *camera.Camera, hotSpot float64, at geom.Vec) image.Point {
	t.Helper()
	// The window onto the screen is small, so as to be quick to search.
	near := c.ToScreen(at)
	from := image.Pt(int(near.X)-12, int(near.Y)-12)
	art, s := screen.NewOffscreen(3, 3), screen.NewOffscreen(24, 24)
	art.Clear(screen.White)
	s.Translate(float64(-from.X), float64(-from.Y))
	c.Apply(s)
	s.Draw(art.Quad().WithHotSpot(hotSpot, hotSpot), at.X, at.Y)
	for i := range 24 * 24 {
		if s.At(i%24, i/24) == screen.White {
			return from.Add(image.Pt(i%24, i/24))
		}
	}
	t.Fatalf("a sprite at %v is not drawn near %v", at, near)
	return image.Point{}
}

func TestFollowedHeroStandsStillAndSpritesStayOnTheirTiles(t *testing.T) {
	for _, c := range []camera.Camera{{}, {Zoom: 2}, {Zoom: 3, Slack: geom.V(10.3, 7)}, {Lag: 0.1}, {Zoom: 2, Lag: 0.13, Slack: geom.V(8, 8)}} {
		for _, speed := range []float64{1.5, -1.5, 0.45, 1.0 / 16, 80.0 / 60, -2.1} {
			c.LookAt(geom.Vec{})
			var hero geom.Vec
			var first [3]image.Point
			// Before frame 0, the hero runs out of the slack, and then walks until the lag is steady.
			for frame := -200; frame < 64; frame++ {
				step := geom.V(speed, speed/2)
				if frame < -120 {
					step = step.Scale(3)
				}
				hero = hero.Add(step)
				before := c.View()
				if c.Follow(hero, dt); (c.View().Min.X-before.Min.X)*speed < 0 {
					t.Fatalf("%+v, speed %v: the view steps back in frame %d", c, speed, frame)
				}
				if frame < 0 {
					continue
				}
				tile := geom.V(math.Floor(hero.X), math.Floor(hero.Y))
				now := [...]image.Point{
					corner(t, &c, 1, hero), corner(t, &c, 1.5, c.Snap(hero)),
					corner(t, &c, 0.45, tile).Sub(corner(t, &c, 0, tile)),
				}
				if frame == 0 {
					first = now
				} else if now != first {
					t.Fatalf("%+v, speed %v: the hero, a snapped one and a sprite on its tile went from %v to %v", c, speed, first, now)
				}
			}
		}
	}
}

func TestViewKeepsToItsBounds(t *testing.T) {
	for _, c := range []struct {
		camera camera.Camera
		target geom.Vec
		want   geom.Rect
	}{
		{camera.Camera{}, geom.V(-100, 36), geom.XYWH(-340, -100, 480, 272)},
		{camera.Camera{Zoom: math.NaN()}, geom.V(math.NaN(), 0), geom.XYWH(0, 0, 480, 272)},
		{camera.Camera{Zoom: 2}, geom.V(0, math.Inf(1)), geom.XYWH(0, 0, 240, 136)},
		{camera.Camera{Zoom: 2, Bounds: geom.XYWH(-8, 0, 1008, 500)}, geom.V(-99, 999), geom.XYWH(-8, 364, 240, 136)},
		{camera.Camera{Bounds: geom.XYWH(0, 0, 100, 1000)}, geom.V(7, 500), geom.XYWH(-190, 364, 480, 272)},
	} {
		if c.camera.Follow(c.target, dt); c.camera.View() != c.want {
			t.Errorf("%+v: the view is %v, want %v", c.camera, c.camera.View(), c.want)
		}
	}
}

func TestSlackAndLagHoldTheCameraBack(t *testing.T) {
	c := camera.Camera{Slack: geom.V(20, 10), Lag: 0.5}
	c.LookAt(geom.Vec{})
	for _, step := range []struct {
		target geom.Vec
		frames int
		want   geom.Vec
	}{
		{geom.V(20, -10), 60, geom.V(0, 0)},
		{geom.V(120, 0), 30, geom.V(63, 0)}, // 1 - 1/e of the way
		{geom.V(120, 0), 600, geom.V(100, 0)},
	} {
		for range step.frames {
			c.Follow(step.target, dt)
		}
		if got := c.View().Center(); got != step.want {
			t.Errorf("%+v: the middle is %v", step, got)
		}
	}
}

func TestShakeDiesAwayAndConversionsFollowIt(t *testing.T) {
	c, target := camera.Camera{Zoom: 2}, geom.V(50, 60)
	c.Shake(6, 0.5)
	c.Shake(1, 9)
	places := map[geom.Vec]bool{}
	for frame := range 40 {
		c.Follow(target, dt)
		at := c.ToScreen(target)
		jolt, reach := at.Sub(geom.V(240, 136)), math.Ceil(max(0, 6*(1-float64(frame+1)/30)))
		if math.Abs(jolt.X) > reach || math.Abs(jolt.Y) > reach || c.ToWorld(at) != target {
			t.Errorf("frame %d: the jolt is %v, and the target comes back as %v", frame, jolt, c.ToWorld(at))
		}
		if got := corner(t, &c, 0, target); got != image.Pt(int(at.X), int(at.Y)) {
			t.Errorf("frame %d: the target is drawn at %v, not %v", frame, got, at)
		}
		places[at] = true
	}
	if len(places) < 12 {
		t.Errorf("the picture was in only %d places", len(places))
	}
}
