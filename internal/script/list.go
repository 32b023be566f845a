package script

import (
	"encoding/binary"
	"math"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/memstick"
)

// A List holds commands, packed into a few bytes each: the op, then the index and value of
// each field that is not zero, then endOfFields and the key.
type List []byte

const endOfFields = 0xFF

// fields holds the numbers of a command, in the order of its declaration.
type fields [10]int64

// Append returns l with c at its end.
func (l List) Append(c Command) List {
	l = append(l, byte(c.Op))
	for i, n := range (fields{
		int64(c.Line), int64(c.Buttons), c.Frames, int64(c.NubX), int64(c.NubY),
		int64(c.Length), int64(c.Condition), c.Bytes, int64(c.Checksum), int64(len(c.Key)),
	}) {
		if n != 0 {
			l = binary.AppendVarint(append(l, byte(i)), n)
		}
	}
	return append(append(l, endOfFields), c.Key...)
}

// Next returns the first command of l, which is not empty, and the rest.
func (l List) Next() (Command, List) {
	var f fields
	at := 1
	for l[at] != endOfFields {
		n, size := binary.Varint(l[at+1:])
		f[l[at]], at = n, at+1+size
	}
	key := l[at+1:][:f[9]]
	return Command{
		Op(l[0]), int(f[0]), buttons.Button(f[1]), f[2], uint8(f[3]), uint8(f[4]),
		time.Duration(f[5]), memstick.Condition(f[6]), f[7], uint32(f[8]), string(key),
	}, l[at+1+len(key):]
}

// All yields the commands of l.
func (l List) All(yield func(Command) bool) {
	for len(l) > 0 {
		var c Command
		if c, l = l.Next(); !yield(c) {
			return
		}
	}
}

// withHolds is All with each "press; wait; release; wait" of the same buttons made a Hold.
func (l List) withHolds(yield func(Command) bool) {
	for next := []Command{}; len(l)+len(next) > 0; next = next[1:] {
		for len(next) < 4 && len(l) > 0 {
			var c Command
			c, l = l.Next()
			next = append(next, c)
		}
		if len(next) == 4 && next[0].Op == Press && next[1].Op == Wait &&
			next[2].Op == Release && next[2].Buttons == next[0].Buttons && next[3].Op == Wait {
			next[2] = Command{Op: Hold, Buttons: next[0].Buttons, Frames: next[1].Frames}
			next[3].Frames-- // the Hold ends with a frame
			next = next[2:]
		}
		if c := next[0]; (c.Op != Wait || c.Frames > 0) && !yield(c) {
			return
		}
	}
}

// First returns the commands of a recording that run its first frames, at most limit, and
// how many they do run. It leaves out the checks unless it is to keep them.
func (l List) First(limit int64, keepChecks bool) (first List, frames int64) {
	for c := range l.All {
		left := limit - frames
		switch {
		case c.Op == End || c.Op == Failed || left == 0 && c.Op != Check:
			return first, frames
		case c.Op == Check && !keepChecks:
			continue
		case c.Duration() <= left:
			first, frames = first.Append(c), frames+c.Duration()
			continue
		case c.Op == Hold:
			first = first.Append(Command{Op: Press, Line: c.Line, Buttons: c.Buttons})
		}
		return first.Append(Command{Op: Wait, Line: c.Line, Frames: left}), limit
	}
	return first, frames
}

// FramesBefore returns how many frames of a recording are left without those of its last d.
func (l List) FramesBefore(d time.Duration) (frames int64) {
	// Time is in sixtieths of a nanosecond, in which a fixed frame is whole.
	sixtieths := func(d time.Duration) int64 {
		if d == Fixed {
			return int64(time.Second)
		}
		return 60 * min(int64(d), math.MaxInt64/120)
	}
	type span struct{ frames, each int64 }
	spans := []span{{each: sixtieths(Fixed)}}
	for c := range l.All {
		if c.Op == Delta {
			spans = append(spans, span{each: sixtieths(c.Length)})
		}
		spans[len(spans)-1].frames += c.Duration()
		frames += c.Duration()
	}
	for left := sixtieths(max(d, 0)); left > 0 && len(spans) > 0; spans = spans[:len(spans)-1] {
		s := spans[len(spans)-1]
		if s.each > 0 {
			s.frames = min(s.frames, (left+s.each-1)/s.each)
		}
		frames, left = frames-s.frames, left-s.frames*s.each
	}
	return frames
}
