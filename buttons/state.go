package buttons

import "math"

const (
	nubCentre = 128

	repeatDelay = 30 // frames from a click to its first repeat
	repeatEvery = 6
)

// A State is one frame's input. The zero value has nothing held and the nub
// centred. Reading a State never changes it.
type State struct {
	held, before Button
	nubX, nubY   uint8                   // less nubCentre, wrapping round
	frames       [len(everyButton)]int32 // how long each button has been held
	typed        rune
}

// Next returns the state of the frame after s, in which exactly the buttons of
// held are down and the nub is at (x, y). It lets a test feed input to code
// without a device.
func (s State) Next(held Button, x, y uint8) State {
	s.advance(held, x, y)
	return s
}

func (s *State) advance(held Button, x, y uint8) {
	s.held, s.before, s.typed = held&All, s.held, 0
	s.nubX, s.nubY = x-nubCentre, y-nubCentre
	if s.held|s.before == 0 {
		return
	}
	for i, b := range everyButton {
		if held&b == 0 {
			s.frames[i] = 0
		} else if s.frames[i] < math.MaxInt32 {
			s.frames[i]++
		}
	}
}

// adopt makes the buttons of b held without a click.
func (s *State) adopt(b Button) {
	s.held |= b
	s.before = s.held
	for i, one := range everyButton {
		if b&one != 0 {
			s.frames[i] = max(s.frames[i], 1)
		}
	}
}

// Buttons returns the set of buttons that are down.
func (s State) Buttons() Button { return s.held }

// Held reports whether every button of b is down. It is false for the empty set.
func (s State) Held(b Button) bool { return s.held.has(b) }

// Clicked reports whether b is [State.Held] now and was not in the frame before.
// A chord is thus clicked in the frame in which its last button goes down.
func (s State) Clicked(b Button) bool { return s.held.has(b) && !s.before.has(b) }

// Released reports whether b was [State.Held] in the frame before and is not now.
func (s State) Released(b Button) bool { return s.before.has(b) && !s.held.has(b) }

// Repeated reports whether b is [State.Clicked], or has stayed held for 30 frames
// since then, or for a further multiple of 6. It suits moving through a menu.
func (s State) Repeated(b Button) bool {
	since := s.HeldFrames(b) - 1
	return s.Clicked(b) || since >= repeatDelay && (since-repeatDelay)%repeatEvery == 0
}

// AnyHeld reports whether at least one button of b is down.
func (s State) AnyHeld(b Button) bool { return s.held&b != 0 }

// AnyClicked reports whether at least one button of b went down in this frame.
func (s State) AnyClicked(b Button) bool { return s.held&^s.before&b != 0 }

// HeldFrames returns for how many frames b has been [State.Held]: 1 in the frame
// of the click, and 0 when it is not held.
func (s State) HeldFrames(b Button) int {
	if !s.held.has(b) {
		return 0
	}
	n := int32(math.MaxInt32)
	for i, one := range everyButton {
		if b&one != 0 {
			n = min(n, s.frames[i])
		}
	}
	return int(n)
}

// Nub returns the position of the analog nub. On each axis 0 is left or up, 128
// is the centre and 255 is right or down.
func (s State) Nub() (x, y uint8) { return s.nubX + nubCentre, s.nubY + nubCentre }

// Typed returns the character that the player typed on a real keyboard in this frame, or 0.
// Under the launcher, keys type only while a gui.Keyboard is open; at other times they press
// their buttons.
//
// Backspace, Delete, Tab, Enter and Escape are '\b', '\x7f', '\t', '\n' and '\x1b'. Enter also
// holds Start for its frame, and Escape holds Select.
func (s State) Typed() rune { return s.typed }

// Direction returns where the player is steering, with y down: by the d-pad if
// any of it is held, else by the nub. The vector is at most 1 long, so diagonals
// are no faster than straight lines.
func (s State) Direction() (x, y float64) {
	if s.AnyHeld(DPad) {
		x, y = s.held.direction()
	} else {
		x, y = max(float64(int8(s.nubX))/127, -1), max(float64(int8(s.nubY))/127, -1)
	}
	if n := length(x, y); n > 1 {
		return x / n, y / n
	}
	return x, y
}

func (b Button) has(set Button) bool { return set != 0 && b&set == set }

// direction returns -1, 0 or 1 on each axis for the d-pad buttons in b.
func (b Button) direction() (x, y float64) {
	one := func(d Button) float64 { return float64(min(b&d, 1)) }
	return one(Right) - one(Left), one(Down) - one(Up)
}

// length is math.Hypot with the same result on every machine: the conversions stop
// the compiler from fusing a multiply with the add.
func length(x, y float64) float64 { return math.Sqrt(float64(x*x) + float64(y*y)) }
