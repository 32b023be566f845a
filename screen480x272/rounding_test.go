package screen_test

import (
	"testing"

	screen "github.com/gopsp/gopsp/screen480x272"
)

// The wanted colours in this file were recorded on a real PSP by the pspautotests project and its
// contributors (https://github.com/hrydgard/pspautotests, commit 1dcefeb), in its tests
// gpu/commands/blend, gpu/texfunc/modulate and gpu/filtering/precisionlinear2d. They are chosen to
// tell the PSP's rounding from the obvious ways, whose results are in the comments.

// wantRecorded checks a pixel of what draw makes, with the fast renderer and with the reference.
func wantRecorded(t *testing.T, x, y int, want screen.Color, draw func(*screen.Screen)) {
	t.Helper()
	fast, reference := screen.New(), screen.New()
	reference.UseReference()
	for name, s := range map[string]*screen.Screen{"fast": fast, "reference": reference} {
		draw(s)
		if got := at(s, x, y); got != want {
			t.Errorf("%s: pixel (%d,%d) = %08X, and a PSP has %08X", name, x, y, got, want)
		}
	}
}

func TestBlendingRoundsAsOnAPSP(t *testing.T) {
	const zero = screen.FactorFixed // with no fixed colour set
	for _, c := range []struct {
		blend          screen.Blend
		src, dst, want screen.Color
	}{
		// For a channel c and a factor f, each of cf/255 and cf/256, rounded to the nearest, gives more.
		{screen.Blend{}, 0xEEBBCCDD, 0xFF444444, 0xFFB2C2D2},
		// Each of the two, rounded down, gives 1B.
		{screen.Blend{Src: zero, Dst: screen.FactorInvAlpha}, 0x90808080, 0xFF404040, 0xFF1C1C1C},
		// c(f+1)/256, as for a tint, gives 38.
		{screen.Blend{Src: screen.FactorInvAlpha, Dst: zero}, 0x90808080, 0xFF404040, 0xFF373737},
		// A factor that stopped at 1 would give 70.
		{screen.Blend{Src: screen.FactorDoubleAlpha, Dst: zero}, 0xFF707070, 0xFF404040, 0xFFE0E0E0},
	} {
		wantRecorded(t, 0, 0, c.want, func(s *screen.Screen) {
			s.Clear(c.dst)
			s.SetBlend(c.blend)
			s.FillRect(0, 0, 1, 1, c.src)
		})
	}
}

// drawTinted puts a tinted texel, unblended, in the top left corner of s.
func drawTinted(s *screen.Screen, texel, tint screen.Color) {
	s.Clear(screen.Black)
	s.SetBlend(screen.Blend{Src: screen.FactorFixed, FixSrc: screen.White, Dst: screen.FactorFixed})
	s.Draw(texels(1, texel).Quad(0, 0, 1, 1).Tinted(tint), 0, 0)
}

// No recording tells the PSP's tint from ct/255 rounded to the nearest, for a channel c and a tint t.
func TestTintingRoundsAsOnAPSP(t *testing.T) {
	const tint = 0x7F7F7F7F
	for texel, want := range map[screen.Color]screen.Color{
		0x848484FF: 0xFF42427F, // ct/255 rounded down, ct/256 rounded down or to the nearest, and a blend's formula give 41
		0x010101FF: 0xFF00007F, // rounding up gives 01
	} {
		wantRecorded(t, 0, 0, want, func(s *screen.Screen) { drawTinted(s, texel, tint) })
	}
}

// paddedTexture returns the 2x2 texture of the recordings, with its clamped edges written out around it.
func paddedTexture() *screen.Texture {
	const w, k, r, g = screen.White, screen.Black, 0xFFFF0000, 0xFF00FF00
	return texels(4, w, w, k, k, w, w, k, k, r, r, g, g, r, r, g, g)
}

func TestFilteringRoundsAsOnAPSP(t *testing.T) {
	whole, fromMiddle := paddedTexture().Quad(1, 1, 2, 2), paddedTexture().Quad(0, 0, 4, 4).WithHotSpot(2, 2)
	for _, c := range []struct {
		quad screen.Quad
		x, y int
		want screen.Color
	}{
		{whole, 0, 71, 0xFFFFFFFF},     // finer weights than sixteenths, or the nearest sixteenth, give less
		{whole, 0, 72, 0xFFFFEFEF},     // coarser weights give FF
		{fromMiddle, 0, 0, 0xFF7F7F3F}, // a sum rounded to the nearest gives 808040
		{fromMiddle, 8, 0, 0xFF6F7F37}, // with the two weights swapped, red is 7F
	} {
		wantRecorded(t, c.x, c.y, c.want, func(s *screen.Screen) {
			s.SetFilter(screen.Linear)
			s.Draw(c.quad.Scaled(128, 128), 0, 0)
		})
	}
}
