package watch

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Set says which files a program is made from. All its paths are absolute.
type Set struct {
	Packages []string // folders whose source files count
	Trees    []string // folders whose assets count, at any depth
	Files    []string // files that count whatever they are called
	Outputs  []string // files and folders that never count

	// Incomplete says that a package may be missing, so any source in Trees counts.
	Incomplete bool
}

var (
	sourceExtensions = strings.Fields(".go .s .c .h .cc .cpp .m .syso")

	// Neither sources nor assets: what editors, file managers and Go's tools leave
	// about, and what is written for people.
	strayNames = strings.Fields("*~ #*# *.swp *.swo *.swx *.tmp *.bak *.orig *___jb_* thumbs.db desktop.ini " +
		"*.exe *.test *.out *.prof *.pprof *.log *.md")
	strayFolders = strings.Fields("ms0 testdata node_modules")
)

// counts reports whether a change to the file at path calls for a new build.
func (s *Set) counts(path string) bool {
	dir, name := filepath.Split(path)
	switch {
	case s.isOutput(path):
		return false
	case slices.Contains(s.Files, path):
		return true
	case isStray(name), strings.HasSuffix(name, "_test.go"):
		return false
	case slices.Contains(sourceExtensions, filepath.Ext(name)):
		return slices.Contains(s.Packages, filepath.Clean(dir)) || s.Incomplete && s.covers(path)
	}
	return s.covers(path) && !isProgram(path)
}

// covers reports whether path is in a tree, and nothing on the way to it is left out.
func (s *Set) covers(path string) bool {
	return slices.ContainsFunc(s.Trees, func(tree string) bool {
		for p := path; p != tree; p = filepath.Dir(p) {
			name := filepath.Base(p)
			if len(p) <= len(tree) || isStray(name) || slices.Contains(strayFolders, name) || s.isOutput(p) {
				return false
			}
		}
		return true
	})
}

// isOutput also knows an output by another name, and the files that this program's
// own output is sent to.
func (s *Set) isOutput(path string) bool {
	if slices.Contains(s.Outputs, path) {
		return true
	}
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	same := func(other fs.FileInfo, err error) bool { return err == nil && os.SameFile(info, other) }
	return same(os.Stdout.Stat()) || same(os.Stderr.Stat()) ||
		slices.ContainsFunc(s.Outputs, func(output string) bool { return same(os.Stat(output)) })
}

func isStray(name string) bool {
	return strings.HasPrefix(name, ".") || slices.ContainsFunc(strayNames, func(pattern string) bool {
		matched, _ := filepath.Match(pattern, strings.ToLower(name)) // the patterns are well formed
		return matched
	})
}

// isProgram reports whether path looks like what "go build" leaves.
func isProgram(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Mode()&0o100 != 0 && filepath.Ext(path) == ""
}
