package script

import (
	"encoding/binary"
	"math"
	"math/bits"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/memstick"
)

// A List holds commands, packed so that each takes fewer bytes than its text: the op, the
// numbers that [layouts] gives it, and the text.
type List []byte

// numbers holds the fields of a command, indexed by the constants below.
type numbers [textLengthField + 1]int64

const (
	lineField = iota
	buttonsField
	framesField
	nubXField
	nubYField
	lengthField
	conditionField
	bytesField
	checksumField
	aspectField
	rateField
	textLengthField
)

// shortTap marks a tap of one button, which is packed into one byte because its text may be as
// short as two, as in "tap l l l". The rest of the byte is the number of the button's bit.
const shortTap = 0x80

// layouts lists the fields that each op uses.
var layouts = [...][]int{
	Hold:         {buttonsField, framesField},
	Set:          {buttonsField, framesField},
	Press:        {buttonsField},
	Release:      {buttonsField},
	Nub:          {nubXField, nubYField},
	Char:         {textLengthField},
	Wait:         {framesField},
	Delta:        {lengthField},
	Pause:        {},
	Resume:       {},
	SetCondition: {conditionField},
	SetCapacity:  {bytesField},
	CutPower:     {bytesField},
	Expect:       {lineField, textLengthField},
	Until:        {lineField, framesField, textLengthField},
	Choose:       {lineField, textLengthField},
	Type:         {lineField, textLengthField},
	Restart:      {},
	Screenshot:   {lineField, textLengthField},
	Film:         {lineField, rateField, textLengthField},
	Cut:          {lineField},
	Prompt:       {buttonsField, textLengthField},
	Check:        {lineField, framesField, checksumField},
	End:          {lineField, framesField, checksumField},
	Failed:       {lineField, framesField},
	Play:         {lineField, framesField, aspectField, checksumField},
}

// Append returns l with c at its end.
func (l List) Append(c Command) List {
	if c.Op == Hold && c.Frames == 1 && bits.OnesCount32(uint32(c.Buttons)) == 1 {
		return append(l, shortTap|byte(bits.TrailingZeros32(uint32(c.Buttons))))
	}
	n := numbers{
		int64(c.Line), int64(c.Buttons), c.Frames, int64(c.NubX), int64(c.NubY),
		int64(c.Length), int64(c.Condition), c.Bytes, int64(c.Checksum), int64(c.Aspect), int64(c.Rate), int64(len(c.Text)),
	}
	l = append(l, byte(c.Op))
	for _, field := range layouts[c.Op] {
		l = binary.AppendVarint(l, n[field])
	}
	return append(l, c.Text...)
}

// Op returns the kind of the first command of l, which must not be empty.
func (l List) Op() Op {
	if l[0]&shortTap != 0 {
		return Hold
	}
	return Op(l[0])
}

// Next returns the first command of l, which is not empty, and the rest.
func (l List) Next() (Command, List) {
	if l[0]&shortTap != 0 {
		return Command{Op: Hold, Buttons: 1 << (l[0] &^ shortTap), Frames: 1}, l[1:]
	}
	var n numbers
	op, rest := Op(l[0]), l[1:]
	for _, field := range layouts[op] {
		value, size := binary.Varint(rest)
		n[field], rest = value, rest[size:]
	}
	return Command{
		op, int(n[lineField]), buttons.Button(n[buttonsField]), n[framesField], uint8(n[nubXField]), uint8(n[nubYField]),
		time.Duration(n[lengthField]), memstick.Condition(n[conditionField]), n[bytesField], uint32(n[checksumField]),
		Aspect(n[aspectField]), int(n[rateField]), string(rest[:n[textLengthField]]),
	}, rest[n[textLengthField]:]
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

// Without returns l without the commands that unwanted picks.
func (l List) Without(unwanted func(Command) bool) (rest List) {
	for c := range l.All {
		if !unwanted(c) {
			rest = rest.Append(c)
		}
	}
	return rest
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

// First returns the commands that run a recording's first frames, at most limit of them, and how
// many frames they do run. It leaves out the checks unless keepChecks is true.
func (l List) First(limit int64, keepChecks bool) (first List, frames int64) {
	for c := range l.All {
		left := limit - frames
		switch {
		case c.Op == End || c.Op == Failed || left == 0 && c.Op != Check && c.Op != Restart:
			return first, frames
		case c.Op == Check && !keepChecks:
			continue
		case c.Duration() <= left:
			first, frames = first.Append(c), frames+c.Duration()
			continue
		case c.Op == Hold:
			first = first.Append(Command{Op: Press, Buttons: c.Buttons})
		case c.Op == Set:
			first = first.Append(Command{Op: Set, Buttons: c.Buttons})
		}
		return first.Append(Command{Op: Wait, Frames: left}), limit
	}
	return first, frames
}

// FramesBefore returns how many frames a recording had run at d before its end.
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
