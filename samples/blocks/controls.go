package main

import (
	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/samples/blocks/internal/well"
)

const (
	turnLeft  = buttons.Cross
	turnRight = buttons.Circle
	hold      = buttons.L | buttons.R | buttons.Square // any one of them

	// chordFrames is how far apart two clicks can be and still count as together.
	chordFrames = 3
)

// controls turns a frame's buttons into the moves of the game.
func controls(in buttons.State) well.Input {
	return well.Input{
		Left:  in.Held(buttons.Left),
		Right: in.Held(buttons.Right),
		Down:  in.Held(buttons.Down),
		Drop:  in.Clicked(buttons.Up),
		Hold:  in.AnyClicked(hold),
		Turn:  turn(in),
	}
}

// turn reads the two turn buttons, which together make a half turn.
//
// Fingers seldom land in the same frame, and waiting to see whether a second one
// comes would make every turn late. So the first button turns at once, and a
// second that follows closely finishes the half turn where it would have undone it.
func turn(in buttons.State) well.Turn {
	if in.Clicked(turnLeft | turnRight) {
		switch lead := in.HeldFrames(turnRight) - in.HeldFrames(turnLeft); {
		case lead == 0:
			return well.Half
		case 0 < lead && lead <= chordFrames:
			return well.Clockwise
		case -chordFrames <= lead && lead < 0:
			return well.Anticlockwise
		}
	}
	switch {
	case in.Clicked(turnRight):
		return well.Clockwise
	case in.Clicked(turnLeft):
		return well.Anticlockwise
	}
	return 0
}
