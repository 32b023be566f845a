package casing

import (
	"image"
	"strings"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/geom"
)

// The palette: an ivory shell with slate buttons, which light up amber.
const (
	white, black colour = 0xffffff, 0x000000
	night        colour = 0x0b1820
	slate        colour = 0x27313c
	chalk        colour = 0xe9eef2
	amber        colour = 0xffa51f
	teal         colour = 0x12a5c0
	umber        colour = 0x4a3d28 // shadows on the shell
)

// A finish is the inks of a raised button.
type finish struct{ rim, top ink }

func slateFinish() finish { return finish{shaded(0x707d8b, 0x10151b), shaded(0x434f5c, 0x242c36)} }
func tealFinish() finish  { return finish{shaded(0x86e3f2, 0x075a6c), shaded(0x16a3be, 0x0a7890)} }
func litFinish() finish   { return finish{shaded(0xc96a00, 0xffe2a0), shaded(0xffa21a, 0xffc94d)} }

// A pen adds layers to a design. Its lengths are in the layout's units. Copies of
// it add to the same design, on their own conditions.
type pen struct {
	*layout
	layers *[]layer
	label  func(buttons.Action) string
	next   layer // what every layer starts from
}

// design returns the layers of the whole device, from the back, with or without the ground
// that it lies on.
func design(l layout, label func(buttons.Action) string, ground bool) []layer {
	p := pen{layout: &l, layers: new([]layer), label: label}
	if ground {
		p.fill(between(geom.Vec{}, vec(l.size), 0, 0), shaded(0x1f3d4c, 0x11232e))
		p.lowered(4).blurred(9).fill(l.body, flat(night))
	} else { // or the shell would have no edge on a white page
		p.lowered(1).grown(0.5).blurred(5).fill(l.body, tint(night, 110))
	}
	if l.wide {
		p.shoulders(-9)
		p.shell()
	} else {
		p.shell()
		p.shoulders(0)
	}
	clusters := p
	clusters.layout = l.clusters()
	clusters.dPad()
	clusters.faceButtons()
	p.analogNub()
	p.small(buttons.Start, l.start, "START", buttons.Action{Buttons: buttons.Start})
	p.small(buttons.Select, l.selects, "SELECT", buttons.Action{Buttons: buttons.Select})
	p.small(home, l.home, "HOME", buttons.Action{Hotkey: buttons.HotkeyHome})
	return *p.layers
}

func (p pen) lowered(n float64) pen           { p.next.drop += p.units(n); return p }
func (p pen) grown(n float64) pen             { p.next.grow += p.units(n); return p }
func (p pen) blurred(n float64) pen           { p.next.blur = p.units(n); return p }
func (p pen) ifHeld(b buttons.Button) pen     { p.next.ifHeld, p.next.unlessHeld = b, 0; return p }
func (p pen) unlessHeld(b buttons.Button) pen { p.next.ifHeld, p.next.unlessHeld = 0, b; return p }

func (p pen) fill(s shape, i ink) {
	l := p.next
	l.shape, l.ink, l.blur = s, i, max(l.blur, 0.5)
	l.bounds = s.bounds().Inset(-int(max(l.grow+l.blur, 0)) - 2).Add(pixel(geom.V(0, l.drop)))
	*p.layers = append(*p.layers, l)
}

func (p pen) stencil(mask *image.Alpha, c colour) {
	l := p.next
	l.mask, l.ink, l.bounds = mask, flat(c), mask.Rect
	*p.layers = append(*p.layers, l)
}

func (p pen) write(text string, centre geom.Vec, size float64, c colour) {
	p.stencil(textMask(faceOfSize(p.units(size)), text, centre), c)
}

// line returns a line through points that are given in units from a centre.
func (p pen) line(centre geom.Vec, radius float64, points ...geom.Vec) shape {
	placed := make([]geom.Vec, len(points))
	for i, v := range points {
		placed[i] = p.from(centre, v.X, v.Y)
	}
	return path(p.units(radius), placed...)
}

func (p pen) shell() {
	p.fill(p.body, shaded(white, 0x9a917f))
	p.grown(-2.2).lowered(-0.6).blurred(1.6).fill(p.body, shaded(0xf6f2e8, 0xe0d9c8))

	p.grown(1.2).fill(p.glass, shaded(0xb3ab99, white))
	p.fill(p.glass, flat(0x05080b))
	p.grown(-1).fill(p.glass, shaded(0x222b35, 0x10161c))
	p.grown(1).fill(between(vec(p.screen.Min), vec(p.screen.Max), 0, 0), flat(black))
	p.write("g o p s p", p.from(p.name, 0, -1), 10, 0x93a3b1)
	p.grown(1).blurred(4).fill(disc(p.lamp, p.units(2)), tint(teal, 170))
	p.fill(disc(p.lamp, p.units(1.8)), flat(0x9af0ff))

	for x := -3.0; x <= 3; x++ {
		slot := p.line(p.from(p.grille, 8*x, 0), 1.5, geom.V(-3, 6), geom.V(3, -6))
		p.lowered(0.9).fill(slot, tint(white, 220))
		p.fill(slot, shaded(0x4d473c, 0x857d6c))
	}
}

// dish sinks a round hollow into the shell.
func (p pen) dish(centre geom.Vec, radius float64) {
	s := disc(centre, p.units(radius))
	p.blurred(0.6).fill(s, shaded(0xc2baa6, white))
	p.grown(-1.4).blurred(1).fill(s, shaded(0xddd6c4, 0xebe5d7))
}

func (p pen) shadow(s shape) { p.lowered(2.2).grown(0.5).blurred(3).fill(s, tint(umber, 140)) }

func (p pen) glow(s shape) { p.grown(2.5).blurred(5).fill(s, tint(amber, 210)) }

func (p pen) raise(s shape, f finish) {
	p.fill(s, f.rim)
	p.grown(-1.2).blurred(0.6).fill(s, f.top)
}

// button draws a button both ways, with what mark prints on it.
func (p pen) button(b buttons.Button, s shape, f finish, mark func(pen, colour)) {
	up, down := p.unlessHeld(b), p.ifHeld(b)
	up.shadow(s)
	up.raise(s, f)
	mark(up, chalk)
	down.glow(s)
	down.raise(s, litFinish())
	mark(down, slate)
}

// shoulders draws L and R, with their print some units below their middles.
func (p pen) shoulders(drop float64) {
	shoulder := func(b buttons.Button, s box, name string) {
		at, a := p.from(s.centre, 0, drop), buttons.Action{Buttons: b}
		nameAt := at
		if p.label(a) != "" {
			nameAt = p.from(at, -19, 0)
		}
		p.button(b, s, tealFinish(), func(p pen, c colour) { p.write(name, nameAt, 13, c) })
		p.key(a, p.from(at, 12, 0), 46)
	}
	shoulder(buttons.L, p.l, "L")
	shoulder(buttons.R, p.r, "R")
}

func (p pen) small(b buttons.Button, s box, name string, a buttons.Action) {
	p.button(b, s, slateFinish(), func(p pen, c colour) { p.write(name, p.from(s.centre, 0, -0.5), 8.5, c) })
	p.key(a, p.from(s.centre.Add(geom.V(0, s.half.Y)), 0, 4), 60)
}

// clusterDish sinks the hollow around the d-pad or the face buttons. Those of a touch screen are
// too large to have one.
func (p pen) clusterDish(centre geom.Vec) {
	if p.clusterScale == 1 {
		p.dish(centre, padReach+9)
	}
}

func (p pen) dPad() {
	p.clusterDish(p.pad)
	corner := p.units(6)
	long, short := p.units(padReach), p.units(padHalfArm)
	cross := union{box{p.pad, geom.V(long, short), corner, corner}, box{p.pad, geom.V(short, long), corner, corner}}
	p.shadow(cross)
	p.raise(cross, slateFinish())
	p.blurred(1).fill(disc(p.pad, p.units(8)), shaded(0x222a33, 0x46525f))
	for _, d := range directions() {
		at := p.toward(p.pad, d, padReach-padHalfArm)
		arm := box{at, geom.V(short, short), corner, corner}
		down := p.ifHeld(d.pad)
		down.glow(arm)
		down.raise(arm, litFinish())
		a := buttons.Action{Buttons: d.pad}
		if p.label(a) != "" {
			p.key(a, at, 48)
			continue
		}
		p.fill(p.chevron(at, d.way), flat(chalk))
		down.fill(p.chevron(at, d.way), flat(slate))
	}
}

func (p pen) chevron(at, way geom.Vec) shape {
	back, side := way.Scale(-2), geom.V(way.Y, -way.X).Scale(5.5)
	return p.line(at, 1.2, back.Add(side), way.Scale(3.5), back.Sub(side))
}

func (p pen) faceButtons() {
	p.clusterDish(p.face)
	for _, d := range directions() {
		s := p.faceButton(d)
		p.button(d.face, s, slateFinish(), func(p pen, c colour) { p.fill(p.symbol(d.face, s.centre), flat(c)) })
	}
	for _, d := range directions() {
		p.key(buttons.Action{Buttons: d.face}, p.from(p.faceButton(d).centre, 0, faceRadius), 48)
	}
}

// symbol returns the figure that a face button is named for.
func (p pen) symbol(b buttons.Button, at geom.Vec) shape {
	const weight = 1.15
	switch b {
	case buttons.Triangle:
		return p.line(at, weight, geom.V(0, -8), geom.V(7.5, 5), geom.V(-7.5, 5), geom.V(0, -8))
	case buttons.Circle:
		return outline{disc(at, p.units(7)), p.units(weight)}
	case buttons.Cross:
		return union{p.line(at, weight, geom.V(-6, -6), geom.V(6, 6)), p.line(at, weight, geom.V(-6, 6), geom.V(6, -6))}
	}
	return outline{box{centre: at, half: geom.V(6.2, 6.2).Scale(p.unit), top: p.unit, bottom: p.unit}, p.units(weight)}
}

func (p pen) analogNub() {
	p.dish(p.nub, nubWell+3)
	p.fill(disc(p.nub, p.units(nubWell-3)), shaded(0x0c1116, 0x36414d))

	top, s := p, disc(p.nub, p.units(nubCap))
	top.next.followsNub = true
	top.lowered(2.5).blurred(3).fill(s, tint(black, 130))
	top = top.unlessHeld(nub)
	top.raise(s, tealFinish())
	top.grown(-6).blurred(0.8).fill(s, shaded(0x087086, 0x22b2cc))
	top = top.ifHeld(nub)
	top.raise(s, finish{shaded(0xffe2a0, 0xc96a00), shaded(0xffc94d, 0xffa21a)})
	top.grown(-6).blurred(0.8).fill(s, shaded(0xee8f0a, 0xffd060))

	for _, d := range directions() {
		p.key(buttons.Action{Nub: d.pad}, p.toward(p.nub, d, nubWell+9), 44)
	}
}

// key draws a small keyboard key, at most room units wide, with the name of the
// key that does a. It draws nothing if there is none.
func (p pen) key(a buttons.Action, at geom.Vec, room float64) {
	name := p.label(a)
	if name == "" {
		return
	}
	at = vec(pixel(at))
	s := box{at, vec(pixel(geom.V(7.5, 7).Scale(p.unit))), p.units(3.5), p.units(3.5)}
	blank := func() {
		p.grown(0.8).lowered(0.7).fill(s, tint(night, 120))
		p.fill(s, shaded(white, 0xeeeff0))
	}
	for _, d := range directions() {
		if strings.EqualFold(name, d.pad.String()) { // the arrow keys have the names of the d-pad's buttons
			blank()
			side, tip := geom.V(d.way.Y, -d.way.X).Scale(3), d.way.Scale(3.8)
			neck := d.way.Scale(0.8)
			p.fill(union{p.line(at, 0.8, tip.Scale(-1), tip), p.line(at, 0.8, neck.Add(side), tip, neck.Sub(side))}, flat(slate))
			return
		}
	}
	face, text := fitText(keyTop(name), p.units(10.5), p.units(room-6))
	mask := textMask(face, text, at)
	s.half.X = max(s.half.X, float64(mask.Rect.Dx()/2+int(p.units(3.5))))
	blank()
	p.stencil(mask, slate)
}
