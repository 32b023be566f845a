package scene3d_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/scene3d"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func readOBJ(text string) (*scene3d.Mesh, error) {
	return scene3d.LoadOBJ(fstest.MapFS{"m.obj": {Data: []byte(text)}}, "m.obj")
}

const (
	objPoints = "v -1 -1 -2\nv 1 -1 -2\nv 1.0 1.0 -2.0\nv -1 1e0 -2\n"
	objUVs    = "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
	objSquare = "# A square\nmtllib my square.mtl\no Plane\n" + objPoints + "vn -0 -0 1\n" + objUVs +
		"s 0\nusemtl Material.001\nf 1/1/1 2/2/1 3/3/1 4/4/1\nl 1 2\n"
)

func TestOBJsAsPeopleSaveThem(t *testing.T) {
	textured, plain, colored := wall(screen.White, 1, 2), wall(screen.White, 1, 2), wall(screen.RGB(255, 128, 0), 1, 2)
	for _, m := range []*scene3d.Mesh{plain, colored} {
		for i := range m.Vertices {
			m.Vertices[i].U, m.Vertices[i].V = 0, 0
		}
	}
	for _, tt := range []struct {
		name, text string
		want       *scene3d.Mesh
	}{
		{"Blender", objSquare, textured},
		{"CRLF and a mark", "\uFEFF" + strings.ReplaceAll(objSquare, "\n", "\r\n"), textured},
		{"tabs", strings.ReplaceAll(objSquare, " ", " \t"), textured},
		{"triangles share vertices", objPoints + objUVs + "f 1/1 2/2 3/3\n\nf 1/1 3/3 4/4", textured},
		{"negative indices", "v 9 9 9\n" + objPoints + objUVs + "f -4/-4 -3/-3 -2/-2 -1/-1\nv 9 9 9\n", textured},
		{"no texture", objPoints + "f 1 2 3 4 # a comment\n", plain},
		{"only normals", objPoints + "vn nan nan nan\nf 1//1 2//1 3//1 4//1\n", plain},
		{"a continued line", objPoints + "f 1 2 \\\n 3 4\n", plain},
		{"no normals for the indices", objPoints + "f 1//1 2//1 3//1 4//9\n", plain},
		{"corners of two kinds", objPoints + "f 1 2//1 3 4\n", plain},
		{"a collapsed face", objPoints + "f 1 2\nf 1 2 3 4\n", plain},
		{"nan for a texture", objPoints + "vt -nan(ind) 1\nf 1/1 2/1 3/1 4/1\n", plain},
		{"colours", strings.ReplaceAll(objPoints, "\n", " 1 0.5 0\n") + "f 1 2 3 4\n", colored},
	} {
		if got, err := readOBJ(tt.text); err != nil || !slices.Equal(got.Vertices, tt.want.Vertices) || !slices.Equal(got.Triangles, tt.want.Triangles) {
			t.Errorf("%s: got %v, %v, want %v", tt.name, got, err, tt.want)
		}
	}
}

// Triangles that all face forwards and add up to a polygon's area do not spill out of it.
func TestConcaveFacesKeepTheirShape(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	shapes := [][]geom.Vec{{{}, {X: 1}, {X: 2}, {X: 2, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: 2}, {Y: 2}, {Y: 1}}}
	for _, n := range []int{5, 6, 9, 20, 100, 1024} {
		star := make([]geom.Vec, n)
		for i := range star {
			star[i] = geom.Polar(2+within(r, 1.8), 2*math.Pi*float64(i)/float64(n))
		}
		shapes = append(shapes, star)
	}
	// A band that winds round ten times has ears only at its ends.
	spiral := make([]geom.Vec, 400)
	for i := range 200 {
		angle := float64(i) / 3
		spiral[i], spiral[399-i] = geom.Polar(angle+9, angle), geom.Polar(angle+8, angle)
	}
	for _, shape := range append(shapes, spiral) {
		for start := range 5 {
			var text, face strings.Builder
			area := 0.0
			for i, p := range shape {
				fmt.Fprintln(&text, "v 7", p.X, p.Y)
				fmt.Fprint(&face, " ", (i+start*len(shape)/5)%len(shape)+1)
				area += p.Cross(shape[(i+1)%len(shape)])
			}
			m := must(readOBJ(text.String() + "f" + face.String()))(t)
			for _, tri := range m.Triangles {
				a, b, c := m.Vertices[tri[0]].Position, m.Vertices[tri[1]].Position, m.Vertices[tri[2]].Position
				area -= math.Abs(b.Sub(a).Cross(c.Sub(a)).X)
			}
			if math.Abs(area) > 1e-6 {
				t.Errorf("a face of %d corners spills by %g", len(shape), -area/2)
			}
		}
	}
}

func TestABadOBJIsRefusedWithItsLine(t *testing.T) {
	for line, want := range map[string]string{
		"":                               "m.obj:4: file ends with no faces",
		"v 1 2":                          "m.obj:5: v has 2 numbers, want 3",
		"v 1,5 2 3":                      `m.obj:5: "1,5" is not a number such as -1.5`,
		"v 1 nan 3":                      `m.obj:5: "nan" is not a number`,
		"vt":                             "m.obj:5: vt has 0 numbers",
		"f 1 2":                          "m.obj:5: face has 2 corners",
		"f 1 2 5":                        `m.obj:5: corner "5": there is no v 5, with 4 defined so far`,
		"f 1 2 -5":                       `m.obj:5: corner "-5": there is no v -5`,
		"f 1 2 99999999999999999999":     `m.obj:5: corner "99999999999999999999": there is no v`,
		"f 0 1 2":                        `m.obj:5: corner "0": indices start at 1`,
		"f 1/1 2/1 3/1":                  `m.obj:5: corner "1/1": there is no vt 1`,
		"f 1//1 2//1 3//":                `m.obj:5: corner "3//": the file is cut off`,
		"vt 0 0\nf 1/1 2/1 3":            `m.obj:6: corner "3" is not written like the first, "1/1"`,
		"vt 0 0\nf 1/1 2/1 3/":           `m.obj:6: corner "3/": the vt index is not a whole number`,
		"f 1 2 3 \\":                     "m.obj:5: file is cut off after a backslash",
		"usemlt wood":                    `m.obj:5: unknown statement "usemlt" (did you mean "usemtl"?)`,
		"f" + strings.Repeat(" 1", 1025): "m.obj:5: line is over the limit of 1024 corners",
		strings.Repeat("f"+strings.Repeat(" 1", 1024)+"\n", 257): "m.obj:261: model is over the limit of 262144",
	} {
		if _, err := readOBJ(objPoints + line); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzLoadOBJ(f *testing.F) {
	f.Add(objSquare)
	f.Add(objPoints + "v 0 0 0 1 0 0\nf -1 1 2 \\\n3 4 2")
	place := regexp.MustCompile(`^m\.obj:\d+: `)
	f.Fuzz(func(t *testing.T, text string) {
		m, err := readOBJ(text)
		if err != nil {
			if !place.MatchString(err.Error()) {
				t.Fatalf("the error has no place: %v", err)
			}
			return
		}
		s, sc := small(square)
		sc.Draw(m, nil)
		s.Flush()
	})
}
