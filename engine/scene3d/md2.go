package scene3d

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io/fs"
	"math"

	"github.com/gopsp/gopsp/internal/advice"
	"github.com/gopsp/gopsp/internal/textfile"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// An MD2 is an animated model in the format of Quake II. It never changes, so any
// number of characters and goroutines may share one; each has only its own [Pose].
type MD2 struct {
	corners    []md2Corner
	triangles  [][3]int // indices into corners
	frames     []md2Frame
	animations []Animation
}

// An md2Corner is a vertex with one of the places that it has on the skin.
type md2Corner struct {
	vertex int
	u, v   float64
}

type md2Frame struct {
	scale, offset Vec
	vertices      []byte // for each: x, y, z and an unused normal
}

func (f *md2Frame) position(vertex int) Vec {
	b := f.vertices[4*vertex:][:3]
	return Vec{float64(b[0]) * f.scale.X, float64(b[1]) * f.scale.Y, float64(b[2]) * f.scale.Z}.Add(f.offset)
}

// The offsets of the header's fields, which are each an int32.
const (
	md2Magic = 4 * iota
	md2Version
	md2SkinWidth
	md2SkinHeight
	md2FrameSize
	md2SkinCount
	md2VertexCount
	md2UVCount
	md2TriangleCount
	md2CommandCount
	md2FrameCount
	md2Skins
	md2UVs
	md2Triangles
	md2Frames
	md2Commands
	md2End
	md2HeaderSize
)

const (
	md2UVSize       = 4
	md2TriangleSize = 12
	md2FrameHeader  = 40      // a scale, an offset and a name
	md2MaxCount     = 1 << 16 // of vertices, triangles and the like
)

// LoadMD2 reads an MD2 file of up to 16 MiB, with up to 65,536 triangles and as
// many frames. Its skin names, normals and OpenGL commands are not used. An error
// names the file, and the offset of what is wrong.
//
// In these models z is up and the front faces +x: RotateX(-math.Pi/2) stands one up.
func LoadMD2(fsys fs.FS, name string) (*MD2, error) {
	data, err := textfile.ReadFile(fsys, name, maxFile)
	if err != nil {
		return nil, err
	}
	f, m := md2File(data), new(MD2)
	for _, step := range []func() error{
		f.checkHeader,
		func() error { return m.readFrames(f) },
		func() error { return m.readTriangles(f) },
	} {
		if err := step(); err != nil {
			if other := advice.For(name, data); other != nil {
				err = fmt.Errorf("offset 0: %w", other)
			}
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return m, nil
}

// An md2File is the bytes of a model.
type md2File []byte

func (f md2File) int32(at int) int  { return int(int32(binary.LittleEndian.Uint32(f[at:]))) }
func (f md2File) uint16(at int) int { return int(binary.LittleEndian.Uint16(f[at:])) }

// checkHeader makes sure that every part that is used lies inside the file, so
// that nothing is allocated on the word of a wrong count.
func (f md2File) checkHeader() error {
	switch {
	case len(f) >= md2Version && !bytes.HasPrefix(f, []byte("IDP2")):
		return fmt.Errorf("offset %d: not an MD2 model: it does not start with IDP2", md2Magic)
	case len(f) < md2HeaderSize:
		return fmt.Errorf("offset %d: file is cut off in its header of %d bytes", len(f), md2HeaderSize)
	case f.int32(md2Version) != 8:
		return fmt.Errorf("offset %d: version is %d, want 8", md2Version, f.int32(md2Version))
	}
	for _, field := range []struct {
		name          string
		at, low, high int
	}{
		{"skin width", md2SkinWidth, 1, md2MaxCount},
		{"skin height", md2SkinHeight, 1, md2MaxCount},
		{"number of vertices", md2VertexCount, 1, md2MaxCount},
		{"number of texture coordinates", md2UVCount, 0, md2MaxCount},
		{"number of triangles", md2TriangleCount, 1, md2MaxCount},
		{"number of frames", md2FrameCount, 1, md2MaxCount},
		{"frame size", md2FrameSize, md2FrameHeader + 4*f.int32(md2VertexCount), maxFile},
	} {
		if n := f.int32(field.at); n < field.low || n > field.high {
			return fmt.Errorf("offset %d: %s is %d, want %d to %d", field.at, field.name, n, field.low, field.high)
		}
	}
	for _, part := range []struct {
		name            string
		at, count, size int
	}{
		{"texture coordinates", md2UVs, md2UVCount, md2UVSize},
		{"triangles", md2Triangles, md2TriangleCount, md2TriangleSize},
		{"frames", md2Frames, md2FrameCount, f.int32(md2FrameSize)},
	} {
		start := int64(f.int32(part.at))
		switch end := start + int64(f.int32(part.count))*int64(part.size); {
		case end == start:
		case start < md2HeaderSize:
			return fmt.Errorf("offset %d: %s start at %d, before the end of the header", part.at, part.name, start)
		case end > int64(len(f)):
			return fmt.Errorf("offset %d: file is cut off: its %s should run from %d to %d", len(f), part.name, start, end)
		}
	}
	return nil
}

func (m *MD2) readFrames(f md2File) error {
	m.frames = make([]md2Frame, f.int32(md2FrameCount))
	names := make([]string, len(m.frames))
	for i := range m.frames {
		at := f.int32(md2Frames) + i*f.int32(md2FrameSize)
		var n [6]float64
		for j := range n {
			n[j] = float64(math.Float32frombits(uint32(f.int32(at + 4*j))))
			if math.IsNaN(n[j]) || math.IsInf(n[j], 0) {
				return fmt.Errorf("offset %d: frame %d has a scale or offset of %v", at+4*j, i, n[j])
			}
		}
		name, _, _ := bytes.Cut(f[at+4*len(n):at+md2FrameHeader], []byte{0})
		names[i] = string(name)
		m.frames[i] = md2Frame{Vec{n[0], n[1], n[2]}, Vec{n[3], n[4], n[5]}, f[at+md2FrameHeader:]}
	}
	m.animations = groupFrames(names)
	return nil
}

func (m *MD2) readTriangles(f md2File) error {
	vertices, uvs := f.int32(md2VertexCount), f.int32(md2UVCount)
	m.triangles = make([][3]int, f.int32(md2TriangleCount))
	indices := make(map[md2Corner]int)
	for i := range m.triangles {
		for j, k := range [...]int{0, 2, 1} { // the file's corners run clockwise
			at := f.int32(md2Triangles) + i*md2TriangleSize + 2*k
			c, uv := md2Corner{vertex: f.uint16(at)}, f.uint16(at+6)
			switch {
			case c.vertex >= vertices:
				return fmt.Errorf("offset %d: triangle %d uses vertex %d, but there are %d", at, i, c.vertex, vertices)
			case uv < uvs:
				place := f.int32(md2UVs) + uv*md2UVSize
				c.u = float64(int16(f.uint16(place))) / float64(f.int32(md2SkinWidth))
				c.v = float64(int16(f.uint16(place+2))) / float64(f.int32(md2SkinHeight))
			case uv > 0: // a model with no skin has zeros here
				return fmt.Errorf("offset %d: triangle %d uses texture coordinate %d, but there are %d", at+6, i, uv, uvs)
			}
			index, ok := indices[c]
			if !ok {
				index = len(m.corners)
				indices[c], m.corners = index, append(m.corners, c)
			}
			m.triangles[i][j] = index
		}
	}
	return nil
}

// Frames returns the number of m's frames.
func (m *MD2) Frames() int { return len(m.frames) }

// DrawMD2 is [Scene.Draw] for m in a pose. The skin may be of any size. For a frame
// that m does not have, its first or last is used.
func (sc *Scene) DrawMD2(m *MD2, p Pose, skin *screen.Texture) {
	last := len(m.frames) - 1
	from, to := &m.frames[min(max(p.From, 0), last)], &m.frames[min(max(p.To, 0), last)]
	sc.posed = resize(sc.posed, len(m.corners))
	for i, c := range m.corners {
		v, start := &sc.posed[i], from.position(c.vertex)
		v.Position = start.Add(to.position(c.vertex).Sub(start).Scale(p.Mix))
		v.U, v.V, v.Color = c.u, c.v, screen.White
	}
	sc.Draw(&Mesh{Vertices: sc.posed, Triangles: m.triangles}, skin)
}
