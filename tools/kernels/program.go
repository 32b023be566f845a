package main

import "slices"

// A class is a kind of register.
type class int

const (
	scalarClass class = iota // 64 bits
	vectorClass
	maskClass // only AVX-512 has registers for masks; other machines keep them in vectors
)

// A value is the result of a step, a variable, or a literal number.
type value struct {
	class    class
	scope    *scope // where it is made; nil for a literal
	variable bool   // it may be set again
	literal  int
}

func (v *value) isLiteral() bool { return v.scope == nil }

// An address is base + index*scale + offset. The index may be nil.
type address struct {
	base, index   *value
	scale, offset int
}

func (a address) plus(bytes int) address {
	a.offset += bytes
	return a
}

// A formula is what a step does. Equal formulas of values that do not change have equal results.
type formula struct {
	op    *op
	args  [3]*value
	at    address
	n     int    // a count of bits, a size or a lane
	bytes string // of a constant
	to    *scope // of a jump, or the scope that starts or ends here
}

// A step is one instruction, or a few.
type step struct {
	formula
	result *value // nil if it has none
}

// inputs returns the values that f reads, other than literals.
func (f *formula) inputs() []*value {
	all := []*value{f.args[0], f.args[1], f.args[2], f.at.base, f.at.index}
	return slices.DeleteFunc(all, func(v *value) bool { return v == nil || v.isLiteral() })
}

// A scope is a run of steps. A jump to a loop goes to its start, and one to any other scope to its end.
type scope struct {
	parent   *scope
	loops    bool
	isolated bool // no step is moved out of it
	steps    []*step
	known    map[formula]*value
}

// A program is a function that is being built.
type program struct {
	machine
	raster *layout
	job    scalar
	scope  *scope
}

func compile(name string, m machine, raster *layout, body func(*program)) function {
	p := &program{machine: m, raster: raster, scope: &scope{isolated: true}}
	p.job = scalar{p.newValue(scalarClass)}
	body(p)
	return function{name, m, p.job.value, tidy(p.scope.steps)}
}

func (p *program) newValue(c class) *value { return &value{class: c, scope: p.scope} }

// do adds a step that has no result, or sets a variable.
func (p *program) do(f formula, result *value) {
	p.scope.steps = append(p.scope.steps, &step{f, result})
}

// computeHere adds a step whose result depends on when it is run.
func (p *program) computeHere(c class, f formula) *value {
	result := p.newValue(c)
	p.do(f, result)
	return result
}

// compute returns the result of f, reusing that of an equal step if there is one. Unless f reads
// a variable, a new step goes before the outermost loop in which its inputs stay the same.
func (p *program) compute(c class, f formula) *value {
	inputs := f.inputs()
	if slices.ContainsFunc(inputs, func(v *value) bool { return v.variable }) {
		return p.computeHere(c, f)
	}
	home, settled := p.scope, false
	for s := p.scope; s != nil; s = s.parent {
		if result := s.known[f]; result != nil {
			return result
		}
		if s.isolated {
			break
		}
		settled = settled || slices.ContainsFunc(inputs, func(v *value) bool { return v.scope == s })
		if s.loops && !settled {
			home = s.parent
		}
	}
	result := &value{class: c, scope: home}
	home.steps = append(home.steps, &step{f, result})
	if home.known == nil {
		home.known = make(map[formula]*value)
	}
	home.known[f] = result
	return result
}

// newVariable returns a variable that starts as a copy of first.
func (p *program) newVariable(first *value) *value {
	v := p.newValue(first.class)
	v.variable = true
	p.set(v, first)
	return v
}

func (p *program) set(variable, to *value) { p.do(formula{op: move, args: [3]*value{to}}, variable) }
