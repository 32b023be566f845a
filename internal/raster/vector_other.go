//go:build !(amd64 || arm64 || js) || purego

package raster

func vectorUnits() []unit { return nil }
