package main

// A kernel stands for one of the kernels that internal/raster/job.go describes.
type kernel struct {
	name string // of its constant in job.go
	traits
}

// traits says which code is made for a kernel.
type traits int

const (
	forBlocks traits = 1 << iota
	forSpans
	unrolled     // it has loops of its own for blocks of the commonest widths
	skipsHidden  // in a sparse texture, it looks for transparent texels
	copiesOpaque // in a sparse texture, it copies opaque texels to the target
	tintsOpaque  // in a sparse texture, it tints opaque texels and copies them
	takesColor   // along spans, it finds a colour in the buffer and no texels
	mixesAhead   // it needs the result of anyBlend

	forBoth = forBlocks | forSpans
)

func (t traits) has(trait traits) bool { return t&trait != 0 }

var kernels = []kernel{
	{"fillSet", forBoth | takesColor},
	{"fillOver", forBoth | takesColor},
	{"fillAdd", forBoth | takesColor},
	{"blitSet", forBoth | unrolled},
	{"blitOver", forBlocks | unrolled | skipsHidden | copiesOpaque},
	{"blitAdd", forBlocks},
	{"blitLayer", forBlocks | unrolled | skipsHidden | copiesOpaque},
	{"blitMultiply", forBlocks},
	{"tintSet", forBoth},
	{"tintOver", forBoth | unrolled | skipsHidden | tintsOpaque},
	{"tintAdd", forBoth | unrolled},
	{"tintLayer", forBoth | skipsHidden | tintsOpaque},
	{"maskOver", forBlocks | unrolled | skipsHidden},
	{"maskAdd", forBlocks},
	{"plainOver", forBoth | skipsHidden | copiesOpaque},
	{"anyBlend", forSpans},
	{"anyLayer", forSpans | mixesAhead},
}

// withKernel runs body for the job's kernel. Code is made only for the kernels that have the trait.
func (p *program) withKernel(trait traits, body func(kernel)) {
	var cases []switchCase
	for _, k := range kernels {
		if k.has(trait) {
			cases = append(cases, switchCase{k.name, func() { body(k) }})
		}
	}
	p.switchOn("kernel", cases...)
}
