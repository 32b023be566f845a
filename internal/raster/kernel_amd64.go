//go:build !purego

package raster

import "golang.org/x/sys/cpu"

//go:generate go run -C ../../tools/kernels . -out ../../internal/raster/kernel_amd64.s

func runKernel(k kernel, dst []Pixel, dstStride int, src []Pixel, srcStride, w, h int, color Pixel) {
	if cpu.X86.HasAVX2 {
		c := Command{Box: Box{X1: int16(w), Y1: int16(h)}, Color: color}
		blocksAVX2(k, false, &dst[0], dstStride, &src[0], srcStride, &c, &c)
	} else {
		runPortable(k, dst, dstStride, src, srcStride, w, h, color)
	}
}

// runBatch is runBlocks in one call. It reports whether the machine can.
func runBatch(k kernel, dst *Image, src []Pixel, srcStride int, sparse bool, run []Command) bool {
	if cpu.X86.HasAVX2 {
		blocksAVX2(k, sparse, &dst.Pix[0], dst.Width, &src[0], srcStride, &run[0], &run[len(run)-1])
	}
	return cpu.X86.HasAVX2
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
	if c.Sampling&Linear != 0 {
		shift, bias = 4, 8<<FracBits
	}
	t := c.Texture
	mappedAVX2(k, c.Sampling&Linear != 0, &dst[0], stride, &spans[0], len(spans), &t.Pix[t.offset(c.Source)], t.Width,
		(w-1)<<shift, m.U.at(c.Box, 0, 0)<<shift-bias, m.U.DX<<shift, m.U.DY<<shift,
		(h-1)<<shift, m.V.at(c.Box, 0, 0)<<shift-bias, m.V.DX<<shift, m.V.DY<<shift, c.Color)
	return true
}

// blocksAVX2 reads the Box, Source and Color of the commands from first to last. Its
// generator knows where in a Command they are.
//
//go:noescape
func blocksAVX2(k kernel, sparse bool, dst *Pixel, dstStride int, src *Pixel, srcStride int, first, last *Command)

//go:noescape
func mappedAVX2(k kernel, linear bool, dst *Pixel, dstStride int, spans *Span, n int, src *Pixel, srcStride,
	uMax int, u, udx, udy int64, vMax int, v, vdx, vdy int64, color Pixel)
