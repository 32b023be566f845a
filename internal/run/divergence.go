package run

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/gopsp/gopsp/internal/seen"
)

// ErrDiverged is matched by the error of a replay that does not give the frames that
// were recorded.
var ErrDiverged = errors.New("the replay diverged")

// A Divergence is the error of a replay that differs from its recording.
type Divergence struct {
	Frame   int         // how many frames had run when the difference was found
	Picture *image.RGBA // the screen at that moment
	text    string
}

func (d *Divergence) Error() string { return d.text }

// Unwrap returns [ErrDiverged].
func (d *Divergence) Unwrap() error { return ErrDiverged }

// DivergedAt returns after how many frames a replay first found a difference, or 0 if it has found
// none. The replay may go on for long before it fails.
func (r *Run) DivergedAt() int {
	if d := cmp.Or(r.checker.play.first, r.checker.pictures.first); d != nil {
		return int(d.to)
	}
	return 0
}

// A difference is a check that failed.
type difference struct {
	line     int   // of the recording, or 0
	from, to int64 // the frames between which it came about
	how      string
	screen   string // what could be read then
	picture  *image.RGBA
}

// NondeterminismCauses lists what makes two runs of one game differ, as part of a sentence.
const NondeterminismCauses = "time.Now, the global rand functions, the order of a map, package variables and goroutines"

const likelyCauses = `The likely causes are:
  - the game's code or assets have changed since the recording
  - it reads time.Now, where it should use Engine.Delta or Engine.Frame
  - it uses the global rand functions, where it should use Engine.Rand
  - it depends on the order of a map
  - it keeps state in package variables, or has flags that differ
  - its arithmetic is fused on one machine and not another: write float64(a*b)+c, and use package geom`

// divergence explains the differences that c has found.
func (c *checker) divergence() *Divergence {
	s, d := c.recording, cmp.Or(c.play.first, c.pictures.first)
	how, advice := d.how, likelyCauses
	switch {
	case c.play.first != nil && c.refresh:
		advice = "GOPSP_UPDATE=1 refreshes only the pictures, so the recording is left as it is. " + advice
	case c.play.first != nil || s.Name == "":
	case c.checksPlay:
		how = fmt.Sprintf("the pictures changed, the play is the same up to frame %d", c.play.agreed)
		advice = "If the change is right, " + c.howToRefresh() + "\nIf nothing has changed, look for " + NondeterminismCauses + "."
	case !c.in.catchingUp:
		advice += "\nIf only the art has changed, " + c.howToRefresh()
	}
	var text strings.Builder
	switch {
	case s.Name == "": // a rewind has no file
	case d.line == 0:
		fmt.Fprintf(&text, "%s: ", s.Name)
	default:
		fmt.Fprintf(&text, "%s:%d: ", s.Name, d.line)
	}
	fmt.Fprintf(&text, "%v between frames %d and %d: %s.\n", ErrDiverged, d.from, d.to, how)
	if p := c.pictures.first; p != nil && p != d {
		fmt.Fprintf(&text, "The pictures differ too, between frames %d and %d: %s.\n", p.from, p.to, p.how)
	}
	fmt.Fprintf(&text, "After %d frames the screen showed %s.\n", d.to, d.screen)
	if game := c.in.game.Name; s.Game != game {
		fmt.Fprintf(&text, "It is a recording of %q, and this game is %q.\n", s.Game, game)
	}
	if build := thisBuild(); s.Build != build {
		fmt.Fprintf(&text, "It was recorded with %q, and this is %q.\n", s.Build, build)
	}
	return &Divergence{int(d.to), d.picture, text.String() + advice}
}

func (c *checker) howToRefresh() string {
	switch {
	case c.in.recorder.failure != nil:
		return "mend the game's failure, and then GOPSP_UPDATE=1 refreshes the recording."
	case c.cutShort:
		return "replay all of the file with GOPSP_UPDATE=1, which refreshes it."
	}
	return "replay the file with GOPSP_UPDATE=1, which refreshes it."
}

// ListSounds returns sounds as part of a sentence.
func ListSounds(sounds []Sound) string {
	return list(sounds, func(s Sound) string {
		name := "a sound with no name"
		if s.Name != "" {
			name = seen.Quote(s.Name)
		}
		return fmt.Sprintf("%s in frame %d at volume %v and pan %v", name, s.Frame, s.Volume, s.Pan)
	})
}

// ListCalls returns calls as part of a sentence.
func ListCalls(calls []StickCall) string { return list(calls, StickCall.String) }

func list[T Sound | StickCall](items []T, describe func(T) string) string {
	const most = 6
	var parts []string
	for _, item := range items[:min(len(items), most)] {
		parts = append(parts, describe(item))
	}
	if len(items) > most {
		parts = append(parts, fmt.Sprint("and ", len(items)-most, " more"))
	}
	return cmp.Or(strings.Join(parts, ", "), "none")
}
