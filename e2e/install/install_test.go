//go:build !race

package install_test

import (
	"bytes"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestInstalledFromAProxy(t *testing.T) {
	const version = "v0.0.0-20270101000000-0123456789ab" // what @latest finds where there is no tag
	u := newUser(t)
	u.publish(version)
	u.run(u.home, "go", "install", module+"/cmd/gopsp@latest")
	if got := u.run(u.home, "gopsp", "version"); !strings.HasPrefix(got, "gopsp "+version+" ") {
		t.Errorf("gopsp version printed %q", got)
	}

	if got := u.run(u.home, "gopsp", "new", "time"); !strings.HasPrefix(got, "Made a game in time, on gopsp at "+version+".") {
		t.Errorf("gopsp new printed %q", got)
	}
	if got := u.run(u.path("time"), "go", "list", "-m", module); got != module+" "+version {
		t.Errorf("the game uses %q, want %s and no replacement", got, version)
	}
	u.play(u.path("time"))
}

func TestInstalledFromAClone(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("this test needs git, which is not installed")
	}
	u := newUser(t)
	clone := u.path("my clone")
	u.run(u.home, "git", "clone", u.host(), clone)
	u.run(clone, "go", "install", "-buildvcs=true", "./cmd/gopsp")
	if got := u.run(u.home, "gopsp", "version"); !strings.HasPrefix(got, "gopsp v0.0.0-") {
		t.Errorf("gopsp version printed %q, want its commit's version", got)
	}

	// From here on no version is made up, and the real cache saves compiling the
	// engine's dependencies again.
	u.env = append(u.env, "GOMODCACHE="+u.realCache)
	game := u.path("Zoë's game #2")
	u.run(u.home, "gopsp", "new", game)
	u.wantEngine(game, clone)
	u.play(game)

	moved := u.path("moved")
	u.must(os.Rename(clone, moved))
	if out, err := u.try(u.home, "gopsp", "new", "second"); err == nil || !strings.Contains(out, "my clone") || !strings.Contains(out, "-engine") {
		t.Errorf("with the clone gone: %v, %q; want a failure that names it and -engine", err, out)
	}
	u.run(u.home, "gopsp", "new", "second", "-engine", "moved")
	u.wantEngine(u.path("second"), moved)
}

func (u *user) wantEngine(game, clone string) {
	u.t.Helper()
	got, err := os.Stat(u.run(game, "go", "list", "-m", "-f", "{{.Replace.Dir}}", module))
	u.must(err)
	want, err := os.Stat(clone)
	u.must(err)
	if !os.SameFile(got, want) {
		u.t.Errorf("the game's engine is in %s, want %s", got.Name(), want.Name())
	}
}

// play tests a new game, and runs it.
func (u *user) play(game string) {
	u.t.Helper()
	if out := u.run(game, "go", "test", "-v", "./..."); strings.Count(out, "--- PASS") < 3 {
		u.t.Errorf("want a button, a golden and a monkey test; got\n%s", out)
	}

	// The script is that of the game's golden test.
	u.run(game, "go", "run", ".", "-headless", "-do", "hold right 15", "-screenshot", "shot.png")
	if !slices.Equal(u.pixels(filepath.Join(game, "shot.png")), u.pixels(filepath.Join(game, "testdata", "flying.png"))) {
		u.t.Error("the screenshot is not the golden picture")
	}

	// Its go.mod and go.sum are complete for the window and the browser too.
	for _, target := range [][]string{{"linux", "amd64"}, {"darwin", "arm64"}, {"windows", "amd64"}, {"js", "wasm"}} {
		other := *u
		other.env = append(slices.Clone(u.env), "CGO_ENABLED=1", "GOOS="+target[0], "GOARCH="+target[1])
		other.run(game, "go", "list", "-deps", ".", module+"/engine/...")
	}

	// And for the windows of its packages, and the tool that its workflow runs.
	u.run(game, "go", "list", "-deps", "-tags=shipped,ebitengine,sdl2", ".", "tool")
	if got := u.run(game, "go", "list", "tool"); got != module+"/cmd/gopsp" {
		u.t.Errorf("the game's tools are %q, want gopsp", got)
	}
}

func (u *user) pixels(file string) (pixels []color.Color) {
	img, err := png.Decode(bytes.NewReader(u.read(file)))
	u.must(err)
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			pixels = append(pixels, color.RGBAModel.Convert(img.At(x, y)))
		}
	}
	return pixels
}

func TestAdventureWorksWhenCopiedOut(t *testing.T) {
	u := newUser(t)
	u.env = append(u.env, "GOMODCACHE="+u.realCache)
	game := u.path("adventure")
	u.must(os.CopyFS(game, os.DirFS(filepath.Join(checkout, "samples", "quest"))))
	engine, err := filepath.Abs(checkout)
	u.must(err)
	u.run(game, "go", "mod", "init", "example.com/adventure")
	u.run(game, "go", "mod", "edit", "-replace", module+"="+engine)
	u.run(game, "go", "get", "-t", ".")
	if out := u.run(game, "go", "test", "-v", "-run", "WholeStory", "./..."); strings.Count(out, "--- PASS") != 1 {
		t.Errorf("want one package, whose story can be played; got\n%s", out)
	}
}
