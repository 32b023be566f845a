package memstick

import (
	"cmp"
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

const (
	// abandonedAfter is the age at which a temporary file is taken to be left
	// by a program that died, and not in use by one that shares the folder.
	abandonedAfter = 10 * time.Minute

	maxLinks = 8 // as many as os.Root follows
)

// write fills a temporary file beside path, syncs it and renames it into place.
func (f *folder) write(path string, data []byte) error {
	path, old, err := f.follow(path)
	if err != nil {
		return err
	}
	if old != nil && old.Mode()&0o200 == 0 {
		return errReadOnly
	}
	dir, _ := split(path)
	temp := join(dir, tempPrefix+rand.Text())
	return f.change("", path, func() error {
		err := f.fill(temp, data, old)
		if err == nil {
			err = f.host.Rename(temp, path)
		}
		if err != nil {
			_ = f.host.Remove(temp) // if it stays, it is hidden and swept later
		}
		return err
	})
}

// fill creates the file temp, with the permissions of old if that is not nil.
func (f *folder) fill(temp string, data []byte, old fs.FileInfo) error {
	dir, _ := split(temp)
	f.sweep(dir)
	file, err := f.host.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}

// follow returns the file that a write to path replaces, so that a link stays
// a link. The FileInfo is nil if there is no file yet.
func (f *folder) follow(path string) (string, fs.FileInfo, error) {
	for range maxLinks + 1 {
		info, err := f.host.Lstat(path)
		switch {
		case os.IsNotExist(err):
			return path, nil, nil
		case err != nil:
			return "", nil, hostCause(err)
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

// sweep removes the abandoned temporary files of dir, as far as it can.
func (f *folder) sweep(dir string) {
	x := f.indexes[dir]
	if x == nil {
		var err error
		if x, err = f.scan(dir); err != nil {
			return
		}
	}
	for _, name := range x.temps {
		if info, err := f.host.Lstat(join(dir, name)); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = f.host.Remove(join(dir, name))
		}
	}
	x.temps = nil
}
