package seen

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/gopsp/gopsp/geom"
)

// A Text is something that can be read on a picture.
type Text struct {
	Text string
	Box  geom.Rect // all of it, even what is cut off
	Cut  bool      // some of it is clipped, or was left out
}

// String returns t in quotes, and says so if it is cut off.
func (t Text) String() string {
	if t.Cut {
		return fmt.Sprintf("%s (cut off, %s)", Quote(t.Text), place(t.Box))
	}
	return Quote(t.Text)
}

// Quote returns a text as messages show it.
func Quote(text string) string {
	if start := fmt.Sprintf("%.200s", text); start != text {
		text = start + "…"
	}
	return fmt.Sprintf("%q", text)
}

func place(r geom.Rect) string {
	return fmt.Sprintf("from %.0f,%.0f to %.0f,%.0f", r.Min.X, r.Min.Y, r.Max.X, r.Max.Y)
}

// Texts returns the texts that are not transparent, covered or wholly clipped, in the order in
// which they were drawn. A shadow or an outline is not a text of its own.
func (s *Sheet) Texts() (texts []Text) {
	above := map[string][]geom.Rect{}
	for _, t := range slices.Backward(slices.Collect(s.spans(s.covered))) {
		n := union(s.notes[t.first:t.end])
		if !n.isVisible() {
			continue
		}
		text := string(s.text(t))
		if !slices.ContainsFunc(above[text], func(box geom.Rect) bool { return isShadow(n.box, box) }) {
			texts = append(texts, Text{text, n.box, n.shortened})
		}
		above[text] = append(above[text], n.box)
	}
	slices.Reverse(texts)
	return texts
}

// Visible yields the letters and the box of each of the [Sheet.Texts], and of their shadows, with
// no copying. The letters are good until the sheet changes.
func (s *Sheet) Visible(yield func([]byte, geom.Rect) bool) {
	for t := range s.spans(s.covered) {
		if n := union(s.notes[t.first:t.end]); n.isVisible() && !yield(s.text(t), n.box) {
			return
		}
	}
}

// isShadow reports whether a text is so near to a later one with the same words that a player
// sees them as one.
func isShadow(under, over geom.Rect) bool {
	reach, offset := max(4, over.Size().Y/4), under.Center().Sub(over.Center())
	return under.Overlaps(over) && math.Abs(offset.X) <= reach && math.Abs(offset.Y) <= reach
}

// Sees reports whether part is in those lines of one of the [Sheet.Texts] that are not wholly
// clipped. Any run of spaces and line breaks matches any other.
func (s *Sheet) Sees(part string) bool {
	for t := range s.spans(s.covered) {
		var legible []byte
		visible := false
		for i := t.first; i < t.end; i++ {
			line := s.line(i)
			if n := &s.notes[i]; n.isVisible() {
				visible = true
			} else if len(bytes.TrimSpace(line)) > 0 {
				line = []byte{0} // so that no match runs across a hidden line
			}
			legible = append(legible, line...)
		}
		if visible && containsText(legible, part) {
			return true
		}
	}
	return false
}

func containsText(text []byte, part string) bool {
	return strings.Contains(singleSpaced(string(text)), singleSpaced(part))
}

func singleSpaced(text string) string {
	var spaced strings.Builder
	gap := false
	for _, r := range text {
		wasGap := gap
		if gap = unicode.IsSpace(r); !gap {
			spaced.WriteRune(r)
		} else if !wasGap {
			spaced.WriteByte(' ')
		}
	}
	return spaced.String()
}

// WhyUnseen says what hides a text that contains part. It returns "" if no such text has been
// drawn.
func (s *Sheet) WhyUnseen(part string) (why string) {
	for t := range s.spans(0) {
		switch n, text := union(s.notes[t.first:t.end]), Quote(string(s.text(t))); {
		case !containsText(s.text(t), part):
		case t.first < s.covered:
			why = text + " is drawn, but then the whole screen is covered"
		case n.transparent:
			why = text + " is drawn, but is transparent"
		case n.isVisible():
			why = fmt.Sprintf("%s is drawn %s, and that part is outside the screen or the clip", text, place(n.box))
		default:
			why = fmt.Sprintf("%s is drawn %s, which is outside the screen or the clip", text, place(n.box))
		}
	}
	return why
}

// List returns texts as part of a sentence.
func List(texts []Text) string {
	const most = 60
	if len(texts) == 0 {
		return "no text"
	}
	var names []string
	for _, t := range texts[:min(len(texts), most)] {
		names = append(names, t.String())
	}
	if len(texts) > most {
		names = append(names, fmt.Sprint("and ", len(texts)-most, " more"))
	}
	return strings.Join(names, ", ")
}
