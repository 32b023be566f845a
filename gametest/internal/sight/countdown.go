package sight

import "slices"

// Countdowns learns which numbers on the screen are better the lower they are, such as the way to
// go or a foe's strength: those that mostly fall just as the game makes a step of progress. The
// zero value knows none.
type Countdowns struct{ lead map[Key]int } // the falls that came with a step, less the others

// A number is a countdown from sureLead on. No lead goes past maxLead, so a mistake does not last.
const sureLead, maxLead = 3, 16

// Note takes in the numbers of a frame and of the one before, and whether it made a step.
func (c *Countdowns) Note(before, now Numbers, step bool) {
	for slot, values := range now.beside(before) {
		if values.mine >= values.theirs {
			continue
		}
		if c.lead == nil || len(c.lead) > maxSlots {
			c.lead = map[Key]int{}
		}
		if step {
			c.lead[slot] = min(c.lead[slot]+1, maxLead)
		} else {
			c.lead[slot] = max(c.lead[slot]-1, -maxLead)
		}
	}
}

// maxSlots bounds the memory of a game whose words are always new.
const maxSlots = 4096

// Goods returns those of n that are no countdowns, and so are most likely good to have.
func (c *Countdowns) Goods(n Numbers) Numbers {
	isCountdown := func(one number) bool { return c.lead[one.slot] >= sureLead }
	if !slices.ContainsFunc(n, isCountdown) {
		return n
	}
	return slices.DeleteFunc(slices.Clone(n), isCountdown)
}
