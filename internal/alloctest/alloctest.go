// Package alloctest measures the memory that one function allocates, for tests. It reads the
// runtime's memory profile, so what the rest of the process does meanwhile is not counted.
package alloctest

import (
	"reflect"
	"runtime"
	"slices"
	"sync"
)

// A Usage is an amount of memory, in bytes.
type Usage struct {
	Allocated int64 // in all
	Kept      int64 // still reachable after a garbage collection
}

// measuring is held during a measurement, since all of them share one profile.
var measuring sync.Mutex

// Measure calls f and returns the memory that f allocates. It leaves out the goroutines that f
// starts, and calls nested more than 30 deep, whose callers the profile does not record.
// If memory that an earlier f kept is freed meanwhile, Kept is less by that much.
func Measure(f func()) Usage {
	measuring.Lock()
	defer measuring.Unlock()
	before := totalUsage()
	profiled(f)
	after := totalUsage()
	return Usage{after.Allocated - before.Allocated, after.Kept - before.Kept}
}

// profiled calls f with every allocation noted in the profile. Its own frame marks their stacks.
//
//go:noinline
func profiled(f func()) {
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	f()
}

// isInProfiled reports whether a return address is in the function profiled.
func isInProfiled(pc uintptr) bool {
	return runtime.FuncForPC(pc-1).Entry() == reflect.ValueOf(profiled).Pointer()
}

// totalUsage returns the usage of all the calls of profiled so far.
func totalUsage() (total Usage) {
	runtime.GC() // brings the profile up to date
	var records []runtime.MemProfileRecord
	n, complete := runtime.MemProfile(nil, true)
	for !complete {
		records = make([]runtime.MemProfileRecord, 2*n) // the profile may grow meanwhile
		n, complete = runtime.MemProfile(records, true)
	}
	for _, r := range records[:n] {
		if slices.ContainsFunc(r.Stack(), isInProfiled) {
			total.Allocated += r.AllocBytes
			total.Kept += r.InUseBytes()
		}
	}
	return total
}
