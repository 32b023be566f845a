package explore

import (
	"cmp"
	"slices"

	"github.com/gopsp/gopsp/gametest/internal/moves"
	"github.com/gopsp/gopsp/gametest/internal/sight"
)

// A climb is a beam search for more progress. The beam is a few moments of about the same age. Each
// plays on for one stride in several ways, and the best results are the next beam. When the beam gets
// no further, as with a ship that can no longer dodge, the climb retreats to an earlier moment, and
// tends to retreat further each time.
//
// A climb only ever asks which of two moments has more progress, so the scale makes no difference.
type climb struct {
	beam       []*moment // the furthest comes first; empty if a retreat is due
	best       *moment   // the first moment with the most progress since the last retreat
	lastAsGood *moment   // the last moment with as much progress as best
	left       int       // frames for which the beam may still go on without passing best
	lossFrames int       // frames in which it may still lose lives and the like

	bestEver        *moment // the best of the whole climb
	retreats        int     // since bestEver last changed
	lastRetreat     int     // how many frames the last retreat went back
	spentAtFurthest int     // the frames spent when the exploration last got further, by any tactic
}

// These were tuned on the sample shooter, with several kinds of Progress. A wider beam, and more
// branches, found better paths but took more frames.
const (
	beamWidth   = 2
	branches    = 3   // how many ways each moment of the beam plays on
	stride      = 20  // frames of the shortest stride; others are twice or four times as long
	longRetreat = 320 // frames, beyond which each retreat is twice as long as the last

	minPatience = 256 // frames for which a beam may go on without more progress
	recentLoss  = 512 // frames within which a retreat may go back to before a loss

	// A Progress seldom counts lives and ammunition, and a beam that spends them freely is weak
	// later. So none may be lost until there have been this many retreats, and then only at times.
	retreatsBeforeLosses = 4
)

// climbShare gives the climb most of the frames for as long as the search keeps getting further.
func (x *exploration) climbShare() float64 {
	const most, least = 100, 7
	const halvedAfter = 30_000 // frames of getting no further
	stalled := float64(x.player.spent - x.climb.spentAtFurthest)
	return max(least, most/(1+stalled/halvedAfter))
}

// climbStride takes the beam one stride further.
func (x *exploration) climbStride() error {
	c := &x.climb
	frames := stride << x.rng.IntN(3)
	if len(c.beam) == 0 {
		x.retreat()
		// Progress may not show that a moment is doomed, so a stride is often made long enough to
		// pass the point that the climb retreated from.
		if !x.oneIn(3) && c.lastRetreat <= longRetreat {
			frames = c.lastRetreat + stride/2 + x.rng.IntN(stride)
		}
	}
	var all []candidate
	for _, from := range c.beam {
		some, err := x.branchFrom(from, frames, branches*beamWidth/len(c.beam))
		if err != nil {
			return err
		}
		all = append(all, some...)
	}
	before := c.beam[0]
	c.beam, c.left, c.lossFrames = chooseBeam(all), c.left-frames, c.lossFrames-frames
	switch {
	case len(c.beam) == 0: // every branch died, or lost something
	case c.beam[0].progress > c.best.progress:
		c.best, c.lastAsGood, c.left = c.beam[0], c.beam[0], x.patience()
		if c.best.progress > c.bestEver.progress {
			c.bestEver, c.retreats, c.lastRetreat = c.best, 0, min(c.lastRetreat, longRetreat)/2
		}
	case c.left <= 0:
		c.beam = nil
	case c.beam[0].progress == c.best.progress:
		c.lastAsGood = c.beam[0]
	case c.beam[0].progress < before.progress && !x.oneIn(8): // one in eight goes on: the way forwards may lead back for a while
		c.beam = nil
	default:
		c.left = min(c.left, minPatience)
	}
	return nil
}

// patience returns for how many frames a beam may go on without more progress. It grows
// with the retreats.
func (x *exploration) patience() int { return minPatience << x.rng.IntN(min(2+x.climb.retreats, 6)) }

// A candidate is where one branch of a stride has ended. It may become part of the next beam.
type candidate struct {
	*moment
	resources    sight.Numbers // those on its screen that are good to have
	resourceLead float64       // how they compare with the other candidates'; more is better
	manner       moves.Manner  // in which the branch played
	gained       bool          // it has more progress than the branch began with
}

// branchFrom plays count branches from a moment, each in a manner of its own, and learns which
// manners pay. It returns the ends from which the climb may go on.
func (x *exploration) branchFrom(from *moment, frames, count int) (ends []candidate, err error) {
	if err := x.player.goTo(from); err != nil {
		return nil, err
	}
	x.player.keep(from, x.player.run)
	for range count {
		manner := x.odds.Manner(x.rng)
		quick := x.climb.retreats > retreatsBeforeLosses && x.oneIn(2)
		end, err := x.excursion(from, manner.Play(x.rng, x.inputRange(frames), quick))
		if err != nil {
			return nil, err
		}
		if end.isLive() && (x.climb.lossFrames > 0 || !x.player.hasLost(end, from)) {
			resources := x.player.countdowns.Resources(end.numbers)
			ends = append(ends, candidate{moment: end, resources: resources, manner: manner, gained: end.progress > from.progress})
		}
	}
	compareResources(ends)
	if len(ends) > 1 {
		best, worst := slices.MinFunc(ends, furthestFirst), slices.MaxFunc(ends, furthestFirst)
		if best.gained && furthestFirst(best, worst) < 0 {
			x.odds.Prefer(best.manner, worst.manner)
		}
	}
	return ends, nil
}

// chooseBeam returns the candidate that has come furthest, and then the one with the most
// resources.
func chooseBeam(all []candidate) (beam []*moment) {
	compareResources(all)
	for _, order := range [beamWidth]func(a, b candidate) int{furthestFirst, richestFirst} {
		if len(all) > 0 {
			slices.SortStableFunc(all, order)
			beam, all = append(beam, all[0].moment), all[1:]
		}
	}
	return beam
}

// compareResources sets the resourceLead of each candidate.
func compareResources(all []candidate) {
	for i := range all {
		all[i].resourceLead = 0
		for _, other := range all {
			all[i].resourceLead += all[i].resources.Compare(other.resources)
		}
	}
}

func furthestFirst(a, b candidate) int {
	return cmp.Or(cmp.Compare(b.progress, a.progress), cmp.Compare(b.resourceLead, a.resourceLead))
}

// richestFirst orders candidates by their resources. Those that gained no progress come last, since
// a branch that sits in a menu loses nothing.
func richestFirst(a, b candidate) int {
	switch {
	case a.gained && !b.gained:
		return -1
	case b.gained && !a.gained:
		return 1
	}
	return cmp.Or(cmp.Compare(b.resourceLead, a.resourceLead), cmp.Compare(b.progress, a.progress))
}

// retreat begins a new beam, of one earlier moment.
func (x *exploration) retreat() {
	c := &x.climb
	if c.bestEver == nil {
		c.bestEver, c.best, c.lastAsGood = x.root, x.root, x.root
	}
	back := x.retreatLength()
	// While progress stands still, what has been done since best may count all the same. So as
	// long as there is patience left, the retreat stays within that stretch.
	c.left -= back
	if c.left > 0 && c.lastAsGood.frames-back > c.best.frames {
		c.lastAsGood = c.lastAsGood.earlier(back, c.best)
		c.beam = []*moment{c.lastAsGood}
		return
	}
	from := c.bestEver
	switch {
	case c.retreats > 4*retreatsBeforeLosses && x.oneIn(12):
		from, back = x.somewhereAhead(), 0
	case c.retreats >= retreatsBeforeLosses && x.oneIn(4):
		from = x.furthest
	case x.oneIn(4):
		from = c.best
	}
	c.lossFrames = 0
	if c.retreats >= retreatsBeforeLosses && x.oneIn(2) {
		c.lossFrames = 128 << x.rng.IntN(min(1+c.retreats/retreatsBeforeLosses, 6))
	} else if x.oneIn(2) {
		from = from.beforeLoss(recentLoss, x.root, x.player.hasLost)
	}
	from = from.earlier(back, x.root)
	c.beam, c.best, c.lastAsGood, c.left = []*moment{from}, from, from, x.patience()
	c.retreats, c.lastRetreat = c.retreats+1, back
}

// retreatLength returns how many frames to go back. After too short a retreat the game is still
// doomed, and after too long a one the climb has to be lucky again. So each is a little longer than
// the last, until at some time they start short again.
func (x *exploration) retreatLength() int {
	last := x.climb.lastRetreat
	if last > longRetreat && (last > x.climb.bestEver.frames || x.oneIn(3)) {
		last = 0
	}
	last = max(last, stride)
	if last > longRetreat {
		return 2 * last
	}
	return last + x.rng.IntN(last*2/3)
}

// somewhereAhead returns a random moment of the archive, and prefers those with more progress. It
// gives the climb another start, since the furthest moment may be at a dead end.
func (x *exploration) somewhereAhead() *moment {
	best := x.start(x.archive.randomCell)
	for range x.rng.IntN(8) {
		if other := x.start(x.archive.randomCell); other.isAhead(best) {
			best = other
		}
	}
	return best
}
