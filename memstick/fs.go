package memstick

import (
	"errors"
	"io"
	"io/fs"
	"strings"
)

// FS returns a read-only view of the stick that follows its changes and its
// condition. Names are those of package io/fs, such as "PSP/GAME/icon.png", in
// any letter case, and errors hold the name as it was given. An open file
// is a [*Reader], and an open folder keeps the entries that it had when opened.
func (s *Stick) FS() fs.FS { return view{s} }

type view struct{ stick *Stick }

func (v view) Open(name string) (fs.File, error) {
	res, err := v.do(opOpen, opStat, name)
	if err != nil {
		return nil, err
	}
	if res.entry.isDir {
		if res, err = v.do(opOpen, opList, name); err != nil {
			return nil, err
		}
		return &openDir{name: name, entry: res.entry, unread: res.entries}, nil
	}
	if res, err = v.do(opOpen, opOpen, name); err != nil {
		return nil, err
	}
	return newReader(v.stick, name, res), nil
}

func (v view) ReadFile(name string) ([]byte, error) {
	res, err := v.do(opRead, opRead, name)
	return res.data, err
}

func (v view) ReadDir(name string) ([]fs.DirEntry, error) {
	res, err := v.do(opList, opList, name)
	return res.entries, err
}

func (v view) Stat(name string) (fs.FileInfo, error) {
	res, err := v.do(opStat, opStat, name)
	if err != nil {
		return nil, err
	}
	return res.entry, nil
}

// do carries out op on an io/fs name, and reports a failure as one of caller.
func (v view) do(caller, op operation, name string) (result, error) {
	if !fs.ValidPath(name) || len(name) > maxPath {
		return result{}, caller.fail(name, fs.ErrInvalid)
	}
	var r route
	if name != "." {
		r = strings.Split(name, "/")
	}
	if err := r.check(op); err != nil {
		return result{}, caller.fail(name, errors.Unwrap(err))
	}
	res, err := v.stick.do(request{op: op, route: r})
	if err != nil {
		return result{}, caller.fail(name, errors.Unwrap(err))
	}
	return res, nil
}

type openDir struct {
	name   string
	entry  entry
	unread []fs.DirEntry
}

func (d *openDir) Stat() (fs.FileInfo, error) { return d.entry, nil }
func (d *openDir) Close() error               { return nil }
func (d *openDir) Read([]byte) (int, error)   { return 0, opRead.fail(d.name, errIsFolder) }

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
