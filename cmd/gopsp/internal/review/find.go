// Package review shows the golden pictures that have changed on a web page, and accepts
// them. It works from the diff files that failed tests leave.
package review

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/internal/golden"
)

// Findings are what there is to review in a folder.
type Findings struct {
	Changes  []Change `json:"changes"`  // the worst first
	Problems []string `json:"problems"` // a line for each file or folder that could not be read
}

// Find looks for changed goldens under a folder. A diff file whose golden has been
// updated since is no change.
func Find(ctx context.Context, folder string) (Findings, error) {
	root, err := filepath.Abs(folder)
	if err != nil {
		return Findings{}, err
	}
	if _, err := os.ReadDir(folder); err != nil {
		return Findings{}, err
	}
	var found Findings
	// The separator makes the walk follow a folder that is a link.
	err = filepath.WalkDir(filepath.Clean(folder)+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		name, _ := filepath.Rel(folder, path) // the walk made path from folder
		switch {
		case err != nil:
		case entry.IsDir() && isIgnored(name):
			return fs.SkipDir
		case entry.Type().IsRegular() && strings.HasSuffix(name, golden.DiffSuffix) && inTestdata(filepath.Join(root, name)):
			err = found.add(path, name)
		}
		if err != nil {
			found.Problems = append(found.Problems, golden.Printable(fmt.Sprintf("skipped %s: %v", path, err)))
		}
		return ctx.Err()
	})
	slices.SortStableFunc(found.Changes, func(a, b Change) int {
		return cmp.Or(cmp.Compare(urgency[b.Kind], urgency[a.Kind]), cmp.Compare(b.weight, a.weight))
	})
	return found, err
}

func (f *Findings) add(diffPath, name string) error {
	check, outdated, err := golden.Reopen(diffPath, screenSize)
	if err == nil && !check.Matches() {
		f.Changes = append(f.Changes, describe(check, strings.TrimSuffix(name, golden.DiffSuffix)+".png", outdated))
	}
	return err
}

// isIgnored reports whether "go test ./..." skips a folder, as it does .git and
// _artifacts. Inside testdata, any name may be a golden's.
func isIgnored(folder string) bool {
	return folder != "." && strings.ContainsAny(filepath.Base(folder)[:1], "._") && !inTestdata(folder)
}

func inTestdata(path string) bool {
	return slices.Contains(strings.Split(path, string(filepath.Separator)), "testdata")
}
