package replay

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

// A command is one step of a script.
type command struct {
	op   op
	line int32

	// The meaning of these depends on op.
	which  uint32 // buttons, a position of the nub, a stickChange or a checksum
	amount int64  // frames, nanoseconds, bytes or the index of a prompt
}

type op uint8

const (
	opTap op = iota
	opHold
	opPress
	opRelease
	opNub
	opWait
	opDelta
	opPause
	opResume
	opMemStick
	opSeed
	opRecording

	// These are found only in recordings.
	opGame
	opBuild
	opPrompt
	opStick
	opCheck
	opEnd
	opFailed
)

// examples shows how each command is written. The first word is its name.
var examples = [...]string{
	opTap:       "tap cross",
	opHold:      "hold right+cross 20",
	opPress:     "press l+r",
	opRelease:   "release l+r",
	opNub:       "nub 255 128",
	opWait:      "wait 30",
	opDelta:     "delta 16.9ms",
	opPause:     "pause",
	opResume:    "resume",
	opMemStick:  "memstick full",
	opSeed:      "seed 42",
	opRecording: "recording 1",
	opGame:      `game "Hello World"`,
	opBuild:     `build "amd64 go1.26.0"`,
	opPrompt:    `prompt cross "W"`,
	opStick:     "stick ...",
	opCheck:     "check 600 0badcafe",
	opEnd:       "end 700 0badcafe",
	opFailed:    "failed 700",
}

var opNames = func() (names []string) {
	for _, example := range examples {
		names = append(names, strings.Fields(example)[0])
	}
	return names
}()

// fixedDelta is the amount of "delta fixed".
const fixedDelta = -1

// A stickChange is the second word of a memstick command. Those before
// stickCapacity are the values of [memstick.Condition].
type stickChange = uint32

const (
	stickCapacity = stickChange(memstick.Protected) + 1 + iota
	stickPowerCut
)

var stickChangeNames = []string{
	memstick.OK: "ok", memstick.Full: "full", memstick.Ejected: "ejected", memstick.Protected: "protected",
	stickCapacity: "capacity", stickPowerCut: "powercut",
}

func nubAt(x, y uint8) uint32 { return uint32(x)<<8 | uint32(y) }

func (c *command) nub() (x, y uint8)       { return uint8(c.which >> 8), uint8(c.which) }
func (c *command) buttons() buttons.Button { return buttons.Button(c.which) }

// runsFrames reports whether c takes time.
func (c *command) runsFrames() bool { return c.op == opHold || c.op == opWait && c.amount > 0 }

// String returns c as a script has it.
func (c *command) String() string {
	switch name := opNames[c.op]; {
	case c.op == opHold && c.amount == 1:
		return fmt.Sprintf("tap %v", c.buttons())
	case c.op == opHold:
		return fmt.Sprintf("hold %v %d", c.buttons(), c.amount)
	case c.op == opPress || c.op == opRelease:
		return fmt.Sprintf("%s %v", name, c.buttons())
	case c.op == opNub:
		x, y := c.nub()
		return fmt.Sprintf("nub %d %d", x, y)
	case c.op == opWait || c.op == opFailed:
		return fmt.Sprintf("%s %d", name, c.amount)
	case c.op == opDelta && c.amount == fixedDelta:
		return "delta fixed"
	case c.op == opDelta:
		return "delta " + strings.Replace(time.Duration(c.amount).String(), "µ", "u", 1)
	case c.op == opMemStick && c.which < stickCapacity:
		return "memstick " + stickChangeNames[c.which]
	case c.op == opMemStick:
		return fmt.Sprintf("memstick %s %d", stickChangeNames[c.which], c.amount)
	case c.op == opCheck || c.op == opEnd:
		return fmt.Sprintf("%s %d %08x", name, c.amount, c.which)
	default:
		return name
	}
}
