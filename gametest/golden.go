package gametest

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gopsp/gopsp/internal/picture"
)

// Golden compares the screen with testdata/name.png, pixel by pixel and with no
// tolerance. If they differ it fails the test, which goes on, and saves the
// expected picture, the actual one and their difference side by side as
// testdata/name.diff.png.
//
// With GOPSP_UPDATE=1 in the environment it writes the golden file instead.
func (p *Player) Golden(name string) {
	p.t.Helper()
	if !filepath.IsLocal(name) {
		p.t.Fatalf("golden name %q must be a path inside testdata", name)
	}
	base := filepath.Join("testdata", name)
	path, diffPath := base+".png", base+".diff.png"
	got := p.Image()

	var diff picture.Diff
	want, err := readGolden(path, got.Rect.Size())
	if err == nil {
		diff = picture.Compare(want, got)
	}
	_ = os.Remove(diffPath) // there is one only if an earlier run failed

	const update = "run the test with GOPSP_UPDATE=1"
	switch {
	case err == nil && diff.Pixels == 0:
	case os.Getenv("GOPSP_UPDATE") == "1":
		p.check(picture.Save(path, got))
		p.t.Logf("wrote %s: look at it before you commit it", path)
	case errors.Is(err, fs.ErrNotExist):
		p.t.Errorf("golden picture %s does not exist: to make it, %s", path, update)
	case err != nil:
		p.t.Errorf("golden picture %s: %v: to make it again, %s", path, err, update)
	default:
		p.t.Errorf("the screen does not match %s: %v\nexpected, actual and difference: %s\nif the change is right, %s",
			path, diff, savePicture(diffPath, diff.SideBySide()), update)
	}
}

func readGolden(path string, size image.Point) (image.Image, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	c, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if c.Width != size.X || c.Height != size.Y {
		return nil, fmt.Errorf("it is %dx%d, not %dx%d", c.Width, c.Height, size.X, size.Y)
	}
	return png.Decode(bytes.NewReader(data))
}

// savePicture saves a picture of a failure, and returns where it is or why it is not.
func savePicture(path string, img image.Image) string {
	if err := picture.Save(path, img); err != nil {
		return fmt.Sprintf("not saved (%v)", err)
	}
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}
