// Package sibling finds a file that another file names.
package sibling

import (
	"io/fs"
	"path"
	"strings"
)

// Join resolves ref, a path that is written in the file called from. The path starts at that
// file's folder, and may have slashes or backslashes. Join reports whether the result is a name
// that an [fs.FS] can open, which an absolute path or one that leads above the root is not.
func Join(from, ref string) (string, bool) {
	ref = slashed(ref)
	if path.IsAbs(ref) || strings.Contains(ref, ":/") {
		return ref, false
	}
	name := path.Join(path.Dir(slashed(from)), ref)
	return name, fs.ValidPath(name)
}

// Find is [Join] for formats whose exporters often write the path that a file had on the author's
// computer. If ref leads out of fsys, or to no file, Find looks for its base name in from's folder.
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
