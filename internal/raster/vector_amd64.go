//go:build !purego

package raster

import "golang.org/x/sys/cpu"

func vectorUnits() (all []unit) {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return nil
	}
	// The processors from before VBMI2 slow their clocks down to run AVX-512.
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI2 {
		all = append(all, unit{"AVX-512", blocksAVX512, spansAVX512})
	}
	return append(all, unit{"AVX2", blocksAVX2, spansAVX2})
}

func blocksAVX2(j *job)
func spansAVX2(j *job)
func blocksAVX512(j *job)
func spansAVX512(j *job)
