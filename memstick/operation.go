package memstick

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
)

const maxFileSize = 1<<32 - 1 // FAT's limit

// An operation is one of the few things that a stick can do, named as in errors.
type operation string

const (
	opStat   operation = "stat"
	opRead   operation = "read"
	opList   operation = "readdir"
	opWrite  operation = "write"
	opMkdir  operation = "mkdir"
	opRemove operation = "remove"
	opRename operation = "rename"

	// The steps of a Reader and a Writer.
	opOpen      operation = "open"
	opReadPart  operation = "read part"
	opCreate    operation = "create"
	opWritePart operation = "write part"
	opCommit    operation = "close"
	opRelease   operation = "release"

	// The stick's state.
	opCondition    operation = "condition"
	opSetCondition operation = "set condition"
	opSetCapacity  operation = "set capacity"
	opCutPower     operation = "cut power"
)

func (op operation) fail(path string, cause error) error {
	if op == opWritePart {
		op = opWrite
	}
	return &fs.PathError{Op: string(op), Path: path, Err: cause}
}

type request struct {
	op     operation
	route  route
	to     route  // for opRename
	data   []byte // for opWrite and opWritePart; for opReadPart, the buffer to fill
	handle handle // for the steps after opOpen or opCreate
	offset int64  // for opReadPart

	condition Condition // for opSetCondition
	bytes     int64     // for opSetCapacity and opCutPower

	viewed bool // it came through a Recorded view
	aside  bool // a recorder asks for itself, not for the game
}

type result struct {
	entry   entry         // from opStat, opRead, opList and opOpen
	data    []byte        // from opRead and opReadPart
	handle  handle        // from opOpen and opCreate
	entries []fs.DirEntry // from opList

	condition Condition // from opCondition
}

// do carries out one request. All that a game learns from the stick or does to
// it passes through here.
func (s *Stick) do(req request) (result, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	res, err := s.apply(req)
	if s.backlog != nil {
		s.backlog.endOperation()
	}
	if err != nil {
		if _, named := errors.AsType[*fs.PathError](err); !named {
			err = req.op.fail(req.route.String(), err)
		}
		return result{}, err
	}
	return res, nil
}

func (s *Stick) apply(req request) (result, error) {
	if s.relay != nil {
		return s.relayed(req)
	}
	switch req.op {
	case opCondition:
		return result{condition: s.condition}, nil
	case opSetCondition:
		if s.condition = req.condition; s.condition == OK {
			s.power = power{}
		}
		if s.locked && s.condition != Ejected {
			s.condition = Protected
		}
		return result{}, nil
	case opSetCapacity:
		s.capacity = req.bytes
		return result{}, nil
	case opCutPower:
		s.power.failing, s.power.left = true, max(req.bytes, 0)
		return result{}, nil
	case opRelease:
		s.release(req.handle)
		return result{}, nil
	case opWritePart, opCommit:
		return result{}, s.advance(req)
	}
	if err := s.refusal(req); err != nil {
		return result{}, err
	}
	if req.op == opReadPart {
		return s.readPart(req)
	}
	return s.applyToPath(req)
}

// refusal returns the error that the stick's state gives req, if any.
func (s *Stick) refusal(req request) error {
	switch {
	case s.store == nil:
		return errClosed
	case s.power.cut:
		return ErrPowerCut
	}
	if err := s.condition.refuses(req.op); err != nil && !s.changesNothing(req) {
		return err
	}
	return nil
}

func (s *Stick) applyToPath(req request) (result, error) {
	at, err := s.locate(req.route)
	if err != nil {
		return result{}, err
	}
	res := result{entry: at.entry}
	if !at.exists() && req.op != opWrite && req.op != opMkdir && req.op != opCreate {
		return res, fs.ErrNotExist
	}
	switch req.op {
	case opStat:
	case opRead:
		res.data, err = s.read(at)
	case opList:
		res.entries, err = s.list(at)
	case opWrite:
		err = s.write(at, req)
	case opOpen:
		res, err = s.open(at)
	case opCreate:
		res.handle, err = s.create(at)
	case opMkdir:
		err = s.mkdirAll(at)
	case opRemove:
		err = s.remove(at)
	case opRename:
		err = s.rename(at, req.to)
	}
	return res, err
}

// changesNothing reports whether req asks for a folder that is there to be seen.
func (s *Stick) changesNothing(req request) bool {
	if req.op != opMkdir {
		return false
	}
	res, err := s.apply(request{op: opStat, route: req.route})
	return err == nil && res.entry.isDir
}

func (s *Stick) read(at place) ([]byte, error) {
	if err := at.checkReadable(); err != nil {
		return nil, err
	}
	return s.store.read(at.path)
}

func (s *Stick) list(at place) ([]fs.DirEntry, error) {
	if !at.entry.isDir {
		return nil, errNotFolder
	}
	stored, err := s.store.list(at.path)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(stored, func(a, b entry) int { return strings.Compare(a.name, b.name) })
	entries := make([]fs.DirEntry, 0, len(stored))
	for _, e := range stored {
		if checkName(e.name) == nil {
			entries = append(entries, e)
		}
	}
	return entries, nil
}

func (s *Stick) write(at place, req request) error {
	h, err := s.create(at)
	if err != nil {
		return err
	}
	defer s.release(h)
	if err := s.extend(s.writes[h], req.data); err != nil {
		return err
	}
	return s.advance(request{op: opCommit, route: req.route, handle: h})
}

func (s *Stick) mkdirAll(at place) error {
	if !at.entry.isDir {
		return at.notFolder(fs.ErrExist)
	}
	if err := s.checkRoom(0, int64(len(at.missing))*clusterSize); err != nil {
		return err
	}
	dir := at.path
	for _, name := range at.missing {
		err := s.store.mkdir(join(dir, name))
		if errors.Is(err, fs.ErrExist) {
			// Another program may have just made the same folder.
			if e, findErr := s.store.find(dir, name); findErr == nil && e.isDir {
				err = nil
			}
		}
		if err != nil {
			return err
		}
		dir = join(dir, name)
	}
	return nil
}

func (s *Stick) remove(at place) error {
	if at.path == "." {
		return errRoot
	}
	return s.store.remove(at.path)
}

func (s *Stick) rename(from place, to route) error {
	if from.path == "." {
		return errRoot
	}
	path, err := s.vacancy(from, to)
	if err != nil {
		return opRename.fail(to.String(), err)
	}
	return s.store.rename(from.path, path)
}

// vacancy returns the stored path that from would have if it moved to r.
func (s *Stick) vacancy(from place, r route) (string, error) {
	at, err := s.locate(r)
	switch {
	case err != nil:
		return "", err
	case at.exists():
		return "", fs.ErrExist
	case from.entry.isDir && strings.HasPrefix(at.path+"/", from.path+"/"):
		return "", errIntoItself
	}
	return at.target()
}
