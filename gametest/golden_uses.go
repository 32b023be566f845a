package gametest

import (
	"crypto/sha256"
	"fmt"
	"image"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/gopsp/gopsp/internal/golden"
)

// usedGoldens has the uses of each golden in this test program. The tests share it
// because they share the files.
var usedGoldens = struct {
	sync.Mutex
	byPath map[string]*goldenUses
}{byPath: map[string]*goldenUses{}}

// goldenUses are the checks of one golden so far. The lock also guards the golden's files.
type goldenUses struct {
	sync.Mutex
	list []goldenUse
}

// A goldenUse is what one check needs its golden to be.
type goldenUse struct {
	where   string // the golden's name, the test and its source lines
	path    string
	masks   []image.Rectangle
	picture pictureSum
}

type pictureSum struct {
	size image.Point
	sum  [sha256.Size]byte
}

func sumOfPicture(img *image.RGBA) pictureSum {
	return pictureSum{img.Rect.Size(), sha256.Sum256(img.Pix)}
}

// usesOfGolden returns the uses of the golden at path. Paths that name the same file on Windows or
// macOS share their uses, since a game's testdata has to work wherever it is checked out.
func usesOfGolden(path string) (*goldenUses, error) {
	abs, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	key := strings.ToLower(norm.NFC.String(abs))
	usedGoldens.Lock()
	defer usedGoldens.Unlock()
	if usedGoldens.byPath[key] == nil {
		usedGoldens.byPath[key] = new(goldenUses)
	}
	return usedGoldens.byPath[key], nil
}

// add notes a check. It returns an error if writing that check's picture as the golden would make
// an earlier check fail.
func (u *goldenUses) add(where string, check *golden.Check, masks []image.Rectangle) error {
	this := goldenUse{where, check.Path, slices.Clone(masks), sumOfPicture(check.Actual)}
	earlier := u.list
	if !slices.ContainsFunc(earlier, func(e goldenUse) bool { return e.picture == this.picture && e.path == this.path }) {
		u.list = append(u.list, this)
	}
	for _, e := range earlier {
		noWrite := check.Matches() && e.path == this.path
		if !noWrite && sumOfPicture(without(check.Actual, e.masks)) != e.picture {
			return clashOf(e, this)
		}
	}
	return nil
}

func clashOf(first, second goldenUse) error {
	advice := "give each picture its own name"
	switch {
	case first.path != second.path:
		advice = "these names are one file on Windows or macOS: " + advice
	case first.where == second.where:
		advice += "; if this is one picture, see gametest.Deterministic"
	}
	return fmt.Errorf("one name is used for two different pictures:\n\t%s\n\t%s\n%s", first.where, second.where, advice)
}

// callers returns the source lines that led from the test into this package, innermost first.
func callers() string {
	const ours = "github.com/gopsp/gopsp/gametest."
	var stack [16]uintptr
	var lines []string
	frames := runtime.CallersFrames(stack[:runtime.Callers(1, stack[:])])
	for more := true; more; {
		var f runtime.Frame
		f, more = frames.Next()
		if !slices.ContainsFunc([]string{ours, "testing.", "runtime."}, func(pkg string) bool { return strings.HasPrefix(f.Function, pkg) }) {
			lines = append(lines, fmt.Sprintf("%s:%d", filepath.Base(f.File), f.Line))
		}
	}
	return strings.Join(lines, ", called from ")
}
