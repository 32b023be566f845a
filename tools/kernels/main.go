// Kernels writes the AVX2 assembly of internal/raster. Run it with go generate there.
//
// Every kernel works on eight pixels at a time. The end of a row is done as a whole
// vector too, writing back the pixels beyond it unchanged, because masked stores
// are slow on AMD processors; package raster leaves room for that.
package main

import (
	"fmt"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func main() {
	asm.ConstraintExpr("!purego")
	declareTables()
	blockFunction()
	mappedFunction()
	asm.Generate()
}

// A kernel has the same name and number as in package raster.
type kernel int

const (
	fillSet kernel = iota
	fillOver
	fillAdd
	blitSet
	blitOver
	blitAdd
	tintOver
	tintAdd
)

func (k kernel) String() string {
	return [...]string{"fillSet", "fillOver", "fillAdd", "blitSet", "blitOver", "blitAdd", "tintOver", "tintAdd"}[k]
}

// dispatch jumps to the label of the kernel that the argument k names.
func dispatch(prefix string, kernels ...kernel) {
	k := asm.Load(asm.Param("k"), asm.GP8())
	for _, one := range kernels[:len(kernels)-1] {
		asm.CMPB(k, operand.U8(one))
		asm.JEQ(operand.LabelRef(fmt.Sprint(prefix, one)))
	}
	asm.JMP(operand.LabelRef(fmt.Sprint(prefix, kernels[len(kernels)-1])))
}

func argument(name string) reg.Register { return asm.Load(asm.Param(name), asm.GP64()) }

// inBytes loads an argument that counts pixels.
func inBytes(name string) reg.Register {
	r := argument(name)
	asm.SHLQ(operand.U8(2), r)
	return r
}

// inMemory returns where an argument is, for use as an operand.
func inMemory(name string) operand.Mem {
	b, err := asm.Param(name).Resolve()
	if err != nil {
		panic(err)
	}
	return b.Addr
}

func leave() {
	asm.VZEROUPPER()
	asm.RET()
}
