package casing

import (
	"math"
	"slices"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/handheld"
)

// How forgiving the controls are, in a layout's units.
const (
	slack    = 15 // how far outside a control a finger still presses it
	padSlack = 40 // the same, for a finger that is already on the d-pad
	padDead  = 6  // the middle of the d-pad, which presses nothing
	chordGap = 8  // how far from each of two face buttons a finger presses both
	nubThrow = 26 // the drag that pushes the nub all the way
)

// A pointer is a finger that is down.
type pointer struct {
	id   int
	at   geom.Vec
	held buttons.Button
}

// Touch follows one pointer, and returns what all of them now hold. A pointer may
// slide from button to button, but must land on HOME or the nub to use it, and
// keeps the nub until it comes up.
func (c *Casing) Touch(e handheld.PointerEvent) Controls {
	i := slices.IndexFunc(c.pointers, func(p pointer) bool { return p.id == e.ID })
	at := geom.V(e.X, e.Y)
	switch {
	case !e.Down && i >= 0:
		c.pointers = slices.Delete(c.pointers, i, i+1)
	case !e.Down, math.IsNaN(e.X + e.Y):
	case i < 0:
		c.pointers = append(c.pointers, pointer{e.ID, at, c.layout.controlAt(at)})
	default:
		c.pointers[i] = pointer{e.ID, at, c.layout.slide(c.pointers[i].held, at)}
	}

	now := Controls{NubX: nubRest, NubY: nubRest}
	for _, p := range c.pointers {
		now.Buttons |= p.held & buttons.All
		now.Home = now.Home || p.held == home
		if p.held == nub {
			lean := p.at.Sub(c.layout.nub).Scale(nubRest / c.layout.units(nubThrow))
			now.NubX, now.NubY = nubAxis(lean.X), nubAxis(lean.Y)
		}
	}
	return now
}

// OnScreen returns where a point of the casing is in the screen's own pixels.
func (c *Casing) OnScreen(p geom.Vec) geom.Vec {
	p, size := p.Sub(vec(c.layout.screen.Min)), vec(c.layout.screen.Size())
	return geom.V(p.X*screenWidth/size.X, p.Y*screenHeight/size.Y)
}

// ReleaseAll forgets every pointer, as when the focus is lost.
func (c *Casing) ReleaseAll() { c.pointers = c.pointers[:0] }

func nubAxis(lean float64) uint8 { return uint8(geom.Clamp(math.Round(lean)+nubRest, 0, 255)) }

// slide returns what a pointer holds once it has moved to p, given what it was holding.
func (l *layout) slide(was buttons.Button, p geom.Vec) buttons.Button {
	if was == nub {
		return nub
	}
	now := l.controlAt(p)
	if now == nub || now == home && was != home {
		now = 0
	}
	if now == 0 && was&buttons.DPad != 0 && length(p.Sub(l.pad)) < l.clusters().units(padReach+padSlack) {
		return l.dPadAt(p)
	}
	return now
}

// controlAt returns what a pointer presses if it lands on p: the nearest control.
func (l *layout) controlAt(p geom.Vec) buttons.Button {
	if pixel(p).In(l.screen) {
		return 0
	}
	var nearest, chord buttons.Button
	least := l.units(slack)
	try := func(b buttons.Button, area box) {
		if d, _ := area.distance(p); d < least {
			nearest, least = b, d
		}
	}
	clusters := l.clusters()
	try(buttons.DPad, disc(l.pad, clusters.units(padReach+4)))
	try(nub, disc(l.nub, l.units(nubWell+8)))
	try(buttons.L, l.l)
	try(buttons.R, l.r)
	try(buttons.Start, l.start)
	try(buttons.Select, l.selects)
	try(home, l.home)
	for _, d := range directions() {
		try(d.face, clusters.faceButton(d))
		if gap, _ := clusters.faceButton(d).distance(p); gap < l.units(chordGap) {
			chord |= d.face
		}
	}
	switch {
	case nearest == buttons.DPad:
		return l.dPadAt(p)
	case nearest&chord != 0:
		return chord
	}
	return nearest
}

// dPadAt returns the directions that a pointer at p holds on the d-pad: one on an
// arm, and two in the corner between arms.
func (l *layout) dPadAt(p geom.Vec) buttons.Button {
	p, l = p.Sub(l.pad), l.clusters()
	most := max(math.Abs(p.X), math.Abs(p.Y))
	if most < l.units(padDead) {
		return 0
	}
	var held buttons.Button
	for _, d := range directions() {
		if along := p.Dot(d.way); along == most || along > max(l.units(padHalfArm), 0.45*most) {
			held |= d.pad
		}
	}
	return held
}
