package script

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/internal/stick/record"
	"github.com/gopsp/gopsp/memstick"
)

// examples shows how each command is written. The first word is its name. Those from
// "game" on are found only in recordings.
var examples = []string{
	"tap cross", "hold right+cross 20", "press l+r", "release l+r", "nub 255 128", "wait 30",
	"delta 16.9ms", "pause", "resume", "memstick full", "seed 42", "recording 1",
	`game "Hello World"`, `build "amd64 go1.26.0"`, `prompt cross "W"`, "stick ...",
	"check 600 0badcafe", "end 700 0badcafe", "failed 700",
}

var names = func() (names []string) {
	for _, example := range examples {
		names = append(names, strings.Fields(example)[0])
	}
	return names
}()

// stickChanges are the second words of a memstick command. The first four are in the order
// of [memstick.Condition].
var stickChanges = []string{"ok", "full", "ejected", "protected", "capacity", "powercut"}

type parser struct {
	words
	script *Script
	line   int
	count  int   // of commands so far
	frames int64 // that they run, in a recording
	ended  bool
}

func parse(name, text string) (*Script, error) {
	p := parser{script: &Script{Name: name}}
	for line := range strings.Lines(text) {
		p.line++
		for p.rest = line; p.nextCommand(); p.count++ {
			p.command()
		}
		if p.err != nil {
			break
		}
	}
	if p.script.IsRecording && !p.ended {
		p.fail(errors.New(`the recording is cut off: it has no "end" or "failed" line`))
	}
	if p.err != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, p.line, p.err)
	}
	return p.script, nil
}

func (p *parser) command() {
	known := names
	if !p.script.IsRecording {
		known = names[:slices.Index(names, "game")]
	}
	if p.ended {
		p.fail(errors.New("the recording goes on after its end"))
	}
	i := p.choice("command", known)
	p.usage = examples[i]
	if !p.setting(names[i]) {
		c := p.arguments(names[i])
		c.Line = p.line
		p.frames += c.Duration()
		p.script.Commands = p.script.Commands.Append(c)
	}
	p.end()
}

// setting reads a command that holds for the whole script, if name is one.
func (p *parser) setting(name string) bool {
	switch s := p.script; {
	case name == "seed":
		if s.HasSeed || len(s.Commands) > 0 {
			p.fail(errors.New("seed must come before any other command"))
		}
		s.Seed, s.HasSeed = p.number("seed", 0, math.MaxUint64), true
	case name == "recording":
		if v := p.number("version", 1, math.MaxUint64); v > version {
			p.fail(fmt.Errorf("this recording has format %d, but this gopsp reads only format %d: update gopsp", v, version))
		}
		if p.count > 0 {
			p.fail(errors.New("recording must be the first command"))
		}
		s.IsRecording = true
	case name == "game":
		s.Game = p.quoted("name")
	case name == "build":
		s.Build = p.quoted("build")
	case name == "prompt" && len(s.Commands) == 0:
		s.Prompts = append(s.Prompts, p.arguments(name))
	case name == "stick":
		fact, err := record.ParseFact(strings.TrimSpace(p.rest))
		p.fail(err)
		s.Facts, p.rest = append(s.Facts, fact), ""
	default:
		return false
	}
	return true
}

// arguments reads the rest of the command with that name.
func (p *parser) arguments(name string) Command {
	switch name {
	case "tap":
		return Command{Op: Hold, Buttons: p.buttons(), Frames: 1}
	case "hold":
		return Command{Op: Hold, Buttons: p.buttons(), Frames: int64(p.number("number of frames", 1, maxFrames))}
	case "press":
		return Command{Op: Press, Buttons: p.buttons()}
	case "release":
		return Command{Op: Release, Buttons: p.buttons()}
	case "nub":
		return Command{Op: Nub, NubX: uint8(p.number("nub x", 0, 255)), NubY: uint8(p.number("nub y", 0, 255))}
	case "wait":
		return Command{Op: Wait, Frames: int64(p.number("number of frames", 0, maxFrames))}
	case "delta":
		return Command{Op: Delta, Length: p.delta()}
	case "pause":
		return Command{Op: Pause}
	case "resume":
		return Command{Op: Resume}
	case "memstick":
		return p.stickChange()
	case "prompt":
		return Command{Op: Prompt, Buttons: p.prompted(), Key: p.quoted("key")}
	case "check":
		return p.checkpoint(Check)
	case "end":
		return p.checkpoint(End)
	}
	return p.checkpoint(Failed)
}

func (p *parser) stickChange() Command {
	i := p.choice("memory stick condition", stickChanges)
	c := Command{Op: SetCapacity}
	switch stickChanges[i] {
	case "powercut":
		c.Op = CutPower
	case "capacity":
	default:
		return Command{Op: SetCondition, Condition: memstick.Condition(i)}
	}
	p.usage = "memstick " + stickChanges[i] + " 65536"
	c.Bytes = int64(p.number("number of bytes", 0, math.MaxInt64))
	return c
}

// checkpoint reads a Check, an End or a Failed.
func (p *parser) checkpoint(op Op) Command {
	c := Command{Op: op, Frames: int64(p.number("frame", 0, math.MaxInt64))}
	if op != Failed {
		c.Checksum = p.checksum()
	}
	if c.Frames != p.frames {
		p.fail(fmt.Errorf("the recording is damaged: this line belongs after %d frames, but the lines before it run %d", c.Frames, p.frames))
	}
	p.ended = op != Check
	return c
}
