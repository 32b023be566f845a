package main

import "encoding/binary"

// A vector is usually pixels. Shuffles and narrowings act on each 16 bytes by themselves.
type vector struct{ *value }

// A mask picks lanes of vectors.
type mask struct{ *value }

// An op is an instruction, as each machine spells it. One with no spelling for a machine is either
// not used there, or a special case in that machine's file.
type op struct {
	amd64    string
	arm64    string
	neon     uint32 // its encoding with all registers 0, since Go's assembler lacks most
	wasm     uint32
	commutes bool
	shifts   int // the size in bits of the lanes that it shifts by n
}

// The number in a name is the size of a lane in bits. Integers have no sign, unless a comment says so.
var (
	and = &op{amd64: "VPAND", arm64: "AND", neon: 0x4E201C00, wasm: 78, commutes: true}
	or  = &op{amd64: "VPOR", arm64: "ORR", neon: 0x4EA01C00, wasm: 80, commutes: true}
	xor = &op{amd64: "VPXOR", arm64: "EOR", neon: 0x6E201C00, wasm: 81, commutes: true}

	add8        = &op{amd64: "VPADDB", arm64: "ADD.16B", neon: 0x4E208400, wasm: 110, commutes: true}
	addClamped8 = &op{amd64: "VPADDUSB", arm64: "UQADD.16B", neon: 0x6E200C00, wasm: 112, commutes: true}
	subClamped8 = &op{amd64: "VPSUBUSB", arm64: "UQSUB.16B", neon: 0x6E202C00, wasm: 115}
	min8        = &op{amd64: "VPMINUB", arm64: "UMIN.16B", neon: 0x6E206C00, wasm: 119, commutes: true}
	max8        = &op{amd64: "VPMAXUB", arm64: "UMAX.16B", neon: 0x6E206400, wasm: 121, commutes: true}
	shuffle8    = &op{amd64: "VPSHUFB", arm64: "TBL.16B", neon: 0x4E000000, wasm: 14}
	highBytes   = &op{arm64: "TRN2.16B", neon: 0x4E006800} // of a's words and of b's, by turns
	weighPairs  = &op{amd64: "VPMADDUBSW"}                 // adds each two bytes of a, times those of b

	add16        = &op{amd64: "VPADDW", arm64: "ADD.8H", neon: 0x4E608400, wasm: 142, commutes: true}
	sub16        = &op{amd64: "VPSUBW", arm64: "SUB.8H", neon: 0x6E608400, wasm: 145}
	subClamped16 = &op{arm64: "UQSUB.8H", neon: 0x6E602C00, wasm: 147}
	mul16        = &op{amd64: "VPMULLW", arm64: "MUL.8H", neon: 0x4E609C00, wasm: 149, commutes: true}
	mulHigh16    = &op{amd64: "VPMULHUW", commutes: true}
	mean16       = &op{arm64: "URHADD.8H", neon: 0x6E601400, wasm: 155} // rounded up
	left16       = &op{amd64: "VPSLLW", arm64: "SHL.8H", neon: 0x4F005400, wasm: 139, shifts: 16}
	right16      = &op{amd64: "VPSRLW", arm64: "USHR.8H", neon: 0x6F000400, wasm: 141, shifts: 16}
	narrow16     = &op{amd64: "VPACKUSWB", arm64: "SQXTUN.8B", neon: 0x2E212800, wasm: 102} // a and b, signed, to 0..255

	add32     = &op{amd64: "VPADDD", arm64: "ADD.4S", neon: 0x4EA08400, wasm: 174, commutes: true}
	mul32     = &op{amd64: "VPMULLD", arm64: "MUL.4S", neon: 0x4EA09C00, wasm: 181, commutes: true}
	min32     = &op{amd64: "VPMINSD", arm64: "SMIN.4S", neon: 0x4EA06C00, wasm: 182, commutes: true} // signed
	max32     = &op{amd64: "VPMAXSD", arm64: "SMAX.4S", neon: 0x4EA06400, wasm: 184, commutes: true} // signed
	greater32 = &op{amd64: "VPCMPGTD", arm64: "CMGT.4S", neon: 0x4EA03400, wasm: 59}                 // signed
	left32    = &op{amd64: "VPSLLD", arm64: "SHL.4S", neon: 0x4F005400, wasm: 171, shifts: 32}
	right32   = &op{amd64: "VPSRLD", arm64: "USHR.4S", neon: 0x6F000400, wasm: 173, shifts: 32}
	narrow32  = &op{amd64: "VPACKSSDW", arm64: "SQXTN.4H", neon: 0x0E614800, wasm: 133} // a and b, signed, clamped
	permute32 = &op{amd64: "VPERMD"}                                                    // the lanes of b that a names, across the whole vector
	even32    = &op{amd64: "VSHUFPS $0x88,", arm64: "UZP1.4S", neon: 0x4E801800}        // of a, then of b
	odd32     = &op{amd64: "VSHUFPS $0xDD,", arm64: "UZP2.4S", neon: 0x4E805800}

	add64 = &op{amd64: "VPADDQ", arm64: "ADD.2D", neon: 0x4EE08400, wasm: 206, commutes: true}

	toFloat     = &op{amd64: "VCVTDQ2PS", arm64: "SCVTF.4S", neon: 0x4E21D800, wasm: 250}
	truncate    = &op{amd64: "VCVTTPS2DQ", arm64: "FCVTZS.4S", neon: 0x4EA1B800}
	floor       = &op{wasm: 104}
	addFloat    = &op{arm64: "FADD.4S", neon: 0x4E20D400, wasm: 228, commutes: true}
	mulFloat    = &op{arm64: "FMUL.4S", neon: 0x6E20DC00, wasm: 230, commutes: true}
	mulAddFloat = &op{} // x86 only
	divFloat    = &op{amd64: "VDIVPS", arm64: "FDIV.4S", neon: 0x6E20FC00, wasm: 231}

	move, constantBytes   = &op{}, &op{}
	pick                  = &op{} // lanes of n bytes: by a mask, from b if it is set and else from c
	splat                 = &op{} // the low n bytes of a scalar
	load, store           = &op{}, &op{}
	loadSplat, loadLane   = &op{}, &op{} // of n bytes; loadLane puts them in the lane args[1] of args[0]
	loadHalves, storeHalf = &op{}, &op{} // AVX-512 only: see loadRows and storeRows
)

// apply returns o of some vectors.
func (p *program) apply(o *op, operands ...vector) vector {
	f := formula{op: o}
	for i, v := range operands {
		f.args[i] = v.value
	}
	return vector{p.compute(vectorClass, f)}
}

func (p *program) shift(o *op, v vector, bits int) vector {
	return vector{p.compute(vectorClass, formula{op: o, args: [3]*value{v.value}, n: bits})}
}

// repeated returns a vector's worth of a pattern of bytes.
func (m machine) repeated(pattern []byte) []byte {
	all := make([]byte, m.bytes())
	for i := range all {
		all[i] = pattern[i%len(pattern)]
	}
	return all
}

// constant returns the vector that repeats a pattern of bytes.
func (p *program) constant(pattern ...byte) vector {
	return vector{p.compute(vectorClass, formula{op: constantBytes, bytes: string(p.repeated(pattern))})}
}

func (p *program) constant16(n uint16) vector { return p.constant(byte(n), byte(n>>8)) }

func (p *program) constant32(lanes ...uint32) vector {
	var pattern []byte
	for _, n := range lanes {
		pattern = binary.LittleEndian.AppendUint32(pattern, n)
	}
	return p.constant(pattern...)
}

// none is the index that makes a byte of a shuffle 0.
const none = 0x80

// shuffle returns the bytes of v with the 16 given indices.
func (p *program) shuffle(v vector, indices ...byte) vector {
	return p.apply(shuffle8, v, p.constant(indices...))
}

// swizzle is a shuffle within each pixel.
func (p *program) swizzle(v vector, indices ...byte) vector {
	var all []byte
	for pixel := range byte(4) {
		for _, i := range indices {
			all = append(all, i+pixelBytes*pixel) // none stays too great
		}
	}
	return p.shuffle(v, all...)
}

// reversed returns the pixels of v from the last to the first.
func (p *program) reversed(v vector) vector {
	if !p.isX86() {
		return p.shuffle(v, 12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3)
	}
	lanes := make([]uint32, p.lanes())
	for i := range lanes {
		lanes[i] = uint32(len(lanes) - 1 - i)
	}
	return p.apply(permute32, p.constant32(lanes...), v)
}

func (m machine) maskClass() class {
	if m == avx512 {
		return maskClass
	}
	return vectorClass
}

// greater returns the lanes of 32 bits in which a is greater than b.
func (p *program) greater(a, b vector) mask {
	return mask{p.compute(p.maskClass(), formula{op: greater32, args: [3]*value{a.value, b.value}})}
}

// choose returns the pixels of yes that m picks, and the others of no.
func (p *program) choose(m mask, yes, no vector) vector {
	return vector{p.compute(vectorClass, formula{op: pick, args: [3]*value{m.value, yes.value, no.value}, n: pixelBytes})}
}

// joinBytes returns words with the low bytes of low and the high bytes of high.
func (p *program) joinBytes(low, high vector) vector {
	if !p.isX86() {
		return p.apply(or, p.apply(and, low, p.constant16(0x00FF)), p.apply(and, high, p.constant16(0xFF00)))
	}
	pattern := []byte{0xFF, 0}
	if p.machine == avx512 {
		pattern = []byte{0b01010101}
	}
	m := p.compute(p.maskClass(), formula{op: constantBytes, bytes: string(p.repeated(pattern))})
	return vector{p.compute(vectorClass, formula{op: pick, args: [3]*value{m, low.value, high.value}, n: 1})}
}

// splat repeats the low bytes of s.
func (p *program) splat(s scalar, size int) vector {
	return vector{p.computeHere(vectorClass, formula{op: splat, args: [3]*value{s.value}, n: size})}
}

// uniform repeats a field of the job.
func (p *program) uniform(path string) vector {
	offset, size := p.raster.locate("job." + path)
	return vector{p.compute(vectorClass, formula{op: loadSplat, at: p.job.at().plus(offset), n: size})}
}

func (p *program) loadSplat(from address, size int) vector {
	return vector{p.computeHere(vectorClass, formula{op: loadSplat, at: from, n: size})}
}

// setLane loads one lane of v, which loadSplat has just made.
func (p *program) setLane(v vector, lane int, from address, size int) {
	f := formula{op: loadLane, args: [3]*value{v.value, number(lane).value}, at: from, n: size}
	if p.machine == avx512 {
		bits := make([]byte, p.bytes())
		for i := range size {
			bits[lane*size+i] = 0xFF
		}
		f.args[2] = p.constant(bits...).value
	}
	p.do(f, v.value)
}

func (p *program) load(from address) vector {
	return vector{p.computeHere(vectorClass, formula{op: load, at: from})}
}

func (p *program) store(to address, v vector) {
	p.do(formula{op: store, args: [3]*value{v.value}, at: to}, nil)
}

// loadRows loads half a vector from first, and the other half from a distance further on.
func (p *program) loadRows(first, distance scalar) vector {
	return vector{p.computeHere(vectorClass, formula{op: loadHalves, at: first.indexed(distance, 1)})}
}

// storeRows undoes loadRows.
func (p *program) storeRows(first, distance scalar, v vector) {
	for half, to := range []address{first.at(), first.indexed(distance, 1)} {
		p.do(formula{op: storeHalf, args: [3]*value{v.value}, at: to, n: half}, nil)
	}
}

// firstBytes returns the pixels that are in the first n bytes of each row. A vector holds one row,
// or several of a width.
func (p *program) firstBytes(n scalar, width int) mask {
	offsets := make([]uint32, width)
	for i := range offsets {
		offsets[i] = uint32(pixelBytes * i)
	}
	return p.greater(p.splat(n, 4), p.constant32(offsets...))
}
