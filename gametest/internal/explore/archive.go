package explore

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/gopsp/gopsp/gametest/internal/sight"
)

// An archive holds a moment for every feature that has been seen.
type archive struct {
	rng      *rand.Rand
	cells    map[sight.Key]*cell // by the keys of their features
	families [sight.Families]*family
	filled   []*family // those of families that are not nil
}

// A cell holds the best moment so far that shows a feature.
type cell struct {
	*moment
	key    sight.Key
	others []sight.Key // features that first appeared in the same moment, and share this cell
	family *family

	tries   int  // how often neglected has chosen it
	index   int  // in its bucket of the family
	checked bool // checkEscape has chosen this moment
}

// A family holds the cells of one [sight.Family].
type family struct {
	buckets [20][]*cell // by the bit length of the cells' tries, so the least tried come first
	size    int
	limit   int // at this size, a new cell takes the place of an old one
	tries   int // of all its cells, past and present

	unswept []sweep // the one with the fewest frames comes last
}

// A sweep is a moment at which each button has yet to be tapped. It lapses when its cell gets
// another moment.
type sweep struct {
	cell *cell
	*moment
}

// The limits of a family's size: one of texts or numbers, and one of whole views.
const (
	maxFeatures = 1024
	maxPlaces   = 16 << 10
)

func newArchive(rng *rand.Rand) *archive { return &archive{rng: rng, cells: map[sight.Key]*cell{}} }

// offer adds a moment that shows these features, or improves their cells with it. It reports
// whether any of the features is new.
func (a *archive) offer(m *moment, features []sight.Feature) bool {
	for _, feature := range features {
		if c := a.cells[feature.Key]; c != nil && c.key == feature.Key {
			a.improve(c, m, features)
		}
	}
	// Several features may be new at once, such as a room's name and a clock's reading. They share
	// one cell, in the smallest of their families, since a large one may soon drop it.
	var fresh []sight.Key
	var best sight.Feature
	for _, feature := range features {
		if a.cells[feature.Key] == nil {
			fresh = append(fresh, feature.Key)
			if len(fresh) == 1 || a.size(feature.Family) < a.size(best.Family) {
				best = feature
			}
		}
	}
	if len(fresh) == 0 {
		return false
	}
	c := &cell{moment: m, key: best.Key, family: a.family(best.Family)}
	if c.family.isFull() {
		a.remove(c.family.randomCell(a.rng))
	}
	for _, key := range fresh {
		a.cells[key] = c
		if key != c.key {
			c.others = append(c.others, key)
		}
	}
	c.family.add(c)
	c.family.planSweep(c)
	return true
}

// improve makes m the moment of c, if m has come further, or as far in fewer frames. The features
// that c shares and m lacks become unseen again.
func (a *archive) improve(c *cell, m *moment, features []sight.Feature) {
	switch {
	case m.isAhead(c.moment):
		c.setTries(0)
		c.checked = false
	case c.isAhead(m) || m.frames >= c.frames:
		return
	}
	nearer := m.frames < c.frames
	c.moment = m
	if nearer {
		c.family.planSweep(c) // its neighbours may now be reached sooner too
	}
	c.others = slices.DeleteFunc(c.others, func(key sight.Key) bool {
		lost := !slices.ContainsFunc(features, func(s sight.Feature) bool { return s.Key == key })
		if lost {
			delete(a.cells, key)
		}
		return lost
	})
}

func (a *archive) remove(c *cell) {
	c.family.remove(c)
	delete(a.cells, c.key)
	for _, key := range c.others {
		delete(a.cells, key)
	}
}

func (a *archive) size(f sight.Family) int {
	if a.families[f] == nil {
		return 0
	}
	return a.families[f].size
}

func (a *archive) family(f sight.Family) *family {
	if a.families[f] == nil {
		a.families[f] = &family{limit: maxFeatures}
		if f.IsWholeView() {
			a.families[f].limit = maxPlaces
		}
		a.filled = append(a.filled, a.families[f])
	}
	return a.families[f]
}

// neglected returns a cell that has had few tries, from the family that has had the least of its
// share, and counts a try. The archive must not be empty.
func (a *archive) neglected() *cell {
	f := slices.MinFunc(a.filled, func(f, g *family) int { return f.tries*g.share() - g.tries*f.share() })
	var bucket []*cell
	for _, cells := range f.buckets {
		if len(cells) > 0 {
			if bucket = cells; a.rng.IntN(4) != 0 {
				break
			}
		}
	}
	c := bucket[a.rng.IntN(len(bucket))]
	f.tries++
	c.setTries(c.tries + 1)
	return c
}

// unswept takes the next sweep off the list of a random family, and returns its moment. It returns
// nil if no sweep is due at a moment with fewer than the given frames.
func (a *archive) unswept(frames int) *moment {
	for _, i := range a.rng.Perm(len(a.filled)) {
		for f := a.filled[i]; len(f.unswept) > 0 && !f.isFull(); {
			last := len(f.unswept) - 1
			s := f.unswept[last]
			f.unswept = slices.Delete(f.unswept, last, last+1)
			if s.cell.moment == s.moment && s.frames < frames {
				return s.moment
			}
		}
	}
	return nil
}

func (f *family) planSweep(c *cell) {
	i, _ := slices.BinarySearchFunc(f.unswept, c.frames, func(s sweep, frames int) int { return frames - s.frames })
	f.unswept = slices.Insert(f.unswept, i, sweep{c, c.moment})
	if len(f.unswept) > f.limit {
		f.unswept = slices.Delete(f.unswept, 0, 1)
	}
}

// randomCell returns a cell of a random family. The archive must not be empty.
func (a *archive) randomCell() *cell { return a.filled[a.rng.IntN(len(a.filled))].randomCell(a.rng) }

// isFull reports whether f has reached its limit. Its features are then likely to be of little
// interest: those of a counter, a clock or what a player types.
func (f *family) isFull() bool { return f.size == f.limit }

// share returns the weight of f when tries are divided among the families.
func (f *family) share() int {
	if f.isFull() {
		return 2
	}
	return min(f.size, 32)
}

func (f *family) randomCell(rng *rand.Rand) *cell {
	i, bucket := rng.IntN(f.size), 0
	for ; i >= len(f.buckets[bucket]); bucket++ {
		i -= len(f.buckets[bucket])
	}
	return f.buckets[bucket][i]
}

func (f *family) bucket(c *cell) *[]*cell {
	return &f.buckets[min(bits.Len(uint(c.tries)), len(f.buckets)-1)]
}

func (f *family) add(c *cell) {
	bucket := f.bucket(c)
	c.index, *bucket = len(*bucket), append(*bucket, c)
	f.size++
}

func (f *family) remove(c *cell) {
	bucket := f.bucket(c)
	last := len(*bucket) - 1
	(*bucket)[c.index] = (*bucket)[last]
	(*bucket)[c.index].index = c.index
	*bucket = slices.Delete(*bucket, last, last+1)
	f.size--
}

func (c *cell) setTries(tries int) {
	c.family.remove(c)
	c.tries = tries
	c.family.add(c)
}
