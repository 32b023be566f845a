package main

import "fmt"

// AX, the last two vectors and K7 hold what lasts for only one step. BP points to the slots.
var amd64Scalars = []string{"BX", "CX", "DX", "SI", "DI", "R8", "R9", "R10", "R11", "R12", "R13", "R14", "R15"}

// An amd64 writes functions for AVX2 and AVX-512.
type amd64 struct {
	assembly
	machine
	places  map[*value]place
	tables  map[*value]string // where the constants without registers are
	vectors int               // how many registers are given out
}

func amd64File(functions []function) []byte {
	var a amd64
	return a.file(functions, a.function)
}

func (a *amd64) function(f *function) {
	a.machine, a.tables, a.vectors = f.machine, make(map[*value]string), 2*f.machine.lanes()-2
	var slots int
	a.places, slots = f.allocate(map[class]int{scalarClass: len(amd64Scalars), vectorClass: a.vectors, maskClass: 6})
	a.start(f, (slots+1)*a.bytes())
	a.emit("MOVQ", "j+0(FP)", a.operand(f.job))
	a.emit("LEAQ", fmt.Sprintf("%d(SP)", a.bytes()-1), "BP")
	a.emit("ANDQ", immediate(-a.bytes()), "BP")
	for _, s := range f.steps {
		switch {
		case s.to != nil:
			a.flow(s)
		case s.result == nil:
			a.effect(s)
		case s.result.class == scalarClass:
			a.scalarStep(s)
		case s.op == constantBytes && a.places[s.result].spilled && !s.result.variable:
			a.tables[s.result] = a.constant(s.bytes)
		case a.places[s.result].spilled:
			a.vectorStep(s, a.scratch(0))
			a.copy(a.scratch(0), a.operand(s.result))
		default:
			a.vectorStep(s, a.operand(s.result))
		}
	}
	a.emit("VZEROUPPER")
	a.emit("RET")
}

func (a *amd64) vectorName(n int) string {
	if a.machine == avx512 {
		return fmt.Sprint("Z", n)
	}
	return fmt.Sprint("Y", n)
}

func (a *amd64) scratch(i int) string { return a.vectorName(a.vectors + i) }

// operand returns where v is.
func (a *amd64) operand(v *value) string {
	switch at := a.places[v]; {
	case v.isLiteral():
		return immediate(v.literal)
	case v.class == scalarClass:
		return amd64Scalars[at.number]
	case v.class == maskClass:
		return fmt.Sprint("K", at.number+1)
	case !at.spilled:
		return a.vectorName(at.number)
	case a.tables[v] != "":
		return a.tables[v]
	default:
		return fmt.Sprintf("%d(BP)", at.number*a.bytes())
	}
}

// register returns a register that holds v. If v is spilled, it is loaded into the given scratch register.
func (a *amd64) register(v *value, scratch int) string {
	if !a.places[v].spilled {
		return a.operand(v)
	}
	a.copy(a.operand(v), a.scratch(scratch))
	return a.scratch(scratch)
}

func (a *amd64) copy(from, to string) {
	if from != to {
		a.emit("VMOVUPS", from, to)
	}
}

func (a *amd64) memory(at address) string {
	if at.index == nil {
		return fmt.Sprintf("%d(%s)", at.offset, a.operand(at.base))
	}
	return fmt.Sprintf("%d(%s)(%s*%d)", at.offset, a.operand(at.base), a.operand(at.index), at.scale)
}

func (a *amd64) flow(s *step) {
	x, y := s.args[0], s.args[1]
	switch s.op {
	case begin, end:
		a.mark(s)
		return
	case jump:
	case ifDisjoint, ifNotDisjoint:
		if a.machine == avx512 {
			a.emit("VPTESTMD", a.operand(y), a.register(x, 0), "K7")
			a.emit("KORTESTW", "K7", "K7")
		} else {
			a.emit("VPTEST", a.operand(y), a.register(x, 0))
		}
	default:
		a.emit("CMPQ", a.operand(x), a.operand(y))
	}
	names := map[*op]string{jump: "JMP", ifLess: "JLT", ifNotLess: "JGE", ifEqual: "JEQ", ifNotEqual: "JNE", ifDisjoint: "JEQ", ifNotDisjoint: "JNE"}
	a.emit(names[s.op], a.labels[s.to])
}

// half returns the name of the low half of a register of AVX-512.
func half(register string) string { return "Y" + register[1:] }

// effect writes a step that has no result: a prefetch or a store.
func (a *amd64) effect(s *step) {
	switch to := a.memory(s.at); {
	case s.op == prefetch:
		a.emit("PREFETCHT0", to)
	case s.op == store:
		a.copy(a.register(s.args[0], 0), to)
	case s.n == 0:
		a.copy(half(a.register(s.args[0], 0)), to)
	default:
		a.emit("VEXTRACTI64X4", "$1", a.register(s.args[0], 0), to)
	}
}

func (a *amd64) scalarStep(s *step) {
	result := a.operand(s.result)
	moveTo := func(from, to string) {
		if from != to {
			a.emit("MOVQ", from, to)
		}
	}
	switch s.op {
	case move:
		moveTo(a.operand(s.args[0]), result)
	case loadScalar:
		a.emit(map[int]string{1: "MOVBLZX", 2: "MOVWLZX", 4: "MOVL", 8: "MOVQ"}[s.n], a.memory(s.at), result)
	default:
		x, y := a.operand(s.args[0]), a.operand(s.args[1])
		if y == result && s.op.commutes {
			x, y = y, x
		} else if y == result {
			moveTo(y, "AX")
			y = "AX"
		}
		moveTo(x, result)
		a.emit(s.op.amd64, y, result)
	}
}

// vectorStep puts the result of s in a register. Go's operands are in the reverse of Intel's order,
// and only the first may be in memory.
func (a *amd64) vectorStep(s *step, result string) {
	x, y, z := s.args[0], s.args[1], s.args[2]
	size := map[int]string{1: "B", 4: "D", 8: "Q"}[s.n]
	switch {
	case s.op == move:
		a.copy(a.operand(x), result)
	case s.op == constantBytes && s.result.class == maskClass:
		a.emit("KMOVQ", a.constant(s.bytes[:8]), result)
	case s.op == constantBytes:
		a.copy(a.constant(s.bytes), result)
	case s.op == load:
		a.copy(a.memory(s.at), result)
	case s.op == loadHalves:
		a.copy(a.memory(address{base: s.at.base}), half(result))
		a.emit("VINSERTI64X4", "$1", a.memory(s.at), result, result)
	case s.op == loadSplat:
		a.emit("VPBROADCAST"+size, a.memory(s.at), result)
	case s.op == splat && a.machine == avx512:
		a.emit("VPBROADCAST"+size, a.operand(x), result)
	case s.op == splat:
		a.emit("VMOVQ", a.operand(x), "X"+result[1:])
		a.emit("VPBROADCAST"+size, "X"+result[1:], result)
	case s.op == loadLane && a.machine == avx512:
		const thirdIfSecondElseFirst = 0xB8
		a.copy(a.operand(x), result)
		a.emit("VPTERNLOG"+size+".BCST", immediate(thirdIfSecondElseFirst), a.memory(s.at), a.register(z, 1), result)
	case s.op == loadLane:
		dwords := s.n / 4
		a.emit("VPBROADCAST"+size, a.memory(s.at), a.scratch(1))
		a.emit("VPBLENDD", immediate((1<<dwords-1)<<(dwords*y.literal)), a.scratch(1), a.register(x, 0), result)
	case s.op == pick && a.machine == avx512:
		a.emit("VPBLENDM"+size, a.operand(y), a.register(z, 0), a.operand(x), result)
	case s.op == pick:
		a.emit("VPBLENDVB", a.register(x, 1), a.operand(y), a.register(z, 0), result)
	case s.op == mulAddFloat && a.operand(z) == result:
		a.emit("VFMADD231PS", a.operand(y), a.register(x, 0), result)
	case s.op == mulAddFloat:
		if a.operand(y) == result {
			x, y = y, x
		}
		a.copy(a.operand(x), result)
		a.emit("VFMADD213PS", a.operand(z), a.register(y, 1), result)
	case s.op.shifts != 0:
		a.emit(s.op.amd64, immediate(s.n), a.register(x, 0), result)
	case y == nil:
		a.emit(s.op.amd64, a.operand(x), result)
	default:
		name := s.op.amd64
		if a.machine == avx512 && (s.op == and || s.op == or || s.op == xor) {
			name += "D"
		}
		if s.op.commutes && a.places[x].spilled {
			x, y = y, x
		}
		a.emit(name, a.operand(y), a.register(x, 0), result)
	}
}
