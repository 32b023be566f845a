package resource_test

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"log"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/resource"
	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/internal/picturetest"
	"github.com/gopsp/gopsp/internal/reference"
	"github.com/gopsp/gopsp/memstick"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const manifest = `<resource>
  <texture name="ART\sheet.png"/>
  <quad name="Ship" texture="art/SHEET.PNG" x="8" y="4" width="9" w="11" height="6"/>
  <quad name="a" texture="art/sheet.png" hotspot.x="0" hotspot.y="3"/>
  <quad name="A" texture="art/sheet.png" x="24"/>
  <quad name="a" texture="art/sheet.png" x="1"/>
  <sample name="pop.wav"/>
  <music name="POP.WAV"/>
  <font name="ignored"/>
</resource>`

// wav is two samples of 16-bit mono at 44.1 kHz.
const wav = "RIFF\x28\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x44\xac\x00\x00\x88\x58\x01\x00\x02\x00\x10\x00" +
	"data\x04\x00\x00\x00\x01\x00\x02\x00"

func files(manifest string) fstest.MapFS {
	sheet, err := picture.Encode(image.NewRGBA(image.Rect(0, 0, 32, 32)))
	if err != nil {
		panic(err)
	}
	return fstest.MapFS{
		"game.res":      {Data: []byte(manifest)},
		"Art/Sheet.png": {Data: sheet},
		"Pop.wav":       {Data: []byte(wav)},
	}
}

func must[T comparable](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func Example() {
	fsys := files(manifest)

	res, err := resource.Load(fsys, "game.res")
	if err != nil {
		log.Fatal(err)
	}
	ship, err := res.Quad("ship")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ship.Size())
	// Output: 11 6
}

func TestManifestLoadsFromEveryKindOfFileSystem(t *testing.T) {
	source, dir, stick := files(manifest), t.TempDir(), memstick.InMemory()
	err := errors.Join(os.CopyFS(dir, source), stick.MkdirAll("ms0:/Art"))
	var entries []entry
	for name, f := range source {
		err = errors.Join(err, stick.WriteFile("ms0:/"+name, f.Data))
		entries = append(entries, entry{`Res\` + strings.ReplaceAll(name, "/", `\`), string(f.Data)})
	}
	if err != nil {
		t.Fatal(err)
	}
	zipped := must(fs.Sub(must(loadZip(zipOf(entries...))), "RES"))

	for kind, fsys := range map[string]fs.FS{"map": source, "folder": os.DirFS(dir), "stick": stick.FS(), "zip": zipped} {
		t.Run(kind, func(t *testing.T) {
			res := must(resource.Load(fsys, "GAME.RES"))
			sheet := must(res.Texture(`.\Art\sheet.PNG`))
			for name, want := range map[string]screen.Quad{
				"SHIP": sheet.Quad(8, 4, 11, 6).WithHotSpot(5.5, 3),
				"a":    sheet.Quad(0, 0, 16, 16).WithHotSpot(0, 3),
				"A":    sheet.Quad(24, 0, 8, 16).WithHotSpot(8, 8),
			} {
				if got := must(res.Quad(name)); got != want {
					t.Errorf("quad %q = %v, want %v", name, got, want)
				}
			}
			if a, b := must(res.Sound("pop.wav")).Len(), must(res.Music("pop.wav")).Len(); a != 2 || b != 2 {
				t.Errorf("%d samples of sound and %d of music, want 2", a, b)
			}
		})
	}
}

func TestAskingAgainReadsAndAllocatesNothing(t *testing.T) {
	fsys := files(manifest)
	res := must(resource.Load(fsys, "game.res"))
	clear(fsys)
	allocs := testing.AllocsPerRun(10, func() {
		must(res.Texture("art/sheet.png"))
		must(res.Sound("Pop.wav"))
		must(res.Music("Pop.wav"))
		must(res.Quad("ship"))
	})
	if allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func TestBrokenManifestGivesNameLineAndCauseAndAddsNoQuad(t *testing.T) {
	for _, tt := range []struct{ from, to, want string }{
		{"resource", "script", "1: the root element is <script>, not <resource>"},
		{`ART\sheet`, "gone", "2: load texture gone.png: file does not exist"},
		{`x="8"`, `x="eight"`, `3: <quad> has x="eight", which is not a number`},
		{`name="Ship"`, "", `3: <quad> needs the attribute "name"`},
		{`x="24"`, `x="32"`, "5: the quad, 16x16 at (32, 0), is not within its texture of 32x32"},
		{`name="pop.wav"`, "", `7: <sample> needs the attribute "name"`},
		{"POP.WAV", "game.res", "8: load music game.res: "},
	} {
		res := resource.New(files(strings.ReplaceAll(manifest, tt.from, tt.to)))
		if err := res.Load("game.res"); !strings.HasPrefix(fmt.Sprint(err), "game.res:"+tt.want) {
			t.Errorf("got %v, want game.res:%s", err, tt.want)
		}
		if _, err := res.Quad("Ship"); err == nil {
			t.Errorf("%s: a quad was added", tt.want)
		}
	}
}

func TestNamesMatchAsOnThePSP(t *testing.T) {
	fsys := fstest.MapFS{}
	for _, name := range []string{"A/one", "a/two", "x", "X", "École"} {
		fsys[name] = &fstest.MapFile{Data: []byte(name)}
	}
	for name, want := range map[string]string{`a\ONE`: "A/one", `A\\Two`: "a/two", "x": "x", "X": "X", `a\..\école`: "École"} {
		if got, err := fs.ReadFile(resource.FS(fsys), name); string(got) != want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
	for name, want := range map[string]error{"y": fs.ErrNotExist, `..\x`: fs.ErrInvalid, "/x": fs.ErrInvalid, "": fs.ErrInvalid} {
		if _, err := resource.FS(fsys).Open(name); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", name, err, want)
		}
	}
}

func TestTutorial03MatchesItsCapture(t *testing.T) {
	dir := reference.Path(t, "jge-tutorials", "03-resource-manager")
	res, s := must(resource.Load(os.DirFS(dir+"/Res"), "planet.res")), screen.New()
	draw := func(name string, x, y float64) { s.Draw(must(res.Quad(name)), x, y) }
	draw("bg", 240, 136)
	for i := range 5 {
		draw("Dirt Block", 50.5+float64(101*i), 211.5)
	}
	for i := range 5 {
		draw("Grass Block", 252.5+float64(101*i), 163.5)
	}
	draw("Wall Block", 353.5, 120.5)
	draw("Character Cat Girl", 152, 173)
	draw("Character Boy", 257, 125)
	draw("Tree Tall", 51, 160)
	n := picturetest.Outside(picturetest.Load(t, dir+"/screenshot.png"), s.Image(), image.Point{})
	if t.Logf("%d pixels outside", n); n > 4 {
		t.Error("want at most 4")
	}
}

func FuzzManifest(f *testing.F) {
	f.Add([]byte(manifest))
	fsys := files("")
	f.Fuzz(func(t *testing.T, data []byte) {
		fsys["game.res"].Data = data
		if _, err := resource.Load(fsys, "game.res"); err != nil && !strings.HasPrefix(err.Error(), "game.res:") {
			t.Errorf("the error names no place: %v", err)
		}
	})
}

func TestCacheServesSheetsFontsMapsAndModelsOnce(t *testing.T) {
	fsys := files("")
	for name, text := range map[string]string{
		"Art/Hero.json": `{"frames": [{"frame": {"w": 8, "h": 8}}], "meta": {"image": "sheet.png"}}`,
		"Art/Tiny.fnt":  "common lineHeight=9\npage id=0 file=SHEET.png\nchar id=65 x=0 y=0 width=4 height=4 xadvance=5",
		"Cave.tmj":      `{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [{"type": "imagelayer", "image": "art/sheet.png"}]}`,
		"Rock.obj":      "v 0 0 0\nf 1 1 1",
	} {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	res := resource.New(fsys)
	if must(res.Sheet("art/hero.json")) != must(res.Sheet(`ART\HERO.JSON`)) || must(res.BMFont("art/tiny.fnt")) != must(res.BMFont("Art/Tiny.fnt")) ||
		must(res.Map("cave.tmj")) != must(res.Map("CAVE.TMJ")) || must(res.OBJ("rock.obj")) != must(res.OBJ("./Rock.obj")) {
		t.Error("a file was loaded twice")
	}
	if width := must(res.BMFont("art/tiny.fnt")).Width("AA"); width != 10 {
		t.Errorf("the font's AA is %v wide", width)
	}
}
