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

// A mention is the rest of a line of a file, which names something.
type mention struct {
	name string // of what is mentioned
	file string
	line int
}

func (m mention) errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", m.file, m.line, fmt.Errorf(format, args...))
}

// An mtlEntry is what an MTL file says of a material.
type mtlEntry struct {
	color   screen.Color
	texture mention // with no name if there is none
}

// A materialLoader reads the materials of a model. It keeps the first error, and goes on.
type materialLoader struct {
	fsys     fs.FS
	entries  map[string]*mtlEntry
	textures map[string]*screen.Texture // nil for a file that failed
	texels   int
	err      error
}

func (l *materialLoader) fail(err error) { l.err = cmp.Or(l.err, err) }

// readLibraries reads the files of "mtllib" lines. A line may have several, but exporters also
// write one name with spaces in it.
func (l *materialLoader) readLibraries(lines []mention) {
	read := map[string]bool{}
	for _, line := range lines {
		for rest := line.name; rest != ""; {
			ref := rest
			if stem, _, isOneOfSeveral := strings.Cut(rest, ".mtl "); isOneOfSeveral {
				ref = stem + ".mtl"
			}
			rest = strings.TrimSpace(rest[len(ref):])
			if read[ref] {
				continue
			}
			if read[ref] = true; len(read) > maxMTLFiles {
				l.fail(line.errorf("more MTL files than the limit of %d", maxMTLFiles))
				return
			}
			name := sibling.Find(l.fsys, line.file, strings.Trim(ref, `"`))
			if data, err := textfile.ReadFile(l.fsys, name, maxMTLFile); err != nil {
				l.fail(line.errorf("%w", err))
			} else {
				l.readLibrary(name, textfile.DecodeLegacy(data)) // as the OBJ is, or their names would not match
			}
		}
	}
}

// readLibrary passes over the statements that are about light, of which a scene has none.
func (l *materialLoader) readLibrary(name, text string) {
	entry, at := new(mtlEntry), mention{file: name}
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
				l.fail(at.errorf("%w", err))
			case len(args) == 1:
				entry.color = colorOf(n[0], n[0], n[0])
			default:
				entry.color = colorOf(n[0], n[1], n[2])
			}
		case "map_kd":
			entry.texture = at
			entry.texture.name = strings.Trim(strings.Join(withoutOptions(args), " "), `"`)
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

// material returns the material of a "usemtl" line. What cannot be read of it is white.
func (l *materialLoader) material(use mention) Material {
	m, entry := Material{Name: use.name, Color: screen.White}, l.entries[use.name]
	if entry == nil {
		// Blender writes these for faces that have no material.
		if use.name != "" && use.name != "None" && use.name != "(null)" {
			l.fail(use.errorf("no MTL file has the material %q", shorten(use.name)))
		}
		return m
	}
	if entry.texture.name != "" {
		m.Texture = l.texture(entry.texture)
	}
	// A texture is multiplied by the colour, but Maya writes black for every material that has one.
	if entry.texture.name == "" || entry.color != screen.Black {
		m.Color = entry.color
	}
	return m
}

func (l *materialLoader) texture(ref mention) *screen.Texture {
	name := sibling.Find(l.fsys, ref.file, ref.name)
	if t, tried := l.textures[name]; tried || l.texels > maxMTLTexels {
		return t
	}
	t, err := screen.LoadTexture(l.fsys, name)
	if err == nil {
		w, h := t.Size()
		if l.texels += w * h; l.texels > maxMTLTexels {
			t, err = nil, fmt.Errorf("the textures have more pixels than the limit of %d", maxMTLTexels)
		}
	}
	if err != nil {
		l.fail(ref.errorf("%w", err))
	}
	l.textures[name] = t
	return t
}
