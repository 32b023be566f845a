// Package sibling finds a file that another file names.
package sibling

import (
	"io/fs"
	"path"
	"strings"
)

// Join returns the name of the file that the file called from refers to as ref, and whether a file
// system can have it. Ref is a path from the folder of from, with slashes or backslashes.
func Join(from, ref string) (string, bool) {
	ref = slashed(ref)
	if path.IsAbs(ref) || strings.Contains(ref, ":/") {
		return ref, false
	}
	name := path.Join(path.Dir(slashed(from)), ref)
	return name, fs.ValidPath(name)
}

// Find is [Join] for exporters that often write the path that the file had on the author's
// computer: if nothing is there in fsys, a file of the same name beside from will do.
func Find(fsys fs.FS, from, ref string) string {
	named, isInside := Join(from, ref)
	beside := path.Join(path.Dir(slashed(from)), path.Base(slashed(ref)))
	if !isInside || named != beside && !exists(fsys, named) && exists(fsys, beside) {
		return beside
	}
	return named
}

func slashed(name string) string { return strings.ReplaceAll(name, `\`, "/") }

func exists(fsys fs.FS, name string) bool {
	_, err := fs.Stat(fsys, name)
	return err == nil
}
