//go:build !amd64 || purego

package raster

// runMapped reports that this machine cannot sample and blend in one pass.
func runMapped(kernel, []Pixel, int, []Span, *Command, *Mapping) bool { return false }
