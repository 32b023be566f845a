//go:build !(amd64 || arm64 || wasm) || purego

package raster

// runKernel applies k to w by h pixels. The rows of dst and of src start stride
// pixels apart. A fill does not look at src, but needs w pixels there.
func runKernel(k kernel, dst []Pixel, dstStride int, src []Pixel, srcStride, w, h int, color Pixel) {
	runPortable(k, dst, dstStride, src, srcStride, w, h, color)
}
