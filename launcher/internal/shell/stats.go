package shell

import (
	"cmp"
	"image"
	"strconv"
	"strings"
	"time"

	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/run"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// statsPeriod is how long figures are gathered for, so that they can be read.
const statsPeriod = 500 * time.Millisecond

// stats is the panel of frame time and draw counts.
type stats struct {
	shown bool

	fresh     bool      // a frame has run since the last picture
	since     time.Time // when this period began
	gathering tally     // in this period
	gathered  tally     // in the last period that had frames
	rate      float64   // pictures a second, in the last period
}

// A tally sums the costs of some frames.
type tally struct {
	frames, pictures     int
	logic, pixels, worst time.Duration
	draws                int // the most in one frame
}

// measure is the observer that times frames. It does so only while the panel is shown, since it
// makes all their pixels.
func (s *Shell) measure(e run.Event) error {
	if e.Kind != run.Frame || !s.stats.shown {
		return nil
	}
	picture, t, rendered := s.config.Session.Device().Screen(), &s.stats.gathering, time.Now()
	t.draws = max(t.draws, backstage.Pen(picture).List.Pending())
	picture.Flush()
	pixels := time.Since(rendered)
	t.frames++
	t.logic += e.Took
	t.pixels += pixels
	t.worst = max(t.worst, e.Took+pixels)
	s.stats.fresh = true
	return nil
}

// countPicture notes that the panel is being shown, and ends a period if that is due.
func (st *stats) countPicture() {
	now, t := time.Now(), &st.gathering
	if st.since.IsZero() {
		st.since = now
	} else if st.fresh {
		t.pictures++
	}
	st.fresh = false
	if period := now.Sub(st.since); period >= statsPeriod {
		if t.frames > 0 { // a frozen game keeps its figures
			st.gathered = *t
		}
		st.rate, st.since, *t = float64(t.pictures)/period.Seconds(), now, tally{}
	}
}

// draw draws the figures, the game's own line and any obstacle to snapshots. It returns the
// part of s that it drew on.
func (st *stats) draw(s *screen.Screen, debugLine string, obstacle error) image.Rectangle {
	const left, top, width, step = 4, 4, 128, 13
	t := cmp.Or(st.gathered, st.gathering)
	mean := func(d time.Duration) float64 { return d.Seconds() * 1000 / float64(max(t.frames, 1)) }
	rows := [...]struct {
		name, unit string
		value      float64
		decimals   int
	}{
		{"frame", "ms", mean(t.logic + t.pixels), 2},
		{" game", "ms", mean(t.logic), 2},
		{" pixels", "ms", mean(t.pixels), 2},
		{"worst", "ms", t.worst.Seconds() * 1000, 2},
		{"draws", "", float64(t.draws), 0},
		{"shown", "/s", st.rate, 0},
	}
	box := image.Rect(left, top, left+width, top+len(rows)*step+9)
	drawPanel(s, box)
	bright, dim := font.Default().Tinted(textColor), font.Default().Tinted(dimColor)
	for i, row := range rows {
		y := float64(top + 3 + i*step)
		dim.Draw(s, row.name, left+7, y, font.Left)
		drawNumber(s, bright, row.value, row.decimals, left+width-23, y)
		dim.Draw(s, row.unit, left+width-19, y, font.Left)
	}
	const room = screen.Width - 2*left - 14
	if debugLine != "" {
		debugLine, _, _ = strings.Cut(debugLine, "\n")
		box = drawBelow(s, box, shorten(debugLine, room), accentColor)
	}
	if obstacle != nil {
		lines := bright.Wrap("Rewinding replays from the start: "+obstacle.Error(), room)
		box = drawBelow(s, box, strings.Join(lines[:min(len(lines), 4)], "\n"), dimColor)
	}
	return box
}

// drawBelow draws text in a panel under a box, and returns the box around both.
func drawBelow(s *screen.Screen, box image.Rectangle, text string, c screen.Color) image.Rectangle {
	f, corner := font.Default().Tinted(c), image.Pt(box.Min.X, box.Max.Y+2)
	panel := image.Rectangle{corner, corner.Add(image.Pt(int(f.Width(text))+14, int(f.Height(text))+4))}
	drawPanel(s, panel)
	f.Draw(s, text, float64(corner.X+7), float64(corner.Y+2), font.Left)
	return box.Union(panel)
}

// drawNumber draws v to the left of x, a digit at a time so as to make no string.
func drawNumber(s *screen.Screen, f font.Font, v float64, decimals int, x, y float64) {
	const signs = "0123456789."
	var room [24]byte
	text := strconv.AppendFloat(room[:0], v, 'f', decimals, 64)
	x -= float64(float64(len(text)) * f.Width("0"))
	for _, c := range text {
		if at := strings.IndexByte(signs, c); at >= 0 {
			f.Draw(s, signs[at:at+1], x, y, font.Left)
			x += f.Width("0")
		}
	}
}
