package screen_test

import (
	"testing"

	screen "github.com/gopsp/gopsp/screen480x272"
)

func blended(b screen.Blend, src, dst screen.Color) screen.Color {
	s := screen.NewOffscreen(1, 1)
	s.Clear(dst)
	s.SetBlend(b)
	s.FillRect(0, 0, 1, 1, src)
	return at(s, 0, 0)
}

func TestBlendOpsAndFactors(t *testing.T) {
	both := func(op screen.Op) screen.Blend {
		return screen.Blend{Op: op, Src: screen.FactorFixed, Dst: screen.FactorFixed, FixSrc: screen.White, FixDst: screen.White}
	}
	alone := func(f screen.Factor) screen.Blend {
		return screen.Blend{Src: f, Dst: screen.FactorFixed, FixSrc: 0xFF8000}
	}
	// Worked out from ((2c+1) * (2f+1)) >> 10.
	const src, dst = 0x40F08010, 0xFF2080C0
	for _, tt := range []struct {
		name  string
		blend screen.Blend
		want  screen.Color
	}{
		{"zero", screen.Blend{}, 0xFF548093},
		{"unknown values", screen.Blend{Op: 99, Src: 99, Dst: 99}, 0xFF548093},
		{"additive", screen.Additive(), 0xFF5CA0C4},
		{"add", both(screen.OpAdd), 0xFFFFFFD0},
		{"subtract", both(screen.OpSubtract), 0xFFD00000},
		{"reverse subtract", both(screen.OpReverseSubtract), 0xFF0000B0},
		{"min", screen.Blend{Op: screen.OpMin}, 0xFF208010},
		{"max", screen.Blend{Op: screen.OpMax}, 0xFFF080C0},
		{"abs", screen.Blend{Op: screen.OpAbsDiff}, 0xFFD000B0},
		{"other", alone(screen.FactorOther), 0xFF1E400C},
		{"inverse other", alone(screen.FactorInvOther), 0xFFD13F04},
		{"double alpha", alone(screen.FactorDoubleAlpha), 0xFF784008},
		{"inverse double alpha", alone(screen.FactorInvDoubleAlpha), 0xFF773F08},
		{"fixed", alone(screen.FactorFixed), 0xFFF04000},
	} {
		if got := blended(tt.blend, src, dst); got != tt.want {
			t.Errorf("%s: got %08X, want %08X", tt.name, got, tt.want)
		}
	}
}

func TestAlphaZeroChangesNothingAndAlpha255Copies(t *testing.T) {
	for v := range 256 {
		c := screen.ARGB(uint8(v), uint8(v), uint8(255-v), 7)
		if got := blended(screen.Blend{}, 0x00FFFFFF, c); got != c {
			t.Errorf("nothing over %08X = %08X", c, got)
		}
		if got := blended(screen.Blend{}, c|screen.Black, ^c); got != c|screen.Black {
			t.Errorf("opaque %08X over %08X = %08X", c, ^c, got)
		}
	}
}

func TestOffscreensCompositeWithStraightAlpha(t *testing.T) {
	for _, tt := range []struct{ src, dst, want screen.Color }{
		{0x03C86432, 0x00FFFFFF, 0x03C86432}, // no dark or light fringe
		{0x80FFFFFF, 0x80FFFFFF, 0xC0FFFFFF},
		{0x80FF0000, 0x800000FF, 0xC0AA0055}, // two parts red to one of blue
	} {
		if got := blended(screen.Blend{}, tt.src, tt.dst); got != tt.want {
			t.Errorf("%08X over %08X = %08X, want %08X", tt.src, tt.dst, got, tt.want)
		}
	}
}

func TestMultiplyDarkensAsFarAsTheSourceIsOpaque(t *testing.T) {
	const picture screen.Color = 0xFFC86432
	for src, want := range map[screen.Color]screen.Color{
		screen.White: picture, screen.Black: screen.Black, 0xFFFF0080: 0xFFC80019,
		0x00000000: picture, 0x40FFFFFF: picture, 0x80000000: 0xFF633219,
	} {
		if got := blended(screen.Multiply(), src, picture); got != want {
			t.Errorf("%08X gives %08X, want %08X", src, got, want)
		}
	}
}
