package trace

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/seen"
)

// How much of what a game or a test says goes on the page.
const (
	maxText        = 400     // characters of one text
	maxError       = 20_000  // characters
	maxExpected    = 60      // characters that the copied test expects
	maxScreenBytes = 16_000  // of the texts of one frame
	maxNumber      = 100_000 // of a coordinate or a volume
)

// A screenText is what could be read in one frame.
type screenText struct {
	Texts  []boxedText `json:"texts"`
	More   int         `json:"more,omitempty"` // texts that are left out
	Focus  string      `json:"focus,omitempty"`
	Expect string      `json:"expect,omitempty"` // one of the texts, as a Go literal
}

type boxedText struct {
	Text string     `json:"text"`
	Box  [4]float64 `json:"box"` // left, top, right, bottom
	Cut  bool       `json:"cut,omitempty"`
}

func describeScreen(texts []seen.Text, focus string) json.RawMessage {
	const bytesOfBox = 40
	s := screenText{Texts: []boxedText{}, Focus: clip(focus, maxText)}
	for size := 0; len(s.Texts) < len(texts) && size < maxScreenBytes; {
		t := texts[len(s.Texts)]
		box := [4]float64{rounded(t.Box.Min.X, 1), rounded(t.Box.Min.Y, 1), rounded(t.Box.Max.X, 1), rounded(t.Box.Max.Y, 1)}
		text := clip(t.Text, maxText)
		s.Texts, size = append(s.Texts, boxedText{text, box, t.Cut}), size+len(text)+bytesOfBox
	}
	s.More = len(texts) - len(s.Texts)
	if len(texts) > 0 {
		s.Expect = strconv.Quote(firstChars(strings.TrimSpace(mostTelling(texts, focus)), maxExpected))
	}
	return toJSON(s)
}

// mostTelling chooses the text that best says what a screen is: the one in focus, or else the
// tallest, and of those the longest.
func mostTelling(texts []seen.Text, focus string) string {
	if slices.ContainsFunc(texts, func(t seen.Text) bool { return t.Text == focus }) {
		return focus
	}
	return slices.MaxFunc(texts, func(a, b seen.Text) int {
		return cmp.Or(cmp.Compare(math.Round(a.Box.Size().Y), math.Round(b.Box.Size().Y)), cmp.Compare(len(a.Text), len(b.Text)))
	}).Text
}

type sound struct {
	Name   string  `json:"name"`
	Volume float64 `json:"volume"`
	Pan    float64 `json:"pan"`
	Music  bool    `json:"music,omitempty"`
}

func describeSound(s run.Sound) json.RawMessage {
	return toJSON(sound{clip(s.Name, maxText), rounded(s.Volume, 100), rounded(s.Pan, 100), s.Music})
}

// describeCall marks the calls of Destroy, which would seem to be those of the last frame.
func describeCall(c run.StickCall, inDestroy bool) json.RawMessage {
	text := clip(c.String(), maxText)
	if inDestroy {
		text = "in Destroy: " + text
	}
	return toJSON(text)
}

// rounded returns x rounded to a multiple of 1/parts, and limited to a number that JSON can hold.
func rounded(x, parts float64) float64 {
	if math.IsNaN(x) {
		return 0
	}
	return math.Round(max(-maxNumber, min(x, maxNumber))*parts) / parts
}

func toJSON[T screenText | sound | string | *summary](value T) json.RawMessage {
	data, _ := json.Marshal(value) // these types cannot fail, with their numbers rounded
	return data
}

// firstChars returns at most the first n characters of text.
func firstChars(text string, n int) string {
	for i := range text {
		if n--; n < 0 {
			return text[:i]
		}
	}
	return text
}

// clip is firstChars, with an ellipsis if it leaves anything out.
func clip(text string, n int) string {
	if short := firstChars(text, n); len(short) < len(text) {
		return short + "…"
	}
	return text
}
