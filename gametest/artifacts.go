package gametest

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"
)

// hasArtifacts reports whether go test was given -artifacts.
func hasArtifacts() bool { return flagIsSet("test.artifacts") }

func flagIsSet(name string) bool {
	f := flag.Lookup(name)
	return f != nil && f.Value.String() == "true"
}

// An artifacts is the path, without a suffix, that all the files of one failure share.
type artifacts string

// newArtifacts returns a path that is named after the test, and that no other failure has. Without
// -artifacts it is in a temporary folder, since t.ArtifactDir would be gone before anybody could
// look.
func newArtifacts(t testing.TB) (artifacts, error) {
	name := fileName(t.Name())
	if !hasArtifacts() {
		dir, err := os.MkdirTemp("", "gopsp-"+name+"-")
		return artifacts(filepath.Join(dir, name)), err
	}
	first := filepath.Join(t.ArtifactDir(), name)
	for n, stem := 2, first; ; n, stem = n+1, fmt.Sprint(first, "-", n) {
		// Creating the recording's file claims the name.
		file, err := os.OpenFile(artifacts(stem).recording(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			err = file.Close()
		}
		if !errors.Is(err, fs.ErrExist) {
			return artifacts(stem), err
		}
	}
}

func (a artifacts) path(suffix string) string { return string(a) + suffix }
func (a artifacts) recording() string         { return a.path(".recording.txt") }

// artifactPath returns the path in t.ArtifactDir of a file that is named after the test.
func artifactPath(t testing.TB, suffix string) (string, error) {
	return filepath.Abs(filepath.Join(t.ArtifactDir(), fileName(t.Name())+suffix))
}

// fileName makes a name short and plain enough to be part of a file's name on any system.
func fileName(name string) string {
	return fmt.Sprintf("%.60s", strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return r
		}
		return '_'
	}, name))
}
