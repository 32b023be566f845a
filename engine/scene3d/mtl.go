package scene3d

import (
	"cmp"
	"fmt"
	"io/fs"
	"math"
	"strconv"
	"strings"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/sibling"
	"github.com/gopsp/gopsp/internal/textfile"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// The limits of one model's materials.
const (
	maxMTLFile   = 1 << 20
	maxMTLFiles  = 16
	maxMTLTexels = 1 << 26
)

// An mtlEntry is what an MTL file says of a material.
type mtlEntry struct {
	color    screen.Color
	colorErr error
	texture  reference // with no name if there is none
}

// A loadedTexture is the result of loading a file, kept for other materials that name the file.
type loadedTexture struct {
	texture *screen.Texture
	err     error
}

// A materialLoader reads the materials of a model from its libraries, which are its MTL files.
type materialLoader struct {
	fsys       fs.FS
	entries    map[string]*mtlEntry // by the name of the material
	libraryErr error                // of the first library that could not be read
	textures   map[string]loadedTexture
	texels     int // of the textures so far
}

// newMaterialLoader reads the libraries that a model's "mtllib" lines name.
func newMaterialLoader(fsys fs.FS, lines []reference) *materialLoader {
	l := &materialLoader{fsys: fsys, entries: map[string]*mtlEntry{}, textures: map[string]loadedTexture{}}
	seen := map[string]bool{}
	for _, line := range lines {
		for rest := line.name; rest != ""; {
			var library string
			library, rest = cutLibrary(rest)
			if seen[library] {
				continue
			}
			if len(seen) == maxMTLFiles {
				l.libraryErr = cmp.Or(l.libraryErr, line.errorf("more MTL files than the limit of %d", maxMTLFiles))
				return l
			}
			seen[library] = true
			name := sibling.Find(fsys, line.file, strings.Trim(library, `"`))
			data, err := textfile.ReadFile(fsys, name, maxMTLFile)
			if err != nil {
				l.libraryErr = cmp.Or(l.libraryErr, line.errorf("%w", err))
				continue
			}
			// It is decoded as the OBJ file is, or the names of materials would not match.
			l.readLibrary(name, textfile.DecodeLegacy(data))
		}
	}
	return l
}

// cutLibrary returns the first file of an "mtllib" line, and the others. It cannot cut at any
// space, because exporters also write names with spaces in them.
func cutLibrary(list string) (first, rest string) {
	if stem, rest, ok := strings.Cut(list, ".mtl "); ok {
		return stem + ".mtl", strings.TrimSpace(rest)
	}
	return list, ""
}

// readLibrary reads the colours and textures in an MTL file. The other statements are about
// light, which a scene does not have. Of two materials with one name, the first is kept.
func (l *materialLoader) readLibrary(name, text string) {
	entry, at := new(mtlEntry), fileLine{file: name}
	for line := range strings.Lines(text) {
		at.line++
		words := strings.Fields(withoutComment(line))
		if len(words) == 0 {
			continue
		}
		switch args := words[1:]; strings.ToLower(words[0]) {
		case "newmtl":
			entry = &mtlEntry{color: screen.White}
			if name := strings.Join(args, " "); l.entries[name] == nil {
				l.entries[name] = entry
			}
		case "kd":
			n, err := parseNumbers("Kd", args, "red, green and blue, or one for all", 1, 3, 4)
			switch {
			case err != nil:
				entry.colorErr = at.errorf("%w", err)
			case len(args) == 1:
				entry.color = colorOf(n[0], n[0], n[0])
			default:
				entry.color = colorOf(n[0], n[1], n[2])
			}
		case "map_kd":
			entry.texture = reference{at, strings.Trim(strings.Join(withoutOptions(args), " "), `"`)}
		}
	}
}

// colorOf returns the colour of three numbers from 0 to 1.
func colorOf(red, green, blue float64) screen.Color {
	level := func(x float64) uint8 { return uint8(math.Round(geom.Clamp(x, 0, 1) * 255)) }
	return screen.RGB(level(red), level(green), level(blue))
}

// withoutOptions returns what follows the options of a texture. Each is a word with a dash, and
// then a value, and perhaps more numbers.
func withoutOptions(args []string) []string {
	for len(args) > 2 && strings.HasPrefix(args[0], "-") {
		for args = args[2:]; len(args) > 1; args = args[1:] {
			if _, err := strconv.ParseFloat(args[0], 64); err != nil {
				break
			}
		}
	}
	return args
}

// material returns the material that a "usemtl" line names, as far as it can be read.
func (l *materialLoader) material(use reference) Material {
	m, entry := Material{Name: use.name, Color: screen.White}, l.entries[use.name]
	if entry == nil {
		// Blender writes these names for faces that have no material.
		if use.name != "" && use.name != "None" && use.name != "(null)" {
			m.Err = cmp.Or(l.libraryErr, use.errorf("no MTL file has the material %q", shorten(use.name)))
		}
		return m
	}
	m.Color, m.Err = entry.color, entry.colorErr
	if entry.texture.name == "" {
		return m
	}
	// A texture is multiplied by the colour, but Maya writes black for every material that has one.
	if m.Color == screen.Black {
		m.Color = screen.White
	}
	var err error
	if m.Texture, err = l.texture(sibling.Find(l.fsys, entry.texture.file, entry.texture.name)); err != nil {
		m.Err = cmp.Or(m.Err, entry.texture.errorf("%w", err))
	}
	return m
}

// texture returns the texture in a file, which it loads only once.
func (l *materialLoader) texture(name string) (*screen.Texture, error) {
	loaded, ok := l.textures[name]
	if !ok {
		loaded.texture, loaded.err = l.loadTexture(name)
		l.textures[name] = loaded
	}
	return loaded.texture, loaded.err
}

// loadTexture loads a texture, and counts it towards the limit. Past the limit it reads no file.
func (l *materialLoader) loadTexture(name string) (*screen.Texture, error) {
	if l.texels <= maxMTLTexels {
		t, err := screen.LoadTexture(l.fsys, name)
		if err != nil {
			return nil, err
		}
		w, h := t.Size()
		if l.texels += w * h; l.texels <= maxMTLTexels {
			return t, nil
		}
	}
	return nil, fmt.Errorf("the textures have more pixels than the limit of %d", maxMTLTexels)
}
