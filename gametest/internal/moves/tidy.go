package moves

import (
	"slices"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/script"
)

// LetGo returns the moves that release the buttons and centre the nub of a state. They run no
// frame.
func LetGo(in buttons.State) (ms []Move) {
	if in.Buttons() != 0 {
		ms = append(ms, Move{kind: release, buttons: in.Buttons()})
	}
	if x, y := in.Nub(); x != centre || y != centre {
		ms = append(ms, Move{kind: nub, x: centre, y: centre})
	}
	return ms
}

// Tidy drops and joins moves where that changes no frame's input.
func Tidy(ms []Move) (tidy []Move) {
	var lastNub Move // or zero, if it is not known where the nub is
	for _, m := range ms {
		switch m.kind {
		case nub:
			if m == lastNub {
				continue
			}
			lastNub, tidy = m, dropPending(tidy, nub)
		case set:
			tidy = dropPending(tidy, press, release)
		case restart:
			lastNub = Move{}
		}
		if n := len(tidy); n > 0 && prolongs(m, tidy[n-1]) {
			tidy[n-1].frames += m.frames
		} else {
			tidy = append(tidy, m)
		}
	}
	return tidy
}

// dropPending drops moves of the given kinds from among those that follow the last frame of ms,
// which the game has not yet seen.
func dropPending(ms []Move, kinds ...script.Op) []Move {
	first := len(ms)
	for first > 0 && slices.Contains([]script.Op{nub, press, release}, ms[first-1].kind) {
		first--
	}
	kept := slices.DeleteFunc(ms[first:], func(m Move) bool { return slices.Contains(kinds, m.kind) })
	return ms[:first+len(kept)]
}

// prolongs reports whether m only adds frames to the move before it.
func prolongs(m, before Move) bool {
	if before.kind == set && m.kind == set {
		return m.buttons == before.buttons
	}
	return m.kind == wait && (before.kind == wait || before.kind == set)
}
