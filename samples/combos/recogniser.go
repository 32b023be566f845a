package main

import (
	"slices"

	"github.com/gopsp/gopsp/buttons"
)

const (
	punchButton  = buttons.Square
	kickButton   = buttons.Cross
	spiritButton = buttons.Triangle
)

// A window is how many frames the player has for a part of an input. One more, bufferWindow, is
// in fighter.go.
const (
	motionWindow    = 16 // at most, from the last frame of a motion's first direction to its button
	doubleTapWindow = 12 // at most, from the start of one tap to the start of the next
	chordWindow     = 3  // at most, from one button of a chord to the other
	chargeFrames    = 40 // at least, holding back
	chargeWindow    = 10 // at most, from the last frame of a charge to its button
	longPressFrames = 30 // at least, holding the button
)

// A direction is where the d-pad or the nub points. The fighter always faces right.
type direction int

// The directions, numbered as on a keypad.
const (
	downBack direction = iota + 1
	down
	downForward
	back
	neutral
	forward
	upBack
	up
	upForward
)

func directionOf(in buttons.State) direction {
	x, y := in.Direction()
	return neutral + lean(x) - 3*lean(y)
}

// lean rounds an axis to -1, 0 or 1, so that a full circle of the nub has eight equal parts.
func lean(axis float64) direction {
	const threshold = 0.38 // the sine of a sixteenth of a turn
	switch {
	case axis > threshold:
		return 1
	case axis < -threshold:
		return -1
	}
	return 0
}

// A recogniser turns buttons into moves.
type recogniser struct {
	past       [chargeFrames + chargeWindow]direction // one for each frame, the newest first
	spiritHeld int                                    // frames that spiritButton has been down, as last read
}

// read takes a frame's input, and returns the move that it completes, or noMove.
func (r *recogniser) read(in buttons.State) move {
	copy(r.past[1:], r.past[:])
	r.past[0] = directionOf(in)
	shortPress := in.Released(spiritButton) && r.spiritHeld < longPressFrames
	r.spiritHeld = in.HeldFrames(spiritButton)

	// The order is the priority. A thumb that enters Skylark often rolls on to forward,
	// and so enters Ember too. That is why Skylark is tried first.
	switch punch, kick := in.Clicked(punchButton), in.Clicked(kickButton); {
	case chord(in, punchButton, kickButton):
		return toss
	case punch && r.motion(forward, down, downForward):
		return skylark
	case punch && r.motion(down, downForward, forward):
		return ember
	case punch:
		return jab
	case kick && r.chargeReleased():
		return oxRush
	case kick:
		return highKick
	case r.spiritHeld == longPressFrames:
		return gong
	case shortPress:
		return bow
	case r.doubleTap(forward):
		return dash
	}
	return noMove
}

// chord reports whether a and b have just come to be down together, one soon after the other.
func chord(in buttons.State, a, b buttons.Button) bool {
	apart := in.HeldFrames(a) - in.HeldFrames(b)
	return in.Clicked(a|b) && max(apart, -apart) <= chordWindow
}

// motion reports whether steps were made lately and in order. Others may lie between them,
// since no thumb is exact.
func (r *recogniser) motion(steps ...direction) bool {
	for _, d := range r.past[:motionWindow+1] {
		if last := len(steps) - 1; last >= 0 && d == steps[last] {
			steps = steps[:last]
		}
	}
	return len(steps) == 0
}

// doubleTap reports whether this frame starts a second tap of d, with only a rest between them.
func (r *recogniser) doubleTap(d direction) bool {
	rest := streak(r.past[1:], neutral)
	first := streak(r.past[1+rest:], d)
	return r.past[0] == d && rest > 0 && first > 0 && first+rest <= doubleTapWindow
}

// chargeReleased reports whether forward is held now, soon after a full charge. A charge is
// holding back for chargeFrames.
func (r *recogniser) chargeReleased() bool {
	for ago := 1; ago <= chargeWindow; ago++ {
		if r.charge(ago) >= chargeFrames {
			return r.past[0] == forward
		}
	}
	return false
}

// charge returns for how many frames back had been held, as of ago frames ago. Down and back
// counts too, so that the player can charge while crouching.
func (r *recogniser) charge(ago int) int { return streak(r.past[ago:], back, downBack) }

// streak returns how many frames at the start of past are in one of the given directions.
func streak(past []direction, directions ...direction) int {
	n := 0
	for n < len(past) && slices.Contains(directions, past[n]) {
		n++
	}
	return n
}
