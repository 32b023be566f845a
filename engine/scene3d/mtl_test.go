package scene3d_test

import (
	"errors"
	"image"
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/scene3d"
	"github.com/gopsp/gopsp/internal/picture"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// flagOBJ is three stripes that fill the view and share their corners. The left one has no material.
const flagOBJ = `mtllib my flag.mtl
v -1 -1 -1
v -1 1 -1
v -0.5 -1 -1
v -0.5 1 -1
v 0 -1 -1
v 0 1 -1
v 1 -1 -1
v 1 1 -1
vt 0 0
vt 1 0
f 1/1 3/1 4/1 2/1
usemtl Dark Red
f 3/1 5/1 6/1 4/1
usemtl cloth
f 5/1 7/2 8/2 6/1
`

const flagMTL = `# Two materials
newmtl Dark Red
Ns 250
Kd 0.5 0 0
newmtl cloth
Kd 1 1 0
map_Kd -s 1 1 1 -clamp off C:\Art\two colours.png
`

// loadFlag gives the model a texture that is white on the left and cyan on the right.
func loadFlag(t testing.TB, obj, mtl string) *scene3d.Mesh {
	t.Helper()
	img := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	copy(img.Pix, []uint8{255, 255, 255, 255, 0, 255, 255, 255})
	file, err := picture.Encode(img)
	if err != nil {
		t.Fatal(err)
	}
	m, err := scene3d.LoadOBJ(fstest.MapFS{
		"art/flag.obj": {Data: []byte(obj)}, "art/my flag.mtl": {Data: []byte(mtl)}, "art/two colours.png": {Data: file},
		"art/empty.mtl": {},
	}, "art/flag.obj")
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// faults returns the errors of all of m's materials, or nil.
func faults(m *scene3d.Mesh) (err error) {
	for _, material := range m.Materials {
		err = errors.Join(err, material.Err)
	}
	return err
}

// quarters draws m, and returns the colours across it.
func quarters(m *scene3d.Mesh, texture *screen.Texture) (colors [4]screen.Color) {
	s, sc := small(square)
	sc.Draw(m, texture)
	for i := range colors {
		colors[i], _ = s.At(8+16*i, 32).(screen.Color)
	}
	return colors
}

func TestMaterialsColourAModelThatIsDrawnWithNoTexture(t *testing.T) {
	white, darkRed, yellow, cyan := screen.White, screen.RGB(128, 0, 0), screen.RGB(255, 255, 0), screen.RGB(0, 255, 255)
	for name, c := range map[string]struct {
		obj, mtl string
		want     [4]screen.Color
	}{
		"plain":   {flagOBJ, flagMTL, [...]screen.Color{white, darkRed, yellow, green}},
		"Windows": {flagOBJ, "\uFEFF" + strings.ReplaceAll(flagMTL, "\n", "\r\n"), [...]screen.Color{white, darkRed, yellow, green}},
		"Latin-1": {strings.Replace(flagOBJ, "Red", "R\xe9d", 1), strings.Replace(flagMTL, "Red", "R\xe9d", 1), [...]screen.Color{white, darkRed, yellow, green}},
		"3ds Max's names": {
			strings.NewReplacer("Dark Red", "M #1 # a note", "cloth", "M #2").Replace(flagOBJ),
			strings.NewReplacer("Dark Red", "M #1", "cloth", "M #2").Replace(flagMTL), [...]screen.Color{white, darkRed, yellow, green},
		},
		"two files":      {strings.Replace(flagOBJ, "mtllib", "mtllib empty.mtl", 1), flagMTL, [...]screen.Color{white, darkRed, yellow, green}},
		"Maya's black":   {flagOBJ, strings.Replace(flagMTL, "1 1 0", "0 0 0", 1), [...]screen.Color{white, darkRed, white, cyan}},
		"one number":     {flagOBJ, strings.Replace(flagMTL, "0.5 0 0", "0.5", 1), [...]screen.Color{white, screen.RGB(128, 128, 128), yellow, green}},
		"vertex colours": {strings.ReplaceAll(flagOBJ, "1 -1\n", "1 -1 0 0 1\n"), flagMTL, [...]screen.Color{blue, blue, blue, blue}},
	} {
		if m := loadFlag(t, c.obj, c.mtl); quarters(m, nil) != c.want || faults(m) != nil {
			t.Errorf("%s: got %X (%v), want %X", name, quarters(m, nil), faults(m), c.want)
		}
	}
}

func TestGamesOwnTextureTakesThePlaceOfTheMaterials(t *testing.T) {
	own := newTexture(1, 1, func(int, int) screen.Color { return blue })
	if got := quarters(loadFlag(t, flagOBJ, flagMTL), own); got != [...]screen.Color{blue, blue, blue, blue} {
		t.Errorf("got %X", got)
	}
}

func TestGameMayChangeAModelThatHasMaterials(t *testing.T) {
	m := loadFlag(t, flagOBJ, flagMTL)
	m.Triangles = m.Triangles[:4]
	for i := range m.Vertices {
		m.Vertices[i].Color = blue
	}
	if got := quarters(m, nil); got != [...]screen.Color{blue, blue, screen.Black, screen.Black} {
		t.Errorf("with two stripes left, painted blue: got %X", got)
	}
}

func TestDrawingMaterialsDoesNotAllocate(t *testing.T) {
	m := loadFlag(t, flagOBJ, flagMTL)
	s, sc := small(square)
	if n := testing.AllocsPerRun(10, func() { s.Clear(screen.Black); sc.Draw(m, nil); s.Flush() }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestFaultInAMaterialIsToldAndSparesTheRest(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"Kd 0.5 0 0", "Kd 0,5 0 0", `art/my flag.mtl:4: "0,5" is not a number`},
		{"Kd 0.5 0 0", "Kd 1 1", "art/my flag.mtl:4: Kd has 2 numbers"},
		{"Dark Red", "Red", `art/flag.obj:13: no MTL file has the material "Dark Red"`},
		{"Ns 250", "map_Kd gone.png", "art/my flag.mtl:3: load texture art/gone.png"},
	} {
		m := loadFlag(t, flagOBJ, strings.Replace(flagMTL, c.old, c.new, 1))
		if err := m.Materials[0].Err; err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
		if err := m.Materials[1].Err; err != nil || quarters(m, nil)[3] != green {
			t.Errorf("after %s, the other material has %v and %X", c.want, err, quarters(m, nil))
		}
	}
	if m := loadFlag(t, strings.Replace(flagOBJ, "my", "your", 1), ""); !errors.Is(faults(m), fs.ErrNotExist) || quarters(m, nil)[1] != screen.White {
		t.Errorf("with no MTL file: got %v and %X", faults(m), quarters(m, nil))
	}
	if m := loadFlag(t, flagOBJ, strings.Repeat(" ", 1<<20+1)); faults(m) == nil || !strings.Contains(faults(m).Error(), "limit of 1 MiB") {
		t.Errorf("with a large one: got %v", faults(m))
	}
}

func TestEachMaterialTellsItsOwnFault(t *testing.T) {
	m := loadFlag(t, flagOBJ, "newmtl unused\nKd x\nnewmtl Dark Red\nmap_Kd gone.png\nnewmtl cloth\nmap_Kd gone.png\n")
	for i, want := range []string{"art/my flag.mtl:4: load texture", "art/my flag.mtl:6: load texture"} {
		if err := m.Materials[i].Err; !errors.Is(err, fs.ErrNotExist) || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", m.Materials[i].Name, err, want)
		}
	}
}

func FuzzMTL(f *testing.F) {
	f.Add(flagMTL)
	place := regexp.MustCompile(`^art/(flag\.obj|my flag\.mtl):\d+: `)
	f.Fuzz(func(t *testing.T, text string) {
		m := loadFlag(t, flagOBJ, text)
		quarters(m, nil)
		for _, material := range m.Materials {
			if err := material.Err; err != nil && !place.MatchString(err.Error()) {
				t.Errorf("the error has no place: %v", err)
			}
		}
	})
}
