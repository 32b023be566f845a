package memstick

import (
	"io"
	"io/fs"
	"strings"
	"time"

	"github.com/gopsp/gopsp/internal/stick"
)

// FS returns a read-only view of the stick that follows its changes and its
// condition. Names are those of package io/fs, such as "PSP/GAME/icon.png", in
// any letter case, and errors hold the name as it was given. An open file
// is a [*Reader], and an open folder keeps the entries that it had when opened.
func (s *Stick) FS() fs.FS { return fileSystem{s} }

type fileSystem struct{ stick *Stick }

func (f fileSystem) Open(name string) (fs.File, error) {
	res, err := f.do(stick.OpOpen, stick.OpStat, name)
	if err != nil {
		return nil, err
	}
	if res.Entry.IsDir {
		entries, err := entriesOf(f.do(stick.OpOpen, stick.OpList, name))
		if err != nil {
			return nil, err
		}
		return &openDir{name: name, entry: res.Entry, unread: entries}, nil
	}
	if res, err = f.do(stick.OpOpen, stick.OpOpen, name); err != nil {
		return nil, err
	}
	return newReader(f.stick, name, res), nil
}

func (f fileSystem) ReadFile(name string) ([]byte, error) {
	res, err := f.do(stick.OpRead, stick.OpRead, name)
	return res.Data, err
}

func (f fileSystem) ReadDir(name string) ([]fs.DirEntry, error) {
	return entriesOf(f.do(stick.OpList, stick.OpList, name))
}

func (f fileSystem) Stat(name string) (fs.FileInfo, error) {
	return infoOf(f.do(stick.OpStat, stick.OpStat, name))
}

// do carries out op on an io/fs name, and reports a failure as one of caller.
func (f fileSystem) do(caller, op stick.Op, name string) (res stick.Result, err error) {
	if !fs.ValidPath(name) || len(name) > stick.MaxPath {
		return res, caller.Fail(name, fs.ErrInvalid)
	}
	var r stick.Route
	if name != "." {
		r = strings.Split(name, "/")
	}
	if err = r.Check(); err == nil {
		res, err = stick.Of(f.stick).Do(stick.Request{Op: op, Route: r})
	}
	if err != nil {
		return stick.Result{}, caller.Fail(name, err)
	}
	return res, nil
}

type openDir struct {
	name   string
	entry  stick.Entry
	unread []fs.DirEntry
}

func (d *openDir) Stat() (fs.FileInfo, error) { return info{d.entry}, nil }
func (d *openDir) Close() error               { return nil }
func (d *openDir) Read([]byte) (int, error)   { return 0, stick.OpRead.Fail(d.name, stick.ErrIsFolder) }

func (d *openDir) ReadDir(n int) ([]fs.DirEntry, error) {
	if n > 0 && len(d.unread) == 0 {
		return nil, io.EOF
	}
	if n <= 0 || n > len(d.unread) {
		n = len(d.unread)
	}
	entries := d.unread[:n:n]
	d.unread = d.unread[n:]
	return entries, nil
}

// An info is both an [fs.FileInfo] and an [fs.DirEntry].
type info struct{ entry stick.Entry }

func (i info) Name() string               { return i.entry.Name }
func (i info) Size() int64                { return i.entry.Size }
func (i info) ModTime() time.Time         { return i.entry.ModTime }
func (i info) IsDir() bool                { return i.entry.IsDir }
func (i info) Sys() any                   { return nil }
func (i info) Type() fs.FileMode          { return i.Mode().Type() }
func (i info) Info() (fs.FileInfo, error) { return i, nil }
func (i info) String() string             { return fs.FormatFileInfo(i) }

func (i info) Mode() fs.FileMode {
	if i.entry.IsDir {
		return fs.ModeDir | 0o755
	}
	return 0o644
}

func infoOf(stat stick.Result, err error) (fs.FileInfo, error) {
	if err != nil {
		return nil, err
	}
	return info{stat.Entry}, nil
}

func entriesOf(list stick.Result, err error) ([]fs.DirEntry, error) {
	if err != nil {
		return nil, err
	}
	entries := make([]fs.DirEntry, len(list.Entries))
	for i, e := range list.Entries {
		entries[i] = info{e}
	}
	return entries, nil
}
