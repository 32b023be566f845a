package gui_test

import (
	"image"
	"testing"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/backstage"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestValuesAreChangedAndNeverChosen(t *testing.T) {
	for _, c := range []struct {
		item                 gui.Item
		script, events, text string
	}{
		{gui.Slider("V", 1, 2), "tap right right cross", "Changed", "V 2"},
		{gui.Slider("V", 1, 2), "tap left left", "Changed", "V 0"},
		{gui.Slider("V", 999, 200), "hold left 37", "Changed Changed Changed", "V 197"},
		{gui.Slider("V", -5, -5), "tap left right", "", "V 0"},
		{gui.Switch("V", false), "tap left right right", "Changed", "V on"},
		{gui.Switch("V", false), "tap cross cross circle", "Changed Changed Canceled", "V off"},
		{gui.Choice("V", 0, "a", "b", "c"), "tap left", "Changed", "V c"},
		{gui.Choice("V", 1, "a", "b", "c"), "tap cross right", "Changed Changed", "V a"},
		{gui.Choice("V", 3), "tap cross right", "", "V "},
		{gui.Item{Label: "V", Value: 3}, "tap right cross", "Chosen", "V"},
	} {
		m := centred{&gui.Menu{Items: []gui.Item{c.item}}}
		events, p := play(t, m, c.script), start(t, m)
		if p.Wait(1); events != c.events || p.Texts()[0].Text != c.text {
			t.Errorf("%s: got %q and %v, want %q and %q", c.script, events, p.Texts(), c.events, c.text)
		}
	}
	row := centred{&gui.Menu{Horizontal: true, Items: []gui.Item{{Label: "Back"}, gui.Slider("V", 0, 5)}}}
	if got := play(t, row, "tap up right up up down"); got != "Moved Changed Changed Changed" || row.Items[1].Value != 1 {
		t.Errorf("in a row: got %q and %d", got, row.Items[1].Value)
	}
}

func TestClicksAlongASliderStandForEveryValueInOrder(t *testing.T) {
	s, m := screen.New(), &gui.Menu{Items: []gui.Item{gui.Slider("V", 3, 10)}}
	m.Draw(s, 240, 136)
	next := 0
	for x := range screen.Width {
		spot, _ := backstage.Texts(s).SpotAt(geom.V(float64(x), 136))
		tap := spot.Taps[0]
		step, isStep := map[buttons.Button]int{buttons.Left: -1, buttons.Right: 1}[buttons.Button(tap.Buttons)]
		if got := 3 + step*tap.Times; isStep && got == next {
			next++
		} else if isStep && got != next-1 {
			t.Fatalf("a click at x=%d gives %d, after %d", x, got, next-1)
		}
	}
	if next != 11 {
		t.Errorf("clicks give the values up to %d, want 10", next-1)
	}
}

func TestRowCentresTheInkOfItsText(t *testing.T) {
	for _, ascent := range []int{9, 15, 19} { // 9 rows of ink, from the top of a line of 21 to near its foot
		face := *basicfont.Face7x13
		face.Height = 21
		m := gui.NewMenu("HHH")
		m.Style = gui.Style{Font: font.FromFace(shifted{&face, ascent}), Focus: 0xFF0000FF, FocusText: screen.White}
		s := screen.New()
		m.Draw(s, 240, 136)
		rows := map[screen.Color]image.Rectangle{}
		for i := range screen.Width * screen.Height {
			at := image.Pt(i%screen.Width, i/screen.Width)
			c := s.At(at.X, at.Y).(screen.Color)
			rows[c] = rows[c].Union(image.Rectangle{at, at.Add(image.Pt(1, 1))})
		}
		bar, ink := rows[m.Style.Focus], rows[screen.White]
		if above, below := ink.Min.Y-bar.Min.Y, bar.Max.Y-ink.Max.Y; ink.Empty() || above < below-1 || above > below+1 {
			t.Errorf("ascent %d: there are %d rows above the ink and %d below", ascent, above, below)
		}
	}
}

// shifted is a face with another ascent.
type shifted struct {
	*basicfont.Face
	ascent int
}

func (f shifted) Metrics() xfont.Metrics {
	m := f.Face.Metrics()
	m.Ascent = fixed.I(f.ascent)
	return m
}
