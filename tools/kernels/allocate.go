package main

import (
	"cmp"
	"slices"
)

// A liveRange is the steps during which a value needs a register: from the one that first sets it, up to
// the last that reads it, which may put its own result there.
type liveRange struct {
	value      *value
	start, end int
	weight     float64 // its uses, with those in loops counted many times
}

func (f *function) liveRanges() []*liveRange {
	const loopWeight = 8 // how many uses one use in a loop counts for
	type loop struct{ start, end int }
	all := []*liveRange{{value: f.job, start: -1}}
	rangeOf := map[*value]*liveRange{f.job: all[0]}
	var loops []loop // inner ones first
	var open []int   // the starts of the loops around the step
	weight := 1.0
	for i, s := range f.steps {
		switch {
		case s.op == begin && s.to.loops:
			open = append(open, i)
			weight *= loopWeight
		case s.op == end && s.to.loops:
			loops = append(loops, loop{open[len(open)-1], i})
			open = open[:len(open)-1]
			weight /= loopWeight
		}
		for _, v := range s.inputs() {
			rangeOf[v].end, rangeOf[v].weight = i, rangeOf[v].weight+weight
		}
		if s.result == nil {
			continue
		}
		if rangeOf[s.result] == nil {
			rangeOf[s.result] = &liveRange{value: s.result, start: i}
			all = append(all, rangeOf[s.result])
		}
		rangeOf[s.result].end, rangeOf[s.result].weight = i+1, rangeOf[s.result].weight+2*weight
	}
	// A value that is made before a loop and read in it is needed until the loop ends.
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
// their ranges go first. Scalars and masks all fit in registers, if they go in the order in which they start.
func (l *liveRange) rank() float64 {
	if l.value.class == vectorClass {
		return -l.weight / float64(l.end-l.start)
	}
	return float64(l.start)
}

// allocate gives each value a place, given the number of registers in each class.
func (f *function) allocate(registers map[class]int) (places map[*value]place, slots int) {
	liveRanges := f.liveRanges()
	slices.SortStableFunc(liveRanges, func(a, b *liveRange) int { return cmp.Compare(a.rank(), b.rank()) })
	places = make(map[*value]place)
	occupants := make(map[class][][]*liveRange)
	for _, l := range liveRanges {
		c := l.value.class
		overlaps := func(other *liveRange) bool { return l.start < other.end && other.start < l.end }
		n := slices.IndexFunc(occupants[c], func(others []*liveRange) bool { return !slices.ContainsFunc(others, overlaps) })
		if n < 0 {
			n, occupants[c] = len(occupants[c]), append(occupants[c], nil)
		}
		occupants[c][n] = append(occupants[c][n], l)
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
