package raster

// This file finds the texels of a span in Go, and puts them in a row.

func (j *job) findTexels(row []Pixel, s Span) {
	switch j.source {
	case fromRows:
		copy(row, j.src[int(s.Y-j.origin.Y)*int(j.srcStride)+int(s.X0-j.origin.X):])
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
		top := spread(four[0])*(16-fu) + spread(four[1])*fu
		bottom := spread(four[stride])*(16-fu) + spread(four[stride+1])*fu
		row[i] = gather((top*(16-fv) + bottom*fv) >> 8 & laneBytes)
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
