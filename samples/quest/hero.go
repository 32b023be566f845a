package main

import (
	"math"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/sprite"
	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/engine/tween"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A body is what the hero and the foes have in common.
type body struct {
	at     geom.Vec // between its feet
	health int
	sprite sprite.Sprite

	knock   geom.Vec    // the velocity that the last blow gave it
	reeling tween.Tween // how much of that blow is left, from 1 to 0
}

// move moves b at a speed in pixels a second, as far as the walls allow. After a blow, the knock
// takes the place of that speed, and gives way to it again as b stops reeling.
func (b *body) move(level *tilemap.Map, speed geom.Vec, dt float64) {
	speed = speed.Lerp(b.knock, b.reeling.Value())
	b.reeling.Update(dt)
	b.sprite.Update(dt)
	if speed != (geom.Vec{}) {
		moved, _, _ := level.Move(b.feet(), speed.Scale(dt))
		b.at = b.at.Add(moved.Min.Sub(b.feet().Min))
	}
}

func (b *body) feet() geom.Rect { return geom.XYWH(b.at.X-5, b.at.Y-4, 10, 8) }

// hurt takes one from b's health, and knocks it away from a point.
func (b *body) hurt(from geom.Vec, speed float64) {
	b.health--
	b.knock, b.reeling = b.at.Sub(from).Normalize().Scale(speed), tween.Tween{From: 1, Seconds: 0.3, Ease: tween.InQuad}
}

// A pose is what the hero is doing.
type pose int

const (
	standing pose = iota
	walking
	swinging
)

// heroAnimations has the tags of each pose: down, up and to the side.
var heroAnimations = [...][3]string{
	standing: {"stand-down", "stand-up", "stand-side"},
	walking:  {"walk-down", "walk-up", "walk-side"},
	swinging: {"swing-down", "swing-up", "swing-side"},
}

const (
	walkSpeed  = 80 // pixels a second
	swordReach = 13 // from the hero to the middle of the arc, and from there to its edge
)

type hero struct {
	body
	facing geom.Vec // one of the four directions
	pose   pose
	tag    string      // of the animation
	safe   tween.Tween // nothing hurts him until it is done
}

func (p *playScene) updateHero(a *app, e *engine.Engine, swing bool) {
	h, steer := &p.hero, geom.V(e.Input().Direction()).ClampLen(1)
	h.safe.Update(e.Delta())
	switch {
	case h.pose == swinging && !h.sprite.Done():
		steer = steer.Scale(0.3)
	case swing:
		h.turn(steer)
		h.tag = "" // even straight after another swing, the animation starts again
		h.animate(a, swinging)
		a.playVaried(e, "swing.ogg")
	case steer != geom.Vec{}:
		h.turn(steer)
		h.animate(a, walking)
	default:
		h.animate(a, standing)
	}
	frame := h.sprite.Frame()
	h.move(p.level, h.roundCorner(p.level, steer).Scale(walkSpeed), e.Delta())
	if now := h.sprite.Frame(); h.pose == walking && now != frame && now%2 == 1 {
		a.playVaried(e, "step.ogg")
	}
}

// turn faces the hero the way that he is steered. On a diagonal, he keeps facing one of its two
// directions if he already does.
func (h *hero) turn(steer geom.Vec) {
	switch {
	case h.facing.Dot(steer) >= 0.6*steer.Len():
	case math.Abs(steer.X) > math.Abs(steer.Y):
		h.facing = geom.V(math.Copysign(1, steer.X), 0)
	default:
		h.facing = geom.V(0, math.Copysign(1, steer.Y))
	}
}

// roundCorner steers the hero aside if he is walking into the very edge of a wall.
func (h *hero) roundCorner(level *tilemap.Map, steer geom.Vec) geom.Vec {
	if ahead := h.feet().Translate(h.facing); steer.Dot(h.facing) > 0.9*steer.Len() && level.SolidIn(ahead) {
		for _, pixels := range [...]float64{3, -3, 7, -7} {
			if aside := h.facing.Perp().Scale(pixels); !level.SolidIn(ahead.Translate(aside)) {
				return steer.Add(aside.Normalize()).ClampLen(steer.Len())
			}
		}
	}
	return steer
}

// animate sets the hero's pose, and starts its animation unless that is already playing.
func (h *hero) animate(a *app, now pose) {
	tag := heroAnimations[now][2]
	if h.facing.Y > 0 {
		tag = heroAnimations[now][0]
	} else if h.facing.Y < 0 {
		tag = heroAnimations[now][1]
	}
	if h.pose = now; tag != h.tag {
		h.tag, h.sprite = tag, a.sprites[tag]
	}
}

// cuts reports whether the hero's sword is passing through a circle.
func (h *hero) cuts(center geom.Vec, radius float64) bool {
	return h.pose == swinging && h.at.Add(h.facing.Scale(swordReach-2)).Dist(center) < swordReach+radius
}

func (h *hero) quad() screen.Quad {
	q := h.sprite.Quad().Flashed(rose, h.reeling.Value())
	if h.facing.X < 0 {
		q = q.FlippedX()
	}
	if !h.safe.Done() && geom.Int(h.safe.Elapsed*12)%2 == 1 {
		q = q.Tinted(screen.White.Faded(0.4))
	}
	return q
}
