package memstick

import (
	"bytes"
	"errors"
	"io/fs"
)

var errUnrecorded = errors.New("the file's contents are not in the recording")

// A topic is a kind of call: an operation on a path, as the game spelled it.
type topic struct {
	op   operation
	path string
}

// A call is the nth of its topic, from 1.
type call struct {
	topic
	nth int64
}

// A shadow is what a game has learned of a stick and done to it. A recorder and
// its replay each keep one and take it through the same steps, so what the
// first can predict, the second can too.
type shadow struct {
	tree
	condition Condition
	cut       bool
	calls     map[topic]int64
	stuck     map[topic]failure // errors that the rest does not explain
	streams   map[handle]*stream
}

// A stream is a shadow's open file.
type stream struct {
	route   route
	writing bool
	size    int64
	data    []byte // shorter than size if unknown
	failure failure
}

func newShadow() *shadow {
	return &shadow{
		tree:    tree{memory: newMemory()},
		calls:   make(map[topic]int64),
		stuck:   make(map[topic]failure),
		streams: make(map[handle]*stream),
	}
}

func (s *shadow) topicOf(req request) topic {
	if st := s.streams[req.handle]; st != nil {
		return topic{req.op, st.route.String()}
	}
	return topic{req.op, req.route.String()}
}

// count counts req as made.
func (s *shadow) count(req request) call {
	t := s.topicOf(req)
	s.calls[t]++
	return call{t, s.calls[t]}
}

// predict returns the answer that s expects to req, and changes nothing.
func (s *shadow) predict(req request) answer {
	trial := Stick{store: rehearsal{s.memory}, condition: s.condition, power: power{cut: s.cut}}
	st := s.streams[req.handle]
	switch req.op {
	case opReadPart, opWritePart, opCommit:
		if st != nil && st.failure.failed() {
			return answer{failure: st.failure}
		}
		if err := trial.refusal(req); err != nil {
			return answer{failure: failureOf(err)}
		}
		if st == nil {
			return answer{failure: failureOf(errFileClosed)}
		}
	}
	if f, ok := s.stuck[s.topicOf(req)]; ok && trial.refusal(req) == nil {
		return answer{failure: f}
	}
	switch req.op {
	case opReadPart:
		return st.part(req.offset, int64(len(req.data)))
	case opWritePart:
		return answer{}
	case opCommit:
		req = request{op: opCreate, route: req.route}
	}
	res, err := trial.apply(req)
	return answerOf(req, res, err)
}

func (st *stream) part(offset, length int64) answer {
	switch {
	case offset < 0:
		return answer{failure: failureOf(errOffset)}
	case offset >= st.size || length == 0:
		return answer{}
	case int64(len(st.data)) != st.size:
		return answer{failure: failureOf(errUnrecorded)}
	}
	return answer{data: st.data[offset:][:min(length, st.size-offset)]}
}

// learn makes s expect a, a fact's answer to req, as far as it can.
func (s *shadow) learn(req request, a answer) {
	if req.op == opCondition {
		s.condition = a.condition
		return
	}
	t := s.topicOf(req)
	delete(s.stuck, t)
	s.learnState(req.op, a)
	switch {
	case !a.failed():
		s.see(req.op, req.route, a)
		return
	case errors.Is(a.cause(), fs.ErrNotExist) && !a.atTarget && (req.op.looks() || req.op == opRemove || req.op == opRename):
		s.forget(req.route)
	}
	if req.handle == 0 && !s.predict(req).equal(a) {
		s.stuck[t] = a.failure
	}
}

// looks reports whether op only looks at a path.
func (op operation) looks() bool {
	return op == opStat || op == opRead || op == opList || op == opOpen
}

func (s *shadow) learnState(op operation, a answer) {
	if s.cut = a.failure == failureOf(ErrPowerCut); s.cut {
		return
	}
	for _, c := range [...]Condition{Full, Ejected, Protected} {
		if err := c.refuses(op); err != nil && a.failure == failureOf(err) {
			s.condition = c
			return
		}
	}
	if s.condition.refuses(op) != nil {
		s.condition = OK
	}
}

// follow carries out req, which got the answer a and, if it opens a file, h.
func (s *shadow) follow(req request, a answer, h handle) {
	st := s.streams[req.handle]
	switch {
	case req.op == opSetCondition:
		s.condition, s.cut = req.condition, s.cut && req.condition != OK
	case req.op == opRelease:
		s.release(req.handle)
	case req.op == opCommit && st != nil:
		s.release(req.handle)
		if !a.failed() {
			s.wrote(st.route, st.size, st.data)
		}
	case req.op == opWritePart && st != nil:
		s.extend(st, req.data, a.failure)
	case !a.failed():
		s.followPath(req, a, h)
	}
}

func (s *shadow) followPath(req request, a answer, h handle) {
	switch req.op {
	case opOpen:
		s.streams[h] = &stream{route: req.route, size: a.entry.size, data: s.contents(req.route)}
	case opCreate:
		s.streams[h] = &stream{route: req.route, writing: true}
	case opWrite:
		var data []byte
		if s.fits(0, len(req.data)) {
			data = bytes.Clone(req.data)
		}
		s.wrote(req.route, int64(len(req.data)), data)
	case opMkdir:
		s.makeFolders(req.route)
	case opRemove:
		s.tick()
		s.forget(req.route)
		s.touchParent(req.route)
	case opRename:
		s.move(req.route, req.to)
	}
}

func (s *shadow) wrote(r route, size int64, data []byte) {
	s.put(r, &node{entry: entry{size: size, modTime: s.tick()}, data: data})
	s.touchParent(r)
	for _, op := range [...]operation{opStat, opRead, opOpen} {
		delete(s.stuck, topic{op, r.String()})
	}
}

// extend adds data to a file being written. Past the limits only its size is
// kept, and a game that reads it back learns the contents as a fact.
func (s *shadow) extend(st *stream, data []byte, f failure) {
	s.held -= len(st.data)
	if !f.failed() && int64(len(st.data)) == st.size && s.fits(len(st.data), len(data)) {
		st.data = append(st.data, data...)
	} else {
		st.data = nil
	}
	s.held += len(st.data)
	st.size += int64(len(data))
	st.failure = f
}

func (s *shadow) release(h handle) {
	if st := s.streams[h]; st != nil && st.writing {
		s.held -= len(st.data)
	}
	delete(s.streams, h)
}

// A rehearsal is a storage that answers as its memory would, and changes nothing.
type rehearsal struct{ *memory }

func (r rehearsal) read(path string) ([]byte, error) {
	n := r.at(path)
	if int64(len(n.data)) != n.size {
		return nil, errUnrecorded
	}
	return n.data, nil
}

func (r rehearsal) remove(path string) error {
	if len(r.at(path).children) > 0 {
		return errNotEmpty
	}
	return nil
}

func (rehearsal) create(string) (draft, error) { return noDraft{}, nil }
func (rehearsal) mkdir(string) error           { return nil }
func (rehearsal) rename(_, _ string) error     { return nil }

type noDraft struct{}

func (noDraft) write([]byte) error  { return nil }
func (noDraft) commit(string) error { return nil }
func (noDraft) discard()            {}
func (noDraft) drop()               {}
