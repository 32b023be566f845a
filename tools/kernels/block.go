package main

import (
	"fmt"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A block emits the loops that apply one kernel to a rectangle.
type block struct {
	*blender
	dst, dstStride, src, srcStride, width, rows reg.Register // all in bytes but rows
}

func blockFunction() {
	asm.TEXT("blockAVX2", asm.NOSPLIT, "func(k uint8, dst *uint32, dstStride int, src *uint32, srcStride, w, h int, color uint32)")
	b := block{
		dst: argument("dst"), dstStride: inBytes("dstStride"), src: argument("src"), srcStride: inBytes("srcStride"),
		width: inBytes("w"), rows: argument("h"),
	}
	kernels := []kernel{blitSet, blitOver, tintOver, tintAdd, fillOver, fillSet, blitAdd, fillAdd}
	dispatch("", kernels...)
	for _, k := range kernels {
		asm.Label(k.String())
		b.blender = newBlender(k, func(v vector) operand.Op { return v })
		// Glyphs and tiles are so small that a loop along the row would cost as much as they do.
		if k == blitSet || k == blitOver || k == tintOver {
			b.exactly(1)
			b.exactly(2)
		}
		b.anyWidth()
	}
}

func (b *block) label(name string) operand.LabelRef {
	return operand.LabelRef(fmt.Sprint(b.kernel, name))
}

func mark(label operand.LabelRef) { asm.Label(string(label)) }

// vector blends eight pixels of the row, at a displacement from index, which may be nil.
func (b *block) vector(index reg.Register, displacement int) (result vector, dst operand.Mem) {
	at := func(base reg.Register) operand.Mem {
		if index == nil {
			return operand.Mem{Base: base, Disp: displacement}
		}
		return operand.Mem{Base: base, Index: index, Scale: 1, Disp: displacement}
	}
	return b.blend(func() vector { return load(at(b.src)) }, at(b.dst)), at(b.dst)
}

func (b *block) store(index reg.Register, vectors int) {
	for i := range vectors {
		asm.VMOVDQU(b.vector(index, 32*i))
	}
}

func (b *block) nextRow(top operand.LabelRef) {
	asm.ADDQ(b.dstStride, b.dst)
	asm.ADDQ(b.srcStride, b.src)
	asm.DECQ(b.rows)
	asm.JNE(top)
	leave()
}

// exactly draws the block if it is that many vectors wide, and else goes on.
func (b *block) exactly(vectors int) {
	row, other := b.label(fmt.Sprint("Row", 8*vectors)), b.label(fmt.Sprint("Not", 8*vectors))
	asm.CMPQ(b.width, operand.U8(32*vectors))
	asm.JNE(other)
	mark(row)
	b.store(nil, vectors)
	b.nextRow(row)
	mark(other)
}

func (b *block) anyWidth() {
	pairs, rest, x := asm.GP64(), asm.GP64(), asm.GP64()
	asm.MOVQ(b.width, pairs)
	asm.ANDQ(operand.I8(-64), pairs)
	asm.MOVQ(b.width, rest)
	asm.ANDQ(operand.U8(31), rest)
	mask := tailMask(rest)

	mark(b.label("Row"))
	asm.XORQ(x, x)
	asm.TESTQ(pairs, pairs)
	asm.JEQ(b.label("Single"))
	mark(b.label("Pair"))
	b.store(x, 2)
	asm.ADDQ(operand.U8(64), x)
	asm.CMPQ(x, pairs)
	asm.JNE(b.label("Pair"))

	mark(b.label("Single"))
	asm.TESTQ(operand.U32(32), b.width)
	asm.JEQ(b.label("Tail"))
	b.store(x, 1)
	asm.ADDQ(operand.U8(32), x)

	mark(b.label("Tail"))
	asm.TESTQ(rest, rest)
	asm.JEQ(b.label("Next"))
	result, dst := b.vector(x, 0)
	asm.VMOVDQU(choose(mask, result, load(dst)), dst)

	mark(b.label("Next"))
	b.nextRow(b.label("Row"))
}
