package gui

import (
	"math"
	"strings"

	"github.com/gopsp/gopsp/engine/font"
)

// A textBlock is a wrapped text, kept so that a steady frame does not allocate.
type textBlock struct {
	text  string
	font  font.Font
	room  float64 // the width that it was wrapped to
	lines []string
	ends  []int   // of the lines, in text
	width float64 // of the widest line
}

// wrap wraps a text to a width of room, unless t already holds the result. There is then at least
// one line.
func (t *textBlock) wrap(text string, f font.Font, room float64) {
	if t.lines != nil && text == t.text && f == t.font && room == t.room {
		return
	}
	*t = textBlock{text: text, font: f, room: room, lines: f.Wrap(text, room)}
	end := 0
	for _, line := range t.lines {
		end += strings.Index(text[end:], line) + len(line)
		t.ends = append(t.ends, end)
		t.width = max(t.width, math.Ceil(f.Width(line)))
	}
}

// start returns where in the text a line starts.
func (t *textBlock) start(line int) int { return t.ends[line] - len(t.lines[line]) }

// part returns the part of the text that is in n lines, starting with the line first.
func (t *textBlock) part(first, n int) string { return t.text[t.start(first):t.ends[first+n-1]] }
