package font

import (
	"iter"
	"slices"
	"strings"
	"unicode"
)

// Wrap breaks text into lines that are at most width pixels wide. It breaks at
// each newline, at spaces, after a hyphen, and between Chinese or Japanese
// characters, but not before closing punctuation or after opening punctuation.
// A word that is too long is broken where it must be, and only a line of a
// single character can be wider than width.
//
// The lines have no newline and no spaces at their ends, but those that indent a
// paragraph are kept. Empty text is one empty line. Wrap allocates its result;
// [Font.DrawBox] and [Font.WrappedHeight] allocate nothing.
func (f Font) Wrap(text string, width float64) []string {
	return slices.Collect(f.lines(text, width))
}

// WrappedHeight returns the [Font.Height] of text once it is wrapped to width.
func (f Font) WrappedHeight(text string, width float64) float64 {
	n := 0
	for range f.lines(text, width) {
		n++
	}
	return f.height(n)
}

// lines yields the lines of Wrap, once.
func (f *Font) lines(text string, width float64) iter.Seq[string] {
	return func(yield func(string) bool) {
		for more := true; more; {
			var rest string
			rest, text, more = strings.Cut(text, "\n")
			for first := true; first || rest != ""; first = false {
				n := f.fit(rest, width)
				if !yield(strings.TrimRightFunc(rest[:n], isGap)) {
					return
				}
				rest = rest[n:]
			}
		}
	}
}

// fit returns how many bytes of a paragraph go on its first line, with the
// spaces after them. It is zero only for an empty paragraph.
func (f *Font) fit(text string, width float64) int {
	p := pen{font: f}
	var (
		best   int  // the last good place for a break
		last   rune // the last character that is no gap and takes room
		spaced bool // whether there is a gap after last
	)
	for i, r := range text {
		before := p.started
		g, _ := p.put(r)
		if isGap(r) {
			spaced = true
			continue
		}
		if g.advance == 0 && !spaced {
			continue // a combining mark stays with its letter
		}
		if last != 0 && canBreak(last, r, spaced) {
			best = i
		}
		if before && p.width() > width {
			if best == 0 {
				return i
			}
			return best
		}
		last, spaced = r, false
	}
	return len(text)
}

// isGap reports whether r is a space that a line may end at.
func isGap(r rune) bool {
	switch r {
	case '\u00A0', '\u2007', '\u202F': // no-break spaces
		return false
	case '\u200B': // zero width space
		return true
	}
	return unicode.IsSpace(r)
}

// Besides brackets, the punctuation that does not start a line, and that does not end one.
const (
	closing = ",.!?:;%”’»、。，．！？：；％…‥·・ー々～—"
	opening = "“‘«"
)

// canBreak reports whether a line may end with a and the next start with b.
func canBreak(a, b rune, spaced bool) bool {
	switch {
	case spaced:
		// Words such as ".5" and "...and" start with what otherwise closes.
		return b == '.' || !closes(b)
	case a == '-' && unicode.IsLetter(b):
		return true
	case !isIdeographic(a) && !isIdeographic(b):
		return false
	}
	return !closes(b) && !unicode.Is(unicode.Ps, a) && !strings.ContainsRune(opening, a)
}

func closes(r rune) bool {
	return unicode.Is(unicode.Pe, r) || strings.ContainsRune(closing, r)
}

// isIdeographic reports whether r is of a script that has no spaces between words.
func isIdeographic(r rune) bool {
	return r >= 0x2E80 && (r <= 0x30FF || // radicals, punctuation and kana
		r >= 0xFF00 && r <= 0xFF9F || // full-width and half-width forms
		unicode.In(r, unicode.Han, unicode.Bopomofo))
}
