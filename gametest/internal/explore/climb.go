package explore

import (
	"cmp"
	"slices"

	"github.com/gopsp/gopsp/gametest/internal/moves"
	"github.com/gopsp/gopsp/gametest/internal/sight"
)

// A climb is a beam search: a small party of moments of one age each play on in a few ways, and
// the best of those are the next party. When a party gets no further, as with a ship that can no
// longer dodge, the climb falls back along its way, and is apt to fall further each time.
//
// It only ever asks which of two moments has more progress, so the scale makes no difference.
type climb struct {
	party  []*moment // with the leader first; empty after a fall
	summit *moment   // the first with the most progress since the last fall
	ledge  *moment   // the last with as much
	left   int       // frames that the party may yet go on without passing the summit
	bold   int       // frames in which it may yet lose lives and the like

	top        *moment // the best of all summits
	falls      int     // since that last rose
	lastFall   int     // the frames that the last one went back
	lastRecord int     // the frames that had been spent at the quest's last record
}

// These were tried on the sample shooter, with several kinds of Progress. Larger parties, and more
// ways, found better paths but took more frames.
const (
	partySize = 2
	ways      = 3   // in which each of a party plays on
	stride    = 20  // frames of an excursion, or twice or four times as many
	longFall  = 320 // frames, beyond which falls double

	// A Progress seldom tells of lives and ammunition, and a party that spends them freely is
	// weak later. So none may be lost until there have been this many falls, and then only at times.
	thriftyFalls = 4
)

// climbShare gives climbing most of the frames for as long as it sets records.
func (q *quest) climbShare() float64 {
	return max(7, 100/(1+float64(q.player.spent-q.climb.lastRecord)/30_000))
}

// climbOn takes the party one stride further.
func (q *quest) climbOn() error {
	c := &q.climb
	frames := stride << q.rng.IntN(3)
	if len(c.party) == 0 {
		// Progress may not show that a moment is doomed, so at times it goes past the top in one stride.
		if q.fallBack(); !q.oneIn(3) && c.lastFall <= longFall {
			frames = c.lastFall + stride/2 + q.rng.IntN(stride)
		}
	}
	var all []advance
	for _, from := range c.party {
		some, err := q.spread(from, frames, ways*partySize/len(c.party))
		if err != nil {
			return err
		}
		all = append(all, some...)
	}
	before := c.party[0]
	c.party, c.left, c.bold = chooseParty(all), c.left-frames, c.bold-frames
	switch {
	case len(c.party) == 0:
	case c.party[0].progress > c.summit.progress:
		c.summit, c.ledge, c.left = c.party[0], c.party[0], q.patience()
		if c.summit.progress > c.top.progress {
			c.top, c.falls, c.lastFall = c.summit, 0, min(c.lastFall, longFall)/2
		}
	case c.left <= 0:
		c.party = nil
	case c.party[0].progress == c.summit.progress:
		c.ledge = c.party[0]
	case c.party[0].progress < before.progress && !q.oneIn(8): // the way on may lead back for a while
		c.party = nil
	default:
		c.left = min(c.left, 256)
	}
	return nil
}

// patience returns how many frames a party may go on with no more progress.
func (q *quest) patience() int { return 256 << q.rng.IntN(min(2+q.climb.falls, 6)) }

// An advance is where an excursion of a climb has ended.
type advance struct {
	*moment
	goods  sight.Numbers
	manner moves.Manner
	gained bool    // it has more progress than it began with
	wealth float64 // how the numbers on its screen compare with those of the others
}

// spread plays on from a moment in several manners, and learns which of them pay. It returns the
// ends from which the climb may go on.
func (q *quest) spread(from *moment, frames, count int) (ends []advance, err error) {
	if err := q.player.goTo(from); err != nil {
		return nil, err
	}
	q.player.keep(from, q.player.run)
	for range count {
		manner := q.taste.Manner(q.rng)
		end, err := q.excursion(from, manner.Play(q.rng, q.within(frames), q.climb.falls > thriftyFalls && q.oneIn(2)))
		if err != nil {
			return nil, err
		}
		if end.isLive() && (q.climb.bold > 0 || !q.player.hasLost(end, from)) {
			ends = append(ends, advance{moment: end, goods: q.player.countdowns.Goods(end.numbers), manner: manner, gained: end.progress > from.progress})
		}
	}
	if weigh(ends); len(ends) > 1 {
		best, worst := slices.MinFunc(ends, furthestFirst), slices.MaxFunc(ends, furthestFirst)
		if best.gained && furthestFirst(best, worst) < 0 {
			q.taste.Prefer(best.manner, worst.manner)
		}
	}
	return ends, nil
}

// chooseParty returns the advance that has come furthest, and then the one that is best off.
func chooseParty(all []advance) (party []*moment) {
	weigh(all)
	for _, order := range [partySize]func(a, b advance) int{furthestFirst, richestFirst} {
		if len(all) > 0 {
			slices.SortStableFunc(all, order)
			party, all = append(party, all[0].moment), all[1:]
		}
	}
	return party
}

func weigh(all []advance) {
	for i := range all {
		all[i].wealth = 0
		for _, other := range all {
			all[i].wealth += all[i].goods.Compare(other.goods)
		}
	}
}

func furthestFirst(a, b advance) int {
	return cmp.Or(cmp.Compare(b.progress, a.progress), cmp.Compare(b.wealth, a.wealth))
}

// richestFirst puts those last that have stood still, since in a menu nothing is ever lost.
func richestFirst(a, b advance) int {
	switch {
	case a.gained && !b.gained:
		return -1
	case b.gained && !a.gained:
		return 1
	}
	return cmp.Or(cmp.Compare(b.wealth, a.wealth), cmp.Compare(b.progress, a.progress))
}

// fallBack begins a party of one.
func (q *quest) fallBack() {
	c := &q.climb
	if c.top == nil {
		c.top, c.summit, c.ledge = q.root, q.root, q.root
	}
	back := q.fallLength()
	// On level ground, what has been done may count though Progress does not show it.
	if c.left -= back; c.left > 0 && c.ledge.frames-back > c.summit.frames {
		c.ledge = c.ledge.earlier(back, c.summit)
		c.party = []*moment{c.ledge}
		return
	}
	from := c.top
	switch {
	case c.falls > 4*thriftyFalls && q.oneIn(12):
		from, back = q.somewhereAhead(), 0
	case c.falls >= thriftyFalls && q.oneIn(4):
		from = q.record
	case q.oneIn(4):
		from = c.summit
	}
	if c.bold = 0; c.falls >= thriftyFalls && q.oneIn(2) {
		c.bold = 128 << q.rng.IntN(min(1+c.falls/thriftyFalls, 6))
	} else if q.oneIn(2) {
		from = from.beforeLoss(512, q.root, q.player.hasLost)
	}
	from = from.earlier(back, q.root)
	c.party, c.summit, c.ledge, c.left = []*moment{from}, from, from, q.patience()
	c.falls, c.lastFall = c.falls+1, back
}

// fallLength returns how many frames to fall back. A fall that is too short stays doomed, and one
// that is too long has to be lucky again, so each is a little longer than the last, until they
// begin anew.
func (q *quest) fallLength() int {
	last := q.climb.lastFall
	if last > longFall && (last > q.climb.top.frames || q.oneIn(3)) {
		last = 0
	}
	last = max(last, stride)
	if last > longFall {
		return 2 * last
	}
	return last + q.rng.IntN(last*2/3)
}

// somewhereAhead returns a moment of the archive, likelier the more progress it has. The record
// may be at a dead end.
func (q *quest) somewhereAhead() *moment {
	best := q.start(q.archive.any)
	for range q.rng.IntN(8) {
		if other := q.start(q.archive.any); other.isAhead(best) {
			best = other
		}
	}
	return best
}
