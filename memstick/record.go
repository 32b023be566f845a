package memstick

import (
	"github.com/gopsp/gopsp/internal/stick"
	"github.com/gopsp/gopsp/internal/stick/record"
)

// A Fact is one thing that a game learned from a stick: the answer to one call.
//
// Deprecated: Use package replay, whose recordings hold the facts.
type Fact struct{ fact record.Fact }

// String returns f as one line for [ParseFact], with no newline and no '#'.
func (f Fact) String() string { return f.fact.String() }

// ParseFact reads a line made by [Fact.String]. It refuses one that is cut off
// or holds damaged contents, and one that says the recording reached its limits.
//
// Deprecated: Use package replay, which reads whole recordings.
func ParseFact(line string) (Fact, error) {
	f, err := record.ParseFact(line)
	return Fact{f}, err
}

// Recorded returns a view of s for a game. It calls note with each thing that the
// game learns and could not have worked out from its earlier calls. Those calls
// come one at a time, and must not use the view. Closing the view leaves s open.
//
// Deprecated: Use package replay, whose Player records a game's use of the stick.
func (s *Stick) Recorded(note func(Fact)) *Stick {
	return newStick(record.NewView(stick.Of(s), func(f record.Fact) { note(Fact{f}) }))
}

// Replayed returns a stick in memory that answers as the [Stick.Recorded] view
// that noted facts did. A game that has changed gets what they tell of each file.
//
// Deprecated: Use package replay's Replay.
func Replayed(facts []Fact) *Stick { return newStick(record.Replay(unwrap(facts))) }

// Resumed returns a private copy of s that answers as [Replayed] does, but reads
// from s what the facts do not tell. Once handOver is called, calls reach s itself.
// That fails if the facts had reached the limits of a recording.
//
// Deprecated: Use package replay's Resume.
func (s *Stick) Resumed(facts []Fact) (resumed *Stick, handOver func() error) {
	view := record.NewView(stick.Of(s), nil)
	view.CatchUp(unwrap(facts))
	return newStick(view), view.HandOver
}

// Detach turns a [Stick.Recorded] view into a private copy: its calls still
// work, but change nothing on the stick behind it and are no longer noted. To
// any other stick it does nothing.
//
// Deprecated: Use package replay, which detaches a game that it replaces.
func (s *Stick) Detach() {
	if view, ok := stick.Of(s).(*record.View); ok {
		view.Detach()
	}
}

func unwrap(facts []Fact) (inner []record.Fact) {
	for _, f := range facts {
		inner = append(inner, f.fact)
	}
	return inner
}
