package main

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/gopsp/gopsp/engine/scene3d"
)

// A sheet is a grid of vertices. It shows a band of the skin, with its columns
// spread over the whole width.
type sheet struct {
	cols, rows  int
	top, height int // of the band, in texels
	at          func(col, row int) scene3d.Vec
	flipped     bool // its other side is the front
}

// An md2 is an MD2 file that is being written.
type md2 struct {
	uvs, triangles, frames []byte
	vertices, frameCount   int
}

func appendShorts(b []byte, values ...int) []byte {
	for _, v := range values {
		b = binary.LittleEndian.AppendUint16(b, uint16(v))
	}
	return b
}

// addFrame adds a frame. The sheets of all frames must have the same sizes.
func (m *md2) addFrame(name string, sheets []sheet) {
	const reach, step = 2.55, 0.02 // each coordinate is a byte of steps from -reach
	for _, v := range []float32{step, step, step, -reach, -reach, -reach} {
		m.frames = binary.LittleEndian.AppendUint32(m.frames, math.Float32bits(v))
	}
	m.frames = append(append(m.frames, name...), make([]byte, 16-len(name))...)
	for _, s := range sheets {
		for i := range s.cols * s.rows {
			p := s.at(i%s.cols, i/s.cols).Add(scene3d.V(reach, reach, reach)).Scale(1 / step)
			m.frames = append(m.frames, byte(math.Round(p.X)), byte(math.Round(p.Y)), byte(math.Round(p.Z)), 0)
		}
		if m.frameCount == 0 {
			m.addGrid(s)
		}
	}
	m.frameCount++
}

func (m *md2) addGrid(s sheet) {
	for i := range s.cols * s.rows {
		// A texel's margin keeps a filter from mixing in the skin's far side.
		col, row := i%s.cols, i/s.cols
		m.uvs = appendShorts(m.uvs, 1+col*(skinSize-2)/(s.cols-1), s.top+row*s.height/(s.rows-1))
		if col == 0 || row == 0 {
			continue
		}
		c := m.vertices + i
		a, b, d := c-s.cols-1, c-s.cols, c-1
		if s.flipped {
			b, d = d, b
		}
		m.triangles = appendShorts(m.triangles, a, b, c, a, b, c, a, c, d, a, c, d)
	}
	m.vertices += s.cols * s.rows
}

func (m *md2) bytes() []byte {
	const uvs = 68 // they follow the header
	triangles := uvs + len(m.uvs)
	frames := triangles + len(m.triangles)
	end := frames + len(m.frames)
	header := []byte("IDP2")
	for _, v := range []int{
		8, skinSize, skinSize, len(m.frames) / m.frameCount,
		0, m.vertices, m.vertices, len(m.triangles) / 12, 0, m.frameCount,
		uvs, uvs, triangles, frames, end, end,
	} {
		header = binary.LittleEndian.AppendUint32(header, uint32(v))
	}
	return slices.Concat(header, m.uvs, m.triangles, m.frames)
}
