package resource

import (
	"io/fs"
	"path"
	"strings"
)

// FS returns a view of fsys in which names match as they did on the PSP: in any
// letter case, and with backslashes or slashes. Give it to any loader.
//
// Of files whose names differ only in case, the exact match wins, and then the
// first in byte order. Unlike other file systems, the view takes "./a" and
// "b/../a" for "a"; no name leads outside fsys.
func FS(fsys fs.FS) fs.FS { return loosen(fsys) }

type looseFS struct{ exact fs.FS }

func loosen(fsys fs.FS) looseFS {
	if l, ok := fsys.(looseFS); ok {
		return l
	}
	return looseFS{fsys}
}

func (l looseFS) Open(name string) (fs.File, error) {
	found := l.resolve(name)
	if name == "" || !fs.ValidPath(found) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	return l.exact.Open(found)
}

// resolve returns the name under which a file is stored. If there is no such
// file it returns the cleaned name, and leaves the cause for Open to find.
func (l looseFS) resolve(name string) string {
	name = cleanName(name)
	if !fs.ValidPath(name) {
		return name
	}
	if _, err := fs.Stat(l.exact, name); err == nil {
		return name
	}
	if found, ok := l.search(".", name); ok {
		return found
	}
	return name
}

func (l looseFS) search(dir, name string) (string, bool) {
	first, rest, deeper := strings.Cut(name, "/")
	entries, _ := fs.ReadDir(l.exact, dir) // what cannot be listed has no match
	for _, entry := range entries {
		if !strings.EqualFold(entry.Name(), first) {
			continue
		}
		next := path.Join(dir, entry.Name())
		if !deeper {
			return next, true
		}
		if found, ok := l.search(next, rest); ok {
			return found, true
		}
	}
	return "", false
}

func cleanName(name string) string { return path.Clean(strings.ReplaceAll(name, `\`, "/")) }
