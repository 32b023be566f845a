package memstick

import (
	"fmt"
	"slices"
)

// Replayed returns a stick in memory that answers as the [Stick.Recorded] view
// that noted facts did, to a game that makes the same calls. It holds what the
// game has read and written so far, and touches no file of the host. A game that
// has changed gets what the facts tell of each file.
//
// The facts hold the effects of conditions, so none need be set again, and
// [Stick.SetCapacity] and [Stick.CutPowerAfter] do nothing. Once the stick has a
// Recorded view, only calls through a view are taken for the game's, so a test
// can read the stick itself at any time.
func Replayed(facts []Fact) *Stick { return &Stick{relay: newReplayer(facts)} }

func newReplayer(facts []Fact) *replayer {
	r := &replayer{shadow: newShadow(), facts: slices.Clone(facts), index: make(map[call]int, len(facts))}
	for i, f := range facts {
		r.index[f.call] = i
	}
	return r
}

type replayer struct {
	shadow     *shadow
	facts      []Fact
	index      map[call]int // into facts
	viewed     bool
	lastHandle handle
	ended      error // the recording reached its limits

	// consult, if not nil, teaches the shadow what it may lack for a call.
	consult func(request)
}

func (r *replayer) do(req request) (result, error) {
	var a answer
	switch {
	case req.op == opRelease || req.op.isSetting():
	case req.aside || r.viewed && !req.viewed:
		a = r.shadow.predict(req)
		now := r.shadow.now
		defer func() { r.shadow.now = now }() // the game's times must not shift
	default:
		if a = r.answer(req); r.ended != nil {
			return result{}, r.ended
		}
	}
	var h handle
	if req.op == opOpen || req.op == opCreate {
		r.lastHandle++
		h = r.lastHandle
	}
	r.shadow.follow(req, a, h)
	return a.reply(req, h)
}

// answer counts req as the game's, and answers it.
func (r *replayer) answer(req request) answer {
	c := r.shadow.count(req)
	if i, ok := r.index[c]; ok {
		f := r.facts[i]
		if f.overLimit {
			r.ended = f.limitError()
		} else {
			r.shadow.learn(req, f.answer)
		}
		return f.answer
	}
	a := r.shadow.predict(req)
	if c.nth == 1 && a.isGap(req.op) {
		r.lookAhead(req.route)
		a = r.shadow.predict(req)
	}
	if r.consult != nil && (c.nth == 1 && a.isDoubtful(req) || a.text == errUnrecorded.Error()) {
		r.consult(req)
		a = r.shadow.predict(req)
	}
	return a
}

// lookAhead takes in what the facts still to come first tell of want, for a
// game that asks in another order than the recorded one.
func (r *replayer) lookAhead(want route) {
	same := func(a, b string) bool { return fold(a) == fold(b) }
	for _, f := range slices.Backward(r.facts) {
		if f.overLimit || f.answer.failed() || f.call.nth != 1 || r.shadow.calls[f.call.topic] > 0 {
			continue
		}
		at := routeOf(f.call.path)
		switch {
		case len(at) >= len(want) && slices.EqualFunc(at[:len(want)], want, same):
			r.shadow.see(f.call.op, at, f.answer)
		case len(at) == len(want)-1 && slices.EqualFunc(at, want[:len(at)], same):
			for _, e := range f.answer.entries {
				if same(e.name, want[len(at)]) {
					r.shadow.see(opStat, want, answer{entry: e})
				}
			}
		}
	}
}

func (*replayer) close() {}

func (f Fact) limitError() error {
	return fmt.Errorf("the recording stops at %s %s: a recording holds at most %d MiB from the memory stick, and %d MiB from one read",
		f.call.op, f.call.path, maxRecorded>>20, maxRecordedFile>>20)
}
