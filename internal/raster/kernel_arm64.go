//go:build !purego

package raster

func runKernel(k kernel, dst []Pixel, dstStride int, src []Pixel, srcStride, w, h int, color Pixel) {
	blockNEON(k, &dst[0], dstStride, &src[0], srcStride, w, h, color)
}

// blockNEON needs a block of at least one pixel. It reads and writes whole vectors
// of eight, so both images need room for the overrun.
//
//go:noescape
func blockNEON(k kernel, dst *Pixel, dstStride int, src *Pixel, srcStride, w, h int, color Pixel)
