package main

import "math/bits"

// A scalar is an integer or an address.
type scalar struct{ *value }

var (
	plus       = &op{amd64: "ADDQ", arm64: "ADD", wasm: 0x7C, commutes: true}
	minus      = &op{amd64: "SUBQ", arm64: "SUB", wasm: 0x7D}
	times      = &op{amd64: "IMULQ", arm64: "MUL", wasm: 0x7E, commutes: true}
	masked     = &op{amd64: "ANDQ", arm64: "AND", wasm: 0x83, commutes: true}
	shifted    = &op{amd64: "SHLQ", arm64: "LSL", wasm: 0x86}
	loadScalar = &op{} // of n bytes, with no sign
	prefetch   = &op{}
)

func number(n int) scalar { return scalar{&value{literal: n}} }

// at returns the address that s holds.
func (s scalar) at() address { return address{base: s.value} }

// indexed returns the address of item i, of those of a size that start at s.
func (s scalar) indexed(i scalar, size int) address {
	return address{base: s.value, index: i.value, scale: size}
}

// Scalars are worked out where they are asked for, since amd64 has too few registers to keep them.
func (p *program) scalarOp(o *op, a, b scalar) scalar {
	return scalar{p.computeHere(scalarClass, formula{op: o, args: [3]*value{a.value, b.value}})}
}

func (p *program) plus(a, b scalar) scalar       { return p.scalarOp(plus, a, b) }
func (p *program) minus(a, b scalar) scalar      { return p.scalarOp(minus, a, b) }
func (p *program) times(a, b scalar) scalar      { return p.scalarOp(times, a, b) }
func (p *program) masked(a scalar, n int) scalar { return p.scalarOp(masked, a, number(n)) }

// scaled multiplies a by a power of two.
func (p *program) scaled(a scalar, n int) scalar {
	return p.scalarOp(shifted, a, number(bits.TrailingZeros(uint(n))))
}

func (p *program) loadScalar(from address, size int) scalar {
	return scalar{p.computeHere(scalarClass, formula{op: loadScalar, at: from, n: size})}
}

// field loads a field of the struct at base. A field of under eight bytes must not be negative.
func (p *program) field(base scalar, path string) scalar {
	offset, size := p.raster.locate(path)
	return p.loadScalar(base.at().plus(offset), size)
}

// jobField loads a field of the job.
func (p *program) jobField(path string) scalar { return p.field(p.job, "job."+path) }

// bytesOf returns the size of some items of a type.
func (p *program) bytesOf(count scalar, typeName string) scalar {
	return p.times(count, p.variable(number(p.raster.sizeOf(typeName))))
}

// variable returns a variable that starts as a copy of first.
func (p *program) variable(first scalar) scalar { return scalar{p.newVariable(first.value)} }

func (p *program) advance(v, by scalar) { p.set(v.value, p.plus(v, by).value) }

// prefetch asks for the line of cache at an address, which need not be valid.
func (p *program) prefetch(a address) { p.do(formula{op: prefetch, at: a}, nil) }
