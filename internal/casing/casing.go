// Package casing draws the handheld around its screen, and tells which of its
// controls the player's fingers are on.
//
// A layout places the screen and the controls for the host's shape. A design turns
// that into a stack of layers, some of which show only while a button is held, and
// a press repaints the stack, from sprites, within that button's rectangle.
package casing

import (
	"image"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
)

// Width and Height are the size that suits the casing when its screen is 480x272.
const (
	Width  = 760
	Height = 340
)

// maxPixels bounds the picture, and so the time that a resize takes.
const maxPixels = 1 << 22

// Controls are the state of the casing's moving parts.
type Controls struct {
	Buttons    buttons.Button
	NubX, NubY uint8 // 128 at rest
	Home       bool
}

const nubRest = 128

// widestControl is in a layout's units. No sprite that is wider keeps its pixels.
const widestControl = 130

// Within this package HOME and the nub are buttons too. The nub is held while it
// is off centre.
const (
	home buttons.Button = 1 << 29
	nub  buttons.Button = 1 << 30
)

func (c Controls) held() buttons.Button {
	b := c.Buttons & buttons.All
	if c.Home {
		b |= home
	}
	if c.NubX != nubRest || c.NubY != nubRest {
		b |= nub
	}
	return b
}

// A Casing is the device as drawn for one size of host.
type Casing struct {
	layout   layout
	ground   bool // the device lies on an opaque background
	sprites  []sprite
	picture  *image.RGBA // nil until the first Draw
	shown    Controls
	pointers []pointer // oldest first
}

// New returns a casing for a host of w by h pixels. Above four million pixels the
// picture is a half, a third or less of that size, for the host to enlarge.
//
// Before it returns, New calls label for the name of the key that does each
// control's action, which is "" if there is none. A nil label is for a touch screen: there
// are no key caps, and the controls are as large as fits.
func New(w, h int, label func(buttons.Action) string) *Casing {
	size := image.Pt(max(w, 1), max(h, 1))
	for n := 2; size.X > maxPixels/size.Y; n++ {
		size = image.Pt(max(w/n, 1), max(h/n, 1))
	}
	return newCasing(size, label, true)
}

// Unlabeled returns a casing with no key caps, around a screen of exactly zoom times its own
// size. If ground is false, all around the device is transparent. Such a casing can be drawn only
// once, since a repaint relies on an opaque ground to cover the old pixels.
func Unlabeled(zoom int, ground bool) *Casing {
	return newCasing(image.Pt(Width, Height).Mul(zoom), noLabel, ground)
}

func noLabel(buttons.Action) string { return "" }

func newCasing(size image.Point, label func(buttons.Action) string, ground bool) *Casing {
	c := &Casing{layout: layout{size: size}, ground: ground}
	c.Relabel(label)
	return c
}

// Relabel makes new key caps from label, as [New] does. Pointers keep their hold.
func (c *Casing) Relabel(label func(buttons.Action) string) {
	c.layout = newLayout(c.layout.size)
	if label == nil {
		c.layout, label = c.layout.forThumbs(), noLabel
	}
	layers := design(c.layout, label, c.ground)
	c.sprites, c.picture = joinIntoSprites(layers, int(c.layout.units(widestControl))), nil
}

// Draw returns the casing with the given controls pressed. Until a Relabel, every call
// returns the same picture, redrawn where it differs from the call before.
func (c *Casing) Draw(lit Controls) handheld.Casing {
	was := c.shown
	c.shown = lit
	var changed image.Rectangle
	if c.picture == nil {
		changed = image.Rectangle{Max: c.layout.size}
		c.picture = image.NewRGBA(changed)
		c.paint(changed)
	} else {
		differ := was.held() ^ lit.held()
		if was.NubX != lit.NubX || was.NubY != lit.NubY {
			differ |= nub
		}
		for ; differ != 0; differ &= differ - 1 {
			r := c.bounds(differ & -differ)
			c.paint(r)
			changed = changed.Union(r)
		}
	}
	return handheld.Casing{Picture: c.picture, Changed: changed, Screen: c.layout.screen}
}

// bounds returns the part of the picture that depends on one button.
func (c *Casing) bounds(b buttons.Button) image.Rectangle {
	var r image.Rectangle
	for i := range c.sprites {
		switch s := &c.sprites[i]; {
		case s.followsNub && b == nub:
			r = r.Union(s.bounds.Inset(-int(c.layout.nubTravel()) - 1))
		case (s.ifHeld|s.unlessHeld)&b != 0:
			r = r.Union(s.bounds)
		}
	}
	return r.Intersect(c.picture.Rect)
}

func (c *Casing) paint(clip image.Rectangle) {
	held, lean := c.shown.held(), c.layout.nubOffset(c.shown.NubX, c.shown.NubY)
	for i := range c.sprites {
		s := &c.sprites[i]
		if held&s.ifHeld != s.ifHeld || held&s.unlessHeld != 0 {
			continue
		}
		var offset image.Point
		if s.followsNub {
			offset = lean
		}
		s.paint(c.picture, clip, offset)
	}
}
