package screen

import "encoding/binary"

// UseReference makes s draw with the scalar reference renderer.
func (s *Screen) UseReference() { s.list.Reference = true }

// Bytes returns the pixels of s as it holds them, and a row and eight pixels of the spare
// memory after them.
func (s *Screen) Bytes() []byte {
	s.Flush()
	pix := s.list.Target.Pix
	data := make([]byte, 0, 4*cap(pix))
	for _, p := range pix[:len(pix)+s.list.Target.Width+8] {
		data = binary.LittleEndian.AppendUint32(data, uint32(p))
	}
	return data
}

// Pending returns the number of commands that are yet to be drawn.
func (s *Screen) Pending() int {
	s.settle()
	return s.list.Pending()
}

// Postponed returns the number of calls that are not even commands yet.
func (s *Screen) Postponed() int { return len(s.backlog.calls) }

// DrawByMatrix is Draw without its fast paths, for a quad that has neither a flash nor texts.
func (s *Screen) DrawByMatrix(q Quad, x, y float64) {
	s.settle()
	m := s.transform
	left, top := m.place(&q, x, y)
	s.drawPlaced(&q, &m, left, top)
}
