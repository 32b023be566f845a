package raster

//go:generate go run -C ../../tools/kernels . ../../internal/raster

// A unit is one machine's code for jobs. All units give the reference's bytes. Those that use
// vectors come from tools/kernels, which reads the declarations in this file.
type unit struct {
	name   string
	blocks func(*job) // draws the job's commands
	spans  func(*job) // draws its spans
}

// units is those that can run here, with the fastest first.
var units = append(vectorUnits(), unit{"portable", blocksPortable, spansPortable})

// A kernel is one way of combining the target with a colour, or with texels. Unless its comment
// says otherwise, the target is solid.
type kernel uint8

const (
	fillSet      kernel = iota // the colour replaces any target
	fillOver                   // an ordinary blend of the colour
	fillAdd                    // an additive one
	blitSet                    // the texels replace any target
	blitOver                   // the texels are premultiplied; blocks only
	blitAdd                    // likewise
	tintOver                   // the texels are straight, and the colour tints them
	tintAdd                    // likewise
	maskOver                   // tintOver for a texture that is a mask; blocks only
	maskAdd                    // likewise
	plainOver                  // tintOver with white
	blitMultiply               // opaque texels multiply the target; blocks only
	blitLayer                  // blitOver on any target; blocks only
	tintLayer                  // tintOver on any target
	anyBlend                   // tinted texels, with the job's blend and on any target; spans only
)

// A source is where the texels of spans come from.
type source uint8

const (
	fromRows    source = iota // they are in colors, each span's srcStride after the last one's
	fromNearest               // they are sampled from src
	fromLinear                // likewise, bilinearly
	fromShading               // they are the shading's colours
)

// A job is one call of a unit. Each image in it needs room for the overrun.
type job struct {
	kernel    kernel
	dst, src  []Pixel
	dstStride int32
	srcStride int32

	// Blocks are the Box, Source and Color of commands.
	commands []Command
	last     *Command // of them
	straight []Pixel  // for blitLayer: the texels of src before they were premultiplied
	sparse   bool     // see Texture

	// A fill takes the first texel of each span as its colour.
	spans  []Span
	color  Pixel // the tint
	source source
	shades bool // the shading tints the texels, in place

	// Unless the source is fromRows, these are scratch memory for batch spans at a time.
	colors, weights []Pixel
	batch           int

	// The axes start at the pixel (0, 0) of the target. The mapping is in the units of the
	// limits: texels for fromNearest, and for fromLinear sixteenths from the first one's centre.
	mapping    Mapping
	uMax, vMax int32
	shading    Shading

	// These are for anyBlend.
	blend Blend
	tints bool // the colour is not white
	solid bool
}
