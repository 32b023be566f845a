// Package moves invents input for a game, from random numbers or from a fuzzer's
// bytes, and shrinks it. It knows nothing of games: its product is a script.
package moves

import (
	"strings"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/memstick"
)

// A Move is one command of a script.
type Move struct {
	kind      script.Op
	buttons   buttons.Button
	x, y      uint8
	condition memstick.Condition
	frames    int // of a hold, a set or a wait
	bytes     int64
	length    time.Duration
	char      string
}

const (
	wait    = script.Wait
	hold    = script.Hold
	set     = script.Set
	press   = script.Press
	release = script.Release
	nub     = script.Nub
	pause   = script.Pause
	resume  = script.Resume
	stick   = script.SetCondition
	restart = script.Restart
)

const centre = 128 // of the nub

var conditions = [...]memstick.Condition{memstick.OK, memstick.Full, memstick.Ejected, memstick.Protected}

func holding(b buttons.Button, frames int) Move { return Move{kind: hold, buttons: b, frames: frames} }
func waiting(frames int) Move                   { return Move{kind: wait, frames: frames} }

// Of returns the moves of commands that do not look at the screen.
func Of(commands script.List) (ms []Move) {
	for c := range commands.All {
		ms = append(ms, Move{c.Op, c.Buttons, c.NubX, c.NubY, c.Condition, int(c.Frames), c.Bytes, c.Length, c.Text})
	}
	return ms
}

// Commands is the reverse of [Of].
func Commands(ms []Move) (commands script.List) {
	for _, m := range ms {
		commands = commands.Append(m.command())
	}
	return commands
}

func (m Move) command() script.Command {
	return script.Command{
		Op: m.kind, Buttons: m.buttons, NubX: m.x, NubY: m.y, Condition: m.condition,
		Frames: int64(m.frames), Bytes: m.bytes, Length: m.length, Text: m.char,
	}
}

// String returns m as a script has it.
func (m Move) String() string { return m.command().String() }

// Shorten takes n frames off the end of a move, as far as that leaves the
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

// split returns the buttons of a set.
func split(all buttons.Button) (each []buttons.Button) {
	for ; all != 0; all &= all - 1 {
		each = append(each, all&-all)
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
