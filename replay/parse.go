package replay

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/gopsp/gopsp/memstick"
)

type parser struct {
	words
	script *Script
	line   int32
	count  int   // of commands so far
	frames int64 // that they run, in a recording
	ended  bool
}

func parse(name, text string) (*Script, error) {
	p := parser{script: &Script{name: name}}
	for line := range strings.Lines(text) {
		p.line++
		for p.rest = line; p.nextCommand(); p.count++ {
			p.command()
		}
		if p.err != nil {
			break
		}
	}
	if p.script.recording && !p.ended {
		p.fail(errors.New(`the recording is cut off: it has no "end" or "failed" line`))
	}
	if p.err != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, p.line, p.err)
	}
	return p.script, nil
}

func (p *parser) command() {
	names := opNames
	if !p.script.recording {
		names = names[:opGame]
	}
	if p.ended {
		p.fail(errors.New("the recording goes on after its end"))
	}
	c := command{op: op(p.choice("command", names)), line: p.line}
	p.usage = examples[c.op]
	if !p.setting(c.op) {
		p.arguments(&c)
		p.script.commands = append(p.script.commands, c)
	}
	p.end()
}

// setting reads a command that holds for the whole script, if o is one.
func (p *parser) setting(o op) bool {
	switch s := p.script; o {
	case opSeed:
		if s.hasSeed || len(s.commands) > 0 {
			p.fail(errors.New("seed must come before any other command"))
		}
		s.seed, s.hasSeed = p.number("seed", 0, math.MaxUint64), true
	case opRecording:
		if v := p.number("version", 1, math.MaxUint64); v > version {
			p.fail(fmt.Errorf("this recording has format %d, but this gopsp reads only format %d: update gopsp", v, version))
		}
		if p.count > 0 {
			p.fail(errors.New("recording must be the first command"))
		}
		s.recording = true
	case opGame:
		s.game = p.quoted("name")
	case opBuild:
		s.build = p.quoted("build")
	case opPrompt:
		if len(s.commands) > 0 {
			return false
		}
		b := p.prompted()
		s.prompts = append(s.prompts, prompt{b, p.quoted("key")})
	case opStick:
		fact, err := memstick.ParseFact(strings.TrimSpace(p.rest))
		p.fail(err)
		s.facts, p.rest = append(s.facts, fact), ""
	default:
		return false
	}
	return true
}

func (p *parser) arguments(c *command) {
	switch c.op {
	case opTap, opHold:
		if c.which, c.amount = uint32(p.buttons()), 1; c.op == opHold {
			c.amount = int64(p.number("number of frames", 1, maxFrames))
		}
		c.op = opHold
		p.frames += c.amount + 1
	case opPress, opRelease:
		c.which = uint32(p.buttons())
	case opNub:
		c.which = nubAt(uint8(p.number("nub x", 0, 255)), uint8(p.number("nub y", 0, 255)))
	case opWait:
		c.amount = int64(p.number("number of frames", 0, maxFrames))
		p.frames += c.amount
	case opPrompt:
		b := p.prompted()
		c.amount = int64(len(p.script.newPrompts))
		p.script.newPrompts = append(p.script.newPrompts, prompt{b, p.quoted("key")})
	case opDelta:
		c.amount = p.delta()
	case opMemStick:
		if c.which = stickChange(p.choice("memory stick condition", stickChangeNames)); c.which >= stickCapacity {
			p.usage = "memstick " + stickChangeNames[c.which] + " 65536"
			c.amount = int64(p.number("number of bytes", 0, math.MaxInt64))
		}
	case opCheck, opEnd, opFailed:
		if c.amount = int64(p.number("frame", 0, math.MaxInt64)); c.op != opFailed {
			c.which = p.checksum()
		}
		if c.amount != p.frames {
			p.fail(fmt.Errorf("the recording is damaged: this line belongs after %d frames, but the lines before it run %d", c.amount, p.frames))
		}
		p.ended = c.op != opCheck
	}
}
