package raster

import "math"

// A Corner is what a vertex of a [Face] has besides its position. Its numbers are
// finite, and U and V are within ±[MaxTexel].
type Corner struct {
	Depth float64 // in inverse proportion to the distance: above 0 and at most 1
	U, V  float64 // in texels; the texture repeats
	Color Pixel
}

// MaxTexel bounds the texture coordinates of a [Corner].
const MaxTexel = 1 << 26

// A Pen adds faces to a list.
type Pen struct {
	List     *List
	Texture  *Texture // nil for plain colours
	Clip     Box
	Sampling Sampling
}

// AddFace notes a flat polygon that has a corner for each of its vertices.
func (p *Pen) AddFace(vertices []Vertex, corners []Corner) {
	low, high := vertices[0], vertices[0]
	for _, v := range vertices[1:] {
		low, high = Vertex{min(low.X, v.X), min(low.Y, v.Y)}, Vertex{max(high.X, v.X), max(high.Y, v.Y)}
	}
	x0, y0 := max(FirstPixel(low.X), int32(p.Clip.X0)), max(FirstPixel(low.Y), int32(p.Clip.Y0))
	x1, y1 := min(FirstPixel(high.X), int32(p.Clip.X1)), min(FirstPixel(high.Y), int32(p.Clip.Y1))
	if x0 >= x1 || y0 >= y1 || p.Texture != nil && len(p.Texture.Pix) == 0 {
		return
	}
	l := p.List
	if !l.hasFaces {
		l.Add(&Command{Kind: clearDepth})
		l.hasFaces = true
	}
	box := Box{int16(x0), int16(y0), int16(x1), int16(y1)}
	l.addShape(&Command{Kind: Face, Texture: p.Texture, Box: box, Sampling: p.Sampling}, vertices, nil)
	l.corners = append(l.corners, corners...)
	l.hold(p.Texture)
}

// ResetDepth stops the faces so far from hiding those to come.
func (l *List) ResetDepth() { l.hasFaces = false }

// Area returns twice the area of a triangle: positive if it runs clockwise.
func Area(a, b, c Vertex) int64 {
	return int64(b.X-a.X)*int64(c.Y-a.Y) - int64(b.Y-a.Y)*int64(c.X-a.X)
}

// A plane is a value that changes evenly over the target. Its products, like all
// those of faces, are wrapped in float64 so that no machine fuses them with a sum.
type plane struct{ origin, dx, dy float64 }

// row returns the value at the pixel (0, y).
func (p *plane) row(y int32) float64 { return p.origin + float64(p.dy*float64(y)) }

// along returns the value at column x of the row that starts with the given value.
func (p *plane) along(row, x float64) float64 { return row + float64(p.dx*x) }

// A face is a Face, ready to paint. In perspective, what changes evenly over the
// screen is the depth, and each other value times the depth.
type face struct {
	depth    plane
	farthest float64 // the least depth of a corner; rounding must not take a pixel past it
	u, v     plane   // in sixteenths of a texel
	shade    [4]plane
	shaded   bool  // the corners differ in colour, and shade is set
	color    Pixel // otherwise
	opaque   bool  // every colour drawn has an alpha of 255
}

// set prepares f, and reports whether the polygon has any area.
func (f *face) set(t *Texture, vertices []Vertex, corners []Corner) bool {
	// The largest triangle of the fan suffers least from the rounding of positions.
	second, area := 0, 0.0
	for i := 1; i+1 < len(vertices); i++ {
		if a := float64(Area(vertices[0], vertices[i], vertices[i+1])); math.Abs(a) > math.Abs(area) {
			second, area = i, a
		}
	}
	if area == 0 {
		return false
	}
	a, b, c := &corners[0], &corners[second], &corners[second+1]
	f.farthest, f.color, f.shaded, f.opaque = a.Depth, a.Color, false, t == nil || t.Opaque
	for i := range corners {
		f.farthest = min(f.farthest, corners[i].Depth)
		f.shaded = f.shaded || corners[i].Color != a.Color
		f.opaque = f.opaque && corners[i].Color.Opaque()
	}

	from, k := vertices[0], SubPixels/area
	bx, by := float64(vertices[second].X-from.X)*k, float64(vertices[second].Y-from.Y)*k
	cx, cy := float64(vertices[second+1].X-from.X)*k, float64(vertices[second+1].Y-from.Y)*k
	x, y := float64(SubPixels/2-from.X)/SubPixels, float64(SubPixels/2-from.Y)/SubPixels
	through := func(atA, atB, atC float64) plane {
		first := float64(atA * a.Depth)
		toB, toC := float64(atB*b.Depth)-first, float64(atC*c.Depth)-first
		dx, dy := float64(toB*cy)-float64(toC*by), float64(toC*bx)-float64(toB*cx)
		return plane{first + float64(dx*x) + float64(dy*y), dx, dy}
	}
	f.depth = through(1, 1, 1)
	if t != nil {
		f.u, f.v = through(16*a.U, 16*b.U, 16*c.U), through(16*a.V, 16*b.V, 16*c.V)
	}
	if f.shaded {
		for i := range f.shade {
			// The half makes rounding down into rounding to nearest.
			channel := func(c *Corner) float64 { return float64(c.Color.channel(8*i)) + 0.5 }
			f.shade[i] = through(channel(a), channel(b), channel(c))
		}
	}
	return true
}

// depthAt is along for the depth.
func (f *face) depthAt(row, x float64) float64 {
	if d := f.depth.along(row, x); d > f.farthest {
		return d
	}
	return f.farthest
}

// whole returns value*distance rounded down, or up if it is within 2^-17 of that.
// Adding a large constant leaves the product in the low bits of the sum, which,
// unlike a conversion, is the same on every machine even when it does not fit.
func whole(value, distance float64) int32 {
	return int32(math.Float64bits(float64(value*distance)+3<<35) >> 16)
}

// shadeLevel is whole for a channel of a colour.
func shadeLevel(value, distance float64) Pixel {
	return Pixel(min(max(whole(value, distance), 0), 255))
}

// clearDepth allocates the depth buffer, or empties it.
func (r *renderer) clearDepth() {
	if len(r.depths) < len(r.target.Pix) {
		r.depths = make([]float32, len(r.target.Pix))
	}
	clear(r.depths)
}

func (r *renderer) paintFace(c *Command, vertices []Vertex, corners []Corner) {
	var spans []Span
	if len(vertices) == 3 {
		spans = r.convexSpans(c.Box, vertices)
	} else {
		// Rounding can dent a clipped triangle, and its neighbour fills the dent.
		spans = r.polygonSpans(c.Box, vertices)
	}
	var f face
	switch {
	case len(spans) == 0 || !f.set(c.Texture, vertices, corners):
	case r.reference:
		r.paintFaceReference(c, &f, spans)
	default:
		r.paintFaceFast(c, &f, spans)
	}
}
