package raster

//go:generate go run -C ../../tools/kernels . ../../internal/raster

// A unit is the code that does jobs with one instruction set. All units give the same bytes as the
// reference renderer. The vector units come from tools/kernels, which reads the declarations in this file.
type unit struct {
	name   string
	blocks func(*job) // draws the job's commands
	spans  func(*job) // draws its spans
}

// units is those that can run here, with the fastest first.
var units = append(vectorUnits(), unit{"portable", blocksPortable, spansPortable})

// A kernel is one way of combining the target with a colour, or with texels. Every pixel of the
// target must be opaque, unless the kernel's name ends in Set or Layer.
type kernel uint8

const (
	fillSet      kernel = iota // the colour replaces the target
	fillOver                   // an ordinary blend of the colour
	fillAdd                    // an additive blend of the colour
	blitSet                    // the texels replace the target
	blitOver                   // an ordinary blend of premultiplied texels; for blocks only
	blitAdd                    // an additive blend of premultiplied texels; for blocks only
	blitLayer                  // blitOver for any target
	blitMultiply               // opaque texels multiply the target; for blocks only
	tintSet                    // opaque texels, tinted by an opaque colour, replace the target
	tintOver                   // an ordinary blend of straight texels, tinted by the colour
	tintAdd                    // an additive blend of straight texels, tinted by the colour
	tintLayer                  // tintOver for any target
	maskOver                   // tintOver for a texture that is a mask; for blocks only
	maskAdd                    // tintAdd for a texture that is a mask; for blocks only
	plainOver                  // tintOver with white
	anyBlend                   // straight texels, with the job's blend; for spans only
	anyLayer                   // anyBlend for any target
)

func (k kernel) fills() bool { return k < blitSet }

func (k kernel) takesAnyBlend() bool { return k >= anyBlend }

// A source is where the texels of spans come from.
type source uint8

const (
	fromBuffer       source = iota // they are in the buffer already, and there is one span
	fromRows                       // they are copied from src, whose first texel goes to the origin
	fromRowsMirrored               // as fromRows, and then each span is reversed
	fromRowsMoved                  // as fromRows, but each is mixed with those on its right and below
	fromNearest                    // they are sampled from src
	fromLinear                     // they are sampled from src bilinearly
	fromShading                    // they are the shading's colours
)

// A job is one call of a unit. Each image and buffer in it needs room for the overrun after
// it, and the src of fromRowsMirrored needs that much before it.
type job struct {
	kernel               kernel
	dst, src             []Pixel
	dstStride, srcStride int32
	sparse               bool // see Texture

	// A block is the Box of a command. It is drawn with the command's Source and Color.
	commands []Command
	last     *Command // the last of commands
	straight []Pixel  // for blitLayer: the texels of src before they were premultiplied

	// The texels of spans go through the buffer, a batch of spans at a time. A fill finds the colour
	// of each span there instead, srcStride after that of the last.
	spans         []Span
	buffer, spare []Pixel
	batch         int
	source        source
	origin        struct{ X, Y int32 }
	moved         struct{ U, V uint16 } // for fromRowsMoved: the weights of the right and the lower texels, in 16ths

	// The axes start at the pixel (0, 0) of the target. The mapping is in the units of the
	// limits: texels for fromNearest, and for fromLinear sixteenths from the first one's centre.
	mapping    Mapping
	uMax, vMax int32
	shading    Shading

	// In the buffer, texels may be tinted by the shading and by the tint, and then get the blend's
	// flash. The kernel comes last.
	shades, tints bool
	tint          Pixel
	blend         Blend
	color         Pixel // the tint of the kernels whose names start with tint
}
