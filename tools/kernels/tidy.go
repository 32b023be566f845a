package main

import "slices"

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

// redirect removes the need for a copy from one value to another. It looks back through steps for
// the step that computes from, and makes that step set to instead. It reports whether it could.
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
