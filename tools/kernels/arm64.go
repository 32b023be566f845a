package main

import (
	"fmt"
	"math/bits"
)

// R16 and V31 hold what lasts for only one step. V28 to V30 stand in for the arguments of a step that
// have no registers, and V28 for such a result.
const (
	arm64Scalars = 16
	arm64Vectors = 28
	arm64Scratch = 31
)

// An arm64 writes functions for NEON.
type arm64 struct {
	assembly
	places map[*value]place
}

func arm64File(functions []function) []byte {
	var a arm64
	return a.file(functions, a.function)
}

func (a *arm64) function(f *function) {
	var slots int
	a.places, slots = f.allocate(map[class]int{scalarClass: arm64Scalars, vectorClass: arm64Vectors})
	a.start(f, slots*neon.bytes())
	a.emit("MOVD", "j+0(FP)", a.scalar(f.job))
	for _, s := range f.steps {
		var args [3]int
		for i, v := range s.args {
			if args[i] = a.places[v].number; a.places[v].spilled {
				args[i] = arm64Vectors + i
				a.emit("FMOVQ", a.slot(v), fmt.Sprint("F", args[i]))
			}
		}
		switch {
		case s.to != nil:
			a.flow(s, args)
		case s.op == store:
			a.emit("FMOVQ", fmt.Sprint("F", args[0]), a.memory(s.at))
		case s.result.class == scalarClass:
			a.scalarStep(s)
		case a.places[s.result].spilled:
			a.vectorStep(s, arm64Vectors, args)
			a.emit("FMOVQ", fmt.Sprint("F", arm64Vectors), a.slot(s.result))
		default:
			a.vectorStep(s, a.places[s.result].number, args)
		}
	}
	a.emit("RET")
}

func (a *arm64) slot(v *value) string {
	return fmt.Sprintf("slot-%d(SP)", (a.places[v].number+1)*neon.bytes())
}

func (a *arm64) scalar(v *value) string {
	if v.isLiteral() {
		return immediate(v.literal)
	}
	return fmt.Sprint("R", a.places[v].number)
}

func (a *arm64) memory(at address) string {
	base := a.scalar(at.base)
	if at.index != nil {
		a.emit("ADD", fmt.Sprint(a.scalar(at.index), "<<", bits.TrailingZeros(uint(at.scale))), base, "R16")
		base = "R16"
	}
	return fmt.Sprintf("%d(%s)", at.offset, base)
}

// plainMemory is memory for the instructions that take no offset.
func (a *arm64) plainMemory(at address) string {
	operand := a.memory(at)
	if at.offset == 0 {
		return operand[1:]
	}
	a.emit("MOVD", "$"+operand, "R16")
	return "(R16)"
}

// word writes an instruction by its encoding, given the numbers of its registers.
func (a *arm64) word(name string, encoding uint32, result, x, y int) {
	a.emit("WORD", fmt.Sprintf("$0x%08X // V%d = %s", encoding|uint32(y<<16|x<<5|result), result, name))
}

func (a *arm64) copy(from, to int) {
	if from != to {
		a.emit("VMOV", fmt.Sprintf("V%d.B16", from), fmt.Sprintf("V%d.B16", to))
	}
}

func (a *arm64) flow(s *step, args [3]int) {
	x, y := s.args[0], s.args[1]
	switch s.op {
	case begin, end:
		a.mark(s)
		return
	case jump:
	case ifDisjoint, ifNotDisjoint:
		a.word(and.arm64, and.neon, arm64Scratch, args[0], args[1])
		a.word("UMAXV.4S", 0x6EB0A800, arm64Scratch, arm64Scratch, 0)
		a.emit("FMOVS", fmt.Sprint("F", arm64Scratch), "R16")
		a.emit("CMP", "$0", "R16")
	default:
		a.emit("CMP", a.scalar(y), a.scalar(x))
	}
	names := map[*op]string{jump: "B", ifLess: "BLT", ifNotLess: "BGE", ifEqual: "BEQ", ifNotEqual: "BNE", ifDisjoint: "BEQ", ifNotDisjoint: "BNE"}
	a.emit(names[s.op], a.labels[s.to])
}

func (a *arm64) scalarStep(s *step) {
	switch result := a.scalar(s.result); s.op {
	case move:
		a.emit("MOVD", a.scalar(s.args[0]), result)
	case loadScalar:
		a.emit(map[int]string{1: "MOVBU", 2: "MOVHU", 4: "MOVWU", 8: "MOVD"}[s.n], a.memory(s.at), result)
	default:
		a.emit(s.op.arm64, a.scalar(s.args[1]), a.scalar(s.args[0]), result)
	}
}

// vectorStep takes the numbers of the registers of the result and the arguments.
func (a *arm64) vectorStep(s *step, result int, args [3]int) {
	const upperHalf = 1 << 30 // in the encoding of a narrowing
	x, y, z := args[0], args[1], args[2]
	lanes := map[int]string{4: "S4", 8: "D2"}[s.n]
	switch s.op {
	case move:
		a.copy(x, result)
	case constantBytes:
		a.emit("MOVD", "$"+a.constant(s.bytes), "R16")
		a.emit("FMOVQ", "(R16)", fmt.Sprint("F", result))
	case load:
		a.emit("FMOVQ", a.memory(s.at), fmt.Sprint("F", result))
	case loadSplat:
		a.emit("VLD1R", a.plainMemory(s.at), fmt.Sprintf("[V%d.%s]", result, lanes))
	case loadLane:
		a.emit("VLD1", a.plainMemory(s.at), fmt.Sprintf("V%d.%c[%d]", result, lanes[0], s.args[1].literal))
	case splat:
		a.emit("VDUP", a.scalar(s.args[0]), fmt.Sprintf("V%d.%s", result, lanes))
	case pick:
		a.copy(x, arm64Scratch)
		a.word("BSL", 0x6E601C00, arm64Scratch, y, z)
		a.copy(arm64Scratch, result)
	case narrow16, narrow32:
		a.word(s.op.arm64, s.op.neon, arm64Scratch, x, 0)
		a.word(s.op.arm64+", upper half", s.op.neon|upperHalf, arm64Scratch, y, 0)
		a.copy(arm64Scratch, result)
	case left16, left32:
		a.word(s.op.arm64, s.op.neon, result, x, s.op.shifts+s.n)
	case right16, right32:
		a.word(s.op.arm64, s.op.neon, result, x, 2*s.op.shifts-s.n)
	default:
		a.word(s.op.arm64, s.op.neon, result, x, y)
	}
}
