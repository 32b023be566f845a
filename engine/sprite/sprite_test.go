package sprite_test

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/gopsp/gopsp/engine/sprite"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func Example() {
	sheet := screen.NewTexture(image.NewRGBA(image.Rect(0, 0, 48, 16)))
	s := screen.New()

	walk := sprite.New(sprite.PingPong, 30, sprite.Cells(sheet, 16, 16)...)
	walk.Start()
	for range 14 {
		fmt.Print(walk.Frame())
		walk.Update(1.0 / 60)
		walk.Draw(s, 240, 136)
	}
	// Output: 00112222110000
}

func started(mode sprite.Mode, rate float64, frames int) sprite.Sprite {
	p := sprite.New(mode, rate, make([]screen.Quad, frames)...)
	p.Start()
	return p
}

// state is the frame's digit, or "-" if hidden; then "." if done.
func state(t *sprite.Timeline) string {
	s := "-"
	if t.Visible() {
		s = fmt.Sprint(t.Frame())
	}
	if t.Done() {
		s += "."
	}
	return s
}

func TestModesInSmallStepsAndInOne(t *testing.T) {
	for mode, want := range map[sprite.Mode]string{
		sprite.Looping:     "01201201",
		sprite.OnceAndStay: "0122.2.2.2.2.",
		sprite.OnceAndBack: "0120.0.0.0.0.",
		sprite.OnceAndGone: "012-.-.-.-.-.",
		sprite.PingPong:    "01221001",
	} {
		stepped, jumped := "", ""
		p := started(mode, 10, 3)
		for i := range 8 {
			stepped += state(&p.Timeline)
			p.Update(0.1)
			q := started(mode, 10, 3)
			q.Update(float64(i) / 10)
			jumped += state(&q.Timeline)
		}
		if stepped != want || jumped != want {
			t.Errorf("mode %d: %s in steps and %s at once, want %s", mode, stepped, jumped, want)
		}
	}
}

func TestEveryWholeRateIsExactAtSixtyHertz(t *testing.T) {
	for rate := 1; rate <= 120; rate++ {
		p := started(sprite.Looping, float64(rate), 7)
		for step := range 60 * 60 * 5 {
			if want := step * rate / 60 % 7; p.Frame() != want {
				t.Fatalf("rate %d, step %d: frame %d, want %d", rate, step, p.Frame(), want)
			}
			p.Update(1.0 / 60)
		}
	}
}

func TestControls(t *testing.T) {
	p := sprite.New(sprite.OnceAndStay, 1, make([]screen.Quad, 4)...)
	for _, tt := range []struct {
		name string
		do   func()
		want string // a second later
	}{
		{"new", func() {}, "0"},
		{"Start", p.Start, "1"},
		{"Pause", p.Pause, "1"},
		{"Resume", p.Resume, "2"},
		{"bad steps", func() { p.SetFrame(-1); p.Update(math.NaN()); p.Update(-5) }, "1"},
		{"a copy runs alone", func() { q := p; q.Update(9) }, "2"},
		{"Stop", p.Stop, "-"},
		{"Resume after Stop", p.Resume, "-"},
		{"endless step", func() { p.Start(); p.Update(math.Inf(1)) }, "3."},
		{"SetFrame when done", func() { p.SetFrame(1) }, "1"},
		{"SetFrame too far", func() { p.SetFrame(99); p.Resume() }, "3."},
	} {
		tt.do()
		p.Update(1)
		if got := state(&p.Timeline); got != tt.want {
			t.Errorf("%s: state %s, want %s", tt.name, got, tt.want)
		}
	}
}

func TestCellsAreCentredAndInReadingOrder(t *testing.T) {
	sheet := screen.NewTexture(image.NewRGBA(image.Rect(0, 0, 9, 5)))
	cells := sprite.Cells(sheet, 4, 2)
	if len(cells) != 4 || cells[1] != sheet.Quad(4, 0, 4, 2).WithHotSpot(2, 1) {
		t.Errorf("got %v", cells)
	}
	p := sprite.New(sprite.Looping, 1, cells...)
	if p.SetFrame(2); p.Quad() != cells[2] {
		t.Error("frame 2 is not cell 2")
	}
}

func TestZeroValuesDrawNothing(t *testing.T) {
	var p sprite.Sprite
	var a sprite.Animator
	p.Start()
	p.Update(1)
	a.Start()
	a.Draw(screen.New(), 0, 0)
	if p.Quad() != (screen.Quad{}) || a.Visible() {
		t.Error("a zero value is visible")
	}
}
