// Package folder keeps a stick's files in a folder of the host. Nothing reaches
// outside that folder, and a write is all or nothing.
package folder

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/internal/stick"
	"github.com/gopsp/gopsp/internal/stick/lettercase"
)

// A folder is a [stick.Storage].
type folder struct {
	host    patientRoot
	names   *lettercase.Cache
	changed []string // the folders that the last change was in
}

// Open returns a file system in dir, which is created if it is missing.
func Open(dir string) (*stick.FileSystem, error) {
	if dir == "" {
		return nil, stick.Explain(fs.ErrInvalid, "no folder is named")
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, hostCause(err)
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, stick.ErrNotFolder
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, hostCause(err)
	}
	host, err := os.OpenRoot(dir)
	if err != nil {
		return nil, hostCause(err)
	}
	return &stick.FileSystem{Storage: &folder{host: patientRoot{host}, names: lettercase.New(host)}, HostDir: dir}, nil
}

func (f *folder) Find(dir, name string) (stick.Entry, error) {
	info, err := f.host.Lstat(stick.Join(dir, name))
	if errors.Is(err, fs.ErrNotExist) || err == nil && f.ignoresCase(dir, name, info) {
		var stored string
		if stored, err = f.names.Spelling(dir, name); err == nil {
			name = stored
			info, err = f.host.Lstat(stick.Join(dir, name))
		} else if info != nil {
			err = nil // the host knows the name, though the index does not
		}
	}
	if err != nil {
		return stick.Entry{}, hostCause(err)
	}
	return f.describe(stick.Join(dir, name), info)
}

// ignoresCase reports whether the host finds the file info, called name, under another
// spelling too, so that finding it says nothing of its spelling.
func (f *folder) ignoresCase(dir, name string, info fs.FileInfo) bool {
	other := stick.Fold(name)
	if other == name {
		other = strings.ToLower(name)
	}
	if other == name {
		return false
	}
	twin, err := f.host.Lstat(stick.Join(dir, other))
	return err == nil && os.SameFile(info, twin)
}

// describe turns what Lstat says of path into an entry, following a link.
func (f *folder) describe(path string, info fs.FileInfo) (stick.Entry, error) {
	if info.Mode()&fs.ModeSymlink != 0 {
		var err error
		if info, err = f.host.Stat(path); err != nil {
			return stick.Entry{}, stick.ErrForeign
		}
	}
	_, name := stick.Split(path)
	e := stick.Entry{Name: name, ModTime: info.ModTime().UTC(), IsDir: info.IsDir()}
	switch {
	case info.Mode().IsRegular():
		e.Size = info.Size()
	case !e.IsDir:
		return stick.Entry{}, stick.ErrForeign
	}
	return e, nil
}

func (f *folder) List(dir string) (entries []stick.Entry, err error) {
	inside, err := fs.ReadDir(f.host.FS(), dir)
	for _, d := range inside {
		if info, err := d.Info(); err == nil {
			if e, err := f.describe(stick.Join(dir, d.Name()), info); err == nil {
				entries = append(entries, e)
			}
		}
	}
	return entries, hostCause(err)
}

func (f *folder) Read(path string) ([]byte, error) {
	data, err := f.host.ReadFile(path)
	return data, hostCause(err)
}

func (f *folder) Open(path string) (io.ReaderAt, int64, error) {
	file, err := f.host.Open(path)
	if err != nil {
		return nil, 0, hostCause(err)
	}
	info, err := file.Stat()
	if err != nil {
		_ = file.Close()
		return nil, 0, hostCause(err)
	}
	return source{file}, info.Size(), nil
}

// A source is a file whose errors hold no path of the host.
type source struct{ *os.File }

func (s source) ReadAt(p []byte, offset int64) (int, error) {
	n, err := s.File.ReadAt(p, offset)
	return n, hostCause(err)
}

// Used leaves out links, and what the host does not let it see.
func (f *folder) Used() (total int64) {
	_ = fs.WalkDir(f.host.FS(), ".", func(path string, d fs.DirEntry, err error) error {
		if err == nil && path != "." && !stick.IsTemp(d.Name()) && d.Type()&^fs.ModeDir == 0 {
			if info, err := d.Info(); err == nil {
				total += stick.Entry{Size: info.Size(), IsDir: info.IsDir()}.Room()
			}
		}
		return nil
	})
	return total
}

func (f *folder) Mkdir(path string) error {
	return f.change("", path, func() error { return f.host.MkdirAll(path, 0o777) })
}

func (f *folder) Remove(path string) error {
	if info, err := f.host.Lstat(path); err == nil && info.IsDir() {
		inside, err := fs.ReadDir(f.host.FS(), path)
		if err != nil {
			return hostCause(err)
		}
		if slices.ContainsFunc(inside, func(d fs.DirEntry) bool { return !stick.IsTemp(d.Name()) }) {
			return stick.ErrNotEmpty
		}
		for _, temp := range inside {
			_ = f.host.Remove(stick.Join(path, temp.Name())) // if it stays, removing the folder fails
		}
	}
	return f.change(path, "", func() error { return f.host.Remove(path) })
}

func (f *folder) Rename(from, to string) error {
	return f.change(from, to, func() error { return f.host.Rename(from, to) })
}

func (f *folder) Close() error {
	f.names.Reset()
	return hostCause(f.host.Close())
}

// change calls act, which removes the path gone and adds the path made, and notes their folders
// for Sync. Either path may be empty.
func (f *folder) change(gone, made string, act func() error) error {
	goneDir, _ := stick.Split(cmp.Or(gone, made))
	madeDir, _ := stick.Split(cmp.Or(made, gone))
	f.changed = slices.Compact([]string{goneDir, madeDir})
	return hostCause(f.names.Change(gone, made, act))
}

// Sync does what the host can: Windows and some file systems cannot sync a folder.
func (f *folder) Sync() {
	for _, dir := range f.changed {
		if d, err := f.host.Open(dir); err == nil {
			_ = d.Sync()
			_ = d.Close()
		}
	}
}
