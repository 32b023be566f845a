package raster_test

import (
	"testing"

	"github.com/gopsp/gopsp/internal/raster"
)

func newList() *raster.List {
	return &raster.List{Target: raster.NewImage(2, 2)}
}

func TestOnlyACommandThatReplacesEveryPixelDropsWhatIsPending(t *testing.T) {
	const white raster.Pixel = 0xFFFFFFFF
	all, half := raster.Box{X1: 2, Y1: 2}, raster.Box{X1: 2, Y1: 1}
	solid, holed := &raster.Texture{Image: raster.Image{Opaque: true}}, &raster.Texture{}
	for _, tt := range []struct {
		name    string
		command raster.Command
		pending int
	}{
		{"clear", raster.Command{Kind: raster.Clear, Box: all}, 1},
		{"opaque fill", raster.Command{Kind: raster.Fill, Box: all, Color: white}, 1},
		{"opaque blit", raster.Command{Kind: raster.Blit, Box: all, Color: white, Texture: solid}, 1},
		{"partial fill", raster.Command{Kind: raster.Fill, Box: half, Color: white}, 2},
		{"translucent fill", raster.Command{Kind: raster.Fill, Box: all, Color: 0xFEFFFFFF}, 2},
		{"translucent blit", raster.Command{Kind: raster.Blit, Box: all, Color: white, Texture: holed}, 2},
		{"rotated", raster.Command{Kind: raster.Convex, Box: all, Color: white, Texture: solid}, 2},
	} {
		for _, blend := range []raster.Blend{raster.Over(), {Op: raster.OpMin}} {
			l := newList()
			l.Add(&raster.Command{Kind: raster.Fill, Box: half, Color: white})
			l.SetBlend(blend)
			l.Add(&tt.command)
			if blend != raster.Over() && tt.command.Kind != raster.Clear {
				tt.pending = 2
			}
			if got := l.Pending(); got != tt.pending {
				t.Errorf("%s with %+v: %d commands are pending, want %d", tt.name, blend, got, tt.pending)
			}
		}
	}
}

func TestAFullListDrawsItselfAndLosesNothing(t *testing.T) {
	const steps = 50_001
	l := newList()
	l.Add(&raster.Command{Kind: raster.Clear, Box: l.Target.Bounds(), Color: raster.AlphaMask})
	invert := raster.Command{Kind: raster.Fill, Box: l.Target.Bounds(), Color: 0xFFFFFFFF}
	l.SetBlend(raster.Blend{Op: raster.OpAbsDiff})
	for i := range steps {
		l.Add(&invert)
		if l.Pending() > 20_000 {
			t.Fatalf("%d commands are pending", l.Pending())
		}
		if drawn := i + 1 - l.Pending(); drawn > 0 && (l.Target.Pix[0] == 0xFFFFFFFF) != (drawn%2 == 1) {
			t.Fatalf("after %d inversions of black the pixel is %08X", drawn, l.Target.Pix[0])
		}
	}
}
