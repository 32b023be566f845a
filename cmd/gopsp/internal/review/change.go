package review

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path/filepath"

	"github.com/gopsp/gopsp/internal/golden"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// screenSize is the size of the largest golden.
var screenSize = image.Pt(screen.Width, screen.Height)

// A Change is a golden that does not match what its test drew. The page gets it as JSON.
type Change struct {
	ID       string `json:"id"`   // stands for the file and both of its pictures
	Name     string `json:"name"` // the golden's path in the folder, with slashes
	Kind     kind   `json:"kind"`
	Brief    string `json:"brief"`
	Detail   string `json:"detail"`
	Outdated bool   `json:"outdated"` // the golden has changed since the test ran

	Size    image.Point     `json:"size"`
	Area    image.Rectangle `json:"area"`    // holds the large differences
	Largest image.Point     `json:"largest"` // where the largest difference is

	diffPath string
	weight   int64
}

type kind string

const (
	changed  kind = "changed"  // some pixels differ by much
	unusable kind = "unusable" // the golden is of another size, or no picture
	missing  kind = "new"      // there is no golden yet
	faint    kind = "faint"    // no pixel differs by much
)

// urgency orders the list of changes, the highest first.
var urgency = map[kind]int{changed: 3, unusable: 2, missing: 1, faint: 0}

func describe(check *golden.Check, name string, outdated bool) Change {
	c := Change{ID: idOf(check), Name: filepath.ToSlash(name), Outdated: outdated, Size: check.Actual.Rect.Size(), diffPath: check.DiffPath()}
	switch diff := check.Diff; {
	case errors.Is(check.Err, fs.ErrNotExist):
		c.Kind, c.Brief, c.Detail = missing, "no golden yet", "There is no golden yet. Accepting makes this picture the golden."
	case check.Err != nil:
		c.Kind, c.Brief, c.Detail = unusable, check.Err.Error(), fmt.Sprintf("The golden cannot be compared: %v.", check.Err)
	default:
		c.Kind, c.Brief, c.Detail = changed, fmt.Sprintf("%d px, by up to %d", diff.Pixels, diff.Largest), diff.String()
		if diff.LargePixels == 0 {
			c.Kind = faint
		}
		c.Area, c.Largest, c.weight = diff.LargeBounds, diff.LargestAt, diff.Weight
	}
	return c
}

func idOf(check *golden.Check) string {
	sum := sha256.New()
	fmt.Fprintf(sum, "%q %v\n", check.Path, check.Actual.Rect)
	sum.Write(check.Expected.Pix)
	sum.Write(check.Actual.Pix)
	return fmt.Sprintf("%x", sum.Sum(nil))
}

var errReplaced = errors.New("the pictures have changed since the page was loaded: load it again")

// reopen reads the pictures of a change, if they are still the same.
func (c Change) reopen() (*golden.Check, error) {
	check, _, err := golden.Reopen(c.diffPath, screenSize)
	if errors.Is(err, fs.ErrNotExist) || err == nil && idOf(check) != c.ID {
		return nil, errReplaced
	}
	return check, err
}
