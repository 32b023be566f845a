package sight

import "slices"

// Countdowns learns which numbers on the screen are better the lower they are, such as the distance
// to go or a foe's health. They are the numbers that mostly fall just when the game gains progress.
// The zero value knows none.
type Countdowns struct {
	// evidence has, for each number's slot, how often it fell with a gain, less how often without.
	evidence map[Key]int
}

const (
	enoughEvidence = 3  // makes a number a countdown
	maxEvidence    = 16 // either way, so that a wrong guess is soon undone
)

// Note learns from the numbers of a frame and of the frame before, and from whether the game gained
// progress between them.
func (c *Countdowns) Note(before, now Numbers, gained bool) {
	for slot, values := range now.pairedWith(before) {
		if values.mine >= values.theirs {
			continue
		}
		if c.evidence == nil || len(c.evidence) > maxSlots {
			c.evidence = map[Key]int{}
		}
		if gained {
			c.evidence[slot] = min(c.evidence[slot]+1, maxEvidence)
		} else {
			c.evidence[slot] = max(c.evidence[slot]-1, -maxEvidence)
		}
	}
}

// maxSlots bounds the memory that is spent on a game whose words are always new.
const maxSlots = 4096

// Resources returns n without the countdowns. What is left is most likely good to have.
func (c *Countdowns) Resources(n Numbers) Numbers {
	isCountdown := func(one number) bool { return c.evidence[one.slot] >= enoughEvidence }
	if !slices.ContainsFunc(n, isCountdown) {
		return n
	}
	return slices.DeleteFunc(slices.Clone(n), isCountdown)
}
