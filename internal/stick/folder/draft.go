package folder

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/gopsp/gopsp/internal/hostfile"
	"github.com/gopsp/gopsp/internal/stick"
)

const (
	// abandonedAfter is the age at which a claim, or a temporary file on a host
	// that has no locks to tell, is taken to be left by a program that died.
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

func (f *folder) Create(path string) (stick.Draft, error) {
	path, old, err := f.replaced(path)
	if err != nil {
		return nil, err
	}
	dir, _ := stick.Split(path)
	f.names.SweepTemps(dir, f.sweep)
	for {
		t := &tempFile{folder: f, path: stick.Join(dir, tempName())}
		if err := f.names.Change("", t.path, t.create); err != nil {
			return nil, hostCause(err)
		}
		if t.lock() {
			if old != nil {
				_ = t.file.Chmod(old.Mode().Perm()) // some file systems have no permissions
			}
			return t, nil
		}
		t.Discard()
	}
}

// tempName returns a name that no other draft has. It need not be secret, and to import any
// package of crypto would put that library's self-tests in every web game's download.
func tempName() string {
	return fmt.Sprintf("%s%016x%016x", stick.TempPrefix, rand.Uint64(), rand.Uint64())
}

func (t *tempFile) create() (err error) {
	t.file, err = t.folder.host.OpenFile(t.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	return err
}

// lock locks the new file. It reports false if another program's sweep got
// there first.
func (t *tempFile) lock() bool {
	if hostfile.TryLock(t.file) == hostfile.LockHeldElsewhere {
		return false
	}
	_, err := t.folder.host.Lstat(t.path)
	return !os.IsNotExist(err)
}

func (t *tempFile) Write(data []byte) error {
	_, err := t.file.Write(data)
	return hostCause(err)
}

func (t *tempFile) Sync() error { return hostCause(t.file.Sync()) }

func (t *tempFile) Commit(path string) error {
	f := t.folder
	path, _, err := f.replaced(path)
	if err != nil {
		return err
	}
	dir, _ := stick.Split(path)
	_, name := stick.Split(t.path)
	if err := f.change("", path, func() error { return f.host.Rename(stick.Join(dir, name), path) }); err != nil {
		return err
	}
	_ = t.file.Close() // last, to keep the lock; a caller that cares about failure has called Sync
	return nil
}

func (t *tempFile) Discard() {
	_ = t.file.Close()
	// If the file stays, it is hidden and swept later.
	_ = t.folder.names.Change(t.path, "", func() error { return t.folder.host.Remove(t.path) })
}

func (t *tempFile) Drop() {
	dir, _ := stick.Split(t.path)
	_ = t.file.Close()
	t.folder.names.Forget(dir) // so that the next sweep finds it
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
			return "", nil, stick.Explain(fs.ErrPermission, "file is read-only")
		case info.Mode()&fs.ModeSymlink == 0:
			return path, info, nil
		}
		target, err := f.host.Readlink(path)
		if err != nil {
			return "", nil, hostCause(err)
		}
		dir, _ := stick.Split(path)
		path = stick.Join(dir, filepath.ToSlash(target))
	}
	return "", nil, stick.ErrForeign
}

// sweep tries to remove a temporary file or a claim whose maker has died. It reports
// false if the file or the claim may still be in use.
func (f *folder) sweep(path string) bool {
	info, err := f.host.Lstat(path)
	if err != nil || !info.Mode().IsRegular() && !info.IsDir() {
		return true
	}
	lock := hostfile.LockUnsupported
	if !info.IsDir() {
		if file, err := f.host.Open(path); err == nil {
			defer func() { _ = file.Close() }()
			lock = hostfile.TryLock(file)
		}
	}
	isRecent := time.Since(info.ModTime()) < abandonedAfter
	if lock == hostfile.LockHeldElsewhere || lock == hostfile.LockUnsupported && isRecent {
		return false
	}
	_ = f.host.Remove(path) // if it stays, it is still hidden
	return true
}
