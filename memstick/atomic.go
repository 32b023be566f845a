package memstick

import (
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	// abandonedAfter is the age at which a temporary file is taken to be left
	// by a program that died, on a host that has no locks to tell.
	abandonedAfter = 10 * time.Minute

	maxLinks = 8 // as many as os.Root follows
)

// A tempFile is the draft of a file in a host folder: a locked temporary file
// beside it, which is synced and renamed into place.
type tempFile struct {
	folder *folder
	path   string
	file   *os.File
}

func (f *folder) create(path string) (draft, error) {
	path, old, err := f.replaced(path)
	if err != nil {
		return nil, err
	}
	dir, _ := split(path)
	f.sweep(dir)
	for {
		t := &tempFile{folder: f, path: join(dir, tempPrefix+rand.Text())}
		f.dropIfChanged(dir)
		if t.file, err = f.host.OpenFile(t.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err != nil {
			return nil, hostCause(err)
		}
		f.restamp(dir)
		if t.claim() {
			if old != nil {
				_ = t.file.Chmod(old.Mode().Perm()) // some file systems have no permissions
			}
			return t, nil
		}
		t.discard()
	}
}

// claim locks the new file. It reports false if another program's sweep got
// there first.
func (t *tempFile) claim() bool {
	if tryLock(t.file) == lockTaken {
		return false
	}
	_, err := t.folder.host.Lstat(t.path)
	return !os.IsNotExist(err)
}

func (t *tempFile) write(data []byte) error {
	_, err := t.file.Write(data)
	return hostCause(err)
}

func (t *tempFile) commit(path string) error {
	if err := t.file.Sync(); err != nil {
		return hostCause(err)
	}
	f := t.folder
	path, _, err := f.replaced(path)
	if err != nil {
		return err
	}
	dir, _ := split(path)
	_, name := split(t.path)
	if err := f.change("", path, func() error { return f.host.Rename(join(dir, name), path) }); err != nil {
		return err
	}
	_ = t.file.Close() // last, to keep the lock; Sync has reported any failure
	return nil
}

func (t *tempFile) discard() {
	dir, _ := split(t.path)
	_ = t.file.Close()
	t.folder.dropIfChanged(dir)
	_ = t.folder.host.Remove(t.path) // if it stays, it is hidden and swept later
	t.folder.restamp(dir)
}

func (t *tempFile) drop() {
	dir, _ := split(t.path)
	_ = t.file.Close()
	delete(t.folder.indexes, dir) // so that the next sweep finds it
}

// replaced returns the file that a write to path replaces, so that a link stays
// a link. The FileInfo is nil if there is no file yet.
func (f *folder) replaced(path string) (string, fs.FileInfo, error) {
	for range maxLinks + 1 {
		info, err := f.host.Lstat(path)
		switch {
		case os.IsNotExist(err):
			return path, nil, nil
		case err != nil:
			return "", nil, hostCause(err)
		case info.Mode()&fs.ModeSymlink == 0 && info.Mode()&0o200 == 0:
			return "", nil, errReadOnly
		case info.Mode()&fs.ModeSymlink == 0:
			return path, info, nil
		}
		target, err := f.host.Readlink(path)
		if err != nil {
			return "", nil, hostCause(err)
		}
		dir, _ := split(path)
		path = join(dir, filepath.ToSlash(target))
	}
	return "", nil, errForeign
}

// A lockResult is how an attempt to lock a file went.
type lockResult uint8

const (
	lockUnsupported lockResult = iota
	lockGot                    // until the file is closed or the program dies
	lockTaken
)

// sweep removes the temporary files of dir whose writers have died.
func (f *folder) sweep(dir string) {
	f.dropIfChanged(dir)
	x := f.indexes[dir]
	if x == nil {
		var err error
		if x, err = f.scan(dir); err != nil {
			return
		}
	}
	x.temps = slices.DeleteFunc(x.temps, func(name string) bool { return f.sweepFile(join(dir, name)) })
}

// sweepFile reports false if path may still be in use, and else tries to remove it.
func (f *folder) sweepFile(path string) bool {
	info, err := f.host.Lstat(path)
	if err != nil || !info.Mode().IsRegular() {
		return true
	}
	lock := lockUnsupported
	if file, err := f.host.Open(path); err == nil {
		defer func() { _ = file.Close() }()
		lock = tryLock(file)
	}
	if lock == lockTaken || lock == lockUnsupported && time.Since(info.ModTime()) < abandonedAfter {
		return false
	}
	_ = f.host.Remove(path) // if it stays, it is still hidden
	return true
}
