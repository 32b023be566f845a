// Package moves invents input for a game, from random numbers or from a fuzzer's
// bytes, and shrinks it. It knows nothing of games: its product is a script's text.
package moves

import (
	"fmt"
	"strings"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/memstick"
)

// A Move is one command of a script.
type Move struct {
	kind      kind
	buttons   buttons.Button
	x, y      uint8
	condition memstick.Condition
	frames    int // of a hold or a wait
}

type kind uint8

const (
	wait kind = iota
	hold
	press
	release
	nub
	pause
	resume
	stick
)

const centre = 128 // of the nub

var conditions = [...]memstick.Condition{memstick.OK, memstick.Full, memstick.Ejected, memstick.Protected}

func holding(b buttons.Button, frames int) Move { return Move{kind: hold, buttons: b, frames: frames} }
func waiting(frames int) Move                   { return Move{kind: wait, frames: frames} }

// String returns m as a script has it.
func (m Move) String() string {
	switch m.kind {
	case wait:
		return fmt.Sprint("wait ", m.frames)
	case hold:
		if m.frames == 1 {
			return "tap " + m.buttons.String()
		}
		return fmt.Sprintf("hold %v %d", m.buttons, m.frames)
	case press:
		return "press " + m.buttons.String()
	case release:
		return "release " + m.buttons.String()
	case nub:
		return fmt.Sprintf("nub %d %d", m.x, m.y)
	case pause:
		return "pause"
	case resume:
		return "resume"
	default:
		return "memstick " + m.condition.String()
	}
}

// Shorten takes n frames off the end of a hold or a wait, as far as that leaves the
// earlier ones as they are.
func (m *Move) Shorten(n int) {
	if m.kind == hold {
		n = max(0, n-1) // its last frame is the release
	}
	m.frames = max(1, m.frames-n)
}

// Text returns the script of ms, one move a line.
func Text(ms []Move) string {
	var text strings.Builder
	for _, m := range ms {
		text.WriteString(m.String())
		text.WriteByte('\n')
	}
	return text.String()
}

// length returns how many frames ms run, leaving out the one that a hold spends on
// releasing a button that is down.
func length(ms ...Move) (frames int) {
	for _, m := range ms {
		if frames += m.frames; m.kind == hold {
			frames++
		}
	}
	return frames
}

// A Range is the input that may be used.
type Range struct {
	Buttons             buttons.Button // those of the device; not empty
	Nub, Pauses, Faults bool           // faults are the memory stick's
	Frames              int            // no move starts after this many
}

// All is every button.
const All = buttons.Select | buttons.Start | buttons.Up | buttons.Right | buttons.Down | buttons.Left |
	buttons.L | buttons.R | buttons.Triangle | buttons.Circle | buttons.Cross | buttons.Square

// split returns the buttons of a set.
func split(set buttons.Button) (each []buttons.Button) {
	for ; set != 0; set &= set - 1 {
		each = append(each, set&-set)
	}
	return each
}

// A list collects moves for as long as it has frames left.
type list struct {
	moves []Move
	left  int
}

func (l *list) add(ms ...Move) {
	for _, m := range ms {
		if l.left > 0 {
			m.frames = min(m.frames, l.left)
			l.moves = append(l.moves, m)
			l.left -= length(m)
		}
	}
}
