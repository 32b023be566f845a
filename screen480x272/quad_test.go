package screen_test

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestQuadsLandOnTheRightPixels(t *testing.T) {
	q := letters()
	for _, tt := range []struct {
		name string
		quad screen.Quad
		x, y float64
		want string
	}{
		{"plain", q, 1, 1, ".... .abc .def ...."},
		{"centres on the left and top edges", q, 0.5, 0.5, "abc. def. .... ...."},
		{"rounded down to a sixteenth", q, 0.56, 0.5625, ".... abc. def. ...."},
		{"clipped at the top left", q, -1, -1, "ef.. .... .... ...."},
		{"clipped at the bottom right", q, 2, 3, ".... .... .... ..ab"},
		{"hot spot", q.WithHotSpot(2, 1), 2, 2, ".... abc. def. ...."},
		{"scales compose", q.Scaled(4, 1).Scaled(0.5, 2), -1, 0, "abbc abbc deef deef"},
		{"shrunk", q.Scaled(1.0/3, 0.5), 1, 0, ".e.. .... .... ...."},
		{"mirrored", q.Scaled(-1, 1), 3, 0, "cba. fed. .... ...."},
		{"a million wide", q.Scaled(1e6, 1), 2 - 1e6, 0, "aabb ddee .... ...."},
		{"quarter turn", q.Rotated(math.Pi / 2), 2, 0, "da.. eb.. fc.. ...."},
		{"half turn", q.Rotated(math.Pi), 3, 2, "fed. cba. .... ...."},
		{"turns compose", q.Rotated(math.Pi).Rotated(math.Pi / 2), 0, 3, "cf.. be.. ad.. ...."},
		{"turns cancel", q.Rotated(7.3).Rotated(-7.3), 0.5, 0.5, "abc. def. .... ...."},
		{"hot spot, scale, then turn", q.Rotated(math.Pi/2).Scaled(1, 2).WithHotSpot(1, 1), 2, 1, "ddaa eebb ffcc ...."},
		{"mirrored on a half pixel", q.Scaled(-1, -1), 3.5, 2.5, "fed. cba. .... ...."},
		{"flips keep the rectangle", q.FlippedX().WithHotSpot(1, 0), 1, 0, "cba. fed. .... ...."},
		{"flips compose", q.WithHotSpot(0, -1).FlippedX().FlippedY().FlippedX(), 1, 0, ".... .def .abc ...."},
		{"flip, then turn", q.Rotated(math.Pi / 2).FlippedY(), 2, 0, "ad.. be.. cf.. ...."},
		{"zero quad", screen.Quad{}.Scaled(2, 2).Rotated(1), 1, 1, ".... .... .... ...."},
	} {
		s := screen.NewOffscreen(4, 4)
		s.Draw(tt.quad, tt.x, tt.y)
		if got := sketch(s); got != tt.want {
			t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
		}
	}
}

func TestTintsMultiplyAndCompose(t *testing.T) {
	s := screen.NewOffscreen(2, 1)
	q := texels(1, 0xFFFF8040).Quad(0, 0, 1, 1).Tinted(0x7FFF7F7F)
	s.Draw(q, 0, 0)
	s.Draw(q.Tinted(0x7F7FFF00), 1, 0)
	wantPixel(t, s, 0, 0, 0x7FFF4020)
	wantPixel(t, s, 1, 0, 0x3F7F4000)
}

func TestLinearFilterMixesInSixteenths(t *testing.T) {
	s := screen.New()
	s.SetFilter(screen.Linear)
	q := texels(2, screen.Black, screen.White).Quad(0, 0, 2, 1)
	s.Draw(q.Scaled(2, 1), 0, 0)
	for x, grey := range []uint8{0, 255 * 4 / 16, 255 * 12 / 16, 255} {
		wantPixel(t, s, x, 0, screen.RGB(grey, grey, grey))
	}
	s.Draw(q, 1.0/16, 1)
	wantPixel(t, s, 1, 1, 0xFFEFEFEF)
}

func TestAtlasNeighboursNeverBleed(t *testing.T) {
	const r, g = 0xFFFF0000, 0xFF00FF00
	q := texels(3, r, r, r, r, g, r, r, r, r).Quad(1, 1, 1, 1).WithHotSpot(0.5, 0.5).Scaled(9.3, -7.7)
	for angle := range 7 {
		s := screen.NewOffscreen(16, 16)
		s.SetFilter(screen.Linear)
		s.Draw(q.Rotated(float64(angle)), 8.3, 8.3)
		wantPixel(t, s, 8, 8, g)
		for i := range 256 {
			if c := at(s, i%16, i/16); c != 0 && c != g {
				t.Fatalf("angle %d: pixel %d is %08X", angle, i, c)
			}
		}
	}
}

func TestRotatedQuadsFollowTheGeometry(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	grid := func(low, high int) float64 { return float64(16*low+rng.IntN(16*(high-low))) / 16 }
	for range 300 {
		x, y, hotX, hotY := grid(-4, 28), grid(-4, 28), grid(-1, 4), grid(-1, 3)
		scaleX, scaleY, angle := grid(-8, 8)+1.0/32, grid(-8, 8)+1.0/32, rng.Float64()*20-10
		s := screen.NewOffscreen(24, 24)
		s.Draw(letters().WithHotSpot(hotX, hotY).Scaled(scaleX, scaleY).Rotated(angle), x, y)
		sin, cos := math.Sincos(angle)
		for i := range 24 * 24 {
			dx, dy := float64(i%24)+0.5-x, float64(i/24)+0.5-y
			u, v := hotX+(dx*cos+dy*sin)/scaleX, hotY+(dy*cos-dx*sin)/scaleY
			if min(math.Abs(u-math.Round(u)), math.Abs(v-math.Round(v))) < 1e-3 {
				continue // too near the edge of a texel to call
			}
			// Rounding the corners to sixteenths moves a side by up to √2/16.
			toSideU, toSideV := min(math.Abs(u), math.Abs(u-3))*scaleX, min(math.Abs(v), math.Abs(v-2))*scaleY
			if min(math.Abs(toSideU), math.Abs(toSideV)) < math.Sqrt2/16 {
				continue
			}
			var want screen.Color
			if 0 < u && u < 3 && 0 < v && v < 2 {
				want = letter("abcdef"[3*int(v)+int(u)])
			}
			if got := at(s, i%24, i/24); got != want {
				t.Fatalf("angle %v at (%v,%v): pixel %d is %08X, want %08X", angle, x, y, i, got, want)
			}
		}
	}
}

func TestQuadsThatMeetShareNoPixelAndLeaveNoGap(t *testing.T) {
	const veil = 0x40FFFFFF
	q := texels(1, veil).Quad(0, 0, 1, 1).Scaled(20, 20)
	for _, tt := range [][3]float64{{0, 4.5, 4.5}, {0.25, 4, 4}, {math.Pi / 4, 4.25, 4.5}} {
		angle, x, y := tt[0], tt[1], tt[2]
		s := screen.NewOffscreen(9, 9)
		for quarter := range 4 {
			s.Draw(q.Rotated(angle).Rotated(float64(quarter)*math.Pi/2), x, y)
		}
		for i := range 81 {
			if got := at(s, i%9, i/9); got != veil {
				t.Errorf("angle %v: pixel (%d,%d) is %08X", angle, i%9, i/9, got)
			}
		}
	}
}

func TestWildNumbersAreClippedAndNaNDrawsNothing(t *testing.T) {
	wild := []float64{
		0, 1, -1, 2.5, 1e-7, -1e-40, 5e-324, 40000, -3e9, 1e19, 3e38, -1e300,
		math.MaxFloat64, math.Inf(1), math.Inf(-1), math.NaN(),
	}
	rng := rand.New(rand.NewPCG(3, 4))
	q := letters()
	for range 50_000 {
		n := [7]float64{1, 1, 2, 2, 0, 0, float64(rng.IntN(2))}
		for range 3 {
			n[rng.IntN(len(n))] = wild[rng.IntN(len(wild))]
		}
		s := screen.NewOffscreen(3, 3)
		s.SetFilter(screen.Filter(rng.IntN(2)))
		s.Draw(q.Scaled(n[2], n[3]).WithHotSpot(n[4], n[5]).Rotated(n[6]), n[0], n[1])
		hasNaN := false
		for _, v := range n {
			hasNaN = hasNaN || math.IsNaN(v)
		}
		for i := range 9 {
			if c := at(s, i%3, i/3); c != 0 && (hasNaN || c < letter('a') || c > letter('f')) {
				t.Fatalf("%v drew %q", n, sketch(s))
			}
		}
	}
}

func TestFlashMovesColoursAndKeepsTheShape(t *testing.T) {
	const texel, red screen.Color = 0x80004080, 0xFFFF0000
	q := texels(2, texel, 0).Quad(0, 0, 2, 1)
	for _, c := range []struct {
		name string
		q    screen.Quad
		want screen.Color
	}{
		{"none", q.Flashed(screen.White, 0), texel},
		{"NaN", q.Flashed(screen.White, math.NaN()), texel},
		{"whole", q.Flashed(screen.White, 7), 0x80FFFFFF},
		{"half", q.Flashed(red, 0.5), 0x8080203F},
		{"no alpha", q.Flashed(red&^screen.Black, 1), 0x80FF0000},
		{"after the tint", q.Flashed(red, 1).Tinted(0x80000000), 0x40FF0000},
		{"twice", q.Flashed(screen.Black, 1).Flashed(red, 0.5), 0x80800000},
		{"kept", q.Flashed(red, 1).Scaled(1, 1).Rotated(0).WithHotSpot(0, 0), 0x80FF0000},
	} {
		s := screen.NewOffscreen(2, 2)
		s.Draw(c.q, 0, 0)
		s.Draw(q, 0, 1)
		if got := [...]screen.Color{at(s, 0, 0), at(s, 1, 0), at(s, 0, 1)}; got != [...]screen.Color{c.want, 0, texel} {
			t.Errorf("%s: got %08X, want %08X, nothing beside it, and the next draw as usual", c.name, got, c.want)
		}
	}
}

func TestBoundsHoldTheHotSpotScaleAndTurn(t *testing.T) {
	q := letters().WithHotSpot(1, 2).Scaled(2, 3)
	for q, want := range map[screen.Quad]geom.Rect{
		q: geom.XYWH(-2, -6, 6, 6), q.FlippedX().Flashed(screen.White, 1): geom.XYWH(-2, -6, 6, 6),
		q.Rotated(math.Pi / 2): geom.XYWH(0, -2, 6, 6), {}: {},
	} {
		if got := q.Bounds(); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestFastPathsOfDrawGiveThePixelsOfTheMatrix(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	place := func() float64 {
		if r.IntN(20) == 0 {
			far := []float64{math.NaN(), math.Inf(1), -1e300, 1 << 16, 1 << 22, 1 << 28, -3 << 27, -3 << 28, 1 << 40}
			return far[r.IntN(len(far))]
		}
		return float64(r.IntN(64*4)-64) / []float64{4, 1}[r.IntN(2)]
	}
	texture, fast, slow := speckled(16, 16, 0), screen.NewOffscreen(32, 32), screen.NewOffscreen(32, 32)
	for i := range 20_000 {
		q := texture.Quad(r.IntN(8), r.IntN(8), 1+r.IntN(8), 1+r.IntN(8)).WithHotSpot(float64(r.IntN(9))/2, 3)
		switch r.IntN(6) {
		case 0:
			q = q.Scaled(r.NormFloat64()*3, r.NormFloat64()*3)
		case 1:
			q = q.FlippedX().Scaled(place(), 1)
		case 2:
			q = q.FlippedY()
		case 3:
			q = q.Wrapped().Tinted(screen.Color(r.Uint32()))
		}
		x, y, dx, filter, inset := place(), place(), place()/8, screen.Filter(r.IntN(2)), r.IntN(6)
		for _, s := range []*screen.Screen{fast, slow} {
			s.Reset()
			s.Clear(screen.Black)
			s.Translate(dx, -3)
			s.SetFilter(filter)
			s.SetClip(inset, 2*inset, 20, 18)
		}
		fast.Draw(q, x, y)
		if slow.DrawByMatrix(q, x, y); !bytes.Equal(fast.Bytes(), slow.Bytes()) {
			t.Fatalf("draw %d, of %+v at (%v%+v, %v), has other pixels by the matrix", i, q, x, dx, y)
		}
	}
}
