package screen

import (
	"math"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/raster"
)

// A Quad is a rectangle of a texture, and how to draw it. Get one from
// [Texture.Quad] or [Screen.Quad]; the zero Quad draws nothing.
//
// A Quad is a value, and each method returns a changed copy. Tints, scales and
// angles compose. Whatever the order of the calls, drawing applies the hot spot,
// then the scale, then the rotation. Texels outside the rectangle are never
// read, so neighbours in an atlas do not bleed.
type Quad struct {
	// A quad is copied several times for each draw, field by field, so its numbers
	// are packed into whole words.
	texture *raster.Texture
	source  source
	hot     pair
	scale   pair
	look    look
	flash   raster.Pixel // the colour, with the amount as its alpha; 0 for no flash
}

func newQuad(t *raster.Texture, b raster.Box) Quad {
	return Quad{texture: t, source: newSource(b), scale: unitScale, look: look(raster.White)}
}

// A source is a quad's rectangle of texels. The quarters of the word hold its x, y, width and
// height in 15 bits each, and the bits that are left over hold flags.
type source uint64

const (
	flipX   source = 1 << 15
	flipY   source = 1 << 31
	wrapped source = 1 << 47
)

func newSource(b raster.Box) source {
	return source(b.X0) | source(b.Y0)<<16 | source(b.X1-b.X0)<<32 | source(b.Y1-b.Y0)<<48
}

func (s source) size() (w, h int) { return int(uint16(s &^ wrapped >> 32)), s.height() }

func (s source) height() int { return int(s >> 48) }

// box works on all four quarters at once, which the compiler can then store as one word.
func (s source) box() raster.Box {
	s &^= flipX | flipY | wrapped
	s += s << 32
	return raster.Box{X0: int16(s), Y0: int16(s >> 16), X1: int16(s >> 32), Y1: int16(s >> 48)}
}

// movedTo returns a rectangle of the size of s at (x, y), which must be on a screen.
func (s source) movedTo(x, y int64) source { return s>>32<<32 | source(y)<<16 | source(x) }

// A pair is the bits of two float32s.
type pair uint64

const unitScale pair = 0x3F800000_3F800000

func newPair(x, y float64) pair { return pair(narrow(x)) | pair(narrow(y))<<32 }

func (p pair) values() (x, y float64) { return widen(uint32(p)), widen(uint32(p >> 32)) }

func (p pair) times(x, y float64) pair {
	oldX, oldY := p.values()
	return newPair(oldX*x, oldY*y)
}

// A look is a tint in the low half of a word, and an angle in the high half: a float32 of turns.
type look uint64

func (l look) tint() raster.Pixel { return raster.Pixel(l) }

// turns returns the angle, from -0.5 to 0.5. In radians, a right angle would not be exact.
func (l look) turns() float64 { return widen(uint32(l >> 32)) }

func (l look) tinted(c Color) look {
	tint := c.pixel()
	if l.tint() != raster.White {
		tint = raster.Modulate(l.tint(), tint)
	}
	return l>>32<<32 | look(tint)
}

// rotated must stay a call, or Quad.Rotated would be too large to inline.
//
//go:noinline
func (l look) rotated(radians float64) look {
	turns := wrap(l.turns() + wrap(radians/(2*math.Pi)))
	return look(narrow(turns))<<32 | look(l.tint())
}

// narrow returns the bits of v as a float32, or of a NaN, which draws nothing, if it
// does not fit: Go leaves that conversion to the machine.
func narrow(v float64) uint32 {
	if v >= -math.MaxFloat32 && v <= math.MaxFloat32 {
		return math.Float32bits(float32(v))
	}
	return 0x7FC00000
}

func widen(bits uint32) float64 { return float64(math.Float32frombits(bits)) }

// isPlainBlit reports whether q is neither scaled, turned, flipped nor flashed. The zero Quad has no scale.
func (q *Quad) isPlainBlit() bool {
	return q.scale == unitScale && !q.isTurned() && q.source&(flipX|flipY) == 0 && q.flash == 0
}

func (q *Quad) isTurned() bool { return q.look>>32 != 0 }

func (q *Quad) tint() raster.Pixel { return q.look.tint() }

// Size returns the width and height of q in texels, before any scale or rotation.
func (q Quad) Size() (w, h int) { return q.source.size() }

// Bounds returns the smallest upright rectangle around q when it is drawn at (0, 0), with its
// hot spot, scale and rotation. That of the zero Quad is empty.
func (q Quad) Bounds() geom.Rect {
	m := matrix{xx: 1, yy: 1}
	left, top := m.place(&q, 0, 0)
	w, h := q.Size()
	right, bottom := left+float64(w), top+float64(h)
	return geom.Enclose(geom.V(m.apply(left, top)), geom.V(m.apply(right, top)), geom.V(m.apply(right, bottom)), geom.V(m.apply(left, bottom)))
}

// FlippedX mirrors q's picture left to right inside its rectangle. Unlike a negative
// scale, it leaves the rectangle and the hot spot where they are.
func (q Quad) FlippedX() Quad {
	q.source ^= flipX
	return q
}

// FlippedY is [Quad.FlippedX] for top and bottom.
func (q Quad) FlippedY() Quad {
	q.source ^= flipY
	return q
}

// Wrapped makes q's picture repeat in all directions, as a PSP's textures do. The
// [Linear] filter then mixes each edge with the opposite one, and
// [Screen.DrawTriangle] can tile the picture. Such a quad is several times slower to
// draw, unless it goes texel for pixel.
func (q Quad) Wrapped() Quad {
	q.source |= wrapped
	return q
}

// The next methods leave their work to functions of one field. That makes them small enough to
// inline, which spares each call two copies of the quad.

// WithHotSpot sets the point that [Screen.Draw] places, and that q scales and
// turns about. It is in texels from q's top left corner, and at first (0, 0).
func (q Quad) WithHotSpot(x, y float64) Quad {
	q.hot = newPair(x, y)
	return q
}

// Tinted multiplies q's colours and alpha by c. [White] changes nothing.
func (q Quad) Tinted(c Color) Quad {
	q.look = q.look.tinted(c)
	return q
}

// Flashed moves q's colours towards c, as for a foe that has been hit. An amount of 0 changes
// nothing, and 1 gives q's shape in plain c; a value out of range counts as the nearer end.
// The flash comes after any tint. It keeps q's alpha, and ignores c's. A second flash is laid
// over the first.
func (q Quad) Flashed(c Color, amount float64) Quad {
	if a := min(share(amount), 255); a > 0 {
		q.flash = raster.Overlay(q.flash, (a<<24 | c&^Black).pixel())
	}
	return q
}

// Scaled multiplies q's width by x and its height by y. A negative factor
// mirrors q about its hot spot.
func (q Quad) Scaled(x, y float64) Quad {
	q.scale = q.scale.times(x, y)
	return q
}

// Rotated turns q about its hot spot, clockwise on the screen.
func (q Quad) Rotated(radians float64) Quad {
	q.look = q.look.rotated(radians)
	return q
}

// wrap takes the whole turns out of an angle, and rounds it as a quad will, so that
// opposite turns cancel.
func wrap(turns float64) float64 { return float64(float32(turns - math.RoundToEven(turns))) }
