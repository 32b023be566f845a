package memstick

import (
	"io"
	"io/fs"
	"strings"
	"time"
)

// A storage keeps the bytes of a Stick and knows none of its rules. The Stick
// makes one call at a time, and only once it has checked that the call makes
// sense. Paths are slash-separated and spelled as stored; the root is ".".
// Errors hold no path.
type storage interface {
	// root describes the root folder.
	root() (entry, error)
	// find describes the entry of dir that is called name in any letter case,
	// or returns fs.ErrNotExist.
	find(dir, name string) (entry, error)
	// list describes the entries of dir, in any order.
	list(dir string) ([]entry, error)
	// read returns a copy of a file's contents.
	read(path string) ([]byte, error)
	// open opens a file, and returns its size.
	open(path string) (source, int64, error)
	// create begins a file that will be at path, and changes nothing yet.
	create(path string) (draft, error)
	// used returns the room that all files and folders take, without drafts.
	used() int64
	mkdir(path string) error
	// remove removes a file or an empty folder, or returns errNotEmpty.
	remove(path string) error
	rename(from, to string) error
	close() error
}

// A source is a file open for reading.
type source interface {
	io.ReaderAt
	io.Closer
}

// A draft is the data of a file that is not yet in place. It ends with a commit
// that succeeds, a discard or a drop.
type draft interface {
	// write adds data, and does not keep it.
	write(data []byte) error
	// commit creates or replaces the file at path, all or nothing. It returns
	// fs.ErrNotExist if path's folder is not the one that the draft began in.
	commit(path string) error
	// discard leaves nothing behind.
	discard()
	// drop leaves behind what the death of the program would.
	drop()
}

func join(dir, name string) string {
	if dir == "." {
		return name
	}
	return dir + "/" + name
}

// split undoes join. Unlike path.Dir it leaves ".." alone, which matters after
// a symbolic link.
func split(path string) (dir, name string) {
	i := strings.LastIndexByte(path, '/')
	if i < 0 {
		return ".", path
	}
	return path[:i], path[i+1:]
}

// An entry describes a file or folder, with nothing that depends on the host.
// It is both an fs.FileInfo and an fs.DirEntry.
type entry struct {
	name    string
	size    int64 // 0 for a folder
	modTime time.Time
	isDir   bool
}

func (e entry) Name() string               { return e.name }
func (e entry) Size() int64                { return e.size }
func (e entry) ModTime() time.Time         { return e.modTime }
func (e entry) IsDir() bool                { return e.isDir }
func (e entry) Sys() any                   { return nil }
func (e entry) Type() fs.FileMode          { return e.Mode().Type() }
func (e entry) Info() (fs.FileInfo, error) { return e, nil }
func (e entry) String() string             { return fs.FormatFileInfo(e) }

func (e entry) Mode() fs.FileMode {
	if e.isDir {
		return fs.ModeDir | 0o755
	}
	return 0o644
}
