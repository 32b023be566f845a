package replay

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
)

// A resumer is the part of a Player that catches up with an earlier run.
type resumer struct {
	handOver func() error // of the memory stick; nil unless it is catching up
	target   int64
	marks    []mark // oldest first
}

// A mark is the checksum of the picture after some frames.
type mark struct {
	frames int64
	sum    uint32
}

// Resume returns a player that has begun to play the first frames of a recording, or
// all of them if frames is negative, and that can be played on from there. The game
// may have changed: the recording's picture checks are ignored, and made anew. The
// seed is the recording's. Call [Player.Start] next, and [Player.Step] while it is
// [Player.Playing].
//
// Until then the game has a private copy of c.MemStick, as [memstick.Stick.Resumed]
// describes, and c.OnScreenshot is not called. Afterwards it has the stick itself,
// the prompts of c.Keymap, and nothing pressed. Its own recording is of the whole run.
func Resume(g engine.Game, recording *Script, frames int, c Config) *Player {
	if frames < 0 {
		frames = math.MaxInt
	}
	p := resume(g, recording, int64(frames), c)
	p.rest = slices.DeleteFunc(p.rest, func(c command) bool { return c.op == opCheck })
	return p
}

// Rewind is [Resume] of p's own run, to where it was d earlier, but no further back
// than the first picture. It leaves p as it is. The new player fails with
// [ErrDiverged] if its pictures are not those that p had.
func (p *Player) Rewind(d time.Duration) *Player {
	p.log.mu.Lock()
	facts := slices.Clip(p.log.facts)
	p.log.mu.Unlock()
	run := &Script{
		recording: true, game: p.game.Name, build: thisBuild(), seed: p.config.Seed, facts: facts,
		prompts: p.prompts, newPrompts: p.newPrompts, commands: slices.Collect(p.log.commands()),
	}
	q := resume(p.game, run, max(framesBefore(run.commands, d), 1), p.config)
	for _, m := range p.marks {
		if m.frames <= q.target {
			q.marks = append(q.marks, m)
		}
	}
	return q
}

// Mark notes the picture, so that [Player.Rewind] has one to check that is later than
// the recording's last. It costs the frame's pixels, which a window pays for anyway.
func (p *Player) Mark() { p.marks = append(p.marks, mark{p.log.frames, p.checksum()}) }

// Target returns the number of frames that [Resume] or [Player.Rewind] gave p to play.
func (p *Player) Target() int { return int(p.target) }

// Abandon is [Player.Close] for a game that another is to replace: what it writes to
// the memory stick from now on, as in Destroy, is discarded.
func (p *Player) Abandon() error {
	p.device.MemStick().Detach()
	p.config.OnScreenshot = nil
	return p.Close()
}

func resume(g engine.Game, recording *Script, frames int64, c Config) *Player {
	c.Seed = recording.seed
	p := newPlayer(g, c)
	stick, handOver := p.config.MemStick.Resumed(recording.facts)
	p.plugIn(stick)
	for _, prompt := range allPrompts(new(buttons.Controller)) {
		p.device.Controller().SetPrompt(prompt.button, prompt.key)
	}
	p.follow(recording)
	p.rest, p.target = firstFrames(recording.commands, frames)
	p.handOver = handOver
	return p
}

// frames returns how many frames c runs in a recording.
func (c *command) frames() int64 {
	switch c.op {
	case opHold:
		return c.amount + 1
	case opWait:
		return c.amount
	}
	return 0
}

// firstFrames returns a copy of the commands that run at most limit frames, and how
// many they do run.
func firstFrames(commands []command, limit int64) (first []command, frames int64) {
	for _, c := range commands {
		left := limit - frames
		switch {
		case c.op == opEnd || c.op == opFailed || left == 0 && c.op != opCheck:
			return first, frames
		case c.frames() <= left:
			first, frames = append(first, c), frames+c.frames()
			continue
		case c.op == opHold:
			first = append(first, command{op: opPress, line: c.line, which: c.which})
		}
		return append(first, command{op: opWait, line: c.line, amount: left}), limit
	}
	return first, frames
}

// framesBefore returns how many frames of commands are left without those of the last d.
func framesBefore(commands []command, d time.Duration) (frames int64) {
	// Time is in sixtieths of a nanosecond, in which a fixed frame is whole.
	const fixed = int64(time.Second)
	type span struct{ frames, each int64 }
	spans := []span{{each: fixed}}
	for _, c := range commands {
		frames += c.frames()
		switch {
		case c.op != opDelta:
			spans[len(spans)-1].frames += c.frames()
		case c.amount == fixedDelta:
			spans = append(spans, span{each: fixed})
		default:
			spans = append(spans, span{each: 60 * min(c.amount, math.MaxInt64/120)})
		}
	}
	left := 60 * min(int64(d), math.MaxInt64/120)
	for _, s := range slices.Backward(spans) {
		if left <= 0 {
			break
		}
		n := s.frames
		if s.each > 0 {
			n = min(n, (left+s.each-1)/s.each)
		}
		frames, left = frames-n, left-n*s.each
	}
	return frames
}

// catchUp follows each step of a resumed game that goes on. It checks the picture at
// the last mark, and hands over at the end of the script.
func (p *Player) catchUp() error {
	if n := len(p.marks); n > 0 && p.marks[n-1].frames == p.log.frames {
		if err := p.verify(&command{amount: p.log.frames, which: p.marks[n-1].sum}); err != nil {
			return err
		}
	}
	if p.Playing() {
		return nil
	}
	if err := p.handOver(); err != nil {
		p.runner.Engine().End()
		return fmt.Errorf("cannot resume: %w", err)
	}
	p.handOver, p.replaying, p.delta = nil, nil, fixedDelta
	p.setDown(0)
	p.device.Controller().SetNub(128, 128)
	p.changePrompts(p.device.Controller().ResetPrompts)
	return nil
}
