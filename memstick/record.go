package memstick

import (
	"bytes"
	"errors"
	"io/fs"
)

// The limits of a recording, in bytes.
const (
	maxRecordedFile = 32 << 20
	maxRecorded     = 128 << 20

	// itemCost is what a fact, an entry of a listing or a topic counts for,
	// besides its text.
	itemCost = 128
)

// A relay answers for a Stick that has no storage, one call at a time.
type relay interface {
	do(req request) (result, error)
	close()
}

func (s *Stick) relayed(req request) (result, error) {
	switch {
	case !s.closed, req.op == opCondition, req.op.isSetting():
		return s.relay.do(req)
	case req.op == opRelease:
		return result{}, nil
	}
	return result{}, errClosed
}

// Recorded returns a view of s for a game. It calls note with each thing that
// the game learns and could not have worked out from its earlier calls;
// [Replayed] gives the same answers from those facts. Use of s itself counts as
// a change by another program. Closing the view leaves s open.
//
// Calls of note come one at a time, and must not use the view. What
// [Stick.HostPath] says is not recorded.
//
// A recording holds 128 MiB, and 32 MiB from one read. Past either the view
// still works, and its last fact is one that [ParseFact] refuses with the reason.
func (s *Stick) Recorded(note func(Fact)) *Stick {
	if r, ok := s.relay.(*replayer); ok {
		s.mu.Lock()
		defer s.mu.Unlock()
		r.viewed = true
	}
	return &Stick{relay: &recorder{real: s, note: note, shadow: newShadow(), open: make(map[handle]bool)}}
}

type recorder struct {
	real   *Stick
	note   func(Fact)
	shadow *shadow // nil past the limits
	spent  int     // of maxRecorded
	open   map[handle]bool

	detached *resumer // if not nil, it answers in place of real
}

func (r *recorder) do(req request) (result, error) {
	if r.detached != nil {
		return r.detached.do(req)
	}
	req.viewed = true
	res, err := r.real.do(req)
	if res.handle != 0 {
		r.open[res.handle] = true
	}
	if req.op == opRelease || req.op == opCommit {
		delete(r.open, req.handle)
	}
	if r.shadow == nil || req.aside {
		return res, err
	}
	a := answerOf(req, res, err)
	if req.op != opRelease && !req.op.isSetting() {
		r.compare(req, a, res.handle)
	}
	if r.shadow == nil {
		return res, err
	}
	r.shadow.follow(req, a, res.handle)
	if req.op == opRead && err == nil {
		return res, nil // spares a copy
	}
	return a.reply(req, res.handle)
}

// compare notes a, the real answer to req, unless a replay can do without it.
func (r *recorder) compare(req request, a answer, h handle) {
	c := r.shadow.count(req)
	if c.nth == 1 {
		r.spent += itemCost + len(c.path)
	}
	news := !r.shadow.predict(req).equal(a) || c.nth == 1 && a.isDoubtful(req)
	if req.op == opOpen && !a.failed() {
		a.data = r.newContents(req.route, h, a.entry.size, news)
		news = news || a.data != nil
	}
	if news {
		r.spent += itemCost*(1+len(a.entries)) + len(c.path) + len(a.text) + len(a.data)
		for _, e := range a.entries {
			r.spent += len(e.name)
		}
	}
	switch {
	case r.spent > maxRecorded || len(a.data) > maxRecordedFile:
		r.shadow = nil
		r.note(Fact{call: c, overLimit: true})
	case news:
		if req.op != opOpen {
			a.data = bytes.Clone(a.data) // it is the game's
		}
		r.shadow.learn(req, a)
		r.note(Fact{call: c, answer: a})
	}
}

// isDoubtful reports whether a may come of knowing too little. Such an answer to
// the first call on a topic is always noted, so a replay that meets one without
// a fact can tell that the game has changed.
func (a answer) isDoubtful(req request) bool {
	return a.isGap(req.op) || req.handle == 0 && a.isMissing() || req.op == opList && !a.failed()
}

// isGap reports whether a is a look that found nothing.
func (a answer) isGap(op operation) bool {
	return op.looks() && (a.isMissing() || a.text == errUnrecorded.Error())
}

func (a answer) isMissing() bool { return a.failed() && errors.Is(a.cause(), fs.ErrNotExist) }

// newContents returns the contents of a file just opened, or nil if the shadow
// has them or they cannot be had. Each part that the game reads is compared all
// the same, and is noted if the shadow is wrong about it.
func (r *recorder) newContents(at route, h handle, size int64, changed bool) []byte {
	known := r.shadow.contents(at)
	if size == 0 || size > maxRecordedFile || !changed && int64(len(known)) == size {
		return nil
	}
	res, err := r.real.do(request{op: opReadPart, handle: h, data: make([]byte, size), aside: true})
	if err != nil || int64(len(res.data)) != size || bytes.Equal(res.data, known) {
		return nil
	}
	return res.data
}

func (r *recorder) close() {
	for h := range r.open {
		_, _ = r.do(request{op: opRelease, handle: h}) // it cannot fail
	}
}
