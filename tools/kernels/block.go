package main

import (
	"fmt"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The layout of a raster.Command, whose boxes are four int16s.
const (
	commandBox, commandSource, commandColor = 8, 16, 24
	commandSize                             = 32
)

// A block emits the loops that apply one kernel to the rectangles of a run of commands.
type block struct {
	*blender
	sparse bool // test each vector for being all transparent or all opaque

	command, last                               reg.Register
	dst, dstStride, src, srcStride, width, rows reg.Register // all in bytes but rows
	ahead                                       reg.Register // from dst to the next command's
	labels                                      int
}

func blockFunction() {
	asm.TEXT("blocksAVX2", asm.NOSPLIT, "func(k uint8, sparse bool, dst *uint32, dstStride int, src *uint32, srcStride int, first, last *byte)")
	b := block{command: argument("first"), last: argument("last"), dstStride: inBytes("dstStride"), srcStride: inBytes("srcStride")}
	kernels := []kernel{blitSet, blitOver, tintOver, tintAdd, fillOver, fillSet, blitAdd, fillAdd}
	dispatch("", kernels...)
	for _, k := range kernels {
		asm.Label(k.String())
		b.blender = newBlender(k)
		if k == blitOver || k == tintOver {
			dense := b.newLabel("Dense")
			asm.CMPB(inMemory("sparse"), operand.U8(0))
			asm.JEQ(dense)
			b.commands(true)
			mark(dense)
		}
		b.commands(false)
	}
}

func (b *block) newLabel(name string) operand.LabelRef {
	b.labels++
	return operand.LabelRef(fmt.Sprint(b.kernel, name, b.labels))
}

func mark(label operand.LabelRef) { asm.Label(string(label)) }

func field(command reg.Register, offset int) reg.Register {
	r := asm.GP64()
	asm.MOVWQZX(operand.Mem{Base: command, Disp: offset}, r)
	return r
}

// corner returns the address of the top left pixel of one of a command's boxes.
func corner(command reg.Register, box int, base string, stride reg.Register) reg.Register {
	address := field(command, box+2)
	asm.IMULQ(stride, address)
	asm.ADDQ(inMemory(base), address)
	asm.LEAQ(operand.Mem{Base: address, Index: field(command, box), Scale: 4}, address)
	return address
}

func (b *block) commands(sparse bool) {
	top, done := b.newLabel("Command"), b.newLabel("Done")
	mark(top)
	b.dst, b.src = corner(b.command, commandBox, "dst", b.dstStride), corner(b.command, commandSource, "src", b.srcStride)
	b.width, b.rows = field(b.command, commandBox+4), field(b.command, commandBox+6)
	asm.SUBQ(field(b.command, commandBox), b.width)
	asm.SHLQ(operand.U8(2), b.width)
	asm.SUBQ(field(b.command, commandBox+2), b.rows)
	b.setColor(func() vector { return op(asm.VPBROADCASTD, operand.Mem{Base: b.command, Disp: commandColor}) }, nil)

	// The picture is too large for the nearest caches, so each row of one command
	// asks for a row of the next.
	next := asm.GP64()
	asm.LEAQ(operand.Mem{Base: b.command, Disp: commandSize}, next)
	asm.CMPQ(b.command, b.last)
	asm.CMOVQEQ(b.command, next)
	b.ahead = corner(next, commandBox, "dst", b.dstStride)
	asm.SUBQ(b.dst, b.ahead)

	// Glyphs, tiles and sprites are so small that a loop along the row would cost as much as they do.
	if b.kernel >= blitSet && b.kernel != blitAdd {
		b.sparse = false // in a vector or two a branch costs more than it saves
		b.exactly(1, done)
		b.exactly(2, done)
		b.sparse = sparse
		b.exactly(4, done)
	}
	b.anyWidth()

	mark(done)
	asm.ADDQ(operand.U8(commandSize), b.command)
	asm.CMPQ(b.command, b.last)
	asm.JLS(top)
	leave()
}

// store blends vectors of the row, from index, which may be nil.
func (b *block) store(index reg.Register, vectors int) {
	for i := range vectors {
		src, dst := operand.Mem{Base: b.src, Disp: 32 * i}, operand.Mem{Base: b.dst, Disp: 32 * i}
		if index != nil {
			src, dst = src.Idx(index, 1), dst.Idx(index, 1)
		}
		if !b.sparse {
			asm.VMOVDQU(b.blend(func() vector { return load(src) }, dst), dst)
			continue
		}
		texels, write, skip := load(src), b.newLabel("Write"), b.newLabel("Skip")
		asm.VPTEST(alphas, texels)
		asm.JEQ(skip)
		if b.kernel == blitOver {
			asm.JCS(write)
		}
		asm.VMOVDQA(b.blend(func() vector { return texels }, dst), texels)
		mark(write)
		asm.VMOVDQU(texels, dst)
		mark(skip)
	}
}

// nextRow ends a row, in which the next command is guessed to touch that many lines of cache.
func (b *block) nextRow(top operand.LabelRef, lines int) {
	for i := range lines {
		asm.PREFETCHT0(operand.Mem{Base: b.dst, Index: b.ahead, Scale: 1, Disp: 60 * i})
	}
	asm.ADDQ(b.dstStride, b.dst)
	asm.ADDQ(b.srcStride, b.src)
	asm.DECQ(b.rows)
	asm.JNE(top)
}

// exactly draws the block if it is that many vectors wide, and else goes on.
func (b *block) exactly(vectors int, done operand.LabelRef) {
	row, other := b.newLabel("Row"), b.newLabel("OtherWidth")
	asm.CMPQ(b.width, operand.U32(32*vectors))
	asm.JNE(other)
	mark(row)
	b.store(nil, vectors)
	b.nextRow(row, vectors/2+1)
	asm.JMP(done)
	mark(other)
}

func (b *block) anyWidth() {
	pairs, rest, x := asm.GP64(), asm.GP64(), asm.GP64()
	asm.MOVQ(b.width, pairs)
	asm.ANDQ(operand.I8(-64), pairs)
	asm.MOVQ(b.width, rest)
	asm.ANDQ(operand.U8(31), rest)
	mask := tailMask(rest)
	row, pair, single, tail, next := b.newLabel("Row"), b.newLabel("Pair"), b.newLabel("Single"), b.newLabel("Tail"), b.newLabel("Next")

	mark(row)
	asm.XORQ(x, x)
	asm.TESTQ(pairs, pairs)
	asm.JEQ(single)
	mark(pair)
	b.store(x, 2)
	asm.ADDQ(operand.U8(64), x)
	asm.CMPQ(x, pairs)
	asm.JNE(pair)

	mark(single)
	asm.TESTQ(operand.U32(32), b.width)
	asm.JEQ(tail)
	b.store(x, 1)
	asm.ADDQ(operand.U8(32), x)

	mark(tail)
	asm.TESTQ(operand.U32(31), b.width)
	asm.JEQ(next)
	src, dst := operand.Mem{Base: b.src, Index: x, Scale: 1}, operand.Mem{Base: b.dst, Index: x, Scale: 1}
	asm.VMOVDQU(choose(mask, b.blend(func() vector { return load(src) }, dst), load(dst)), dst)

	mark(next)
	b.nextRow(row, 3)
}
