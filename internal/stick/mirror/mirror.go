// Package mirror keeps a copy of a stick in memory in a key-value store, and writes
// it in the background. See memstick.Mirrored for the promises and the format.
package mirror

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/gopsp/gopsp/internal/stick"
)

// A Store keeps the records of a stick. Its methods are called one at a time.
type Store interface {
	// Settled returns a channel that is ready once the program is between two pieces
	// of work, so that all the steps of a save go in one commit.
	Settled() <-chan struct{}

	// Begin starts to store the records and to delete those that are nil, all or
	// nothing, after the commits begun before. The channel has room for the outcome.
	// If last is set, the program may be gone before there is one.
	Begin(records map[string][]byte, last bool) <-chan error

	// Report is told the first error of a run of failed commits, and nil at its end.
	Report(err error)

	Close() error
}

var errGuarded = stick.Explain(stick.ErrProtected, stick.ErrProtected.Error()+": this file was saved elsewhere after the game started")

// A Stick is the [stick.Backend] of a mirrored stick. While commits fail with
// [stick.ErrFull] or [stick.ErrProtected], it is in that condition.
type Stick struct {
	backlog *backlog // nil unless there is a Store

	mu        sync.Mutex
	files     stick.FileSystem
	memory    *stick.Memory
	protected bool
	guarded   []string // the folded paths of the files that must stay as they are
}

// Open returns a stick that starts from the records stored, and commits its changes
// to store. If that is nil, the stick is protected for good.
func Open(stored map[string][]byte, store Store) (*Stick, error) {
	mem, err := loadAll(stored)
	if err != nil {
		return nil, err
	}
	s := &Stick{files: stick.FileSystem{Storage: mem}, memory: mem, protected: store == nil}
	if store != nil {
		s.backlog = newBacklog(store)
		mem.Journal = s.backlog
	}
	return s, nil
}

// Do implements [stick.Backend].
func (s *Stick) Do(req stick.Request) (stick.Result, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	// For this one request, a fault of the store overrides a milder condition that was set.
	set := s.files.Condition
	if fault := s.fault(); req.Op != stick.OpSetCondition && set != stick.Ejected && fault > set {
		s.files.Condition = fault
		defer func() { s.files.Condition = set }()
	}
	if s.isGuarded(req) && s.files.Refusal(req) == nil {
		return stick.Result{}, errGuarded
	}
	res, err := s.files.Do(req)
	if errors.Is(err, stick.ErrFull) && s.backlog != nil {
		s.backlog.wake.raise() // the player may have made room, and be trying again
	}
	return res, err
}

// fault returns the condition that the store puts the stick in.
func (s *Stick) fault() stick.Condition {
	if s.protected {
		return stick.Protected
	}
	if s.backlog == nil {
		return stick.OK
	}
	switch _, err := s.backlog.state(); {
	case errors.Is(err, stick.ErrProtected):
		return stick.Protected
	case errors.Is(err, stick.ErrFull):
		return stick.Full
	}
	return stick.OK
}

// isGuarded reports whether req would replace, move or remove a guarded file.
func (s *Stick) isGuarded(req stick.Request) bool {
	switch req.Op {
	case stick.OpWrite, stick.OpCreate, stick.OpRemove, stick.OpRename:
		path := stick.Fold(req.Route.String())
		return slices.ContainsFunc(s.guarded, func(file string) bool { return stick.Within(file, path) })
	}
	return false
}

// Waiting reports whether some change is not yet known to be stored. It never waits
// for a commit, even while the stick is closing.
func (s *Stick) Waiting() bool {
	if s.backlog == nil {
		return false
	}
	waiting, _ := s.backlog.state()
	return waiting
}

// Files returns a copy of the root folder, which shares the contents of its files.
func (s *Stick) Files() *stick.Node {
	s.mu.Lock()
	defer s.mu.Unlock()
	return &s.memory.Clone().Root
}

// Protect makes the stick refuse every change, until [Stick.TakeOver].
func (s *Stick) Protect() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.protected = true
}

// Redo makes the changes of a commit that the store lacks, unless they do not fit what the stick
// holds. The stick must not have been changed yet.
func (s *Stick) Redo(commit map[string][]byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.redo(commit)
}

func (s *Stick) redo(commit map[string][]byte) {
	if len(commit) == 0 {
		return
	}
	records := Records(&s.memory.Root)
	maps.Copy(records, commit)
	maps.DeleteFunc(records, func(_ string, value []byte) bool { return value == nil })
	mem, err := loadAll(records)
	if err != nil {
		return
	}
	s.memory.Root = mem.Root
	for key, value := range commit {
		path, e := cmp.Or(strings.TrimPrefix(key, stick.Root), "."), edit{gone: true}
		if value != nil {
			n := mem.At(path)
			e = edit{entry: n.Entry, data: n.Data}
		}
		s.backlog.current.add(path, e)
	}
	s.backlog.EndRequest()
}

// TakeOver makes a stick writable that has been protected from the start, because another
// program had its store. It loads the records stored, and does a [Stick.Redo] of that
// program's last commit.
//
// The game may not know what the other program saved meanwhile, and would write over
// it. So those files stay protected until [Stick.Unguard]. TakeOver reports whether
// there are any.
func (s *Stick) TakeOver(stored, commit map[string][]byte) (guarded bool, err error) {
	mem, err := loadAll(stored)
	if err != nil {
		return false, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	before := Records(&s.memory.Root)
	s.memory.Root, s.protected = mem.Root, false
	s.redo(commit)
	for key, value := range Records(&s.memory.Root) {
		if value[0] == fileRecord && !bytes.Equal(value, before[key]) {
			s.guarded = append(s.guarded, stick.Fold(key))
		}
	}
	return len(s.guarded) > 0, nil
}

// Unguard lets the game change the files that [Stick.TakeOver] left protected.
func (s *Stick) Unguard() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.guarded = nil
}

// HostPath implements [stick.Backend]. No file has a place on the host.
func (*Stick) HostPath(stick.Route) (string, bool) { return "", false }

// Close implements [stick.Backend]. It waits for the store, and fails if changes are lost.
func (s *Stick) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.files.Close()
}
