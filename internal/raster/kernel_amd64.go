//go:build !purego

package raster

import "golang.org/x/sys/cpu"

//go:generate go run -C ../../tools/kernels . -out ../../internal/raster/kernel_amd64.s

func runKernel(k kernel, dst []Pixel, dstStride int, src []Pixel, srcStride, w, h int, color Pixel) {
	if cpu.X86.HasAVX2 {
		blockAVX2(k, &dst[0], dstStride, &src[0], srcStride, w, h, color)
	} else {
		runPortable(k, dst, dstStride, src, srcStride, w, h, color)
	}
}

// runMapped samples c's texture and applies k, which is blitSet, tintOver or
// tintAdd, to the spans of dst in one pass. It reports whether the machine can.
func runMapped(k kernel, dst []Pixel, stride int, spans []Span, c *Command, m *Mapping) bool {
	if !cpu.X86.HasAVX2 {
		return false
	}
	w, h := c.Source.Size()
	// The kernel finds its position in the high half of a 64-bit lane: in texels
	// for the nearest filter, and in sixteenths from the first centre for the other.
	shift, bias := 0, int64(0)
	if c.Linear {
		shift, bias = 4, 8<<FracBits
	}
	t := c.Texture
	mappedAVX2(k, c.Linear, &dst[0], stride, &spans[0], len(spans), &t.Pix[t.offset(c.Source)], t.Width,
		(w-1)<<shift, m.U.at(c.Box, 0, 0)<<shift-bias, m.U.DX<<shift, m.U.DY<<shift,
		(h-1)<<shift, m.V.at(c.Box, 0, 0)<<shift-bias, m.V.DX<<shift, m.V.DY<<shift, c.Color)
	return true
}

//go:noescape
func blockAVX2(k kernel, dst *Pixel, dstStride int, src *Pixel, srcStride, w, h int, color Pixel)

//go:noescape
func mappedAVX2(k kernel, linear bool, dst *Pixel, dstStride int, spans *Span, n int, src *Pixel, srcStride,
	uMax int, u, udx, udy int64, vMax int, v, vdx, vdy int64, color Pixel)
