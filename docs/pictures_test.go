package docs_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/internal/run"
)

// A shoot is a script in the folder pictures, and what plays it.
type shoot struct{ script, sample, flags string }

var shoots = []shoot{
	{"handheld.txt", "shooter", "-framed -zoom 2"},
	{"blocks.txt", "blocks", ""},
	{"combos.txt", "combos", ""},
	{"mesh.txt", "mesh", ""},
	{"models.txt", "models", ""},
	{"particles.txt", "particles", ""},
	{"splines.txt", "splines", ""},
	{"sprites.txt", "sprites", ""},
}

// A browser draws this one, and no two draw alike. So the test compares a checksum of what it
// is made from.
const (
	traceScript, tracePicture, traceSum = "pictures/trace.txt", "trace.png", "pictures/trace.sum"
	traceViewer                         = "../internal/trace/viewer"
)

const advice = `run "make pictures", and look at what it changes`

// With GOPSP_UPDATE=1 this test makes the pictures, which is what "make pictures" does.
func TestPicturesAreUpToDate(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the samples")
	}
	programs, made := buildSamples(t), t.TempDir()
	for _, s := range shoots {
		if out, err := play(t, programs, s.sample, "pictures/"+s.script, append(strings.Fields(s.flags), "-out", made)...); err != nil {
			t.Fatalf("%s: %v\n%s", s.script, err, out)
		}
	}
	files, err := os.ReadDir(made)
	must(t, err)
	names := []string{tracePicture}
	for _, file := range files {
		names = append(names, file.Name())
		now, err := os.ReadFile(filepath.Join(made, file.Name()))
		must(t, err)
		keep(t, "pictures/"+file.Name(), now)
	}
	if run.Updating() {
		drawTrace(t, programs)
	}
	keep(t, traceSum, traceSources(t))

	shown := (tree{os.DirFS(".."), t}).pictures()
	for _, name := range names {
		if !slices.Contains(shown, "docs/pictures/"+name) {
			t.Errorf("no page shows %s", name)
		}
	}
	for _, file := range shown {
		dir, name := path.Split(file)
		isGolden := path.Base(dir) == "testdata" // which its own test keeps up to date
		if !isGolden && (dir != "docs/pictures/" || !slices.Contains(names, name)) {
			t.Errorf("no script makes %s", file)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// buildSamples returns a folder with the program of each shoot.
func buildSamples(t *testing.T) string {
	t.Helper()
	// The go command keeps a test's result until something that the test opened changes.
	(tree{os.DirFS(".."), t}).sources()
	dir := t.TempDir()
	build := exec.CommandContext(t.Context(), "go", "build", "-ldflags=-w", "-tags=headless", "-o", dir)
	for _, s := range shoots {
		build.Args = append(build.Args, "../samples/"+s.sample)
	}
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	return dir
}

func play(t *testing.T, programs, sample, script string, flags ...string) ([]byte, error) {
	t.Helper()
	flags = append(flags, "-headless", "-script", script, "-memstick", t.TempDir())
	return exec.CommandContext(t.Context(), filepath.Join(programs, sample), flags...).CombinedOutput()
}

// keep checks that a file is as it would be made now, or under GOPSP_UPDATE=1 makes it so.
func keep(t *testing.T, file string, now []byte) {
	t.Helper()
	switch old, _ := os.ReadFile(file); {
	case bytes.Equal(old, now) || samePixels(old, now):
	case run.Updating():
		must(t, os.WriteFile(file, now, 0o666))
	default:
		t.Errorf("docs/%s is out of date: %s", file, advice)
	}
}

// samePixels compares two PNG files, which versions of Go compress differently.
func samePixels(a, b []byte) bool {
	first, err := png.Decode(bytes.NewReader(a))
	second, _ := png.Decode(bytes.NewReader(b))
	return err == nil && reflect.DeepEqual(first, second)
}

func drawTrace(t *testing.T, programs string) {
	t.Helper()
	page := filepath.Join(t.TempDir(), "trace.html")
	if out, _ := play(t, programs, "shooter", traceScript, "-trace", page); !bytes.Contains(out, []byte(`expect "Novas 2"`)) {
		t.Fatalf("%s did not fail as it should:\n%s", traceScript, out)
	}
	picture, err := filepath.Abs("pictures/" + tracePicture)
	must(t, err)
	browser := exec.CommandContext(t.Context(), "chromium", "--headless", "--no-sandbox", "--disable-gpu", "--user-data-dir="+t.TempDir(),
		"--window-size=1280,800", "--virtual-time-budget=5000", "--screenshot="+picture, "file://"+page)
	if out, err := browser.CombinedOutput(); err != nil {
		t.Fatalf("chromium: %v\n%s", err, out)
	}
}

// traceSources returns the checksum of the trace's script and viewer.
func traceSources(t *testing.T) []byte {
	t.Helper()
	files, err := filepath.Glob(traceViewer + "/*")
	must(t, err)
	sum := sha256.New()
	for _, file := range append(files, traceScript) {
		data, err := os.ReadFile(file)
		must(t, err)
		sum.Write(data)
	}
	return fmt.Appendf(nil, "%x\n", sum.Sum(nil))
}

var shownPicture = regexp.MustCompile(`!\[[^]]*\]\(([^)\s]+)\)`)

// pictures returns the files of those that the pages show.
func (r tree) pictures() (files []string) {
	for _, page := range r.pages() {
		for _, m := range shownPicture.FindAllStringSubmatch(r.read(page), -1) {
			files = append(files, path.Join(path.Dir(page), m[1]))
		}
	}
	return files
}
