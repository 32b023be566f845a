package memstick

import (
	"errors"
	"io/fs"
	"slices"
)

// Resumed returns a stick that begins as a private copy of s. It answers as
// [Replayed] does, but reads from s what the facts do not tell. Nothing changes
// on s until handOver is called; from then on, calls reach s itself. That fails
// if the facts had reached the limits of a recording.
//
// What was written to the copy is not carried over, and s is never put back to
// an earlier state. But so that a game can finish what it began, open files stay
// open, and a folder or file that only the copy has is made on s when a later
// call writes into it or renames it. Closing the stick leaves s open.
func (s *Stick) Resumed(facts []Fact) (resumed *Stick, handOver func() error) {
	r := newResumer(s, newReplayer(facts))
	resumed = &Stick{relay: r}
	return resumed, func() error {
		resumed.mu.Lock()
		defer resumed.mu.Unlock()
		return r.handOver()
	}
}

// Detach turns a [Stick.Recorded] view into a private copy: its calls still
// work, but change nothing on the stick behind it and are no longer noted. To
// any other stick it does nothing.
func (s *Stick) Detach() {
	s.mu.Lock()
	defer s.mu.Unlock()
	r, ok := s.relay.(*recorder)
	if !ok || r.detached != nil {
		return
	}
	known := newReplayer(nil)
	if r.shadow != nil {
		known.shadow, r.shadow = r.shadow, nil
	}
	for h := range r.open {
		known.lastHandle = max(known.lastHandle, h)
	}
	r.close()
	r.detached = newResumer(r.real, known)
}

// A resumer is a replayer that has a real stick to ask, and to hand over to.
type resumer struct {
	*replayer
	real *Stick

	// These two are keyed by route.key, and say what not to ask the real stick
	// about, since it may be further on than the game.
	gone   map[string]bool    // found missing, or taken away by the game
	listed map[string][]entry // a folder's first listing

	handles map[handle]handle // those of the real stick, by the game's
	live    bool              // it has handed over
	owed    map[string]*node  // what the copy then had and the real stick had not
}

func newResumer(behind *Stick, known *replayer) *resumer {
	r := &resumer{
		replayer: known, real: behind, gone: map[string]bool{}, listed: map[string][]entry{},
		handles: map[handle]handle{}, owed: map[string]*node{},
	}
	known.consult = r.consultReal
	for _, f := range slices.Backward(known.facts) {
		switch key, op := routeOf(f.call.path).key(), f.call.op; {
		case f.overLimit:
		case op == opList && !f.answer.failed():
			r.listed[key] = f.answer.entries
		case f.answer.isMissing() && (op.looks() || op == opRemove):
			r.gone[key] = true
		}
	}
	return r
}

// key is the same for all spellings of r.
func (r route) key() string { return fold(r.String()) }

func (r route) parent() route { return r[:max(len(r)-1, 0)] }

func (r route) child(name string) route { return append(slices.Clip(r), name) }

func (r *resumer) do(req request) (result, error) {
	if r.live {
		return r.forward(req)
	}
	res, err := r.replayer.do(req)
	switch {
	case req.op == opRelease:
		r.release(req.handle)
	case err != nil && err.Error() == errUnrecorded.Error():
		// The game gets the real stick's answer, which the next recording can keep.
		return r.forward(req)
	case err == nil && (req.op == opRemove || req.op == opRename):
		r.gone[req.route.key()] = true
	}
	return res, err
}

// consultReal takes in what the real stick has to say that bears on req.
func (r *resumer) consultReal(req request) {
	switch req.op {
	case opWrite, opCreate:
		r.discover(req.route.parent())
	case opRename:
		r.discover(req.route)
		r.discover(req.to.parent())
	case opStat, opOpen, opRemove:
		r.discover(req.route)
	case opRead:
		if r.discover(req.route) {
			r.look(opRead, req.route)
		}
	case opList:
		if r.discover(req.route) {
			res, _ := r.real.do(req) // what cannot be listed adds nothing
			for _, e := range res.entries {
				r.discover(req.route.child(e.Name()))
			}
		}
	}
}

// discover reports whether the copy has something at a path, once it has asked
// the real stick about one that it knows nothing of.
func (r *resumer) discover(at route) bool {
	if r.shadow.lookup(at) == nil && !r.knownMissing(at) {
		r.look(opStat, at)
	}
	return r.shadow.lookup(at) != nil
}

func (r *resumer) knownMissing(at route) bool {
	for i, name := range at {
		entries, listed := r.listed[at[:i].key()]
		if r.gone[at[:i+1].key()] || listed && !slices.ContainsFunc(entries, func(e entry) bool { return fold(e.name) == fold(name) }) {
			return true
		}
	}
	return false
}

func (r *resumer) look(op operation, at route) {
	req := request{op: op, route: at}
	if res, err := r.real.do(req); err == nil {
		r.shadow.see(op, at, answerOf(req, res, nil))
	}
}

// realLacks reports whether the real stick says that it has nothing at a path.
func (r *resumer) realLacks(at route) bool {
	_, err := r.real.do(request{op: opStat, route: at})
	return errors.Is(err, fs.ErrNotExist)
}

func (r *resumer) close() {
	for h := range r.handles {
		r.release(h)
	}
}
