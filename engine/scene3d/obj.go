package scene3d

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/suggest"
	"github.com/gopsp/gopsp/internal/textfile"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const (
	objMaxCount   = 1 << 18 // of v lines, of vt lines and of triangles
	objMaxCorners = 1024    // of a face
)

// objStatements is the words that a line of an OBJ file can start with.
const objStatements = `v vt vn f vp p l o g s mg usemtl mtllib usemap maplib
	cstype deg bmat step curv curv2 surf parm trim hole scrv sp end con
	bevel c_interp d_interp lod shadow_obj trace_obj ctech stech`

// maxFile is the size of the largest model file, OBJ or MD2, in bytes.
const maxFile = 16 << 20

// LoadOBJ reads a Wavefront OBJ file as one mesh. Faces, concave ones too, are cut
// into triangles. Indices may be negative, and texture coordinates may be missing.
// A vertex is white unless its position is followed by red, green and blue, from 0
// to 1. Normals, groups, materials, lines and curves are not used.
//
// The limits are 16 MiB, 1,024 corners to a face, and 262,144 each of positions,
// texture coordinates and triangles. An error names the file and the line.
func LoadOBJ(fsys fs.FS, name string) (*Mesh, error) {
	data, err := textfile.ReadFile(fsys, name, maxFile)
	if err != nil {
		return nil, err
	}
	p := objParser{statements: strings.Fields(objStatements), indices: make(map[[2]int]int)}
	number := 0
	var words []string
	for line := range strings.Lines(textfile.DecodeLegacy(data)) {
		number++
		line, _, _ = strings.Cut(line, "#")
		line, continued := strings.CutSuffix(strings.TrimSpace(line), `\`)
		for word := range strings.FieldsSeq(line) {
			if words = append(words, word); len(words) > 1+objMaxCorners {
				return nil, fmt.Errorf("%s:%d: line is over the limit of %d corners or values", name, number, objMaxCorners)
			}
		}
		if continued || len(words) == 0 {
			continue
		}
		if err := p.statement(words[0], words[1:]); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		}
		words = words[:0]
	}
	switch {
	case len(words) > 0:
		return nil, fmt.Errorf("%s:%d: file is cut off after a backslash", name, number)
	case len(p.faces) == 0:
		return nil, fmt.Errorf("%s:%d: file ends with no faces", name, max(number, 1))
	}
	m := &Mesh{Vertices: p.vertices, Triangles: make([][3]int, 0, p.triangles)}
	for _, face := range p.faces {
		m.addPolygon(face)
	}
	return m, nil
}

type objParser struct {
	statements []string

	positions []Vertex // with their colours
	uvs       []geom.Vec
	normals   int

	vertices  []Vertex
	indices   map[[2]int]int // in vertices, of a position with a texture coordinate
	faces     [][]int
	triangles int
}

func (p *objParser) statement(keyword string, args []string) (err error) {
	switch keyword {
	case "v":
		err = p.position(args)
	case "vt":
		var n [maxNumbers]float64
		n, err = parseNumbers("vt", args, "1 to 3", 1, 2, 3)
		p.uvs = append(p.uvs, geom.V(n[0], 1-n[1]))
	case "vn":
		// Normals are only counted: exporters write "nan" for those of flattened faces.
		p.normals++
	case "f":
		err = p.face(args)
	default:
		if !slices.Contains(p.statements, keyword) {
			return suggest.Unknown("statement", shorten(keyword), p.statements)
		}
	}
	if err == nil && max(len(p.positions), len(p.uvs), p.triangles) > objMaxCount {
		return fmt.Errorf("model is over the limit of %d positions, texture coordinates or triangles", objMaxCount)
	}
	return err
}

func (p *objParser) position(args []string) error {
	n, err := parseNumbers("v", args, "3, or 6 with a colour", 3, 4, 6, 7)
	v := Vertex{Position: Vec{n[0], n[1], n[2]}, Color: screen.White}
	if len(args) >= 6 {
		level := func(x float64) uint8 { return uint8(math.Round(geom.Clamp(x, 0, 1) * 255)) }
		v.Color = screen.RGB(level(n[3]), level(n[4]), level(n[5]))
	}
	p.positions = append(p.positions, v)
	return err
}

func (p *objParser) face(args []string) error {
	if len(args) < 3 {
		return fmt.Errorf("face has %d corners, want at least 3", len(args))
	}
	face := make([]int, len(args))
	for i, word := range args {
		// This is what finds a file that is cut off in the last corner of a face.
		if strings.Count(word, "/") != strings.Count(args[0], "/") {
			return fmt.Errorf("corner %q is not written like the first, %q", shorten(word), shorten(args[0]))
		}
		var err error
		if face[i], err = p.corner(word); err != nil {
			return fmt.Errorf("corner %q: %w", shorten(word), err)
		}
	}
	p.faces, p.triangles = append(p.faces, face), p.triangles+len(face)-2
	return nil
}

// corner returns the index of the vertex for v, v/vt, v//vn or v/vt/vn.
func (p *objParser) corner(word string) (int, error) {
	v, rest, hasUV := strings.Cut(word, "/")
	vt, vn, hasNormal := strings.Cut(rest, "/")
	position, err := parseIndex(v, "v", len(p.positions))
	uv := -1
	if err == nil && (vt != "" || hasUV && !hasNormal) {
		uv, err = parseIndex(vt, "vt", len(p.uvs))
	}
	if err == nil && hasNormal {
		_, err = parseIndex(vn, "vn", p.normals)
	}
	if err != nil {
		return 0, err
	}
	index, ok := p.indices[[2]int{position, uv}]
	if !ok {
		vertex := p.positions[position]
		if uv >= 0 {
			vertex.U, vertex.V = p.uvs[uv].X, p.uvs[uv].Y
		}
		index = len(p.vertices)
		p.indices[[2]int{position, uv}], p.vertices = index, append(p.vertices, vertex)
	}
	return index, nil
}

// parseIndex returns which of the count lines of a kind so far word names, from 0.
func parseIndex(word, kind string, count int) (int, error) {
	switch i, err := strconv.Atoi(word); {
	case errors.Is(err, strconv.ErrSyntax):
		return 0, fmt.Errorf("the %s index is not a whole number", kind)
	case i == 0:
		return 0, errors.New("indices start at 1")
	case i > count || i < -count:
		return 0, fmt.Errorf("there is no %s %s, with %d defined so far", kind, shorten(word), count)
	case i < 0:
		return count + i, nil
	default:
		return i - 1, nil
	}
}

// maxNumbers is the most numbers that a line has: a position, and a colour with alpha.
const maxNumbers = 7

// parseNumbers reads the numbers of a line, which must have one of the given counts.
func parseNumbers(keyword string, args []string, want string, counts ...int) (n [maxNumbers]float64, err error) {
	if !slices.Contains(counts, len(args)) {
		return n, fmt.Errorf("%s has %d numbers, want %s", keyword, len(args), want)
	}
	for i, word := range args {
		x, err := strconv.ParseFloat(word, 64)
		if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
			return n, fmt.Errorf("%q is not a number such as -1.5", shorten(word))
		}
		n[i] = x
	}
	return n, nil
}

// shorten cuts a word to a length that suits an error.
func shorten(word string) string {
	if len(word) > 32 {
		return word[:32] + "..."
	}
	return word
}
