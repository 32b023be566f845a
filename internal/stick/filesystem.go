package stick

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// A FileSystem is the [Backend] that applies a stick's rules to a [Storage]. Set
// its fields only before its first use. The zero value is closed.
type FileSystem struct {
	mu sync.Mutex

	Storage   Storage // nil once closed
	HostDir   string  // absolute; empty for a stick in memory
	Condition Condition
	PowerCut  bool

	cutComing  bool
	untilCut   int64 // bytes, if a cut is coming
	capacity   int64 // no limit unless above 0
	files      map[Handle]*openFile
	lastHandle Handle
}

// Do implements [Backend].
func (f *FileSystem) Do(req Request) (Result, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if m, ok := f.Storage.(*Memory); ok && m.Journal != nil {
		defer m.Journal.EndRequest()
	}
	switch req.Op {
	case OpCondition:
		return Result{Condition: f.Condition}, nil
	case OpSetCondition:
		if f.Condition = req.Condition; f.Condition == OK {
			f.PowerCut, f.cutComing = false, false
		}
	case OpSetCapacity:
		f.capacity = req.Bytes
	case OpCutPower:
		f.cutComing, f.untilCut = true, max(req.Bytes, 0)
	case OpPowerOn:
		if f.PowerCut { // a cut that has not come yet stays due
			f.PowerCut, f.cutComing = false, false
		}
	case OpRelease:
		f.release(req.Handle)
	case OpReadPart:
		return f.readPart(req)
	case OpWritePart, OpCommit:
		return Result{}, f.writeStep(req)
	default:
		return f.doPath(req)
	}
	return Result{}, nil
}

// Refusal returns the error that the stick's state gives req, if any. It takes no lock.
func (f *FileSystem) Refusal(req Request) error {
	switch {
	case f.Storage == nil:
		return ErrClosed
	case f.PowerCut:
		return ErrPowerCut
	}
	refusal := f.Condition.Refuses(req.Op)
	if refusal != nil && req.Op == OpMkdir {
		if res, err := f.doPath(Request{Op: OpStat, Route: req.Route}); err == nil && res.Entry.IsDir {
			return nil // the folder is there, so nothing would change
		}
	}
	return refusal
}

func (f *FileSystem) doPath(req Request) (res Result, err error) {
	if err := f.Refusal(req); err != nil {
		return res, err
	}
	if req.Claim {
		res.Handle, err = f.claim(req.Route)
		return res, err
	}
	if req.Op == OpCreate || req.Op == OpWrite {
		if res.Handle, err = f.create(req.Route); err == nil && req.Op == OpWrite {
			err = f.writeWhole(res.Handle, req)
		}
		return res, err
	}
	at, err := f.locate(req.Route)
	switch op := req.Op; {
	case err != nil:
	case op == OpMkdir:
		err = f.mkdirAll(req, at)
	case !at.exists():
		err = fs.ErrNotExist
	case op == OpStat:
		res.Entry = at.Entry
	case op == OpList:
		res.Entries, err = f.list(at)
	case op == OpOpen:
		res, err = f.open(at)
	case op == OpRead:
		if err = at.CheckReadable(); err == nil {
			res.Data, err = f.Storage.Read(at.path)
		}
	case at.path == ".":
		err = errRoot
	case op == OpRemove:
		err = f.synced(req, f.Storage.Remove(at.path))
	case op == OpRename:
		err = f.synced(req, f.rename(at, req.To))
	}
	return res, err
}

// synced returns err, the outcome of the change just made for req. If the change succeeded,
// synced first waits until the disk has it, unless req.NoSync is set.
func (f *FileSystem) synced(req Request, err error) error {
	if err == nil && !req.NoSync {
		f.Storage.Sync()
	}
	return err
}

func (f *FileSystem) list(at place) ([]Entry, error) {
	if !at.IsDir {
		return nil, ErrNotFolder
	}
	entries, err := f.Storage.List(at.path)
	slices.SortFunc(entries, func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
	return slices.DeleteFunc(entries, func(e Entry) bool { return CheckName(e.Name) != nil }), err
}

func (f *FileSystem) writeWhole(h Handle, req Request) error {
	defer f.release(h)
	if err := f.extend(f.files[h], req.Data); err != nil {
		return err
	}
	return f.writeStep(Request{Op: OpCommit, Route: req.Route, Handle: h, NoSync: req.NoSync})
}

func (f *FileSystem) mkdirAll(req Request, at place) error {
	if !at.IsDir {
		return at.notFolder(fs.ErrExist)
	}
	if err := f.checkRoom(0, int64(len(at.missing))*clusterSize); err != nil {
		return err
	}
	dir := at.path
	for _, name := range at.missing {
		dir = Join(dir, name)
		if err := f.synced(req, f.Storage.Mkdir(dir)); err != nil {
			return err
		}
	}
	return nil
}

func (f *FileSystem) rename(from place, to Route) error {
	var path string
	at, err := f.locate(to)
	switch {
	case err != nil:
	case at.exists():
		err = fs.ErrExist
	case from.IsDir && Within(at.path, from.path):
		err = errIntoItself
	default:
		path, err = f.target(to)
	}
	if err != nil {
		return OpRename.Fail(to.String(), err)
	}
	return f.Storage.Rename(from.path, path)
}

// HostPath implements [Backend].
func (f *FileSystem) HostPath(r Route) (string, bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	at, err := place{missing: r}, error(nil)
	if f.Storage != nil {
		at, err = f.locate(r)
	}
	if f.HostDir == "" || errors.Is(err, ErrForeign) {
		return "", false
	}
	return filepath.Join(f.HostDir, filepath.FromSlash(at.path), filepath.Join(at.missing...)), true
}

// Close implements [Backend].
func (f *FileSystem) Close() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.Storage == nil {
		return nil
	}
	for h := range f.files {
		f.release(h)
	}
	err := f.Storage.Close()
	f.Storage = nil
	return err
}
