package script

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/stick/record"
	"github.com/gopsp/gopsp/internal/textfile"
	"github.com/gopsp/gopsp/memstick"
)

// examples shows how each command is written. The first word is its name. Those from
// "game" on are found only in recordings.
var examples = []string{
	"tap cross", "hold right+cross 20", "set down+right 2", "press l+r", "release l+r", "nub 255 128", "wait 30",
	`expect "Paused"`, `until "Victory" 600`, `choose "Options"`, `type "Sam"`, `char "S"`, "restart",
	"screenshot title.png", "film boss.mp4", "cut",
	"delta 16.9ms", "pause", "resume", "memstick full", "seed 42", "recording 2",
	`game "Hello World"`, `build "amd64 go1.26.0"`, "unfinished", `prompt cross "W"`, "stick ...",
	"play 60 texts 0badcafe", "check 600 0badcafe", "end 700 0badcafe", "failed 700",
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
	script Script
	line   int
	count  int // of commands so far
	facts  record.Facts
	ended  bool  // it has read a recording's last line
	played int64 // the frames of the latest Play command
	files  files

	blank    *blank           // nil unless a "?" may stand for a number of frames
	comments *strings.Builder // nil unless they are wanted
}

// A blank is a "?" in place of a number of frames.
type blank struct {
	frames int64 // the number that it stands for
	least  int64 // the least number that makes sense in its place
	count  int   // how many the script has
}

func (p *parser) parse(name, text string) (*Script, error) {
	if len(text) > maxSize {
		return nil, fmt.Errorf("%s: script is larger than the limit of %d MiB", name, maxSize>>20)
	}
	text = textfile.DecodeLegacy(text)
	// Room for the densest script, since growing a long list would leave copies of it behind.
	p.script = Script{Name: name, Commands: make(List, 0, len(text)*3/4)}
	for line := range strings.Lines(text) {
		if p.readLine(line); p.err != nil {
			break
		}
	}
	s := &p.script
	switch {
	case p.ended:
	case s.Unfinished:
		s.Commands = s.Commands.Append(Command{Op: Failed, Line: p.line, Frames: s.Frames})
	case s.IsRecording:
		p.fail(errors.New(`the recording is cut off: it has no "end" or "failed" line`))
	}
	if p.err != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, p.line, p.err)
	}
	s.Facts = p.facts.List()
	if len(s.Commands) < cap(s.Commands)/4 {
		s.Commands = append(List(nil), s.Commands...)
	}
	return new(*s), nil
}

func (p *parser) readLine(line string) {
	p.line++
	if p.script.Unfinished && !strings.HasSuffix(line, "\n") {
		p.readCutLine(line)
	} else {
		p.readCommands(line)
	}
}

// readCutLine reads a journal's last line, which has no newline. If the line makes no sense, the
// program died while writing it, and it is ignored.
func (p *parser) readCutLine(line string) {
	before := *p
	if p.readCommands(line); p.err != nil {
		*p = before
	}
}

func (p *parser) readCommands(line string) {
	for p.rest = line; p.nextCommand(); p.count++ {
		p.command()
	}
	if p.comments != nil && p.rest != "" {
		fmt.Fprintln(p.comments, strings.TrimSpace(p.rest))
	}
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
		p.add(p.arguments(names[i]))
	}
	for names[i] == "tap" && p.more() {
		p.add(p.arguments("tap"))
	}
	p.end()
}

func (p *parser) add(c Command) {
	if (c.Looks() || c.Op.Captures()) && p.script.IsRecording {
		p.fail(fmt.Errorf("a recording holds only input, and cannot have %.60v", c))
	}
	c.Line = p.line
	if c.Op.Captures() {
		p.addCapture(c)
	}
	p.script.Frames += c.Duration()
	p.script.Commands = p.script.Commands.Append(c)
}

// setting reads a command that holds for the whole script, if name is one.
func (p *parser) setting(name string) bool {
	switch s := &p.script; {
	case name == "seed":
		if s.HasSeed || len(s.Commands) > 0 {
			p.fail(errors.New("seed must come before any other command"))
		}
		s.Seed, s.HasSeed = p.number("seed", 0, math.MaxUint64), true
	case name == "recording":
		v := p.number("version", 1, math.MaxUint64)
		if v > version {
			p.fail(fmt.Errorf("this recording has format %d, but this gopsp reads only formats up to %d: update gopsp", v, version))
		}
		if p.count > 0 {
			p.fail(errors.New("recording must be the first command"))
		}
		s.IsRecording, s.ChecksPlay = true, v >= 2
	case name == "game":
		s.Game = p.quoted("name")
	case name == "build":
		s.Build = p.quoted("build")
	case name == "unfinished":
		s.Unfinished = true
	case name == "prompt" && len(s.Commands) == 0:
		s.Prompts = s.Prompts.Append(p.arguments(name))
	case name == "play":
		s.Plays = s.Plays.Append(p.play())
	case name == "stick":
		p.fail(p.facts.Parse(strings.TrimSpace(p.rest)))
		p.rest = ""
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
		return Command{Op: Hold, Buttons: p.buttons(), Frames: p.frames(1, 1)}
	case "set":
		return Command{Op: Set, Buttons: p.buttonsOr("none", 0), Frames: p.frames(0, 1)}
	case "press":
		return Command{Op: Press, Buttons: p.buttons()}
	case "release":
		return Command{Op: Release, Buttons: p.buttonsOr("all", buttons.All)}
	case "nub":
		return Command{Op: Nub, NubX: uint8(p.number("nub x", 0, 255)), NubY: uint8(p.number("nub y", 0, 255))}
	case "wait":
		return Command{Op: Wait, Frames: p.frames(0, 0)}
	case "expect":
		return Command{Op: Expect, Text: p.soughtText()}
	case "until":
		return Command{Op: Until, Text: p.soughtText(), Frames: p.frames(0, 0)}
	case "choose":
		return Command{Op: Choose, Text: p.soughtText()}
	case "type":
		return Command{Op: Type, Text: p.typedText()}
	case "char":
		return Command{Op: Char, Text: p.character()}
	case "restart":
		return Command{Op: Restart}
	case "screenshot":
		return Command{Op: Screenshot, Text: p.fileName(".png")}
	case "film":
		return p.film()
	case "cut":
		return Command{Op: Cut}
	case "delta":
		return Command{Op: Delta, Length: p.delta()}
	case "pause":
		return Command{Op: Pause}
	case "resume":
		return Command{Op: Resume}
	case "memstick":
		return p.stickChange()
	case "prompt":
		return Command{Op: Prompt, Buttons: p.buttonsOr("nub", buttons.NubKeys), Text: p.quoted("key")}
	case "check":
		return p.checkpoint(Check)
	case "end":
		return p.checkpoint(End)
	}
	return p.checkpoint(Failed)
}

// frames reads a number of frames that is no lower than least. If it reads a blank, leastTried is
// the least number that makes sense there.
func (p *parser) frames(least uint64, leastTried int64) int64 {
	if b := p.blank; b != nil && p.skip("?") {
		b.count, b.least = b.count+1, leastTried
		return b.frames
	}
	return int64(p.number("number of frames", least, maxFrames))
}

// soughtText reads the text that a command looks for.
func (p *parser) soughtText() string {
	text := p.quoted("text")
	if strings.TrimSpace(text) == "" {
		p.fail(errors.New("the text to look for is empty"))
	}
	return text
}

// typedText reads a text that a keyboard could give.
func (p *parser) typedText() string {
	text := p.quoted("text")
	if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		p.fail(fmt.Errorf("%.40q cannot be typed: it has a byte that is no character", text))
	}
	return text
}

func (p *parser) character() string {
	text := p.typedText()
	if utf8.RuneCountInString(text) != 1 {
		p.fail(fmt.Errorf("char takes one character, not %.40q (for more, use type)", text))
	}
	return text
}

func (p *parser) play() Command {
	c := Command{Op: Play, Line: p.line, Frames: int64(p.number("frame", 0, math.MaxInt64))}
	c.Aspect, c.Checksum = Aspect(p.choice("part of the play", aspectNames)), p.checksum()
	if c.Frames < p.played {
		p.fail(fmt.Errorf("the recording is damaged: this line is about frame %d, and follows one about frame %d", c.Frames, p.played))
	}
	p.played = c.Frames
	return c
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
	if c.Frames != p.script.Frames {
		p.fail(fmt.Errorf("the recording is damaged: this line belongs after %d frames, but the lines before it run %d", c.Frames, p.script.Frames))
	}
	p.ended = op != Check
	return c
}
