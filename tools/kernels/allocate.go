package main

import (
	"cmp"
	"slices"
)

// tidy drops the steps whose results are not needed, jumps to the next step, and most copies.
func tidy(steps []*step) []*step {
	uses := make(map[*value]int)
	for dropped := true; dropped; {
		clear(uses)
		for _, s := range steps {
			for _, v := range s.inputs() {
				if v != s.result {
					uses[v]++
				}
			}
		}
		before := len(steps)
		steps = slices.DeleteFunc(steps, func(s *step) bool { return s.result != nil && uses[s.result] == 0 })
		dropped = len(steps) < before
	}
	var kept []*step
	for i, s := range steps {
		if s.op == jump && !s.to.loops && onlyEndsBefore(steps[i+1:], s.to) {
			continue
		}
		if s.op != move || uses[s.args[0]] != 1 || !redirect(kept, s.args[0], s.result) {
			kept = append(kept, s)
		}
	}
	return kept
}

// onlyEndsBefore reports whether steps do nothing up to the end of a scope.
func onlyEndsBefore(steps []*step, target *scope) bool {
	i := slices.IndexFunc(steps, func(s *step) bool { return s.op != end || s.to == target })
	return steps[i].op == end
}

// redirect has the step that makes from, among the last of steps, set to instead. It reports
// whether it could.
func redirect(steps []*step, from, to *value) bool {
	for _, s := range slices.Backward(steps) {
		if s.result == from && !from.variable && s.op != loadLane {
			s.result = to
			return true
		}
		if s.to != nil || s.result == from || s.result == to || slices.Contains(s.inputs(), to) {
			break
		}
	}
	return false
}

// A life is the steps during which a value needs a register: from the one that first sets it, up to
// the last that reads it, which may put its own result there.
type life struct {
	value      *value
	start, end int
	weight     float64 // its uses, with those in loops counted many times
}

func (f *function) lives() []*life {
	type loop struct{ start, end int }
	all := []*life{{value: f.job, start: -1}}
	of := map[*value]*life{f.job: all[0]}
	var loops []loop // inner ones first
	var open []int
	weight := 1.0
	for i, s := range f.steps {
		switch {
		case s.op == begin && s.to.loops:
			open, weight = append(open, i), weight*8
		case s.op == end && s.to.loops:
			loops, open, weight = append(loops, loop{open[len(open)-1], i}), open[:len(open)-1], weight/8
		}
		for _, v := range s.inputs() {
			of[v].end, of[v].weight = i, of[v].weight+weight
		}
		if s.result == nil {
			continue
		}
		if of[s.result] == nil {
			of[s.result] = &life{value: s.result, start: i}
			all = append(all, of[s.result])
		}
		of[s.result].end, of[s.result].weight = i+1, of[s.result].weight+2*weight
	}
	for _, l := range all {
		for _, around := range loops {
			if l.start < around.start && l.end > around.start {
				l.end = max(l.end, around.end)
			}
		}
	}
	return all
}

// A place is a register or, if there are too few of those, a slot in memory.
type place struct {
	number  int
	spilled bool
}

// rank orders the values as they choose their places. Vectors that are used most for the length of
// their lives go first. The others all fit, if they go in the order in which they start.
func (l *life) rank() float64 {
	if l.value.class == vectorClass {
		return -l.weight / float64(l.end-l.start)
	}
	return float64(l.start)
}

// allocate gives each value a place, given the number of registers in each class.
func (f *function) allocate(registers map[class]int) (places map[*value]place, slots int) {
	lives := f.lives()
	slices.SortStableFunc(lives, func(a, b *life) int { return cmp.Compare(a.rank(), b.rank()) })
	places = make(map[*value]place)
	tenants := make(map[class][][]*life)
	for _, l := range lives {
		c := l.value.class
		overlaps := func(other *life) bool { return l.start < other.end && other.start < l.end }
		n := slices.IndexFunc(tenants[c], func(others []*life) bool { return !slices.ContainsFunc(others, overlaps) })
		if n < 0 {
			n, tenants[c] = len(tenants[c]), append(tenants[c], nil)
		}
		tenants[c][n] = append(tenants[c][n], l)
		switch limit := registers[c]; {
		case n < limit:
			places[l.value] = place{number: n}
		case c == vectorClass && f.machine != simd128:
			places[l.value], slots = place{n - limit, true}, max(slots, n-limit+1)
		default:
			panic(f.name + " needs too many registers")
		}
	}
	return places, slots
}
