package raster

// A Kind says which pixels a [Command] touches, and where their colour is from.
type Kind uint8

// The kinds of command. Those from Convex on are shapes, which come with vertices
// and touch only those pixels of Box that are inside them.
const (
	// Clear overwrites Box, unblended: with Color, or with a Texture of its size.
	Clear Kind = iota
	// Fill blends Color into Box.
	Fill
	// Blit blends Source, which is as large as Box, into it texel for pixel.
	Blit
	// Stretch blends Source into all of Box through a Mapping.
	Stretch
	// Convex blends a convex polygon: Color, or with a Texture, Source through a Mapping.
	Convex
	// Polygon blends Color into any polygon.
	Polygon
	// Rounded blends Color into a rectangle with round corners, or a circle.
	Rounded
	// RoundedBorder and ConvexBorder blend Color into the outermost pixels of those shapes.
	RoundedBorder
	ConvexBorder
	// Lines blends Color into thin lines.
	Lines
	// Shaded is a Convex whose colour comes from a Shading.
	Shaded
	// Face blends a polygon in perspective, with a Corner for each vertex, where no
	// nearer face has been drawn. It uses all of its Texture, and not Source or Color.
	Face
	// clearDepth forgets the faces before it. It is no shape, and has no Box.
	clearDepth
)

// A Sampling says how a mapped texture is read. It is a set of flags.
type Sampling uint8

// With neither flag, a pixel takes the nearest texel of Source.
const (
	Linear Sampling = 1 << iota // filter bilinearly
	Wrap                        // Source repeats in all directions
)

// A Command is one draw call. It is kept to 32 bytes, since every call makes one.
type Command struct {
	Texture  *Texture // nil for a plain colour
	Box      Box      // within the target, and not empty
	Source   Box      // within Texture, and not empty; no other texel shows
	Color    Pixel    // the colour, or the tint of a texture
	Kind     Kind
	Sampling Sampling

	blend blendID // set by the list
}

// replaces reports whether c leaves no trace of what its box held.
func (c *Command) replaces() bool {
	return c.Kind == Clear || c.Kind <= Stretch && c.blend == blendOver && c.opaque()
}

// opaque reports whether every colour that c draws has an alpha of 255.
func (c *Command) opaque() bool {
	return c.Color.Opaque() && (c.Texture == nil || c.Texture.Opaque)
}

// FracBits is the number of fraction bits in the values of an [Axis].
const FracBits = 32

// An Axis gives a value for each pixel of a command's Box. Its sums may wrap
// round, as long as the value fits in ±2^56 at the pixels that are drawn.
type Axis struct {
	Start  int64 // at the centre of the top left pixel
	DX, DY int64 // the change for one pixel right, and one down
}

// at returns the value at the pixel (x, y) of the target.
func (a *Axis) at(b Box, x, y int32) int64 {
	return a.Start + int64(x-int32(b.X0))*a.DX + int64(y-int32(b.Y0))*a.DY
}

// A Mapping takes pixels to texels, measured from the corner of Source.
type Mapping struct{ U, V Axis }

// A Shading gives each pixel a colour of its own in place of the command's Color.
// It has an axis for each of red, green, blue and alpha, whose value is rounded
// down and clamped to 0..255.
type Shading [4]Axis

// SubPixels is how many steps a pixel has in the position of a [Vertex], and
// MaxCoordinate how far from the origin a position may be, in those steps.
const (
	SubPixels     = 16
	MaxCoordinate = 1 << 26
)

// A Vertex is a corner of a shape.
type Vertex struct{ X, Y int32 }

// A Span is the pixels of row Y with X0 <= x < X1. It is not empty.
type Span struct{ X0, X1, Y int32 }
