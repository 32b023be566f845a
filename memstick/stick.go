package memstick

import (
	"errors"
	"io/fs"

	"github.com/gopsp/gopsp/internal/stick"
	"github.com/gopsp/gopsp/internal/stick/folder"
)

// A Stick is a memory stick, made by [Open], [InMemory] or [Mirrored]. It is
// safe for use by several goroutines.
type Stick struct{ door }

// door holds the stick's backend. Under this name the embedded field is not exported.
type door = stick.Door

func newStick(b stick.Backend) *Stick { return stick.Plug(new(Stick), b) }

// Open returns a stick that keeps its files in the host's folder dir, which is
// created if it is missing. Nothing reaches outside that folder.
//
// Other programs may change the folder meanwhile, and their changes are seen.
// What a stick cannot hold is left out of listings: forbidden names, devices,
// pipes, and symbolic links that are absolute, broken or lead outside. Where
// the host has names that differ only in case, an exact spelling gets its own
// file, and any other gets the first in byte order.
func Open(dir string) (*Stick, error) {
	files, err := folder.Open(dir)
	if err != nil {
		return nil, &fs.PathError{Op: "open memory stick", Path: dir, Err: err}
	}
	return newStick(files), nil
}

// InMemory returns an empty stick that keeps its files in memory. Its clock
// starts at midnight UTC on 12 December 2004 and gains two seconds with each
// change, so modification times are ordered, and the same in every run.
func InMemory() *Stick {
	s := new(Stick)
	stick.Of(&s.door).(*stick.FileSystem).Storage = stick.NewMemory()
	return s
}

// ReadFile returns the contents of a file.
func (s *Stick) ReadFile(path string) ([]byte, error) {
	_, res, err := s.doPath(stick.OpRead, path, nil)
	return res.Data, err
}

// WriteFile creates or replaces a file, in a folder that must exist. It is all
// or nothing: whatever fails, even the power, the file holds the whole old data
// or the whole new. In a host's folder, the data is on the disk when it returns.
func (s *Stick) WriteFile(path string, data []byte) error {
	_, _, err := s.doPath(stick.OpWrite, path, data)
	return err
}

// Stat describes a file or folder. The name is spelled as it was created; the
// root's is ".". A folder has size 0, and permissions are always the same.
func (s *Stick) Stat(path string) (fs.FileInfo, error) {
	_, res, err := s.doPath(stick.OpStat, path, nil)
	return infoOf(res, err)
}

// ReadDir lists a folder, sorted by name as [fs.ReadDir] sorts.
func (s *Stick) ReadDir(path string) ([]fs.DirEntry, error) {
	_, res, err := s.doPath(stick.OpList, path, nil)
	return entriesOf(res, err)
}

// MkdirAll makes a folder and any that are missing above it. If the folder
// exists it succeeds, even on a full or protected stick.
func (s *Stick) MkdirAll(path string) error {
	_, _, err := s.doPath(stick.OpMkdir, path, nil)
	return err
}

// Remove removes a file or an empty folder.
func (s *Stick) Remove(path string) error {
	_, _, err := s.doPath(stick.OpRemove, path, nil)
	return err
}

// Rename renames a file or folder, and may move it to another folder that
// exists. As on a PSP it never overwrites: it fails with [fs.ErrExist] if the
// new name is taken, even by the file itself in another letter case.
func (s *Stick) Rename(from, to string) error {
	src, err := stick.Parse(stick.OpRename, from)
	if err != nil {
		return err
	}
	dst, err := stick.Parse(stick.OpRename, to)
	if err != nil {
		return err
	}
	_, err = s.do(stick.Request{Op: stick.OpRename, Route: src, To: dst})
	return err
}

// HostPath returns the absolute path on the host where a file is, or would be
// if it were written, whatever the stick's condition. It reports false if the
// stick is in memory, or if the path is not valid or leads outside the stick.
// Once the stick is closed, letter case is no longer corrected.
func (s *Stick) HostPath(path string) (string, bool) {
	r, err := stick.Parse(stick.OpStat, path)
	if err != nil {
		return "", false
	}
	return stick.Of(s).HostPath(r)
}

// Close releases the stick, after which operations fail with [fs.ErrClosed].
// Files still being written are given up. Closing it again does nothing.
func (s *Stick) Close() error {
	if err := stick.Of(s).Close(); err != nil {
		return &fs.PathError{Op: "close", Path: stick.Root, Err: err}
	}
	return nil
}

func (s *Stick) doPath(op stick.Op, path string, data []byte) (r stick.Route, res stick.Result, err error) {
	if r, err = stick.Parse(op, path); err == nil {
		res, err = s.do(stick.Request{Op: op, Route: r, Data: data})
	}
	return r, res, err
}

// do carries out req, and names its path in an error that names none.
func (s *Stick) do(req stick.Request) (stick.Result, error) {
	res, err := stick.Of(s).Do(req)
	if _, named := errors.AsType[*fs.PathError](err); err != nil && !named {
		return stick.Result{}, req.Op.Fail(req.Route.String(), err)
	}
	return res, err
}
