package memstick

import (
	"errors"
	"io/fs"
	"maps"
	"strings"
)

var errBegunPrivately = errors.New("the file was begun before the game was resumed, and is too big to carry over")

func (r *resumer) handOver() error {
	if r.ended == nil && !r.live {
		r.live = true
		r.noteOwed(nil, &r.shadow.top)
	}
	return r.ended
}

func (r *resumer) noteOwed(at route, dir *node) {
	for _, n := range dir.children {
		path := at.child(n.name)
		if int64(len(n.data)) == n.size && r.realLacks(path) {
			r.owed[path.key()] = n
		}
		r.noteOwed(path, n)
	}
}

// forward passes a call to the real stick.
func (r *resumer) forward(req request) (result, error) {
	if req.handle != 0 {
		return r.forwardStep(req)
	}
	res, err := r.doReal(req)
	if err == nil && res.handle != 0 {
		r.lastHandle++
		r.handles[r.lastHandle], res.handle = res.handle, r.lastHandle
	}
	return res, err
}

// doReal carries out req on the real stick, making up for what that is owed.
func (r *resumer) doReal(req request) (result, error) {
	res, err := r.real.do(req)
	if len(r.owed) == 0 {
		return res, err
	}
	if errors.Is(err, fs.ErrNotExist) {
		switch n := r.owed[req.route.key()]; {
		case req.op == opWrite || req.op == opCreate:
			r.makeFolder(req.route.parent())
			res, err = r.real.do(req)
		case req.op == opRename && r.realLacks(req.to):
			r.makeFolder(req.to.parent())
			if n != nil && r.realLacks(req.route) {
				r.makeFolder(req.route.parent())
				r.makeTree(req.route, n)
			}
			res, err = r.real.do(req)
		case n != nil && (req.op == opRemove || n.isDir && (req.op == opStat || req.op == opList)):
			res, err = result{entry: n.entry}, nil
		}
	}
	if err == nil && (req.op == opRemove || req.op == opRename || req.op == opWrite) {
		key := req.route.key()
		maps.DeleteFunc(r.owed, func(path string, _ *node) bool { return strings.HasPrefix(path+"/", key+"/") })
	}
	return res, err
}

// makeFolder makes a folder on the real stick if it is owed. Here and in makeTree,
// a failure shows in the call that needed it.
func (r *resumer) makeFolder(at route) {
	if n := r.owed[at.key()]; n != nil && n.isDir {
		_, _ = r.real.do(request{op: opMkdir, route: at})
	}
}

func (r *resumer) makeTree(at route, n *node) {
	switch {
	case r.owed[at.key()] == nil:
	case n.isDir:
		r.makeFolder(at)
		for _, child := range n.children {
			r.makeTree(at.child(child.name), child)
		}
	default:
		_, _ = r.real.do(request{op: opWrite, route: at, data: n.data})
	}
}

// forwardStep carries out a step of a Reader or Writer on the real stick. A file
// that was opened on the copy moves there first, unless the copy can go on reading it.
func (r *resumer) forwardStep(req request) (result, error) {
	h := req.handle
	if req.op == opRelease || req.op == opCommit {
		defer r.release(h)
	}
	if st := r.shadow.streams[h]; st != nil && r.handles[h] == 0 && req.op != opRelease {
		if !st.writing && int64(len(st.data)) == st.size {
			if err := r.real.Condition().refuses(req.op); err != nil {
				return result{}, err
			}
			return st.part(req.offset, int64(len(req.data))).reply(req, 0)
		}
		if err := r.reopen(h, st); err != nil {
			if st.writing {
				st.failure = answerOf(req, result{}, err).failure
			}
			return result{}, err
		}
	}
	req.handle = r.handles[h]
	return r.real.do(req)
}

// reopen gives st a file on the real stick, with what has been written so far.
func (r *resumer) reopen(h handle, st *stream) error {
	op := opOpen
	switch {
	case st.failure.failed():
		return st.failure.cause()
	case st.writing && int64(len(st.data)) != st.size:
		return errBegunPrivately
	case st.writing:
		op = opCreate
	}
	res, err := r.doReal(request{op: op, route: st.route})
	if err != nil {
		return err
	}
	if r.handles[h] = res.handle; len(st.data) > 0 {
		_, err = r.real.do(request{op: opWritePart, route: st.route, handle: res.handle, data: st.data})
	}
	return err
}

// release closes a file on the copy and on the real stick, wherever it is open.
func (r *resumer) release(h handle) {
	r.shadow.release(h)
	if open, ok := r.handles[h]; ok {
		_, _ = r.real.do(request{op: opRelease, handle: open}) // it cannot fail
		delete(r.handles, h)
	}
}
