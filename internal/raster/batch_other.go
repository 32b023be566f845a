//go:build !amd64 || purego

package raster

// Only AVX2 has kernels that take a run of commands, or a list of spans.

func runBatch(kernel, *Image, []Pixel, int, bool, []Command) bool { return false }

func runMapped(kernel, []Pixel, int, []Span, *Command, *Mapping) bool { return false }
