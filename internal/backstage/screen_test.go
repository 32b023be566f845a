package backstage_test

import (
	"testing"

	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/raster"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestAPenHasTheScreensPresentSettings(t *testing.T) {
	s := screen.New()
	s.SetClip(1, 2, 3, 4)
	s.SetFilter(screen.Linear)
	pen := backstage.Pen(s)
	if want := (raster.Box{X0: 1, Y0: 2, X1: 4, Y1: 6}); pen.Clip != want || pen.Sampling != raster.Linear {
		t.Errorf("got clip %v and sampling %v, want %v and linear", pen.Clip, pen.Sampling, want)
	}
}

func TestZeroValuesAreEmpty(t *testing.T) {
	if pen := backstage.Pen(new(screen.Screen)); !pen.Clip.Empty() || pen.List.Pending() != 0 {
		t.Errorf("the zero screen has the clip %v, or something to draw", pen.Clip)
	}
	if n := len(backstage.Texels(new(screen.Texture)).Pix); n != 0 {
		t.Errorf("the zero texture has %d texels", n)
	}
}
