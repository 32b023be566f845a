package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

type vector = reg.VecVirtual

// op emits an instruction into a new register. The operands are in Go's order,
// which is the reverse of Intel's: op(asm.VPSUBW, b, a) is a - b.
func op(instruction func(...operand.Op), operands ...operand.Op) vector {
	result := asm.YMM()
	instruction(append(operands, result)...)
	return result
}

func load(from operand.Op) vector {
	v := asm.YMM()
	asm.VMOVDQU(from, v)
	return v
}

// everywhere repeats the low 32 bits of r, and everywhere64 all of it.
func everywhere(r reg.Register) vector   { return broadcast(asm.VPBROADCASTD, r) }
func everywhere64(r reg.Register) vector { return broadcast(asm.VPBROADCASTQ, r) }

func broadcast(instruction func(...operand.Op), r reg.Register) vector {
	x := asm.XMM()
	if r.Size() == 4 {
		asm.VMOVD(r, x)
	} else {
		asm.VMOVQ(r, x)
	}
	return op(instruction, x)
}

// choose takes each byte from yes where mask's has its top bit set, else from no.
func choose(mask, yes, no operand.Op) vector {
	v := asm.YMM()
	asm.VPBLENDVB(mask, yes, no, v)
	return v
}

func or(a, b operand.Op) vector  { return bitwise(asm.VPOR, a, b) }
func and(a, b operand.Op) vector { return bitwise(asm.VPAND, a, b) }
func xor(a, b operand.Op) vector { return bitwise(asm.VPXOR, a, b) }

func bitwise(instruction func(a, b, result operand.Op), a, b operand.Op) vector {
	v := asm.YMM()
	instruction(a, b, v)
	return v
}

// The constant vectors.
var (
	lowBytes, highBytes, halves, alphas, wordOnes, invertHalf operand.Mem

	alphaToHighBytes, alphaWord, pairUp, spreadLow, spreadHigh operand.Mem // shuffles
	fifteens, sixteens, tailMasks                              operand.Mem
)

func declareTables() {
	const zero = 0x80 // in a shuffle
	lowBytes = table("lowBytes", 0xFF, 0)
	highBytes = table("highBytes", 0, 0xFF)
	halves = table("halves", 0x80, 0)
	alphas = table("alphas", 0, 0, 0, 0xFF)
	wordOnes = table("wordOnes", 1, 0)
	invertHalf = table("invertHalf", 0x80, 0xFF)
	fifteens = table("fifteens", 15, 0, 0, 0)
	sixteens = table("sixteens", 16, 0)
	alphaToHighBytes = table("alphaToHighBytes", zero, 3, zero, 3, zero, 7, zero, 7, zero, 11, zero, 11, zero, 15, zero, 15)
	alphaWord = table("alphaWord", 2, 3, 2, 3, 6, 7, 6, 7, 10, 11, 10, 11, 14, 15, 14, 15)
	pairUp = table("pairUp", 0, 4, 1, 5, 2, 6, 3, 7, 8, 12, 9, 13, 10, 14, 11, 15)
	spreadLow = table("spreadLow", 0, 1, 0, 1, 0, 1, 0, 1, 4, 5, 4, 5, 4, 5, 4, 5)
	spreadHigh = table("spreadHigh", 8, 9, 8, 9, 8, 9, 8, 9, 12, 13, 12, 13, 12, 13, 12, 13)

	tailMasks = asm.GLOBL("tailMasks", asm.RODATA|asm.NOPTR)
	for i := range 8 {
		asm.DATA(8*i, operand.U64([]uint64{1<<64 - 1, 0}[i/4]))
	}
}

// table declares a vector that repeats a pattern of bytes.
func table(name string, pattern ...byte) operand.Mem {
	m := asm.GLOBL(name, asm.RODATA|asm.NOPTR)
	for offset := 0; offset < 32; offset += 8 {
		var word uint64
		for i := range 8 {
			word |= uint64(pattern[(offset+i)%len(pattern)]) << (8 * i)
		}
		asm.DATA(offset, operand.U64(word))
	}
	return m
}

// tailMask returns a mask of the first n bytes of a vector, for n from 0 to 32.
func tailMask(n reg.Register) vector {
	p := asm.GP64()
	asm.LEAQ(tailMasks, p)
	asm.SUBQ(n, p)
	return load(operand.Mem{Base: p, Disp: 32})
}
