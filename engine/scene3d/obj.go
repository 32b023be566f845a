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
	"github.com/gopsp/gopsp/internal/advice"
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
// to 1. Normals, groups, lines and curves are not used.
//
// The mesh's materials have the colour (Kd) and the texture (map_Kd) that the model's
// MTL files give them; in a model whose vertices have colours, only the texture. A game
// that brings its own texture needs none of those files, so a fault in one is not an
// error of LoadOBJ: it is the [Material.Err] of each material that it spoils.
//
// The limits are 16 MiB, 1,024 corners to a face, and 262,144 each of positions,
// texture coordinates and triangles; and 16 MTL files of 1 MiB, with 67,108,864 pixels
// of textures. An error names the file and the line.
func LoadOBJ(fsys fs.FS, name string) (*Mesh, error) {
	data, err := textfile.ReadFile(fsys, name, maxFile)
	if err != nil {
		return nil, err
	}
	p := objParser{statements: strings.Fields(objStatements), indices: make(map[[2]int]int), at: fileLine{file: name}}
	if err := p.parse(textfile.DecodeLegacy(data)); err != nil {
		return nil, advice.Instead(err, name, data)
	}
	m := &Mesh{Vertices: p.vertices, Triangles: make([][3]int, 0, p.triangles)}
	for _, face := range p.faces {
		m.addPolygon(face)
	}
	m.Materials = p.loadMaterials(fsys)
	return m, nil
}

func (p *objParser) parse(text string) error {
	var words []string
	for line := range strings.Lines(text) {
		p.at.line++
		p.isLineWhole = strings.HasSuffix(line, "\n")
		line, continued := strings.CutSuffix(withoutComment(line), `\`)
		for word := range strings.FieldsSeq(line) {
			if words = append(words, word); len(words) > 1+objMaxCorners {
				return p.at.errorf("line is over the limit of %d corners or values", objMaxCorners)
			}
		}
		if continued || len(words) == 0 {
			continue
		}
		if err := p.statement(words[0], words[1:]); err != nil {
			return p.at.errorf("%w", err)
		}
		words = words[:0]
	}
	switch {
	case len(words) > 0:
		return p.at.errorf("file is cut off after a backslash")
	case len(p.faces) == 0:
		p.at.line = max(p.at.line, 1)
		return p.at.errorf("file ends with no faces")
	}
	return nil
}

// withoutComment returns a line of an OBJ or MTL file without its comment, and trimmed. In the name
// of a material or a file, a "#" starts a comment only if it stands alone, because 3ds Max writes
// names such as "Material #25".
func withoutComment(line string) string {
	line, mark := strings.TrimSpace(line), "#"
	for _, keyword := range [...]string{"usemtl", "newmtl", "mtllib", "map_Kd"} {
		if strings.HasPrefix(line, keyword) {
			mark = " # "
		}
	}
	line, _, _ = strings.Cut(line, mark)
	return strings.TrimSpace(line)
}

// A fileLine is a line of an OBJ or MTL file.
type fileLine struct {
	file string
	line int
}

func (p fileLine) errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", p.file, p.line, fmt.Errorf(format, args...))
}

// A reference is the name of a file or a material, and the line that gives the name.
type reference struct {
	fileLine
	name string
}

// A materialUse is a "usemtl" line.
type materialUse struct {
	reference
	first int // the number of triangles before the line
}

// loadMaterials returns a material for each "usemtl" line that has faces after it.
func (p *objParser) loadMaterials(fsys fs.FS) (materials []Material) {
	if len(p.uses) == 0 {
		return nil
	}
	loader := newMaterialLoader(fsys, p.libraries)
	for i, use := range p.uses {
		end := p.triangles
		if i+1 < len(p.uses) {
			end = p.uses[i+1].first
		}
		if use.first == end {
			continue
		}
		m := loader.material(use.reference)
		m.First, m.End = use.first, end
		if p.hasColors {
			m.Color = screen.White
		}
		materials = append(materials, m)
	}
	return materials
}

type objParser struct {
	statements  []string
	at          fileLine // the line that is being read
	isLineWhole bool     // that line ends in a newline, so the file was not cut off in it

	positions []Vertex // with their colours
	uvs       []geom.Vec
	hasColors bool // some position is not white

	vertices  []Vertex
	indices   map[[2]int]int // in vertices, of a position with a texture coordinate
	faces     [][]int
	triangles int

	libraries []reference // the "mtllib" lines
	uses      []materialUse
}

func (p *objParser) statement(keyword string, args []string) (err error) {
	switch keyword {
	case "v":
		err = p.position(args)
	case "vt":
		for i, word := range args {
			if strings.Contains(strings.ToLower(word), "nan") { // as exporters write for a flattened face
				args[i] = "0"
			}
		}
		var n [maxNumbers]float64
		n, err = parseNumbers("vt", args, "1 to 3", 1, 2, 3)
		p.uvs = append(p.uvs, geom.V(n[0], 1-n[1]))
	case "mtllib":
		p.libraries = append(p.libraries, reference{p.at, strings.Join(args, " ")})
	case "usemtl":
		p.uses = append(p.uses, materialUse{reference{p.at, strings.Join(args, " ")}, p.triangles})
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
		v.Color = colorOf(n[3], n[4], n[5])
		p.hasColors = p.hasColors || v.Color != screen.White
	}
	p.positions = append(p.positions, v)
	return err
}

func (p *objParser) face(args []string) error {
	if len(args) < 3 {
		if p.isLineWhole { // a face that an exporter has collapsed shows nothing
			return nil
		}
		return fmt.Errorf("face has %d corners, want at least 3", len(args))
	}
	face := make([]int, len(args))
	for i, word := range args {
		// This is what finds a file that is cut off in the last corner of a face.
		if !p.isLineWhole && strings.Count(word, "/") != strings.Count(args[0], "/") {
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
	if err == nil && hasNormal && vn == "" && !p.isLineWhole { // normals are not used, so any index will do
		err = errors.New("the file is cut off before the vn index")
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
