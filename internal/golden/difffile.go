package golden

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os"
	"strings"

	"github.com/gopsp/gopsp/internal/picture"
)

// DiffSuffix ends the name of a diff file, in place of its golden's ".png".
const DiffSuffix = ".diff.png"

// The panels of a diff file, from the left.
const (
	expectedPanel = iota
	actualPanel
	differencePanel
	panels
)

const gap = 8 // between panels, in pixels

// panel returns where a panel is in the diff file of a picture of this size.
func panel(index int, size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(image.Pt(index*(size.X+gap), 0))
}

// DiffPath returns the path of the check's diff file.
func (c *Check) DiffPath() string { return strings.TrimSuffix(c.Path, ".png") + DiffSuffix }

// SideBySide returns the picture of the diff file: expected, actual and difference.
func (c *Check) SideBySide() *image.RGBA {
	area := c.Actual.Rect
	out := image.NewRGBA(image.Rectangle{Max: panel(differencePanel, area.Size()).Max})
	draw.Draw(out, out.Rect, image.NewUniform(color.Gray{Y: 128}), image.Point{}, draw.Src)
	for i, img := range [panels]*image.RGBA{c.Expected, c.Actual, c.Diff.Shaded()} {
		draw.Draw(out, panel(i, area.Size()), img, area.Min, draw.Src)
	}
	return out
}

// RemoveDiff removes the diff file, if an earlier check left one.
func (c *Check) RemoveDiff() {
	// The go command keeps a test's result until a file that the test looked at changes.
	// Without the Stat, undoing a change would bring back an old pass, and leave the file.
	if _, err := os.Stat(c.DiffPath()); err == nil {
		_ = os.Remove(c.DiffPath()) // one that stays does no harm to the check
	}
}

// Reopen compares the actual picture in a diff file with the golden as it is now. The picture may
// be as large as limit. Reopen also reports whether the golden has changed since the diff file was
// written.
func Reopen(diffPath string, limit image.Point) (c *Check, outdated bool, err error) {
	var size image.Point
	file, err := readPNG(diffPath, func(whole image.Point) error {
		size = image.Pt((whole.X+gap)/panels-gap, whole.Y)
		if size.X < 1 || size.X > limit.X || size.Y > limit.Y || panel(differencePanel, size).Max != whole {
			return fmt.Errorf("it is %dx%d, which is not three pictures of up to %dx%d side by side", whole.X, whole.Y, limit.X, limit.Y)
		}
		return nil
	})
	if err != nil {
		return nil, false, err
	}
	cut := func(index int) *image.RGBA {
		img := image.NewRGBA(image.Rectangle{Max: size})
		draw.Draw(img, img.Rect, file, panel(index, size).Min, draw.Src)
		return img
	}
	c = Compare(strings.TrimSuffix(diffPath, DiffSuffix)+".png", cut(actualPanel))
	return c, picture.Compare(cut(expectedPanel), c.Expected).Pixels > 0, nil
}
