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

// A Command is one step of a script. Each [Op] uses the fields that name it.
type Command struct {
	Op   Op
	Line int // in its file, or 0

	Buttons    buttons.Button     // Hold, Press, Release, Prompt; for Resume, those that are then held
	Frames     int64              // Hold, Wait; for Check, End and Failed, those that came before
	NubX, NubY uint8              // Nub
	Length     time.Duration      // Delta
	Condition  memstick.Condition // SetCondition
	Bytes      int64              // SetCapacity, CutPower
	Checksum   uint32             // Check, End
	Key        string             // Prompt
}

// An Op is a kind of command.
type Op uint8

// The kinds of command. Those from Prompt on are found only in recordings.
const (
	Hold Op = iota // a tap is a Hold of one frame
	Press
	Release
	Nub
	Wait
	Delta
	Pause
	Resume
	SetCondition
	SetCapacity
	CutPower

	Prompt
	Check
	End
	Failed
)

// ChangesStick reports whether c is one of the memstick commands.
func (c Command) ChangesStick() bool {
	return c.Op == SetCondition || c.Op == SetCapacity || c.Op == CutPower
}

// Duration returns how many frames c runs in a recording.
func (c Command) Duration() int64 {
	switch c.Op {
	case Hold:
		return c.Frames + 1
	case Wait:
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
	case Press:
		return fmt.Sprint("press ", c.Buttons)
	case Release:
		return fmt.Sprint("release ", c.Buttons)
	case Nub:
		return fmt.Sprintf("nub %d %d", c.NubX, c.NubY)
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
	case Prompt:
		if c.Buttons == buttons.NubKeys {
			return fmt.Sprintf("prompt nub %q", c.Key)
		}
		return fmt.Sprintf("prompt %v %q", c.Buttons, c.Key)
	case Check:
		return fmt.Sprintf("check %d %08x", c.Frames, c.Checksum)
	case End:
		return fmt.Sprintf("end %d %08x", c.Frames, c.Checksum)
	}
	return fmt.Sprint("failed ", c.Frames)
}
