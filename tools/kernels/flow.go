package main

import (
	"cmp"
	"slices"
)

// The steps that direct the flow of a program. The steps named if... are conditional jumps.
var (
	begin, end, jump          = &op{}, &op{}, &op{}
	ifLess, ifNotLess         = &op{}, &op{}
	ifEqual, ifNotEqual       = &op{}, &op{}
	ifDisjoint, ifNotDisjoint = &op{}, &op{} // of two vectors: no bit is set in both
	opposites                 = [...][2]*op{{ifLess, ifNotLess}, {ifEqual, ifNotEqual}, {ifDisjoint, ifNotDisjoint}}
)

// A condition is a jump that has yet to be told where to go.
type condition struct {
	op   *op
	a, b *value
}

func less(a, b scalar) condition     { return condition{ifLess, a.value, b.value} }
func equal(a, b scalar) condition    { return condition{ifEqual, a.value, b.value} }
func isSet(a scalar) condition       { return equal(a, number(0)).not() }
func disjoint(a, b vector) condition { return condition{ifDisjoint, a.value, b.value} }

func (c condition) not() condition {
	for _, pair := range opposites {
		if i := slices.Index(pair[:], c.op); i >= 0 {
			return condition{pair[1-i], c.a, c.b}
		}
	}
	panic("a condition has no opposite")
}

func (p *program) jump(to *scope) { p.do(formula{op: jump, to: to}, nil) }

func (p *program) jumpIf(c condition, to *scope) {
	p.do(formula{op: c.op, args: [3]*value{c.a, c.b}, to: to}, nil)
}

func (p *program) within(s *scope, body func(*scope)) {
	s.parent, p.scope = p.scope, s
	body(s)
	p.scope = s.parent
	p.do(formula{op: begin, to: s}, nil)
	p.scope.steps = append(p.scope.steps, s.steps...)
	p.do(formula{op: end, to: s}, nil)
}

// block runs body, which may jump to its end.
func (p *program) block(body func(done *scope)) { p.within(&scope{}, body) }

// loop runs body, which may jump to its start.
func (p *program) loop(body func(again *scope)) { p.within(&scope{loops: true}, body) }

// isolated runs body in a scope that no step is moved out of, so that the constants of body take
// up registers nowhere else.
func (p *program) isolated(body func()) { p.within(&scope{isolated: true}, func(*scope) { body() }) }

// repeat runs body once, and again as long as its condition holds.
func (p *program) repeat(body func() condition) {
	p.loop(func(again *scope) { p.jumpIf(body(), again) })
}

func (p *program) when(c condition, then func()) {
	p.block(func(done *scope) {
		p.jumpIf(c.not(), done)
		then()
		if steps := done.steps; len(steps) == 2 && steps[1].op == jump { // one jump will do
			done.steps = nil
			p.jumpIf(c, steps[1].to)
		}
	})
}

func (p *program) either(c condition, then, otherwise func()) {
	p.block(func(done *scope) {
		p.when(c, func() {
			then()
			p.jump(done)
		})
		otherwise()
	})
}

// A switchCase is what to do for a constant of package raster.
type switchCase struct {
	constant string
	body     func()
}

// switchOn runs the case whose constant is in the job's field at path. There must be one.
func (p *program) switchOn(path string, cases ...switchCase) {
	valueOf := func(a switchCase) int { return p.raster.constant(a.constant) }
	slices.SortFunc(cases, func(a, b switchCase) int { return cmp.Compare(valueOf(a), valueOf(b)) })
	p.block(func(done *scope) {
		var search func(cases []switchCase)
		search = func(cases []switchCase) {
			if len(cases) == 1 {
				cases[0].body()
				p.jump(done)
				return
			}
			low, high := cases[:len(cases)/2], cases[len(cases)/2:]
			p.when(less(p.jobField(path), number(valueOf(high[0]))), func() { search(low) })
			search(high)
		}
		search(cases)
	})
}

// resultOf returns the vector that body yields. Each way through body must yield one.
func (p *program) resultOf(body func(yield func(vector))) vector {
	result := p.newValue(vectorClass)
	body(func(v vector) { p.set(result, v.value) })
	return vector{result}
}

// changedIf returns v, or what change makes of it if c holds.
func (p *program) changedIf(c condition, v vector, change func() vector) vector {
	return p.resultOf(func(yield func(vector)) {
		yield(v)
		p.when(c, func() { yield(change()) })
	})
}
