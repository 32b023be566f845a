//go:build !purego

package raster

func vectorUnits() []unit { return []unit{{"NEON", blocksNEON, spansNEON}} }

func blocksNEON(j *job)
func spansNEON(j *job)
