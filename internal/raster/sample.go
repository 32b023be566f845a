package raster

import "slices"

// This file finds the texels of a span in Go, and puts them in a row.

func (j *job) findTexels(row []Pixel, s Span) {
	switch j.source {
	case fromRows:
		copy(row, j.srcRow(s))
	case fromRowsMirrored:
		copy(row, j.srcRow(s))
		slices.Reverse(row)
	case fromRowsMoved:
		j.sampleMoved(row, s)
	case fromNearest:
		j.sampleNearest(row, s)
	case fromLinear:
		j.sampleLinear(row, s)
	}
	if j.source == fromShading || j.shades {
		j.shade(row, s)
	}
	if j.tints {
		for i, p := range row {
			row[i] = Modulate(p, j.tint)
		}
	}
	if j.blend.Flash != 0 {
		for i, p := range row {
			row[i] = flashed(p, j.blend.Flash)
		}
	}
}

// srcRow returns the memory of src from the texel that goes to the start of s.
func (j *job) srcRow(s Span) []Pixel {
	return j.src[int(s.Y-j.origin.Y)*int(j.srcStride)+int(s.X0-j.origin.X) : cap(j.src)]
}

func (j *job) sampleMoved(row []Pixel, s Span) {
	texels, stride, fu, fv := j.srcRow(s), int(j.srcStride), uint64(j.moved.U), uint64(j.moved.V)
	for i := range row {
		four := texels[i:][:stride+2]
		row[i] = lerp(lerpLanes(four[0], four[1], fu), lerpLanes(four[stride], four[stride+1], fu), fv)
	}
}

// lerpLanes returns 16 times the colour that is f sixteenths of the way from p to q.
func lerpLanes(p, q Pixel, f uint64) uint64 { return spread(p)*(16-f) + spread(q)*f }

// lerp returns the pixel that is f sixteenths of the way between two results of lerpLanes.
func lerp(top, bottom, f uint64) Pixel { return gather((top*(16-f) + bottom*f) >> 8 & laneBytes) }

func (j *job) sampleNearest(row []Pixel, s Span) {
	m, texels, stride, uMax, vMax := &j.mapping, j.src, int(j.srcStride), int(j.uMax), int(j.vMax)
	u, v, du, dv := m.U.at(Box{}, s.X0, s.Y), m.V.at(Box{}, s.X0, s.Y), m.U.DX, m.V.DX
	for i := range row {
		x, y := min(max(int(u>>FracBits), 0), uMax), min(max(int(v>>FracBits), 0), vMax)
		row[i] = texels[y*stride+x]
		u, v = u+du, v+dv
	}
}

func (j *job) sampleLinear(row []Pixel, s Span) {
	m, texels, stride, uMax, vMax := &j.mapping, j.src[:cap(j.src)], int(j.srcStride), int(j.uMax), int(j.vMax)
	u, v, du, dv := m.U.at(Box{}, s.X0, s.Y), m.V.at(Box{}, s.X0, s.Y), m.U.DX, m.V.DX
	for i := range row {
		// At the last texel the next one has no weight, so one clamp serves both.
		ku, kv := min(max(int(u>>FracBits), 0), uMax), min(max(int(v>>FracBits), 0), vMax)
		four, fu, fv := texels[kv>>4*stride+ku>>4:][:stride+2], uint64(ku&15), uint64(kv&15)
		row[i] = lerp(lerpLanes(four[0], four[1], fu), lerpLanes(four[stride], four[stride+1], fu), fv)
		u, v = u+du, v+dv
	}
}

func sampleWrapped(row []Pixel, c *Command, m *Mapping, s Span) {
	u, v := m.U.at(c.Box, s.X0, s.Y), m.V.at(c.Box, s.X0, s.Y)
	for i := range row {
		row[i] = c.sample(u, v)
		u, v = u+m.U.DX, v+m.V.DX
	}
}

// shade gives the shading's colours or, if the job shades, tints the texels that are there.
func (j *job) shade(row []Pixel, s Span) {
	sh := &j.shading
	r, g := sh[0].at(Box{}, s.X0, s.Y), sh[1].at(Box{}, s.X0, s.Y)
	b, a := sh[2].at(Box{}, s.X0, s.Y), sh[3].at(Box{}, s.X0, s.Y)
	for i := range row {
		p := level(r) | level(g)<<green | level(b)<<blue | level(a)<<alpha
		if j.shades {
			p = Modulate(row[i], p)
		}
		row[i] = p
		r, g, b, a = r+sh[0].DX, g+sh[1].DX, b+sh[2].DX, a+sh[3].DX
	}
}
