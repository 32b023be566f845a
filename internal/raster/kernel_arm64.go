//go:build !purego

package raster

func runKernel(k kernel, dst []Pixel, dstStride int, src []Pixel, srcStride, w, h int, color Pixel) {
	if k == fillSet || k == blitSet { // Go's own copy is in NEON already
		runPortable(k, dst, dstStride, src, srcStride, w, h, color)
	} else {
		blockNEON(k, &dst[0], dstStride, &src[0], srcStride, w, h, color)
	}
}

//go:noescape
func blockNEON(k kernel, dst *Pixel, dstStride int, src *Pixel, srcStride, w, h int, color Pixel)
