package resource

import (
	"io/fs"
	"path"
	"slices"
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
	clean := cleanName(name)
	if name == "" || !fs.ValidPath(clean) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	f, err := l.exact.Open(clean)
	if err != nil {
		if found, ok := l.search(".", clean); ok {
			return l.exact.Open(found)
		}
	}
	return f, err
}

// resolve returns the same name for every spelling of one file. It goes by the
// listings, as the file system beneath may itself open any spelling.
func (l looseFS) resolve(name string) string {
	name = cleanName(name)
	if found, ok := l.search(".", name); ok {
		return found
	}
	return name
}

// search returns the path under which name is stored in dir.
func (l looseFS) search(dir, name string) (string, bool) {
	first, rest, deeper := strings.Cut(name, "/")
	entries, _ := fs.ReadDir(l.exact, dir) // what cannot be listed has no match
	var matches []string
	for _, entry := range entries {
		if stored := entry.Name(); stored == first {
			matches = slices.Insert(matches, 0, stored)
		} else if strings.EqualFold(stored, first) {
			matches = append(matches, stored)
		}
	}
	for _, match := range matches {
		next := path.Join(dir, match)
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
