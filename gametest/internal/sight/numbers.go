package sight

import (
	"iter"
	"slices"
)

// Numbers are those on the screen. They never change.
type Numbers []number

type number struct {
	slot  Key // the words around it, and which of those it is
	value uint64
}

// few returns the first ones, so that a search can keep those of every step.
func (n Numbers) few() Numbers {
	const most = 16
	if len(n) > most {
		return slices.Clone(n[:most])
	}
	return n
}

// Key returns the key of them all.
func (n Numbers) Key() (k Key) {
	for _, one := range n {
		k = k.With(one.slot).With(Key(one.value))
	}
	return k
}

// Most of what a game counts on its screen is good to have: lives, shields, coins and points.

// Compare returns more than 0 if n shows more than other does. A small number, such as that of
// the lives, counts for more than a large one.
func (n Numbers) Compare(other Numbers) (lead float64) {
	for _, v := range n.beside(other) {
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
	for _, v := range n.beside(before) {
		if v.mine < v.theirs && v.theirs <= maxValues {
			return true
		}
	}
	return false
}

type twoValues struct{ mine, theirs uint64 }

// beside yields the slot and the two values of each number that is in both.
func (n Numbers) beside(other Numbers) iter.Seq2[Key, twoValues] {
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
