// Package record notes what a game learns from a memory stick, and gives it the
// same answers again. A game plays on a [View], which passes each call to the real
// stick (link.go) or to a private copy (copy.go), and notes a [Fact] for each
// answer that its predictor gets wrong.
//
// # The predictor is frozen
//
// A recording leaves out every answer that the predictor got right, so those
// answers are part of recording format 1, down to the words of their errors. They
// must never change. The predictor gets some of them from a dry run of
// [stick.FileSystem]: before changing a rule or an error's words there, give the
// predictor its own copy of the old one. In package memstick,
// TestFormat1KeepsItsPredictions holds it to the answers of the first release.
//
// A new kind of fact may teach it more, as pieces do (piece.go), since old recordings
// hold none.
package record

import (
	"bytes"
	"sync"

	"github.com/gopsp/gopsp/internal/stick"
)

// The limits of a recording, in bytes.
const (
	maxRecordedFile = 32 << 20
	maxRecorded     = 128 << 20

	// itemCost is what a fact, an entry of a listing or a topic counts for,
	// besides its text.
	itemCost = 128
)

// A View is a game's view of a real stick. It is a [stick.Backend]. Use of the real
// stick itself counts as a change by another program.
type View struct {
	mu       sync.Mutex
	note     func(Fact)
	isReplay bool // it has no real stick
	hasView  bool // it is a replay, and only calls from a view are the game's
	detached bool
	progress
	link   link
	parked map[version]stick.Handle // open files of the real stick: see reader.go
	copy   *privateCopy             // if not nil, it answers in place of the real stick
	saved  *Saved                   // what Save returns; nil after a call
}

// A progress is how far a game has come on its view.
type progress struct {
	known      *predictor // nil if nothing is noted
	spent      int        // of maxRecorded
	overLimit  error      // why nothing more is noted
	lastHandle stick.Handle
	closed     bool
}

// NewView returns a view of behind. Unless note is nil, the view calls it with each
// thing that the game learns and could not have worked out from its earlier calls.
// Those calls come one at a time, and must not use the view. Past the limits of a
// recording the view still works, and its last fact is one that [ParseFact] refuses.
func NewView(behind stick.Backend, note func(Fact)) *View {
	v := &View{note: note, parked: map[version]stick.Handle{}, link: link{real: behind, handles: map[stick.Handle]stick.Handle{}}}
	if note != nil {
		v.known = newPredictor()
	}
	if replay, ok := behind.(*View); ok && replay.isReplay {
		replay.mu.Lock()
		defer replay.mu.Unlock()
		replay.hasView = true
	}
	return v
}

// Replay returns a stick in memory that answers as the view that noted facts did.
// Once it has a view of its own, calls that do not come through one are not taken
// for the game's, so a test can read it at any time.
func Replay(facts []Fact) stick.Backend {
	v := NewView(new(stick.FileSystem), nil) // which is closed, and so tells nothing
	v.isReplay = true
	v.CatchUp(facts)
	return v
}

// Do implements [stick.Backend].
func (v *View) Do(req stick.Request) (stick.Result, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.closed && hasAnswer(req.Op) && req.Op != stick.OpCondition {
		return stick.Result{}, stick.ErrClosed
	}
	v.saved = nil
	if req.Op == stick.OpOpen || req.Op == stick.OpCreate {
		v.lastHandle++
		req.Handle = v.lastHandle
	}
	res, err := v.pass(req)
	if v.known != nil && !v.detached && !req.Peek {
		a := answerOf(req, res, err)
		if hasAnswer(req.Op) {
			v.record(req, a)
		}
		if v.known != nil { // still within the limits
			v.known.follow(req, a)
			res, err = a.reply(req) // so that the game sees just what a replay will
		}
	}
	res.Handle = req.Handle
	return res, err
}

// pass gives req to the private copy or to the real stick.
func (v *View) pass(req stick.Request) (stick.Result, error) {
	if v.copy == nil {
		return v.link.do(req)
	}
	fromGame := !req.Peek && (req.FromView || !v.hasView)
	a := v.copy.do(req, fromGame)
	switch op := req.Op; {
	case op == stick.OpRelease:
		v.link.release(req.Handle)
	case a.failure == unrecorded && !v.isReplay && (op == stick.OpRead || op == stick.OpReadPart):
		return v.link.do(req) // the next recording can keep the real stick's answer
	}
	return a.replyWithCopy(req)
}

// record notes a, the answer to req, unless a replay can do without it.
func (v *View) record(req stick.Request, a answer) {
	c := v.known.count(req)
	if c.nth == 1 {
		v.spent += itemCost + len(c.path)
	}
	mustNote := !v.known.predict(req).equal(a) || c.nth == 1 && a.isDoubtful(req.Op)
	if req.Op == stick.OpOpen && !a.failed() {
		a.Data = v.newContents(req, a.Entry.Size, mustNote)
		mustNote = mustNote || a.Data != nil
	}
	f := Fact{call: c, answer: a}
	if mustNote {
		if p := v.newPiece(c, req, a); p != nil {
			f = Fact{call: c, piece: p}
		}
		v.spent += f.cost()
	}
	switch {
	case v.spent > maxRecorded || len(a.Data) > maxRecordedFile:
		last := Fact{call: c, overLimit: true}
		v.known, v.overLimit = nil, last.LimitError()
		v.note(last)
	case mustNote:
		if req.Op != stick.OpOpen {
			f.answer.Data = bytes.Clone(f.answer.Data) // the game may change its own slice
		}
		v.known.learn(req, f)
		v.note(f)
	}
}

// newContents returns the contents of a file just opened, or nil if the predictor has them,
// they cannot be had, or they are to be noted in pieces. Each part that the game reads is
// compared all the same, and is noted if the predictor is wrong about it.
func (v *View) newContents(open stick.Request, size int64, changed bool) []byte {
	known := v.known.contents(open.Route)
	// The predictor keeps contents of the right size, so those must be checked if they may be old.
	kept := int64(len(known)) == size
	upToDate := kept && !changed
	tooLarge := !kept && size > int64(keepWholeUntil-v.spent)
	if size == 0 || upToDate || tooLarge {
		return nil
	}
	if data := v.peek(open.Handle, 0, size); !bytes.Equal(data, known) {
		return data
	}
	return nil
}

// CatchUp has the game's calls answered from a private copy, which holds what the
// view knows so far and what facts tell, and asks the real stick about the rest.
// Nothing changes on the real stick until [View.HandOver]. Facts are noted as ever.
func (v *View) CatchUp(facts []Fact) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.goPrivate(facts)
	v.copy.overLimit = v.overLimit
}

func (v *View) goPrivate(facts []Fact) {
	v.copy = newPrivateCopy(v.known.clone(), facts, &v.link)
	v.parkReaders()
	v.link.reset(v.copy.streams, v.copy.pieces)
}

// HandOver ends a [View.CatchUp]: calls reach the real stick again, as it now is.
// What was written to the copy is not carried over, but the game can finish what
// it began. HandOver fails if the recording had reached its limits.
func (v *View) HandOver() error {
	v.mu.Lock()
	defer v.mu.Unlock()
	switch {
	case v.copy == nil:
		return v.overLimit
	case v.copy.overLimit != nil || v.detached:
		return v.copy.overLimit
	}
	v.link.findMissing(nil, &v.copy.Root)
	v.link.unpark(v.parked)
	v.link.closeParked(v.parked)
	v.copy = nil
	return nil
}

// Detach turns a view that notes facts into a private copy: its calls still work,
// but change nothing on the real stick and are no longer noted.
func (v *View) Detach() {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.detached = v.note != nil
	if v.detached && v.copy == nil {
		v.goPrivate(nil)
	}
	v.link.closeParked(v.parked)
}

// Reopen undoes [View.Close], for the game that starts next.
func (v *View) Reopen() {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.closed, v.saved = false, nil
}

// HostPath implements [stick.Backend]. What it says is not recorded.
func (v *View) HostPath(r stick.Route) (string, bool) { return v.link.real.HostPath(r) }

// Close implements [stick.Backend]. It leaves the real stick open.
func (v *View) Close() error {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.closed, v.saved = true, nil
	v.link.reset(nil, nil)
	v.link.closeParked(v.parked)
	return nil
}
