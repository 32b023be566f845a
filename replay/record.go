package replay

import (
	"fmt"
	"hash/crc32"
	"image"
	"runtime"
	"runtime/debug"
	"strings"
)

// checkEvery is how many frames lie between two checksums of the picture.
const checkEvery = 600

// A recorder is the part of a Player that keeps its recording.
type recorder struct {
	log        *log
	prompts    []prompt // at the start
	newPrompts []prompt // since then; an opPrompt in the log has an index
	end        *command // once the run is over
	failure    error    // that ended it

	unreported error // from Handle, for Close

	picture  *image.RGBA
	sum      uint32
	summedAt int64 // the frame that sum is of, plus one
}

func (p *Player) noteFrame(delta int64, whole bool) {
	in := p.runner.Engine().Input()
	p.log.frame(&in, delta)
	if whole && p.log.frames%checkEvery == 0 {
		p.log.add(command{op: opCheck, amount: p.log.frames, which: p.checksum()})
	}
}

// notePause calls act, and notes whether that paused or resumed the game.
func (p *Player) notePause(act func()) {
	was := p.runner.Paused()
	act()
	switch is := p.runner.Paused(); {
	case is && !was:
		p.log.add(command{op: opPause})
	case was && !is:
		p.log.setDown(p.runner.Engine().Input().Buttons()) // these are held, not clicked
		p.log.add(command{op: opResume})
	}
}

// noteEnd notes that the run is over, unless it was already.
func (p *Player) noteEnd(failure error) {
	if p.end == nil {
		p.failure = failure
		p.end = new(p.lastLine())
	}
}

func (p *Player) lastLine() command {
	switch {
	case p.end != nil:
		return *p.end
	case p.failure != nil:
		return command{op: opFailed, amount: p.log.frames}
	}
	return command{op: opEnd, amount: p.log.frames, which: p.checksum()}
}

// checksum returns the CRC-32 of the picture's bytes, in the order R, G, B, A.
func (p *Player) checksum() uint32 {
	if p.summedAt != p.log.frames+1 {
		s := p.device.Screen()
		if p.picture == nil {
			p.picture = image.NewRGBA(s.Bounds())
		}
		s.CopyTo(p.picture)
		p.sum, p.summedAt = crc32.ChecksumIEEE(p.picture.Pix), p.log.frames+1
	}
	return p.sum
}

// Script returns the seed and the input so far, as a script that a person can read
// and paste into a test.
func (p *Player) Script() string {
	var text strings.Builder
	if p.config.Seed != 0 {
		fmt.Fprintln(&text, "seed", p.config.Seed)
	}
	// A check splits a wait in two, and may split a hold.
	plain := newLog()
	for c := range p.log.commands() {
		switch c.op {
		case opCheck, opPrompt:
		case opWait:
			plain.wait(c.amount)
		default:
			plain.add(c)
		}
	}
	for c := range plain.commands() {
		fmt.Fprintln(&text, &c)
	}
	return text.String()
}

// Recording returns the run so far as a recording, for [Parse] and [Replay].
func (p *Player) Recording() string {
	var text strings.Builder
	fmt.Fprintf(&text, "recording %d\ngame %q\nbuild %q\nseed %d\n", version, p.game.Name, thisBuild(), p.config.Seed)
	for _, prompt := range p.prompts {
		fmt.Fprintln(&text, prompt)
	}
	p.log.mu.Lock()
	for _, fact := range p.log.facts {
		fmt.Fprintln(&text, "stick", fact)
	}
	p.log.mu.Unlock()

	var previous op
	for c := range p.log.commands() {
		switch {
		case c.op == opPrompt && previous == 0: // or Create would see it
			text.WriteString("\nwait 0\n")
		case c.op == opMemStick: // what the game saw of it is among the facts
			text.WriteString("\n# ")
		case previous == opDelta || previous == opNub:
			text.WriteString("; ")
		default:
			text.WriteByte('\n')
		}
		if c.op == opPrompt {
			text.WriteString(p.newPrompts[c.amount].String())
		} else {
			text.WriteString(c.String())
		}
		if c.op != opMemStick || previous != 0 {
			previous = c.op
		}
	}
	last := p.lastLine()
	fmt.Fprint(&text, "\n", &last)
	if p.failure != nil {
		fmt.Fprintf(&text, " # %.200q", p.failure)
	}
	return text.String() + "\n"
}

// thisBuild names what decides how a program's floating-point arithmetic rounds.
func thisBuild() string {
	arch := runtime.GOARCH
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, s := range info.Settings {
			if s.Key == "GOAMD64" && s.Value != "v1" {
				arch = runtime.GOARCH + "/" + s.Value
			}
		}
	}
	return arch + " " + runtime.Version()
}
