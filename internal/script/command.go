package script

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/memstick"
)

// maxFrames is the most frames that one command can run: over a year of play.
const maxFrames = math.MaxInt32

// Fixed stands for the usual length of a frame: exactly a sixtieth of a second.
const Fixed time.Duration = -1

// A Command is one step of a script. The comment of each field lists the kinds of command that use
// it.
type Command struct {
	Op   Op
	Line int // in its file, or 0; a List keeps it only for the commands that can fail

	Buttons    buttons.Button     // Hold, Set, Press, Release, Prompt; for Resume, those that are then held
	Frames     int64              // Hold, Set, Wait, Until; for Check, End, Failed and Play, how many ran before
	NubX, NubY uint8              // Nub
	Length     time.Duration      // Delta
	Condition  memstick.Condition // SetCondition
	Bytes      int64              // SetCapacity, CutPower
	Checksum   uint32             // Check, End, Play
	Aspect     Aspect             // Play
	Rate       int                // Film: a GIF's frames a second, or 0
	Text       string             // Expect, Until, Choose, Type, Char; for Screenshot and Film, the file; for Prompt, the key
}

// An Op is a kind of command.
type Op uint8

// The kinds of command. Those from Prompt on are found only in recordings.
const (
	Hold Op = iota // a tap is a Hold of one frame
	Set
	Press
	Release
	Nub
	Char // a character that is typed in the next frame
	Wait
	Delta
	Pause
	Resume
	SetCondition
	SetCapacity
	CutPower
	Expect
	Until
	Choose
	Type
	Restart
	Screenshot
	Film
	Cut

	Prompt
	Check
	End
	Failed
	Play
)

// ChangesStick reports whether c is one of the memstick commands.
func (c Command) ChangesStick() bool {
	return c.Op == SetCondition || c.Op == SetCapacity || c.Op == CutPower
}

// Looks reports whether c depends on what is on the screen.
func (c Command) Looks() bool {
	return c.Op == Expect || c.Op == Until || c.Op == Choose || c.Op == Type
}

// Captures reports whether a command of this kind makes files, which is left to a run's observers.
func (op Op) Captures() bool { return op == Screenshot || op == Film || op == Cut }

// OnlyWatches reports whether a command of this kind gives the game nothing, and so makes sense
// after the last frame.
func (op Op) OnlyWatches() bool { return op == Expect || op == Until || op.Captures() }

// Duration returns how many frames c runs. It is 0 for a command that looks at the screen, whose
// frames are not known in advance.
func (c Command) Duration() int64 {
	switch c.Op {
	case Hold:
		return c.Frames + 1
	case Wait, Set:
		return c.Frames
	}
	return 0
}

// String returns c as a script has it.
func (c Command) String() string {
	switch c.Op {
	case Hold:
		if c.Frames == 1 {
			return fmt.Sprint("tap ", c.Buttons)
		}
		return fmt.Sprintf("hold %v %d", c.Buttons, c.Frames)
	case Set:
		if c.Buttons == 0 {
			return fmt.Sprint("set none ", c.Frames)
		}
		return fmt.Sprintf("set %v %d", c.Buttons, c.Frames)
	case Press:
		return fmt.Sprint("press ", c.Buttons)
	case Release:
		return fmt.Sprint("release ", c.Buttons)
	case Nub:
		return fmt.Sprintf("nub %d %d", c.NubX, c.NubY)
	case Char:
		return fmt.Sprintf("char %q", c.Text)
	case Wait:
		return fmt.Sprint("wait ", c.Frames)
	case Delta:
		if c.Length == Fixed {
			return "delta fixed"
		}
		return "delta " + strings.Replace(c.Length.String(), "µ", "u", 1)
	case Pause:
		return "pause"
	case Resume:
		return "resume"
	case SetCondition:
		return fmt.Sprint("memstick ", c.Condition)
	case SetCapacity:
		return fmt.Sprint("memstick capacity ", c.Bytes)
	case CutPower:
		return fmt.Sprint("memstick powercut ", c.Bytes)
	case Expect:
		return fmt.Sprintf("expect %q", c.Text)
	case Until:
		return fmt.Sprintf("until %q %d", c.Text, c.Frames)
	case Choose:
		return fmt.Sprintf("choose %q", c.Text)
	case Type:
		return fmt.Sprintf("type %q", c.Text)
	case Restart:
		return "restart"
	case Screenshot:
		return fmt.Sprintf("screenshot %q", c.Text)
	case Film:
		if c.Rate != 0 {
			return fmt.Sprintf("film %q %d", c.Text, c.Rate)
		}
		return fmt.Sprintf("film %q", c.Text)
	case Cut:
		return "cut"
	case Play:
		return fmt.Sprintf("play %d %s %08x", c.Frames, aspectNames[c.Aspect], c.Checksum)
	case Prompt:
		if c.Buttons == buttons.NubKeys {
			return fmt.Sprintf("prompt nub %q", c.Text)
		}
		return fmt.Sprintf("prompt %v %q", c.Buttons, c.Text)
	case Check:
		return fmt.Sprintf("check %d %08x", c.Frames, c.Checksum)
	case End:
		return fmt.Sprintf("end %d %08x", c.Frames, c.Checksum)
	}
	return fmt.Sprint("failed ", c.Frames)
}
