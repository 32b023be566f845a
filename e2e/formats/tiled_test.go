package formats_test

import (
	"bytes"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/internal/picture"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// tiledExamples returns a copy of the examples of Debian's package, and the maps in it.
func tiledExamples(t *testing.T) (dir string, maps []string) {
	t.Helper()
	dir = t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("/usr/share/doc/tiled/examples")))
	run(t, dir, "gunzip", "-r", ".")
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, ".tmx") {
			maps = append(maps, name)
		}
		return err
	}))
	return dir, maps
}

// drawn returns the whole of m, a while into its animations, and a line for each object.
func drawn(m *tilemap.Map) (img *image.RGBA, objects string) {
	size := m.Bounds().Size()
	s := screen.NewOffscreen(int(size.X), int(size.Y))
	m.Update(0.7)
	m.Draw(s, m.Bounds())
	for o := range m.Objects() {
		objects += fmt.Sprintln(o.Name, o.Class, o.Shape, o.Visible, o.Position, o.Size, o.Points, o.Properties)
	}
	return s.Image(), objects
}

func TestTiledsExamplesDrawTheSameAsJSON(t *testing.T) {
	askedFor(t)
	dir, maps := tiledExamples(t)
	compared := 0
	for _, name := range maps {
		// The examples that are not orthogonal are made so, since they have what the others lack.
		text, err := os.ReadFile(filepath.Join(dir, name))
		must(t, err)
		for _, other := range []string{"isometric", "staggered", "hexagonal"} {
			text = bytes.Replace(text, []byte(`orientation="`+other), []byte(`orientation="orthogonal`), 1)
		}
		must(t, os.WriteFile(filepath.Join(dir, name), text, 0o600))
		original, err := tilemap.Load(os.DirFS(dir), name)
		must(t, err)
		want, wantObjects := drawn(original)

		for _, options := range [][]string{nil, {"--embed-tilesets", "--detach-templates", "--minimize"}} {
			exported := strings.TrimSuffix(name, "tmx") + "tmj"
			run(t, dir, "tiled", append(options, "--export-map", "json", name, exported)...)
			m, err := tilemap.Load(os.DirFS(dir), exported)
			must(t, err)
			got, gotObjects := drawn(m)
			if d := picture.Compare(want, got); got.Rect != want.Rect || d.Pixels > 0 || gotObjects != wantObjects {
				t.Errorf("%s with %v: %s, and the objects are\n%swant\n%s", exported, options, d.Brief(), gotObjects, wantObjects)
			}
		}
		compared++
	}
	if t.Logf("compared %d maps", compared); compared < 10 {
		t.Error("want all of Tiled's examples")
	}
}

func TestTilesetsThatTiledExportsAsJSONDrawTheSame(t *testing.T) {
	askedFor(t)
	dir, _ := tiledExamples(t)
	for name, tileset := range map[string]string{"rpg/island.tmx": "rpg/beach_tileset.tsx", "sticker-knight/map/sandbox.tmx": "sticker-knight/map/objs.tsx"} {
		original, err := tilemap.Load(os.DirFS(dir), name)
		must(t, err)
		run(t, dir, "tiled", "--export-tileset", "json", tileset, tileset+".tsj")
		must(t, os.Rename(filepath.Join(dir, tileset+".tsj"), filepath.Join(dir, tileset))) // a file's content tells its format
		m, err := tilemap.Load(os.DirFS(dir), name)
		must(t, err)
		want, wantObjects := drawn(original)
		if got, gotObjects := drawn(m); picture.Compare(want, got).Pixels > 0 || gotObjects != wantObjects {
			t.Errorf("%s differs", name)
		}
	}
}
