// Package sibling finds a file that another file names.
package sibling

import (
	"io/fs"
	"path"
	"strings"
)

// Find returns the name in fsys of the file that the file called from refers to as ref. That is
// a path from the folder of from, with slashes or backslashes. Exporters often write the path
// that the file had on the author's computer, so if nothing is there, a file of the same name
// beside from will do.
func Find(fsys fs.FS, from, ref string) string {
	folder := path.Dir(strings.ReplaceAll(from, `\`, "/"))
	ref = strings.ReplaceAll(ref, `\`, "/")
	named, beside := path.Join(folder, ref), path.Join(folder, path.Base(ref))
	isOutside := path.IsAbs(ref) || strings.Contains(ref, ":/") || !fs.ValidPath(named)
	if isOutside || named != beside && !exists(fsys, named) && exists(fsys, beside) {
		return beside
	}
	return named
}

func exists(fsys fs.FS, name string) bool {
	_, err := fs.Stat(fsys, name)
	return err == nil
}
