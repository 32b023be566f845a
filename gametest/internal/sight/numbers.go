package sight

import (
	"iter"
	"slices"
)

// Numbers are the numbers on the screen in one frame. They must not be changed.
type Numbers []number

type number struct {
	slot  Key // which number it is, from frame to frame: a hash of its text's words and its place in them
	value uint64
}

// firstFew returns so few of the numbers that a search can afford to keep them for every step.
func (n Numbers) firstFew() Numbers {
	const most = 16
	if len(n) > most {
		return slices.Clone(n[:most])
	}
	return n
}

// Key returns the key of all the numbers together.
func (n Numbers) Key() (k Key) {
	for _, one := range n {
		k = k.With(one.slot).With(Key(one.value))
	}
	return k
}

// Compare returns more than 0 if n shows more than other does, and less than 0 if it shows less.
// Most of what a game counts on its screen is good to have: lives, shields, coins and points. A
// small number, such as the lives, weighs more than a large one.
func (n Numbers) Compare(other Numbers) (lead float64) {
	for _, v := range n.pairedWith(other) {
		if v.mine > v.theirs {
			lead += 1 / float64(v.mine)
		} else if v.mine < v.theirs {
			lead -= 1 / float64(v.theirs)
		}
	}
	return lead
}

// HasLost reports whether a small number is lower in n than it was before.
func (n Numbers) HasLost(before Numbers) bool {
	for _, v := range n.pairedWith(before) {
		if v.mine < v.theirs && v.theirs <= maxValues {
			return true
		}
	}
	return false
}

type twoValues struct{ mine, theirs uint64 }

// pairedWith yields the slot and the two values of each number that is in both n and other.
func (n Numbers) pairedWith(other Numbers) iter.Seq2[Key, twoValues] {
	return func(yield func(Key, twoValues) bool) {
		for _, a := range n {
			for _, b := range other {
				if a.slot == b.slot && !yield(a.slot, twoValues{a.value, b.value}) {
					return
				}
			}
		}
	}
}
