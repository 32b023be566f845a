package main

import (
	"fmt"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A mapped emits the loops that sample a texture along spans and blend the result.
type mapped struct {
	scratch operand.Mem // the next free 32 bytes of an aligned part of the stack

	src, below reg.Register // the first texel, and the one under it
	u, v       *axis
	rowWeights operand.Op  // makes an index of a pair of words x, y
	indices    operand.Mem // of eight texels
}

// An axis is one texture coordinate of eight pixels. It has 64 bits for each, so that
// stepping is as exact as in the reference.
type axis struct {
	name                string
	low, high           vector // of the pixels 0, 1, 4, 5 and 2, 3, 6, 7
	lowLanes, highLanes operand.Op
	step, limit         operand.Op
}

const scratchVectors = 24

func mappedFunction() {
	asm.TEXT("mappedAVX2", 0, `func(k uint8, linear bool, dst *uint32, dstStride int, spans *int32, n int, src *uint32,
		srcStride, uMax int, u, udx, udy int64, vMax int, v, vdx, vdy int64, color uint32)`)
	aligned := asm.GP64()
	asm.LEAQ(asm.AllocLocal(32*(scratchVectors+1)).Offset(31), aligned)
	asm.ANDQ(operand.I8(-32), aligned)
	m := &mapped{scratch: operand.Mem{Base: aligned}, src: argument("src"), below: inBytes("srcStride")}
	asm.ADDQ(m.src, m.below)
	m.u, m.v, m.indices = m.newAxis("u"), m.newAxis("v"), m.reserve()
	stride := op(asm.VPSLLD, operand.U8(16), everywhere(argument("srcStride")))
	m.rowWeights = m.keep(or(op(asm.VPSRLD, operand.U8(16), load(wordOnes)), stride))

	kernels := []kernel{tintOver, tintAdd, blitSet}
	asm.CMPB(inMemory("linear"), operand.U8(0))
	asm.JNE(operand.LabelRef("linear"))
	dispatch("nearest_", kernels...)
	asm.Label("linear")
	dispatch("linear_", kernels...)
	for _, k := range kernels {
		m.spans(fmt.Sprint("nearest_", k), k, m.nearest)
		m.spans(fmt.Sprint("linear_", k), k, m.bilinear)
	}
}

func (m *mapped) reserve() operand.Mem {
	slot := m.scratch
	if m.scratch = slot.Offset(32); m.scratch.Disp > 32*scratchVectors {
		panic("out of scratch memory")
	}
	return slot
}

// keep moves a vector to the stack, since the samplers need most of the registers.
func (m *mapped) keep(v vector) operand.Op {
	slot := m.reserve()
	asm.VMOVDQU(v, slot)
	return slot
}

func (m *mapped) newAxis(name string) *axis {
	dx := everywhere64(argument(name + "dx"))
	times := func(log2 uint8) vector { return op(asm.VPSLLQ, operand.U8(log2), dx) }
	only := func(dwords uint8, v vector) vector {
		result := asm.YMM()
		asm.VPBLENDD(operand.U8(dwords), v, xor(v, v), result)
		return result
	}
	lanes := op(asm.VPADDQ, only(0b11001100, dx), only(0b11110000, times(2)))
	return &axis{
		name: name, low: asm.YMM(), high: asm.YMM(),
		lowLanes: m.keep(lanes), highLanes: m.keep(op(asm.VPADDQ, times(1), lanes)),
		step: m.keep(times(3)), limit: m.keep(everywhere(argument(name + "Max"))),
	}
}

// start sets a to its values at the pixel (x, y) and the seven after it.
func (a *axis) start(x, y reg.Register) {
	across, down := argument(a.name+"dx"), argument(a.name+"dy")
	asm.IMULQ(x, across)
	asm.IMULQ(y, down)
	asm.ADDQ(inMemory(a.name), across)
	asm.ADDQ(down, across)
	first := everywhere64(across)
	asm.VPADDQ(a.lowLanes, first, a.low)
	asm.VPADDQ(a.highLanes, first, a.high)
}

// next returns the whole part of a for eight pixels, clamped, and moves on.
func (a *axis) next() vector {
	whole := op(asm.VSHUFPS, operand.U8(0b11011101), a.high, a.low)
	asm.VPADDQ(a.step, a.low, a.low)
	asm.VPADDQ(a.step, a.high, a.high)
	return op(asm.VPMINSD, a.limit, op(asm.VPMAXSD, xor(whole, whole), whole))
}

func (m *mapped) spans(name string, k kernel, sample func() vector) {
	label := func(suffix string) operand.LabelRef { return operand.LabelRef(name + suffix) }
	mark(label(""))
	b := newBlender(k)
	b.setColor(func() vector { return everywhere(asm.Load(asm.Param("color"), asm.GP32())) }, m.keep)
	span, count := argument("spans"), argument("n")

	mark(label("Span"))
	x, left, y, dst := asm.GP64(), asm.GP64(), asm.GP64(), asm.GP64()
	for i, field := range []reg.Register{x, left, y} {
		asm.MOVLQSX(operand.Mem{Base: span, Disp: 4 * i}, field)
	}
	m.u.start(x, y)
	m.v.start(x, y)
	asm.SUBQ(x, left)
	asm.SHLQ(operand.U8(2), left) // the bytes that are left of the span
	asm.IMULQ(inMemory("dstStride"), y)
	asm.ADDQ(x, y)
	asm.LEAQ(operand.Mem{Base: argument("dst"), Index: y, Scale: 4}, dst)

	mark(label("Vector"))
	at := operand.Mem{Base: dst}
	result := b.blend(sample, at)
	asm.CMPQ(left, operand.U8(32))
	asm.JLE(label("Tail"))
	asm.VMOVDQU(result, at)
	asm.ADDQ(operand.U8(32), dst)
	asm.SUBQ(operand.U8(32), left)
	asm.JMP(label("Vector"))

	mark(label("Tail"))
	asm.VMOVDQU(choose(tailMask(left), result, load(at)), at)
	asm.ADDQ(operand.U8(12), span)
	asm.DECQ(count)
	asm.JNE(label("Span"))
	leave()
}

// locate works out the indices of eight texels.
func (m *mapped) locate(x, y vector) {
	asm.VMOVDQU(op(asm.VPMADDWD, m.rowWeights, or(x, op(asm.VPSLLD, operand.U8(16), y))), m.indices)
}

// fetch fills a vector for each of rows with what lies at the indices of the given
// pixels. Broadcasts and blends are faster than a gather on most processors.
func (m *mapped) fetch(pixels []int, rows ...reg.Register) []vector {
	repeat, dwords := asm.VPBROADCASTD, 8/len(pixels)
	if dwords == 2 {
		repeat = asm.VPBROADCASTQ
	}
	vectors := make([]vector, len(rows))
	for lane, pixel := range pixels {
		index := asm.GP64()
		asm.MOVL(m.indices.Offset(4*pixel), index.As32())
		for i, row := range rows {
			texels := op(repeat, operand.Mem{Base: row, Index: index, Scale: 4})
			if lane == 0 {
				vectors[i] = texels
			} else {
				asm.VPBLENDD(operand.U8((1<<dwords-1)<<(dwords*lane)), texels, vectors[i], vectors[i])
			}
		}
	}
	return vectors
}

func (m *mapped) nearest() vector {
	m.locate(m.u.next(), m.v.next())
	return m.fetch([]int{0, 1, 2, 3, 4, 5, 6, 7}, m.src)[0]
}

func (m *mapped) bilinear() vector {
	ku, kv := m.u.next(), m.v.next()
	m.locate(op(asm.VPSRLD, operand.U8(4), ku), op(asm.VPSRLD, operand.U8(4), kv))
	// 255fu + 16 has the bytes 16-fu and fu, which weigh a texel and the next.
	across := op(asm.VPADDW, sixteens, op(asm.VPMULLW, lowBytes, and(fifteens, ku)))
	down := and(fifteens, kv)

	four := func(spread operand.Mem, pixels ...int) vector {
		rows, weights := m.fetch(pixels, m.src, m.below), op(asm.VPSHUFB, spread, across)
		top := op(asm.VPMADDUBSW, weights, op(asm.VPSHUFB, pairUp, rows[0]))
		bottom := op(asm.VPMADDUBSW, weights, op(asm.VPSHUFB, pairUp, rows[1]))
		change := op(asm.VPMULLW, op(asm.VPSHUFB, spread, down), op(asm.VPSUBW, top, bottom))
		return op(asm.VPSRLW, operand.U8(8), op(asm.VPADDW, change, op(asm.VPSLLW, operand.U8(4), top)))
	}
	low := four(spreadLow, 0, 1, 4, 5)
	return op(asm.VPACKUSWB, four(spreadHigh, 2, 3, 6, 7), low)
}
