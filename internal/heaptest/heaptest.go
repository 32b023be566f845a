// Package heaptest measures the memory of the whole process, for benchmarks.
package heaptest

import "runtime"

// Live collects the garbage, and returns the bytes that are still in use.
func Live() int64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&m)
	return int64(m.HeapAlloc)
}
