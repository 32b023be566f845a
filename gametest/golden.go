package gametest

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gopsp/gopsp/internal/golden"
	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/internal/run"
)

// Golden compares the screen with testdata/name.png, pixel by pixel and with no
// tolerance. If they differ, or there is no such file, it fails the test, which goes
// on. It then saves the expected picture, the actual one and their difference side by
// side as testdata/name.diff.png, which "gopsp review" shows and can accept. Under
// go test -artifacts, a copy goes among the test's artifacts.
//
// With GOPSP_UPDATE=1 in the environment it writes the golden file instead, and says
// so. An update fails if the package's tests use one name for two different pictures.
func (p *Player) Golden(name string) {
	p.t.Helper()
	p.step("Golden")
	p.golden(name, p.Image(), nil)
}

// GoldenIn is [Player.Golden] for only the part of the screen in r. The golden file has the size of
// r. It stops the test if r is empty, or not wholly on the screen.
func (p *Player) GoldenIn(name string, r image.Rectangle) {
	p.t.Helper()
	p.step("GoldenIn")
	whole := p.Image()
	switch {
	case r.Empty():
		p.t.Fatalf("GoldenIn %q: the rectangle %v is empty", name, r)
	case !r.In(whole.Rect):
		p.t.Fatalf("GoldenIn %q: the rectangle %v is not wholly on the screen, which is %v", name, r, whole.Rect)
	}
	part := image.NewRGBA(r)
	draw.Draw(part, r, whole, r.Min, draw.Src)
	p.golden(name, part, nil)
}

// GoldenWithout is [Player.Golden] that ignores the parts of the screen under the masks, such as a
// clock. They are transparent in the golden file that it writes. It stops the test if a mask is
// empty or wholly off the screen, or if the masks leave nothing to compare.
func (p *Player) GoldenWithout(name string, masks ...image.Rectangle) {
	p.t.Helper()
	p.step("GoldenWithout")
	whole := p.Image()
	for _, mask := range masks {
		switch {
		case mask.Empty():
			p.t.Fatalf("GoldenWithout %q: the mask %v is empty", name, mask)
		case !mask.Overlaps(whole.Rect):
			p.t.Fatalf("GoldenWithout %q: the mask %v is off the screen, which is %v", name, mask, whole.Rect)
		}
	}
	rest := without(whole, masks)
	if !slices.ContainsFunc(rest.Pix, func(level uint8) bool { return level != 0 }) {
		p.t.Fatalf("GoldenWithout %q: the masks cover the whole screen, so nothing is left to compare", name)
	}
	p.golden(name, rest, masks)
}

// without returns a copy of img in which the masks are transparent.
func without(img *image.RGBA, masks []image.Rectangle) *image.RGBA {
	rest := image.NewRGBA(img.Rect)
	draw.Draw(rest, rest.Rect, img, img.Rect.Min, draw.Src)
	for _, mask := range masks {
		draw.Draw(rest, mask, image.Transparent, image.Point{}, draw.Src)
	}
	return rest
}

// golden compares a picture with its golden, or updates the golden. The masks are already
// transparent in the picture.
func (p *Player) golden(name string, actual *image.RGBA, masks []image.Rectangle) {
	p.t.Helper()
	if !filepath.IsLocal(name) {
		p.t.Fatalf("golden name %q must be a path inside testdata", name)
	}
	path := filepath.Join("testdata", name) + ".png"
	uses, err := usesOfGolden(path)
	p.check(err)
	uses.Lock()
	defer uses.Unlock()

	check := golden.Compare(path, actual)
	check.RemoveDiff()
	clash := uses.add(fmt.Sprintf("%q in %s, at %s", name, p.t.Name(), callers()), check, masks)
	switch update := run.Updating(); {
	case update && clash != nil:
		p.fail(fmt.Errorf("golden picture %s was not updated: %w", path, clash))
	case check.Matches():
	case update:
		wrote, err := check.Accept()
		p.check(err)
		announceUpdate(p.t, wrote)
	case len(masks) > 0: // no clash yet: a masked check may share a whole screen's golden that is out of date
		p.fail(p.mismatch(name, check))
	default:
		p.fail(errors.Join(p.mismatch(name, check), clash))
	}
}

// mismatch saves the diff file of a check that failed, and says what is wrong.
func (p *Player) mismatch(name string, check *golden.Check) error {
	p.t.Helper()
	panels := check.SideBySide()
	saved := savePicture(check.DiffPath(), panels)
	if hasArtifacts() {
		path, err := artifactPath(p.t, "."+fileName(name)+golden.DiffSuffix)
		p.check(err)
		saved += "\namong the artifacts: " + savePicture(path, panels)
	}
	const accept = `accept it in "gopsp review", or run the test with GOPSP_UPDATE=1`
	switch {
	case errors.Is(check.Err, fs.ErrNotExist):
		return fmt.Errorf("golden picture %s does not exist\nthe actual picture: %s\nif it is right, %s", check.Path, saved, accept)
	case check.Err != nil:
		return fmt.Errorf("golden picture %s: %w\nthe actual picture: %s\nif it is right, %s", check.Path, check.Err, saved, accept)
	default:
		return fmt.Errorf("the screen does not match %s: %v\nexpected, actual and difference: %s\nif the change is right, %s",
			check.Path, check.Diff, saved, accept)
	}
}

// announceUpdate says what an update wrote. The log of a test that passes is hidden without
// -v, but a plain "go test" shows what the test prints.
func announceUpdate(t testing.TB, wrote string) {
	t.Helper()
	t.Logf("%s", wrote)
	if !testing.Testing() || !testing.Verbose() {
		fmt.Fprintln(os.Stderr, wrote)
	}
}

// savePicture saves a picture of a failure, and returns where it is or why it is not.
func savePicture(path string, img image.Image) string {
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	return pathOrError(path, picture.Save(path, img))
}
