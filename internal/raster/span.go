package raster

// span narrows the columns from <= x < to of row y to those where a lies
// between 0 and size texels. A pixel centred on an edge is inside if that is a
// left or a top edge on the target.
func (a Axis) span(y, size, from, to int) (int, int) {
	start, step, limit := a.at(0, y), a.DX, int64(size)<<FracBits
	if step < 0 || step == 0 && a.DY < 0 {
		start, step = limit-start, -step // measure from the other edge
	}
	if step == 0 {
		if start < 0 || start >= limit {
			return from, from
		}
		return from, to
	}
	clamp := func(x int64) int { return int(min(max(x, int64(from)), int64(to))) }
	return clamp(ceilDiv(-start, step)), clamp(ceilDiv(limit-start, step))
}

// ceilDiv returns a/b rounded up, for b > 0.
func ceilDiv(a, b int64) int64 {
	if a%b > 0 {
		return a/b + 1
	}
	return a / b
}
