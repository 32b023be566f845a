// Package seen keeps what a player could read on a picture: its texts, its menu, and where
// it can be clicked. Fonts and menus note them as they draw, at the cost of a copy. What
// takes more work, such as telling a text from its shadow, waits until somebody asks.
package seen

import (
	"iter"
	"slices"

	"github.com/gopsp/gopsp/geom"
)

// A sheet that has this many lines or bytes forgets the older half, so that an offscreen
// which is never cleared does not grow for ever.
const (
	maxNotes   = 16 << 10
	maxLetters = 1 << 20
)

// A Sheet is what has been drawn on one picture. The zero value is blank.
type Sheet struct {
	Menu Menu // the one that was drawn last

	spots   []Spot
	notes   []note
	letters []byte // the texts, each followed by a zero

	// The first covered notes are hidden under something that fills the picture. Only the sheet of
	// a frame keeps such notes, to say why a text cannot be seen and for [Summer.Sum].
	ofFrame bool
	covered int
}

// A note is one line of a text. Its letters follow those of the note before.
type note struct {
	end       int       // the index in the sheet's letters at which its own end
	continues bool      // the next note is another line of the same text
	box       geom.Rect // all of it
	shown     geom.Rect // the part of box that is not clipped

	transparent bool
	shortened   bool // not all of its letters were drawn
}

func (n *note) isVisible() bool { return !n.transparent && !n.shown.Empty() }

// A span is the range of notes that make up one text.
type span struct{ first, end int }

// spans yields the span of each text, from the note at an index on.
func (s *Sheet) spans(from int) iter.Seq[span] {
	return func(yield func(span) bool) {
		for i := from; i < len(s.notes); i++ {
			if !s.notes[i].continues {
				if !yield(span{from, i + 1}) {
					return
				}
				from = i + 1
			}
		}
	}
}

// union returns one note that stands for several lines.
func union(lines []note) note {
	all := note{transparent: true}
	for _, line := range lines {
		all.box, all.shown = all.box.Union(line.box), all.shown.Union(line.shown)
		all.transparent = all.transparent && line.transparent
		all.shortened = all.shortened || line.shortened || line.shown != line.box && !line.box.Empty()
	}
	return all
}

// A Menu is what a script needs to know of a menu in order to work it.
type Menu struct {
	Drawn    bool
	Keyboard bool // it is an on-screen keyboard that takes input, and has no Items

	Items             []Item
	Focus             int
	Horizontal, Wraps bool
	CircleConfirms    bool
}

// An Item is one choice of a [Menu].
type Item struct {
	Label    string
	Disabled bool
}

// Focused returns the label in focus, or "".
func (m *Menu) Focused() string {
	if m.Focus >= len(m.Items) || m.Items[m.Focus].Disabled {
		return ""
	}
	return m.Items[m.Focus].Label
}

// Reset makes m a menu with no items.
func (m *Menu) Reset(drawn bool) { *m = Menu{Drawn: drawn, Items: m.Items[:0]} }

func (m *Menu) equal(other *Menu) bool {
	return m.Drawn == other.Drawn && m.Keyboard == other.Keyboard && slices.Equal(m.Items, other.Items) && m.Focus == other.Focus &&
		m.Horizontal == other.Horizontal && m.Wraps == other.Wraps && m.CircleConfirms == other.CircleConfirms
}

func (m *Menu) copyFrom(other *Menu) {
	items := m.Items[:0]
	*m = *other
	m.Items = items
	m.Items = append(m.Items, other.Items...)
}

// BeginFrame makes s the blank sheet of a new frame.
func (s *Sheet) BeginFrame() {
	s.ofFrame = false
	s.Cover()
	s.ofFrame = true
}

// Cover notes that all which has been drawn is now hidden.
func (s *Sheet) Cover() {
	if !s.ofFrame {
		s.notes, s.letters = s.notes[:0], s.letters[:0]
	}
	s.covered, s.spots = len(s.notes), s.spots[:0]
	if s.Menu.Drawn {
		s.Menu.Reset(false)
	}
}

// Shut notes that what has been drawn can still be read, but has no menu and takes no clicks.
func (s *Sheet) Shut() {
	s.Menu.Reset(true)
	s.spots = s.spots[:0]
}

// Clone returns a copy of s, or nil if it is blank.
func (s *Sheet) Clone() *Sheet {
	if len(s.notes) == s.covered {
		return nil
	}
	c := &Sheet{spots: slices.Clone(s.spots), notes: slices.Clone(s.notes), letters: slices.Clone(s.letters), covered: s.covered}
	c.Menu.copyFrom(&s.Menu)
	return c
}

// Equal reports whether clone, which may be nil, is what [Sheet.Clone] would return.
func (s *Sheet) Equal(clone *Sheet) bool {
	if clone == nil {
		return len(s.notes) == s.covered
	}
	return s.covered == clone.covered && slices.Equal(s.notes, clone.notes) && slices.Equal(s.letters, clone.letters) &&
		slices.Equal(s.spots, clone.spots) && s.Menu.equal(&clone.Menu)
}

// Len returns the number of notes so far. A caller passes it to ShowsAny or Join later, to refer to
// what has been drawn since.
func (s *Sheet) Len() int { return len(s.notes) }

// ShowsAny reports whether any note after the first n can be seen.
func (s *Sheet) ShowsAny(n int) bool {
	return slices.ContainsFunc(s.notes[min(n, len(s.notes)):], func(line note) bool { return line.isVisible() })
}

// Join replaces the notes after the first n with one text, which is the parts one after another. It
// is for a text that is drawn in pieces.
func (s *Sheet) Join(n int, parts ...string) {
	if n >= len(s.notes) {
		return
	}
	joined := union(s.notes[n:])
	s.notes, s.letters, s.covered = s.notes[:n], s.letters[:s.start(n)], min(s.covered, n)
	for _, part := range parts {
		s.letters = append(s.letters, part...)
	}
	added := s.add(false)
	joined.end = added.end
	*added = joined
}

// JoinShortened is [Sheet.Join] for pieces that show only some of a text.
func (s *Sheet) JoinShortened(n int, text string) {
	if n < len(s.notes) {
		s.Join(n, text)
		s.notes[len(s.notes)-1].shortened = true
	}
}

// add appends a note for the line that has just been appended to s.letters, and returns it to be
// filled in.
func (s *Sheet) add(continues bool) *note {
	if !continues {
		s.letters = append(s.letters, 0)
	}
	if len(s.notes) >= maxNotes || len(s.letters) > maxLetters {
		s.forget((len(s.notes) + 1) / 2)
	}
	s.notes = append(s.notes, note{})
	n := &s.notes[len(s.notes)-1]
	n.end, n.continues = len(s.letters), continues
	return n
}

// forget drops the first n notes.
func (s *Sheet) forget(n int) {
	bytes := s.start(n)
	s.notes, s.letters = slices.Delete(s.notes, 0, n), slices.Delete(s.letters, 0, bytes)
	s.covered = max(s.covered-n, 0)
	for i := range s.notes {
		s.notes[i].end -= bytes
	}
}

// start returns the index in s.letters at which the ith note begins.
func (s *Sheet) start(i int) int {
	if i == 0 {
		return 0
	}
	return s.notes[i-1].end
}

// line returns the letters of a note.
func (s *Sheet) line(i int) []byte {
	if s.notes[i].continues {
		return s.letters[s.start(i):s.notes[i].end]
	}
	return s.letters[s.start(i) : s.notes[i].end-1]
}

func (s *Sheet) text(t span) []byte { return s.letters[s.start(t.first) : s.notes[t.end-1].end-1] }
