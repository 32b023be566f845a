package script

import (
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/snapshot"
)

// Input is all that one frame is given.
type Input struct {
	Buttons    buttons.Button
	NubX, NubY uint8
	Length     time.Duration // or Fixed
	Typed      rune          // or 0
}

// A Log holds the commands that would play a run again. It takes a few bytes for each change
// of the input, and nothing for a frame in which there is none. A copy of a Log keeps the
// commands so far.
type Log struct {
	Frames int64 // in all

	packed snapshot.Trail[byte] // a List
	idle   int64                // the latest frames, which are not in packed yet
	input  Input                // as the commands so far leave it; its Typed is always 0
}

// NewLog returns the log of a run that has not begun.
func NewLog() Log { return Log{input: Input{NubX: 128, NubY: 128, Length: Fixed}} }

// Add notes a command that runs no frame.
func (l *Log) Add(c Command) {
	c.Line = 0
	var buffer [32]byte
	l.packed.Append(l.appendIdle(buffer[:0]).Append(c)...)
	l.idle = 0
	if c.Op == Restart { // it leaves the controls at rest
		l.input = Input{NubX: 128, NubY: 128, Length: l.input.Length}
	}
}

func (l *Log) appendIdle(list List) List {
	if l.idle == 0 {
		return list
	}
	return list.Append(Command{Op: Wait, Frames: l.idle})
}

// Frame notes that a frame ran.
func (l *Log) Frame(in Input) {
	if in != l.input {
		l.change(in)
	}
	l.wait(1)
}

// SetButtons notes that exactly these buttons are down, though no frame has run.
func (l *Log) SetButtons(down buttons.Button) {
	in := l.input
	in.Buttons = down
	l.change(in)
}

func (l *Log) change(in Input) {
	if in.Length != l.input.Length {
		l.Add(Command{Op: Delta, Length: in.Length})
	}
	if in.NubX != l.input.NubX || in.NubY != l.input.NubY {
		l.Add(Command{Op: Nub, NubX: in.NubX, NubY: in.NubY})
	}
	if up := l.input.Buttons &^ in.Buttons; up != 0 {
		l.Add(Command{Op: Release, Buttons: up})
	}
	if down := in.Buttons &^ l.input.Buttons; down != 0 {
		l.Add(Command{Op: Press, Buttons: down})
	}
	if in.Typed != 0 {
		l.Add(Command{Op: Char, Text: string(in.Typed)})
	}
	in.Typed = 0
	l.input = in
}

func (l *Log) wait(frames int64) {
	if l.idle+frames > maxFrames {
		l.Add(Command{Op: Wait}) // one Wait cannot be so long, so begin another
	}
	l.idle, l.Frames = l.idle+frames, l.Frames+frames
}

// Commands returns all that l holds.
func (l *Log) Commands() List { return l.appendIdle(l.packed.Since(0)) }

// Branch returns a copy of l that can be added to, as a run needs after a snapshot is restored.
func (l Log) Branch() Log {
	l.packed = l.packed.Branch()
	return l
}

// Since returns the commands that l has gained since an earlier copy of it. They begin by setting
// the input of that time on a controller at rest. The cost does not depend on the length of
// earlier.
func (l *Log) Since(earlier *Log) List {
	tail := NewLog()
	tail.change(earlier.input)
	rest := l.appendIdle(l.packed.Since(earlier.packed.Len()))
	if earlier.idle > 0 { // the first command is a Wait that had begun by then
		var wait Command
		wait, rest = rest.Next()
		tail.wait(wait.Frames - earlier.idle)
	}
	return append(tail.Commands(), rest...)
}
