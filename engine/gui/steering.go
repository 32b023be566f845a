package gui

import "github.com/gopsp/gopsp/buttons"

// A steering turns the d-pad and the nub into steps, with key repeat. A
// direction of the d-pad repeats only if the steering saw it go down, so one
// that is still held from play does not run through a menu that has just opened.
type steering struct {
	nub  buttons.Button // where the nub leaned in the last frame
	held buttons.State  // the directions that count
}

// step returns the directions in which to take a step in this frame.
func (st *steering) step(in buttons.State) (steps buttons.Button) {
	st.nub = lean(in, st.nub)
	x, y := in.Nub()
	held := st.nub | st.held.Buttons()&in.Buttons()
	for d := buttons.Up; d <= buttons.Left; d <<= 1 {
		if in.Clicked(d) {
			held |= d
		}
	}
	st.held = st.held.Next(held, x, y)
	for d := buttons.Up; d <= buttons.Left; d <<= 1 {
		if in.Clicked(d) || st.held.Repeated(d) {
			steps |= d
		}
	}
	return steps
}

// forget stops the d-pad repeating until it is pressed anew, since its owner
// may now be closed for a while and miss the release.
func (st *steering) forget() { st.held = st.held.Next(st.nub, 128, 128) }

// lean returns the directions in which the nub leans, given those of the frame
// before. It takes less to keep a direction than to gain it, so that a thumb
// that trembles at the threshold counts once.
func lean(in buttons.State, before buttons.Button) buttons.Button {
	axis := func(v uint8, less, more buttons.Button) buttons.Button {
		switch {
		case v < 64, v < 88 && before&less != 0:
			return less
		case v > 192, v > 168 && before&more != 0:
			return more
		}
		return 0
	}
	x, y := in.Nub()
	return axis(x, buttons.Left, buttons.Right) | axis(y, buttons.Up, buttons.Down)
}

// along returns -1 if steps has only less, 1 if it has only more, and else 0.
func along(steps, less, more buttons.Button) int {
	switch steps & (less | more) {
	case less:
		return -1
	case more:
		return 1
	}
	return 0
}
