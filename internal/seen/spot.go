package seen

import (
	"slices"

	"github.com/gopsp/gopsp/geom"
)

// A sheet that has this many spots forgets the older half.
const maxSpots = 1 << 10

// A Spot is a part of a picture, and the input that a click on it stands for. One that has only
// a Box does nothing, and hides the spots under it.
type Spot struct {
	Box geom.Rect

	// If OnItem is set, the focus of the sheet's menu first moves to the item with this index
	// and label.
	OnItem bool
	Item   int
	Label  string

	Taps [3]Tap // in order
}

// A Tap is some presses of the controls. The zero value is none.
type Tap struct {
	Times      int
	Buttons    uint32 // a buttons.Button
	NubX, NubY int8   // from the centre
}

// NoteSpot notes a spot that has been drawn over those so far.
func (p *Pen) NoteSpot(spot Spot) {
	if len(p.spots) >= maxSpots {
		p.spots = slices.Delete(p.spots, 0, maxSpots/2)
	}
	spot.Box = p.Transform.enclose(spot.Box).Intersect(p.Clip)
	p.spots = append(p.spots, spot)
}

// SpotAt returns the topmost spot at a point.
func (s *Sheet) SpotAt(at geom.Vec) (spot Spot, ok bool) {
	for _, spot := range slices.Backward(s.spots) {
		if spot.Box.Contains(at) {
			return spot, true
		}
	}
	return Spot{}, false
}
