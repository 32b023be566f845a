//go:build !(amd64 || wasm) || purego

package raster

// These machines have no kernels that take a run of commands, or a list of spans.

func runBatch(kernel, *Image, []Pixel, int, bool, []Command) bool { return false }

func runMapped(kernel, []Pixel, int, []Span, *Command, *Mapping) bool { return false }
