package replay

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/suggest"
	"github.com/gopsp/gopsp/memstick"
)

// maxFrames is the most frames that one command can run: over a year of play.
const maxFrames = math.MaxInt32

// A command is one step of a script.
type command struct {
	op      op
	x, y    uint8
	buttons buttons.Button
	frames  int32
	line    int32
	stick   stickChange
	bytes   int64
}

type op uint8

const (
	opTap op = iota
	opHold
	opPress
	opRelease
	opNub
	opWait
	opPause
	opResume
	opMemStick
	opSeed
)

// examples shows how each command is written. The first word is its name.
var examples = [...]string{
	opTap:      "tap cross",
	opHold:     "hold right+cross 20",
	opPress:    "press l+r",
	opRelease:  "release l+r",
	opNub:      "nub 255 128",
	opWait:     "wait 30",
	opPause:    "pause",
	opResume:   "resume",
	opMemStick: "memstick full",
	opSeed:     "seed 42",
}

var opNames = func() (names []string) {
	for _, example := range examples {
		names = append(names, strings.Fields(example)[0])
	}
	return names
}()

// A stickChange is the second word of a memstick command. Those before
// stickCapacity are the values of [memstick.Condition].
type stickChange uint8

const (
	stickCapacity = stickChange(memstick.Protected) + 1 + iota
	stickPowerCut
)

var stickChangeNames = []string{
	memstick.OK: "ok", memstick.Full: "full", memstick.Ejected: "ejected", memstick.Protected: "protected",
	stickCapacity: "capacity", stickPowerCut: "powercut",
}

func parse(name, text string) (*Script, error) {
	s := &Script{name: name}
	var number int32
	for line := range strings.Lines(text) {
		number++
		w := words{rest: line}
		for w.nextCommand() {
			s.parseCommand(&w, number)
		}
		if w.err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, number, w.err)
		}
	}
	return s, nil
}

func (s *Script) parseCommand(w *words, line int32) {
	c := command{op: op(w.choice("command", opNames)), line: line}
	w.usage = examples[c.op]
	defer w.end()
	switch c.op {
	case opTap:
		c.op, c.buttons, c.frames = opHold, w.buttons(), 1
	case opHold:
		c.buttons, c.frames = w.buttons(), int32(w.number("number of frames", 1, maxFrames))
	case opPress, opRelease:
		c.buttons = w.buttons()
	case opNub:
		c.x, c.y = uint8(w.number("nub x", 0, 255)), uint8(w.number("nub y", 0, 255))
	case opWait:
		c.frames = int32(w.number("number of frames", 0, maxFrames))
	case opMemStick:
		c.stick = stickChange(w.choice("memory stick condition", stickChangeNames))
		if c.stick >= stickCapacity {
			w.usage = "memstick " + stickChangeNames[c.stick] + " 65536"
			c.bytes = int64(w.number("number of bytes", 0, math.MaxInt64))
		}
	case opSeed:
		if s.hasSeed || len(s.commands) > 0 {
			w.fail(errors.New("seed must come before any other command"))
		}
		s.seed, s.hasSeed = w.number("seed", 0, math.MaxUint64), true
		return
	}
	s.commands = append(s.commands, c)
}

// choice reads one of names, and returns its index.
func (w *words) choice(what string, names []string) int {
	word := w.word(what)
	i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, word) })
	if i < 0 {
		w.fail(suggest.Unknown(what, word, names))
	}
	return max(i, 0)
}
