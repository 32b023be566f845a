//go:build !purego

package raster

import (
	_ "embed"
	"syscall/js"
	"unsafe"
)

// Go's compiler emits no vector instructions for WebAssembly, so they are in a module of their
// own, which works in Go's memory. It is started from here and not by the page, so that any page
// with Go's wasm_exec.js gets it.
//
//go:embed vector.wasm
var vectorModule []byte

func vectorUnits() (all []unit) {
	// JavaScript throws, and so Go panics, if the browser has no SIMD or may not compile the module.
	defer func() { _ = recover() }()

	global := js.Global()
	wasm, code := global.Get("WebAssembly"), global.Get("Uint8Array").New(len(vectorModule))
	js.CopyBytesToJS(code, vectorModule)
	imports := global.Get("Object").New()
	imports.Set("go", runningInstance().Get("exports"))
	exports := wasm.Get("Instance").New(wasm.Get("Module").New(code), imports).Get("exports")
	exported := func(name string) func(*job) {
		f := exports.Get(name)
		// A job is on the heap, where nothing moves.
		return func(j *job) { f.Invoke(uintptr(unsafe.Pointer(j))) }
	}
	return []unit{{"SIMD", exported("blocks"), exported("spans")}}
}

// runningInstance returns the WebAssembly.Instance of this program. Only its Go object knows that,
// and syscall/js shows the object in one place: it calls a method of it to make a function.
func runningInstance() js.Value {
	const method = "_makeFuncWrapper"
	prototype := js.Global().Get("Go").Get("prototype")
	defer prototype.Set(method, prototype.Get(method))
	prototype.Set(method, js.Global().Get("Object").Get("prototype").Get("valueOf")) // which returns this
	goObject := js.FuncOf(nil)
	defer goObject.Release()
	return goObject.Get("_inst")
}
