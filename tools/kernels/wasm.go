package main

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// The module works in Go's memory, which it imports as go.mem. So it must have no data and no stack
// of its own. Its scalars are of 64 bits, as Go's are, and are cut to 32 to make an address.

// The types and instructions of WebAssembly that are not in an op.
const (
	wasmI32, wasmI64, wasmV128, wasmFunc, wasmNoResult = 0x7F, 0x7E, 0x7B, 0x60, 0x40

	wasmBlock, wasmLoop, wasmEnd, wasmBr, wasmBrIf = 0x02, 0x03, 0x0B, 0x0C, 0x0D
	wasmLocalGet, wasmLocalSet                     = 0x20, 0x21
	wasmI32Const, wasmI64Const                     = 0x41, 0x42
	wasmI32Eqz, wasmI32Add, wasmI32Shl             = 0x45, 0x6A, 0x74
	wasmI64Eq, wasmI64Ne, wasmI64LtS, wasmI64GeS   = 0x51, 0x52, 0x53, 0x59
	wasmWrapI64, wasmExtendI32U                    = 0xA7, 0xAD

	// These come after wasmVector.
	wasmVector                            = 0xFD
	wasmLoad, wasmStore, wasmConst        = 0, 11, 12
	wasmShuffle, wasmSplat32, wasmSplat64 = 13, 17, 18
	wasmBitselect, wasmAnyTrue            = 82, 83
)

// The instructions that load, by the number of bytes.
var (
	wasmLoadScalar = map[int]byte{1: 0x31, 2: 0x33, 4: 0x35, 8: 0x29}
	wasmLoadSplat  = map[int]uint32{4: 9, 8: 10}
	wasmLoadLane   = map[int]uint32{4: 86, 8: 87}
)

// wasmModule returns a module that exports the functions. Each takes the address of a job.
func wasmModule(functions []function) []byte {
	const typeSection, importSection, functionSection, exportSection, codeSection = 1, 2, 3, 7, 10
	const exportsFunction, importsMemory, noMaximum = 0, 2, 0
	var types, exports, bodies [][]byte
	for i, f := range functions {
		types = append(types, []byte{0})
		exports = append(exports, append(sized([]byte(f.name)), exportsFunction, byte(i)))
		bodies = append(bodies, sized(wasmBody(&f)))
	}
	section := func(id byte, items ...[]byte) []byte {
		return append([]byte{id}, sized(append(unsigned(len(items)), slices.Concat(items...)...))...)
	}
	return slices.Concat(
		[]byte("\x00asm\x01\x00\x00\x00"),
		section(typeSection, []byte{wasmFunc, 1, wasmI32, 0}),
		section(importSection, slices.Concat(sized([]byte("go")), sized([]byte("mem")), []byte{importsMemory, noMaximum, 0})),
		section(functionSection, types...),
		section(exportSection, exports...),
		section(codeSection, bodies...),
	)
}

// unsigned and signed return n in LEB128.
func unsigned(n int) []byte { return binary.AppendUvarint(nil, uint64(n)) }

func signed(n int) []byte {
	if -64 <= n && n < 64 {
		return []byte{byte(n) & 0x7F}
	}
	return append([]byte{byte(n) | 0x80}, signed(n>>7)...)
}

func sized(data []byte) []byte { return append(unsigned(len(data)), data...) }

// The locals of a function are its argument and then these. Sharing them as registers are shared
// makes the module smaller.
const wasmScalars, wasmVectors = 20, 64

// A wasm writes a function for WebAssembly.
type wasm struct {
	code   []byte
	places map[*value]place
	open   []*scope
}

func wasmBody(f *function) []byte {
	var w wasm
	w.places, _ = f.allocate(map[class]int{scalarClass: wasmScalars, vectorClass: wasmVectors})
	w.emit(2, wasmScalars, wasmI64, wasmVectors, wasmV128)
	w.emit(wasmLocalGet, 0, wasmExtendI32U, wasmLocalSet, w.local(f.job))
	for _, s := range f.steps {
		switch {
		case s.to != nil:
			w.flow(s)
		case s.op == store:
			w.access(wasmStore, s.at, s.args[0])
		default:
			w.push(s)
			w.emit(wasmLocalSet, w.local(s.result))
		}
	}
	return append(w.code, wasmEnd)
}

func (w *wasm) emit(code ...byte) { w.code = append(w.code, code...) }

func (w *wasm) vector(opcode uint32) { w.emit(append([]byte{wasmVector}, unsigned(int(opcode))...)...) }

func (w *wasm) local(v *value) byte {
	if v.class == scalarClass {
		return byte(1 + w.places[v].number)
	}
	return byte(1 + wasmScalars + w.places[v].number)
}

// get pushes the values that are not nil.
func (w *wasm) get(values ...*value) {
	for _, v := range values {
		switch {
		case v == nil:
		case v.isLiteral():
			w.emit(wasmI64Const)
			w.emit(signed(v.literal)...)
		default:
			w.emit(wasmLocalGet, w.local(v))
		}
	}
}

// pointer pushes an address, but for its offset.
func (w *wasm) pointer(at address) {
	w.get(at.base)
	w.emit(wasmWrapI64)
	if at.index == nil {
		return
	}
	w.get(at.index)
	w.emit(wasmWrapI64)
	if at.scale > 1 {
		w.emit(wasmI32Const, byte(bits.TrailingZeros(uint(at.scale))), wasmI32Shl)
	}
	w.emit(wasmI32Add)
}

// offset ends an instruction that uses memory. It promises no alignment.
func (w *wasm) offset(at address) { w.emit(append([]byte{0}, unsigned(at.offset)...)...) }

// access emits a vector's load or store. The operand may be nil.
func (w *wasm) access(opcode uint32, at address, operand *value) {
	w.pointer(at)
	w.get(operand)
	w.vector(opcode)
	w.offset(at)
}

func (w *wasm) flow(s *step) {
	switch s.op {
	case begin:
		w.open = append(w.open, s.to)
		w.emit(map[bool]byte{false: wasmBlock, true: wasmLoop}[s.to.loops], wasmNoResult)
		return
	case end:
		w.open = w.open[:len(w.open)-1]
		w.emit(wasmEnd)
		return
	case jump:
		w.emit(wasmBr)
	case ifDisjoint, ifNotDisjoint:
		w.get(s.args[:]...)
		w.vector(and.wasm)
		w.vector(wasmAnyTrue)
		if s.op == ifDisjoint {
			w.emit(wasmI32Eqz)
		}
		w.emit(wasmBrIf)
	default:
		w.get(s.args[:]...)
		w.emit(map[*op]byte{ifLess: wasmI64LtS, ifNotLess: wasmI64GeS, ifEqual: wasmI64Eq, ifNotEqual: wasmI64Ne}[s.op], wasmBrIf)
	}
	w.emit(byte(len(w.open) - 1 - slices.Index(w.open, s.to)))
}

// push pushes the result of s.
func (w *wasm) push(s *step) {
	x, y, z := s.args[0], s.args[1], s.args[2]
	switch s.op {
	case move:
		w.get(x)
	case plus, minus, times, masked, shifted:
		w.get(x, y)
		w.emit(byte(s.op.wasm))
	case loadScalar:
		w.pointer(s.at)
		w.emit(wasmLoadScalar[s.n])
		w.offset(s.at)
	case constantBytes:
		w.vector(wasmConst)
		w.emit([]byte(s.bytes)...)
	case load:
		w.access(wasmLoad, s.at, nil)
	case loadSplat:
		w.access(wasmLoadSplat[s.n], s.at, nil)
	case loadLane:
		w.access(wasmLoadLane[s.n], s.at, x)
		w.emit(byte(y.literal))
	case splat:
		if w.get(x); s.n == 4 {
			w.emit(wasmWrapI64)
			w.vector(wasmSplat32)
		} else {
			w.vector(wasmSplat64)
		}
	case pick:
		w.get(y, z, x)
		w.vector(wasmBitselect)
	case even32, odd32:
		w.get(x, y)
		w.vector(wasmShuffle)
		for first := map[*op]byte{even32: 0, odd32: 4}[s.op]; first < 32; first += 8 {
			w.emit(first, first+1, first+2, first+3)
		}
	default:
		if w.get(x, y); s.op.shifts != 0 {
			w.emit(wasmI32Const, byte(s.n))
		}
		w.vector(s.op.wasm)
	}
}
