package font_test

import (
	"strings"
	"testing"

	"github.com/gopsp/gopsp/engine/font"
)

func TestCapitalInkIsWhereAnHIsDrawn(t *testing.T) {
	for _, f := range []font.Font{font.Default(), font.Default().Scaled(3)} {
		drawn := ink(plain(f, "H"))
		if top, bottom := f.CapitalInk(); top != float64(drawn.Min.Y) || bottom != float64(drawn.Max.Y) {
			t.Errorf("got %v to %v, but the H covers %v", top, bottom, drawn)
		}
	}
}

func TestCapitalInkIsThatOfHOrElseOf0OrElseTheLine(t *testing.T) {
	// In bmText, lines are 10 high, A (65) has ink from 2 to 7, and € (8364) from 0 to 1.
	for _, c := range []struct {
		name        string
		ids         *strings.Replacer
		top, bottom float64
	}{
		{"H and 0", strings.NewReplacer("id=65", "id=72", "id=8364", "id=48"), 2, 7},
		{"only 0", strings.NewReplacer("id=8364", "id=48"), 0, 1},
		{"neither", strings.NewReplacer(), 0, 10},
	} {
		if top, bottom := loadBMFont(t, c.ids.Replace(bmText)).CapitalInk(); top != c.top || bottom != c.bottom {
			t.Errorf("with %s: got %v to %v, want %v to %v", c.name, top, bottom, c.top, c.bottom)
		}
	}
}
