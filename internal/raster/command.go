package raster

// A Kind says which pixels a [Command] touches, and where their colour is from.
type Kind uint8

// The kinds of command.
const (
	// Clear overwrites Box with Color, unblended.
	Clear Kind = iota
	// Fill blends Color into Box.
	Fill
	// Blit blends Source, which is as large as Box, into it texel for pixel.
	Blit
	// Stretch blends Source into all of Box through a Mapping.
	Stretch
	// Rotate blends Source into those pixels of Box whose centres a Mapping
	// takes to a point inside Source.
	Rotate
)

// A Command is one draw call, with all the state that it needs.
type Command struct {
	Texture *Image // nil for Clear and Fill
	Box     Box    // within the target, and not empty
	Source  Box    // within Texture, and not empty; no other texel is read
	Color   Pixel  // the colour, or the tint of a texture
	Blend   Blend
	Kind    Kind
	Linear  bool // Stretch and Rotate filter bilinearly
}

// FracBits is the number of fraction bits in a texture coordinate.
const FracBits = 32

// An Axis gives one texture coordinate, measured from the corner of Source, for
// each pixel of a command's Box. It stays within ±2^62 all over the box.
type Axis struct {
	Start  int64 // at the centre of the top left pixel
	DX, DY int64 // the change for one pixel right, and one down
}

// A Mapping takes pixels to texels.
type Mapping struct{ U, V Axis }

// at returns the coordinate x pixels right of the box's corner and y below it.
func (a Axis) at(x, y int) int64 { return a.Start + int64(x)*a.DX + int64(y)*a.DY }

// replaces reports whether c leaves no trace of what its box held.
func (c *Command) replaces() bool {
	if c.Kind == Clear {
		return true
	}
	return c.Kind != Rotate && c.Blend.isOver() && c.Color.Opaque() &&
		(c.Texture == nil || c.Texture.Opaque)
}
