package watch_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/watch"
)

// A project is a watched folder: the package game, which imports lib and not other.
type project struct {
	t   *testing.T
	dir string
	*watch.Watcher
}

func newProject(t *testing.T, incomplete bool) *project {
	t.Helper()
	w, err := watch.New()
	if err != nil {
		t.Fatal(err)
	}
	p := &project{t, t.TempDir(), w}
	t.Cleanup(func() { p.must(w.Close()) })
	p.write("go.mod", "game/main.go", "game/res/hero.png", "game/res/.embedded", "game/other/other.go",
		"game/.git/index", "game/ms0/save.bin", "game/stick/save.bin", "lib/lib.go")
	p.must(w.Watch(watch.Set{
		Packages: p.paths("game", "lib"), Trees: p.paths("game"), Files: p.paths("go.mod", "game/res/.embedded"),
		Outputs: p.paths("game/stick", "game/shots/last.png"), Incomplete: incomplete,
	}))
	return p
}

func (p *project) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *project) path(name string) string { return filepath.Join(p.dir, name) }

func (p *project) paths(names ...string) (paths []string) {
	for _, name := range names {
		paths = append(paths, p.path(name))
	}
	return paths
}

func (p *project) write(names ...string) {
	p.t.Helper()
	for _, path := range p.paths(names...) {
		p.must(errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte("x"), 0o600)))
	}
}

func (p *project) rename(from, to string) { p.must(os.Rename(p.path(from), p.path(to))) }

// want waits for changes to these files, and to no others. A busy machine may split a save.
func (p *project) want(names ...string) {
	p.t.Helper()
	for missing := p.paths(names...); len(missing) > 0; {
		select {
		case c := <-p.Changes():
			p.must(c.Err)
			for _, path := range c.Paths {
				if !slices.Contains(p.paths(names...), path) {
					p.t.Fatalf("%s changed, want only %q", path, names)
				}
			}
			missing = slices.DeleteFunc(missing, func(path string) bool { return slices.Contains(c.Paths, path) })
		case <-time.After(30 * time.Second):
			p.t.Fatalf("no change to %q", missing)
		}
	}
}

func TestSourcesAndAssetsCount(t *testing.T) {
	names := []string{"go.mod", "game/main.go", "game/new.go", "lib/lib.go", "game/res/hero.png", "game/res/.embedded", "game/one.level"}
	p := newProject(t, false)
	p.write(names...)
	p.want(names...)
}

func TestOutputsAndDroppingsDoNotCount(t *testing.T) {
	p := newProject(t, false)
	p.write("game/main_test.go", "game/other/other.go", "game/README.md", "game/debug.log", "lib/notes.txt",
		"game/.main.go.swp", "game/main.go~", "game/#main.go#", "game/.#main.go", "game/res/Thumbs.db",
		"game/.git/index", "game/.idea/workspace.xml", "game/testdata/golden.png",
		"game/ms0/save.bin", "game/stick/save.bin", "game/stick/PSP/new.bin", "game/shots/last.png")
	p.must(os.Chmod(p.path("game/main.go"), 0o400))
	p.write("lib/lib.go")
	p.want("lib/lib.go")
}

func TestAtomicSavesAreSeenEveryTime(t *testing.T) {
	p := newProject(t, false)
	for range 2 {
		p.write("game/sedAb12Cd")
		p.rename("game/sedAb12Cd", "game/main.go")
		p.want("game/main.go")
	}
	p.rename("game/main.go", "game/main.go~")
	p.write("game/main.go")
	p.want("game/main.go")
}

func TestNewFoldersAreWatched(t *testing.T) {
	p := newProject(t, false)
	p.write("game/res/world/one/map.tmx")
	p.want("game/res/world/one/map.tmx")
	p.write("game/res/world/one/tiles.png")
	p.want("game/res/world/one/tiles.png")
}

func TestRemovalCounts(t *testing.T) {
	p := newProject(t, false)
	p.must(os.Remove(p.path("game/res/hero.png")))
	p.want("game/res/hero.png")
}

func TestAnySourceCountsWhileAPackageIsMissing(t *testing.T) {
	p := newProject(t, true)
	p.write("game/enemy/enemy.go")
	p.want("game/enemy/enemy.go")
}
