package memstick

import (
	"errors"
	"io/fs"
	"path/filepath"
	"sync"
)

// A Stick is a memory stick, made by [Open], [InMemory] or [Mirrored]. It is
// safe for use by several goroutines.
type Stick struct {
	hostDir string // absolute; empty for a stick in memory

	mu        sync.Mutex
	store     storage // nil once closed
	condition Condition
	capacity  int64 // no limit unless above 0
	power     power
	locked    bool     // it is never less than Protected
	backlog   *backlog // the store's, if it has a Mirror

	reads      map[handle]source
	writes     map[handle]*pendingWrite
	lastHandle handle

	// A Recorded, Replayed or Resumed stick has these in place of all the above but mu.
	relay  relay
	closed bool
}

// Open returns a stick that keeps its files in the host's folder dir, which is
// created if it is missing. Nothing reaches outside that folder.
//
// Other programs may change the folder meanwhile, and their changes are seen.
// What a stick cannot hold is left out of listings: forbidden names, devices,
// pipes, and symbolic links that are absolute, broken or lead outside. Where
// the host has names that differ only in case, an exact spelling gets its own
// file, and any other gets the first in byte order.
func Open(dir string) (*Stick, error) {
	f, err := openFolder(dir)
	if err != nil {
		return nil, &fs.PathError{Op: "open memory stick", Path: dir, Err: err}
	}
	return &Stick{hostDir: f.host.Name(), store: f}, nil
}

// InMemory returns an empty stick that keeps its files in memory. Its clock
// starts at midnight UTC on 12 December 2004 and gains two seconds with each
// change, so modification times are ordered, and the same in every run.
func InMemory() *Stick {
	return &Stick{store: newMemory()}
}

// ReadFile returns the contents of a file.
func (s *Stick) ReadFile(path string) ([]byte, error) {
	res, err := s.doPath(opRead, path, nil)
	return res.data, err
}

// WriteFile creates or replaces a file, in a folder that must exist. It is all
// or nothing: whatever fails, even the power, the file holds the whole old data
// or the whole new. In a host's folder, the data is on the disk when it returns.
func (s *Stick) WriteFile(path string, data []byte) error {
	_, err := s.doPath(opWrite, path, data)
	return err
}

// Stat describes a file or folder. The name is spelled as it was created; the
// root's is ".". A folder has size 0, and permissions are always the same.
func (s *Stick) Stat(path string) (fs.FileInfo, error) {
	res, err := s.doPath(opStat, path, nil)
	if err != nil {
		return nil, err
	}
	return res.entry, nil
}

// ReadDir lists a folder, sorted by name as [fs.ReadDir] sorts.
func (s *Stick) ReadDir(path string) ([]fs.DirEntry, error) {
	res, err := s.doPath(opList, path, nil)
	return res.entries, err
}

// MkdirAll makes a folder and any that are missing above it. If the folder
// exists it succeeds, even on a full or protected stick.
func (s *Stick) MkdirAll(path string) error {
	_, err := s.doPath(opMkdir, path, nil)
	return err
}

// Remove removes a file or an empty folder.
func (s *Stick) Remove(path string) error {
	_, err := s.doPath(opRemove, path, nil)
	return err
}

// Rename renames a file or folder, and may move it to another folder that
// exists. As on a PSP it never overwrites: it fails with [fs.ErrExist] if the
// new name is taken, even by the file itself in another letter case.
func (s *Stick) Rename(from, to string) error {
	src, err := parse(opRename, from)
	if err != nil {
		return err
	}
	dst, err := parse(opRename, to)
	if err != nil {
		return err
	}
	_, err = s.do(request{op: opRename, route: src, to: dst})
	return err
}

// HostPath returns the absolute path on the host where a file is, or would be
// if it were written, whatever the stick's condition. It reports false if the
// stick is in memory, or if the path is not valid or leads outside the stick.
// Once the stick is closed, letter case is no longer corrected.
func (s *Stick) HostPath(path string) (string, bool) {
	switch r := s.relay.(type) {
	case *recorder:
		return r.real.HostPath(path)
	case *resumer:
		return r.real.HostPath(path)
	}
	r, err := parse(opStat, path)
	if err != nil || s.hostDir == "" {
		return "", false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	at := place{missing: r}
	if s.store != nil {
		if at, err = s.locate(r); errors.Is(err, errForeign) {
			return "", false
		}
	}
	return filepath.Join(s.hostDir, filepath.FromSlash(at.path), filepath.Join(at.missing...)), true
}

// Close releases the stick, after which operations fail with [fs.ErrClosed].
// Files still being written are given up. Closing it again does nothing.
func (s *Stick) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.relay != nil && !s.closed {
		s.closed = true
		s.relay.close()
	}
	if s.store == nil {
		return nil
	}
	for h := range s.reads {
		s.release(h)
	}
	for h := range s.writes {
		s.release(h)
	}
	err := s.store.close()
	s.store = nil
	if err != nil {
		return &fs.PathError{Op: "close", Path: route{}.String(), Err: err}
	}
	return nil
}

func (s *Stick) doPath(op operation, path string, data []byte) (result, error) {
	r, err := parse(op, path)
	if err != nil {
		return result{}, err
	}
	return s.do(request{op: op, route: r, data: data})
}
