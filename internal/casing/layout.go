package casing

import (
	"image"
	"math"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/geom"
)

const screenWidth, screenHeight = 480, 272

// Lengths, in a layout's units.
const (
	wing   = (Width - screenWidth) / 2 // the wide layout's room on each side of the screen
	margin = Height - screenHeight     // and above and below it together

	tallWidth, tallControls = 272, 284 // the least room that the tall layout needs under the screen
	tallMaxGap              = 10

	padReach, padHalfArm   = 47, 16
	faceSpread, faceRadius = 33, 18
	nubWell, nubCap        = 30, 20
)

// A layout says where everything is, in pixels.
type layout struct {
	size   image.Point
	unit   float64 // pixels to a unit, which sizes all but the screen
	screen image.Rectangle

	clusterScale float64 // of the d-pad and the face buttons

	body                 union
	glass                box
	name, lamp, grille   geom.Vec
	pad, face, nub       geom.Vec // centres
	l, r                 box
	home, selects, start box

	wide bool // the controls are beside the screen, and L and R are behind the body
}

// newLayout returns the tall layout or the wide one, whichever makes the controls larger.
func newLayout(size image.Point) layout {
	room := vec(size)
	wideUnit := min(room.X/Width, room.Y/Height)
	tallUnit := min(room.X/tallWidth, (room.Y-room.X*screenHeight/screenWidth)/tallControls)
	l := layout{size: size, clusterScale: 1}
	if tallUnit > wideUnit {
		l.unit = tallUnit
		l.arrangeTall()
	} else {
		l.arrangeWide(wideUnit)
	}
	return l
}

// units returns a length in pixels.
func (l *layout) units(n float64) float64 { return float64(n * l.unit) }

// from returns the point that is x and y units from p.
func (l *layout) from(p geom.Vec, x, y float64) geom.Vec { return p.Add(geom.V(x, y).Scale(l.unit)) }

func (l *layout) pill(centre geom.Vec, halfWidth, halfHeight float64) box {
	return pill(centre, l.units(halfWidth), l.units(halfHeight))
}

func (l *layout) placeScreen(centre geom.Vec, scale float64) {
	size := pixel(geom.V(screenWidth, screenHeight).Scale(scale))
	size = image.Pt(max(size.X, 1), max(size.Y, 1))
	corner := pixel(centre.Sub(vec(size).Scale(0.5)))
	l.screen = image.Rectangle{Max: size}.Add(corner).Intersect(image.Rectangle{Max: l.size})
}

// arrangeWide puts the controls on both sides of a screen of about the given
// scale. They grow or shrink a little to let that be a whole number.
func (l *layout) arrangeWide(scale float64) {
	room := vec(l.size)
	unitFor := func(scale float64) float64 {
		spare := room.Sub(geom.V(screenWidth, screenHeight).Scale(scale))
		return min(spare.X/(2*wing), spare.Y/margin, room.Y/Height)
	}
	switch down, up := math.Floor(scale), math.Ceil(scale); {
	case down >= 0.82*scale:
		scale = down
	case unitFor(up) >= 0.66*scale:
		scale = up
	}
	l.unit = unitFor(scale)
	screen, centre := geom.V(screenWidth, screenHeight).Scale(scale), room.Scale(0.5)

	// A phone has width to spare, and its controls belong near the edges.
	half := geom.V(
		min(room.X, screen.X+l.units(2*wing+40)),
		max(screen.Y+l.units(margin), l.units(Height)),
	).Scale(0.5)
	left, right := centre.Sub(half), centre.Add(geom.V(half.X, -half.Y)) // the top corners
	end := centre.Add(half)
	l.placeScreen(centre, scale)
	l.glass = between(
		l.from(geom.V(float64(l.screen.Min.X), left.Y), -9, 19),
		l.from(geom.V(float64(l.screen.Max.X), end.Y), 9, -18),
		l.units(12), l.units(12))
	l.placeScreen(l.from(l.glass.centre, 0, -5), scale)
	l.placeMarks()

	// The middle rises between the shoulder buttons.
	l.body = union{
		between(l.from(left, 7, 28), l.from(end, -7, -10), l.units(22), l.units(64)),
		between(l.from(geom.V(float64(l.screen.Min.X), left.Y), -17, 11),
			l.from(geom.V(float64(l.screen.Max.X), end.Y), 17, -40), l.units(20), 0),
	}
	middle := (float64(l.screen.Min.X) - left.X - l.units(2)) / l.units(2) // of a wing
	west, east := l.from(left, middle, 0), l.from(right, -middle, 0)
	stretch := half.Y / l.unit / (Height / 2)
	shoulder := geom.V(l.units(44), l.units(20))
	l.l = box{l.from(west, -1, 27), shoulder, l.units(16), 0}
	l.r = box{l.from(east, 1, 27), shoulder, l.units(16), 0}
	l.wide = true
	l.pad, l.face = l.from(west, 0, 98*stretch), l.from(east, 0, 98*stretch)
	l.nub = l.from(west, 0, 212*stretch)
	l.home = l.pill(l.from(west, 0, 288*stretch), 28, 10)
	l.start = l.pill(l.from(east, 0, 194*stretch), 32, 10)
	l.selects = l.pill(l.from(east, 0, 236*stretch), 32, 10)
	l.grille = l.from(east, 0, 290*stretch)
}

// arrangeTall puts the controls under a screen of the full width. The body runs off both sides.
func (l *layout) arrangeTall() {
	room := vec(l.size)
	scale := room.X / screenWidth
	screen, width := float64(screenHeight*scale), room.X/l.unit

	// Spare height is shared among the gaps, and the rest goes above the screen, out of the thumbs' way.
	spare := (room.Y-screen)/l.unit - tallControls
	gap := min(spare/10, tallMaxGap)
	l.placeScreen(geom.V(room.X/2, float64(screen/2)+l.units(spare-float64(9*gap))), scale)
	row := geom.V(room.X/2, float64(l.screen.Max.Y))
	down := func(units, gaps float64) { row = l.from(row, 0, units+float64(gaps*gap)) }

	down(16, 0.5)
	l.body = union{between(l.from(geom.Vec{}, -8, -8), l.from(room, 8, 8), 0, 0)}
	l.glass = between(l.from(geom.Vec{}, -8, -8), l.from(geom.V(room.X, row.Y), 8, 0), 0, l.units(22))
	l.placeMarks()
	l.lamp = l.from(l.lamp, 14, 0)

	side := float64(width/2) - min(68+float64((width-tallWidth)/6), 90) // from the middle to a thumb
	down(23, 1.5)
	l.l, l.r = l.pill(l.from(row, -side-14, 0), 42, 14), l.pill(l.from(row, side+14, 0), 42, 14)
	l.home = l.pill(row, 27, 12)
	down(79, 2.5)
	l.pad, l.face = l.from(row, -side, 0), l.from(row, side, 0)
	down(110, 2)
	l.nub = l.from(row, 14-side, 0)
	l.start, l.selects = l.pill(l.from(row, side-8, -26), 36, 13), l.pill(l.from(row, side-8, 14), 36, 13)
	l.grille = l.from(row, side-8, 44+gap)
}

// forThumbs returns l as it is on a touch screen. In the wide layout, the d-pad and the face
// buttons grow to fill the room beside the screen.
func (l layout) forThumbs() layout {
	if l.wide {
		l.clusterScale = 1.15
		l.pad, l.face = l.from(l.pad, 0, 6), l.from(l.face, 0, 6)
	}
	return l
}

// clusters returns a copy of l whose unit is that of the two clusters: the d-pad and the
// face buttons.
func (l *layout) clusters() *layout {
	scaled := *l
	scaled.unit = l.units(l.clusterScale)
	return &scaled
}

// placeMarks puts the name and the power lamp on the glass under the screen.
func (l *layout) placeMarks() {
	under := geom.V(l.glass.centre.X, float64(l.screen.Max.Y))
	l.name = under.Add(geom.V(under.X, l.glass.centre.Y+l.glass.half.Y)).Scale(0.5)
	l.lamp = l.from(geom.V(float64(l.screen.Min.X), l.name.Y), 6, 0)
}

// A direction is one of the four ways out from the middle of a cluster.
type direction struct {
	way       geom.Vec
	pad, face buttons.Button
}

func directions() [4]direction {
	return [...]direction{
		{geom.V(0, -1), buttons.Up, buttons.Triangle},
		{geom.V(1, 0), buttons.Right, buttons.Circle},
		{geom.V(0, 1), buttons.Down, buttons.Cross},
		{geom.V(-1, 0), buttons.Left, buttons.Square},
	}
}

// toward returns the point that is some units from p.
func (l *layout) toward(p geom.Vec, d direction, units float64) geom.Vec {
	return p.Add(d.way.Scale(l.units(units)))
}

func (l *layout) faceButton(d direction) box {
	return disc(l.toward(l.face, d, faceSpread), l.units(faceRadius))
}

// nubTravel returns how far the nub's cap can move.
func (l *layout) nubTravel() float64 { return l.units(nubWell - nubCap + 2) }

// nubOffset returns where the cap is, from its place at rest.
func (l *layout) nubOffset(x, y uint8) image.Point {
	lean := geom.V(float64(x)-nubRest, float64(y)-nubRest)
	return pixel(lean.Scale(l.nubTravel() / max(length(lean), nubRest)))
}
