package moves

import (
	"math/bits"
	"slices"

	"github.com/gopsp/gopsp/buttons"
)

// short is the most moves on which the passes of quadratic cost are tried.
const short = 24

// Shrink returns the simplest variant of ms that it finds to fail: first the fewest
// moves, then the fewest sets, since a tap or a hold is plainer, then the fewest frames,
// then the fewest buttons. It adds no button but those allowed, and stops early once
// spent reports true.
func Shrink(ms []Move, allowed buttons.Button, fails func([]Move) bool, spent func() bool) []Move {
	s := shrinker{best: ms, allowed: allowed, fails: fails, spent: spent, passed: map[string]bool{}}
	// A pass runs only when those before it, which are cheaper, can do no more.
	passes := []func(){s.dropButtons, s.dropChunks, s.mergeSpans, s.simplifyEach, s.dropPairs, s.findShortcuts}
	for i := 0; i < len(passes) && !spent(); {
		before := cost(s.best)
		if passes[i](); cost(s.best) == before {
			i++
		} else {
			i = 0
		}
	}
	return s.best
}

type shrinker struct {
	best    []Move
	allowed buttons.Button
	needed  buttons.Button // those that dropButtons could not leave out
	fails   func([]Move) bool
	spent   func() bool
	passed  map[string]bool // scripts known not to fail
}

func cost(ms []Move) [4]int {
	sets, detail := 0, 0
	for _, m := range ms {
		detail += bits.OnesCount32(uint32(m.buttons)) + int(m.bytes)
		switch m.kind {
		case set:
			sets++
		case nub:
			detail += axisCost(m.x) + axisCost(m.y)
		}
	}
	return [4]int{len(ms), sets, length(ms...), detail}
}

func axisCost(v uint8) int {
	switch v {
	case centre:
		return 0
	case 0, 255:
		return 1
	}
	return 2
}

// replace puts with in the place of best[i:j], if that is simpler and still fails.
func (s *shrinker) replace(i, j int, with ...Move) bool {
	if s.spent() {
		return false
	}
	ms := slices.Concat(s.best[:i], with, s.best[j:])
	if is, was := cost(ms), cost(s.best); slices.Compare(is[:], was[:]) >= 0 {
		return false
	}
	text := Text(ms)
	if s.passed[text] || !s.fails(ms) {
		s.passed[text] = true
		return false
	}
	s.best = ms
	return true
}

// lengths returns how long to make a move that stands in for span: as long, and then
// with room for the frames that length leaves out.
func lengths(span []Move) [2]int {
	frames := length(span...)
	return [2]int{max(1, frames), frames + len(span)}
}

// dropButtons tries leaving each button out of all the set commands at once. Play in a [Manner]
// holds many buttons that do nothing, and is too long to take apart move by move.
func (s *shrinker) dropButtons() {
	for _, b := range split(s.allowed &^ s.needed) {
		ms := slices.Clone(s.best)
		for i := range ms {
			if ms[i].kind == set {
				ms[i].buttons &^= b
			}
		}
		if !slices.Equal(ms, s.best) && !s.replace(0, len(s.best), Tidy(ms)...) {
			s.needed |= b
		}
	}
}

// dropChunks drops ever smaller chunks, or else idles through them, for the faults
// that need only the time.
func (s *shrinker) dropChunks() {
	for size := len(s.best); size > 0; size /= 2 {
		for j := len(s.best); j > 0; j -= size {
			i := max(0, j-size)
			if !s.replace(i, j) {
				for _, frames := range lengths(s.best[i:j]) {
					if s.replace(i, j, waiting(frames)) {
						break
					}
				}
			}
		}
	}
}

// eachSpan calls try with spans best[i:j] of two moves or more, the longest first.
// Past a short script it keeps to neighbours.
func (s *shrinker) eachSpan(try func(i, j int) bool) {
	for i := 0; i < len(s.best); i++ {
		j := len(s.best)
		if j > short {
			j = min(j, i+2)
		}
		for ; j >= i+2; j-- {
			if try(i, j) {
				i--
				break
			}
		}
	}
}

// mergeSpans replaces several moves by one wait or hold that is as long.
func (s *shrinker) mergeSpans() {
	s.eachSpan(func(i, j int) bool {
		span := s.best[i:j]
		var all buttons.Button
		for _, m := range span {
			all |= m.buttons
		}
		for _, frames := range lengths(span) {
			if s.replace(i, j, waiting(frames)) {
				return true
			}
			for _, b := range []buttons.Button{span[0].buttons, span[len(span)-1].buttons, all} {
				if b != 0 && s.replace(i, j, holding(b, frames)) {
					return true
				}
			}
		}
		return false
	})
}

func (s *shrinker) simplifyEach() {
	for i := range s.best {
		change := func(edit func(*Move)) bool {
			m := s.best[i]
			edit(&m)
			return s.replace(i, i+1, m)
		}
		if m := s.best[i]; m.kind == set && m.buttons == 0 {
			s.replace(i, i+1, waiting(m.frames))
		} else if m.kind == set && !s.replace(i, i+1, holding(m.buttons, max(m.frames-1, 1))) {
			s.replace(i, i+1, holding(m.buttons, m.frames))
		}
		for _, b := range split(s.best[i].buttons) {
			if s.best[i].buttons != b {
				change(func(m *Move) { m.buttons &^= b })
			}
		}
		if s.best[i].kind == nub {
			for _, v := range []uint8{centre, 0, 255} {
				change(func(m *Move) { m.x = v })
				change(func(m *Move) { m.y = v })
			}
		}
		lower(s.best[i].frames, func(n int) bool { return change(func(m *Move) { m.frames = n }) })
		lower(int(s.best[i].bytes), func(n int) bool { return change(func(m *Move) { m.bytes = int64(n) }) })
	}
}

// lower is a binary search below high for what try accepts. It begins with the likeliest answer.
func lower(high int, try func(int) bool) {
	for low, n := 0, 1; low+1 < high; n = (low + high) / 2 {
		if try(n) {
			high = n
		} else {
			low = n
		}
	}
}

// dropPairs drops the two ends of a span, for moves that undo each other, or moves
// the time of one end to the other.
func (s *shrinker) dropPairs() {
	s.eachSpan(func(i, j int) bool {
		first, middle, last := s.best[i], s.best[i+1:j-1], s.best[j-1]
		if s.replace(i, j, middle...) {
			return true
		}
		if first.frames == 0 || last.frames == 0 {
			return false
		}
		first.frames, last.frames = first.frames+length(last), last.frames+length(first)
		return s.replace(i, j, slices.Concat([]Move{first}, middle)...) ||
			s.replace(i, j, slices.Concat(middle, []Move{last})...)
	})
}

// findShortcuts drops a span or makes it one tap of any button, as where Up does in
// a menu what Down does five times.
func (s *shrinker) findShortcuts() {
	s.eachSpan(func(i, j int) bool {
		return s.replace(i, j) || slices.ContainsFunc(split(s.allowed), func(b buttons.Button) bool {
			return s.replace(i, j, holding(b, 1))
		})
	})
}
