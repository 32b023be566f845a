// Package hostfile writes files on the host, outside any memory stick, so that a file is
// only ever replaced by a whole new one.
package hostfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// A Draft is a file being written. Until [Draft.Commit] it is a hidden file beside its
// target. One that a killed program left is cleared away by the next draft of that target.
type Draft struct {
	file   *os.File // nil once committed or discarded
	target string   // "" if file is a device or a pipe, which takes the data as it comes
}

// Create begins the file at path, and creates the folders that it needs. The new file
// keeps the permissions of one that it replaces, and any symbolic link to it. A file that is
// read-only is refused.
func Create(path string) (*Draft, error) {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = os.MkdirAll(filepath.Dir(path), 0o777)
	case err != nil:
	case old.IsDir() || IsDevice(path):
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_TRUNC, 0)
		return &Draft{file: file}, err
	case old.Mode()&0o200 == 0:
		err = &fs.PathError{Op: "write", Path: path, Err: fs.ErrPermission}
	}
	if err != nil {
		return nil, err
	}
	d := &Draft{target: followLinks(path)}
	d.file, err = createBeside(d.target)
	if err != nil && old != nil && isWritable(path) { // the file can be written, but not its folder
		d.file, err = os.CreateTemp("", "gopsp-draft-")
	}
	if err != nil {
		return nil, withPath(err, path)
	}
	if old != nil {
		_ = d.file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	return d, nil
}

func isWritable(path string) bool {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	return err == nil && file.Close() == nil
}

// followLinks returns the file that path leads to, which need not exist. The links make no
// loop, or os.Stat would have said so.
func followLinks(path string) string {
	target, err := os.Readlink(path)
	if err != nil {
		return path
	}
	if !filepath.IsAbs(target) {
		dir, _ := filepath.Split(path)
		target = dir + target // cleaning would get ".." wrong in a folder that is itself a link
	}
	return followLinks(target)
}

// createBeside creates the first draft of target that no running program has.
func createBeside(target string) (*os.File, error) {
	dir, name := filepath.Split(target)
	for n := 1; ; n++ {
		path := fmt.Sprintf("%s.%.50s.draft%d", dir, name, n)
		removeIfAbandoned(path)
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		switch {
		case errors.Is(err, fs.ErrExist):
		case err != nil || lock(file):
			return file, err
		default:
			_ = file.Close() // another program took the new draft for an abandoned one
		}
	}
}

// withPath returns err, which is about a draft, with the path that the user knows.
func withPath(err error, path string) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok && path != "" {
		return &fs.PathError{Op: "write", Path: path, Err: e.Err}
	}
	return err
}

// Write implements [io.Writer].
func (d *Draft) Write(p []byte) (int, error) {
	n, err := d.file.Write(p)
	return n, withPath(err, d.target)
}

// WriteAt implements [io.WriterAt].
func (d *Draft) WriteAt(p []byte, offset int64) (int, error) {
	n, err := d.file.WriteAt(p, offset)
	return n, withPath(err, d.target)
}

// Path returns where the draft is, for another program to read or write it.
func (d *Draft) Path() string { return d.file.Name() }

// Commit puts the file in place. If only that last step fails, the draft is kept, and the
// error names it.
func (d *Draft) Commit() error {
	file := d.file
	if d.target == "" {
		d.file = nil
		return file.Close()
	}
	if err := file.Sync(); err != nil {
		d.Discard()
		return withPath(err, d.target)
	}
	d.file = nil
	return closeAfter(file, func() error { return moveOver(file.Name(), d.target) })
}

// moveOver renames a draft to its target. Some targets can be written but not replaced, such as
// one in a read-only folder or one mounted into a container. The draft is copied into those, and
// is removed only when the copy is whole.
func moveOver(draft, target string) error {
	err := Retry(func() error { return os.Rename(draft, target) })
	if err == nil || copyInto(target, draft) != nil {
		return err
	}
	_ = os.Remove(draft) // if it stays, it is abandoned
	return nil
}

func copyInto(target, draft string) error {
	from, err := os.Open(draft)
	if err != nil {
		return err
	}
	defer func() { _ = from.Close() }()
	to, err := os.OpenFile(target, os.O_WRONLY|os.O_TRUNC, 0)
	if err != nil {
		return err
	}
	_, err = io.Copy(to, from)
	return errors.Join(err, to.Sync(), to.Close())
}

// Discard gives the file up. After Commit it does nothing.
func (d *Draft) Discard() {
	switch file := d.file; {
	case file == nil:
	case d.target == "":
		_ = file.Close()
	default:
		_ = closeAfter(file, func() error { return os.Remove(file.Name()) }) // if it stays, it is abandoned
	}
	d.file = nil
}

// Write creates or replaces the file at path, all or nothing.
func Write(path string, data []byte) error {
	d, err := Create(path)
	if err != nil {
		return err
	}
	defer d.Discard()
	if _, err := d.Write(data); err != nil {
		return err
	}
	return d.Commit()
}

// Check reports why [Create] would fail. It leaves nothing behind but folders.
func Check(path string) error {
	if IsDevice(path) {
		return nil // opening and closing a pipe would end its reader's input
	}
	d, err := Create(path)
	if err == nil {
		d.Discard()
	}
	return err
}

func isOwnStream(path string) bool {
	dir, _ := filepath.Split(path)
	return path == "/dev/stdout" || path == "/dev/stderr" || dir == "/dev/fd/" || dir == "/proc/self/fd/"
}

// IsDevice reports whether path is a device, a named pipe or one of the program's own streams,
// even if that leads to a file.
func IsDevice(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir() && (!info.Mode().IsRegular() || isOwnStream(path))
}
