package record

import (
	"cmp"
	"slices"

	"github.com/gopsp/gopsp/internal/stick"
)

// A privateCopy answers a game from facts and a predictor. It reads from the real
// stick what a game that has changed asks and the facts do not tell.
type privateCopy struct {
	*predictor
	facts     []Fact
	index     map[call]int // into facts
	ahead     pieces       // for a game that reads in another order than the recorded one
	overLimit error        // the game has come to where the recording reached its limits
	link      *link
	power     powerSupply

	// These two are keyed by keyOf. They say which paths not to ask the real stick about, since
	// it may hold files that the game had not made yet at this point of the recording.
	gone   map[string]bool          // found missing, or taken away by the game
	listed map[string][]stick.Entry // a folder's first listing
}

func newPrivateCopy(known *predictor, facts []Fact, l *link) *privateCopy {
	c := &privateCopy{
		predictor: known, facts: facts, index: make(map[call]int, len(facts)), link: l,
		ahead: firstPieces(facts), gone: map[string]bool{}, listed: map[string][]stick.Entry{},
	}
	for i, f := range facts {
		c.index[f.call] = i
		key, op := stick.Fold(f.call.path), f.call.op
		switch _, listed := c.listed[key]; {
		case op == stick.OpList && !f.answer.failed() && !f.overLimit && !listed:
			c.listed[key] = f.answer.Entries
		case f.answer.isMissing() && (onlyLooks(op) || op == stick.OpRemove):
			c.gone[key] = true
		}
	}
	return c
}

// keyOf is the same for all spellings of r.
func keyOf(r stick.Route) string { return stick.Fold(r.String()) }

func childOf(r stick.Route, name string) stick.Route { return append(slices.Clip(r), name) }

func sameName(a, b string) bool { return stick.Fold(a) == stick.Fold(b) }

// do carries out req. A call that is not the game's uses up no fact.
func (c *privateCopy) do(req stick.Request, fromGame bool) (a answer) {
	switch {
	case c.power.fails(req, fromGame):
		a.failure = failureOf(stick.ErrPowerCut)
	case !hasAnswer(req.Op):
	case !fromGame:
		a = c.predict(req)
		now := c.Now
		defer func() { c.Now = now }() // the game's times must not shift
	default:
		if a = c.answer(req); c.overLimit != nil {
			return answer{failure: failureOf(c.overLimit)}
		}
	}
	c.follow(req, a)
	if !a.failed() && (req.Op == stick.OpRemove || req.Op == stick.OpRename) {
		c.gone[keyOf(req.Route)] = true
	}
	return a
}

// answer counts req as the game's, and answers it.
func (c *privateCopy) answer(req stick.Request) answer {
	made := c.count(req)
	if i, ok := c.index[made]; ok {
		f := c.facts[i]
		if c.overLimit = cmp.Or(f.LimitError(), c.overLimit); !f.overLimit {
			c.learn(req, f)
		}
		if f.piece == nil { // else the answer follows from it
			return f.answer
		}
	}
	a := c.predict(req)
	if req.Op == stick.OpReadPart && a.failure == unrecorded {
		return c.streams[req.Handle].part(req, c.ahead)
	}
	if made.nth == 1 && a.foundNothing(req.Op) {
		c.lookAhead(req.Route)
		a = c.predict(req)
	}
	if made.nth == 1 && a.isDoubtful(req.Op) || a.failure == unrecorded {
		c.consultReal(req)
		a = c.predict(req)
	}
	return a
}

// lookAhead learns about the path want from the facts of calls that the game has not made yet.
// It serves a game that asks in another order than the recorded one.
func (c *privateCopy) lookAhead(want stick.Route) {
	for _, f := range slices.Backward(c.facts) {
		if f.overLimit || f.answer.failed() || f.call.nth != 1 || c.calls[f.call.topic] > 0 {
			continue
		}
		switch at := stick.RouteOf(f.call.path); {
		case len(at) >= len(want) && slices.EqualFunc(at[:len(want)], want, sameName):
			c.see(f.call.op, at, f.answer.Result)
		case slices.EqualFunc(at, want.Parent(), sameName):
			for _, e := range f.answer.Entries {
				if sameName(e.Name, want[len(at)]) {
					c.see(stick.OpStat, want, stick.Result{Entry: e})
				}
			}
		}
	}
}

// consultReal learns from the real stick about the paths that req needs.
func (c *privateCopy) consultReal(req stick.Request) {
	switch req.Op {
	case stick.OpWrite, stick.OpCreate:
		c.discover(req.Route.Parent())
	case stick.OpRename:
		c.discover(req.Route)
		c.discover(req.To.Parent())
	case stick.OpStat, stick.OpOpen, stick.OpRemove:
		c.discover(req.Route)
	case stick.OpRead:
		if c.discover(req.Route) {
			c.look(stick.OpRead, req.Route)
		}
	case stick.OpList:
		if c.discover(req.Route) {
			res, _ := c.link.ask(req) // what cannot be listed adds nothing
			for _, e := range res.Entries {
				c.discover(childOf(req.Route, e.Name))
			}
		}
	}
}

// discover reports whether the copy has something at a path. If the copy knows nothing about
// the path, discover first asks the real stick.
func (c *privateCopy) discover(at stick.Route) bool {
	if c.lookup(at) == nil && !c.knownMissing(at) {
		c.look(stick.OpStat, at)
	}
	return c.lookup(at) != nil
}

func (c *privateCopy) knownMissing(at stick.Route) bool {
	for i, name := range at {
		entries, listed := c.listed[keyOf(at[:i])]
		hasName := func(e stick.Entry) bool { return sameName(e.Name, name) }
		if c.gone[keyOf(at[:i+1])] || listed && !slices.ContainsFunc(entries, hasName) {
			return true
		}
	}
	return false
}

func (c *privateCopy) look(op stick.Op, at stick.Route) {
	req := stick.Request{Op: op, Route: at}
	if res, err := c.link.ask(req); err == nil {
		c.see(op, at, answerOf(req, res, nil).Result)
	}
}
