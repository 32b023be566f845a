package record

import (
	"errors"
	"io/fs"
	"maps"
	"slices"

	"github.com/gopsp/gopsp/internal/stick"
)

var errBegunPrivately = errors.New("the file was begun before the game was resumed, and is too big to carry over")

// A link passes a game's calls to the real stick. It lets the game finish there
// what it began on a private copy.
type link struct {
	real    stick.Backend
	handles map[stick.Handle]stick.Handle // from the game's handles to the real stick's
	begun   map[stick.Handle]*stream      // the files that were opened on the copy
	pieces  pieces                        // what the game had read of those files
	missing map[string]*stick.Node        // by keyOf: what the copy had and the real stick had not
}

// reset closes the game's files on the real stick, and sets l.begun and l.pieces.
func (l *link) reset(begun map[stick.Handle]*stream, read pieces) {
	l.begun, l.pieces = nil, read
	for h := range l.handles {
		l.release(h)
	}
	l.begun, l.missing = begun, map[string]*stick.Node{}
}

// findMissing notes what the real stick lacks of the copy's folder dir.
func (l *link) findMissing(at stick.Route, dir *stick.Node) {
	for _, n := range dir.Children {
		path := childOf(at, n.Name)
		if hasContents(n) && l.lacks(path) {
			l.missing[keyOf(path)] = n
		}
		l.findMissing(path, n)
	}
}

// ask gives req to the real stick as it is.
func (l *link) ask(req stick.Request) (stick.Result, error) {
	req.FromView = true
	return l.real.Do(req)
}

// lacks reports whether the real stick says that it has nothing at a path.
func (l *link) lacks(at stick.Route) bool {
	_, err := l.ask(stick.Request{Op: stick.OpStat, Route: at})
	return errors.Is(err, fs.ErrNotExist)
}

// do carries out req on the real stick. A file that it opens gets req.Handle.
func (l *link) do(req stick.Request) (stick.Result, error) {
	if req.Op.IsStep() {
		return l.step(req)
	}
	res, err := l.ask(req)
	if len(l.missing) > 0 && errors.Is(err, fs.ErrNotExist) {
		res, err = l.retry(req, err)
	}
	switch op := req.Op; {
	case err != nil:
	case op == stick.OpOpen || op == stick.OpCreate:
		l.handles[req.Handle] = res.Handle
	case op == stick.OpRemove || op == stick.OpRename || op == stick.OpWrite:
		key := keyOf(req.Route)
		maps.DeleteFunc(l.missing, func(path string, _ *stick.Node) bool { return stick.Within(path, key) })
	}
	return res, err
}

// retry answers a request that failed with notFound, in case the file or folder that it needs
// exists only in the copy. For a write or a rename, retry creates that file or folder on the real
// stick and asks again. To other requests, a folder that exists only in the copy is empty.
func (l *link) retry(req stick.Request, notFound error) (stick.Result, error) {
	switch op, n := req.Op, l.missing[keyOf(req.Route)]; {
	case op == stick.OpWrite || op == stick.OpCreate:
		l.makeFolder(req.Route.Parent())
		return l.ask(req)
	case op == stick.OpRename && l.lacks(req.To):
		l.makeFolder(req.To.Parent())
		if n != nil && l.lacks(req.Route) {
			l.makeFolder(req.Route.Parent())
			l.makeTree(req.Route, n)
		}
		return l.ask(req)
	case n != nil && n.IsDir && op == stick.OpStat:
		return stick.Result{Entry: n.Entry}, nil
	case n != nil && (n.IsDir && op == stick.OpList || op == stick.OpRemove):
		return stick.Result{}, nil
	}
	return stick.Result{}, notFound
}

// makeFolder creates a folder that exists only in the copy. Here and in makeTree,
// a failure shows in the call that needed it.
func (l *link) makeFolder(at stick.Route) {
	if n := l.missing[keyOf(at)]; n != nil && n.IsDir {
		_, _ = l.ask(stick.Request{Op: stick.OpMkdir, Route: at})
	}
}

func (l *link) makeTree(at stick.Route, n *stick.Node) {
	switch {
	case l.missing[keyOf(at)] == nil:
	case n.IsDir:
		l.makeFolder(at)
		for _, key := range slices.Sorted(maps.Keys(n.Children)) { // for the same times in every run
			l.makeTree(childOf(at, n.Children[key].Name), n.Children[key])
		}
	default:
		_, _ = l.ask(stick.Request{Op: stick.OpWrite, Route: at, Data: n.Data})
	}
}

// step carries out a step of an open file. One that was begun on the copy moves to
// the real stick first, unless it is being read and its contents are known.
func (l *link) step(req stick.Request) (stick.Result, error) {
	h := req.Handle
	if req.Op == stick.OpRelease || req.Op == stick.OpCommit {
		defer l.release(h)
	}
	switch st := l.begun[h]; {
	case req.Op == stick.OpRelease:
		return stick.Result{}, nil
	case st == nil || l.handles[h] != 0:
	case !st.writing && st.hasContents():
		state, _ := l.ask(stick.Request{Op: stick.OpCondition}) // a failure leaves OK
		if err := state.Condition.Refuses(req.Op); err != nil {
			return stick.Result{}, err
		}
		return st.part(req, nil).replyWithCopy(req)
	default:
		if err := l.reopen(h, st); err != nil {
			if st.writing {
				st.failure = failureOf(err)
			}
			return stick.Result{}, err
		}
	}
	req.Handle = l.handles[h]
	return l.ask(req)
}

// reopen gives st a file on the real stick, with what has been written so far.
func (l *link) reopen(h stick.Handle, st *stream) error {
	op := stick.OpOpen
	switch {
	case st.failure.failed():
		return st.failure.cause()
	case st.writing && !st.hasContents():
		return errBegunPrivately
	case st.writing:
		op = stick.OpCreate
	}
	res, err := l.do(stick.Request{Op: op, Route: st.route, Handle: h})
	if err == nil && !st.writing && !l.isSameFile(h, res.Entry) {
		stick.Release(l.real, l.handles[h])
		delete(l.handles, h)
		return errFileChanged
	}
	if err == nil && len(st.data) > 0 {
		_, err = l.ask(stick.Request{Op: stick.OpWritePart, Route: st.route, Handle: l.handles[h], Data: st.data})
	}
	return err
}

// release closes one of the game's files.
func (l *link) release(h stick.Handle) {
	if open, ok := l.handles[h]; ok {
		_, _ = l.ask(stick.Request{Op: stick.OpRelease, Handle: open}) // it cannot fail
	}
	delete(l.handles, h)
	delete(l.begun, h)
}
