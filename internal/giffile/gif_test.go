package giffile_test

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"math"
	"testing"

	"github.com/gopsp/gopsp/internal/giffile"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const tick = 1.0 / 60

var plain = giffile.Config{Size: image.Pt(screen.Width, screen.Height), Zoom: 1}

// A game draws its frame n.
type game func(s *screen.Screen, n int)

// counter shows n as the colour of a small square.
func counter(s *screen.Screen, n int) {
	s.FillRect(20, 10, 8, 4, screen.RGB(uint8(n>>8), uint8(n), 200))
}

func count(m *image.RGBA) int { c := m.RGBAAt(20, 10); return int(c.R)<<8 | int(c.G) }

// shades fills w by h pixels, each with a colour of its own.
func shades(s *screen.Screen, left, w, h, blue int) {
	for y := range h {
		for x := range w {
			s.FillRect(float64(left+x), float64(y), 1, 1, screen.RGB(uint8(x*256/w), uint8(y*256/h), uint8(blue)))
		}
	}
}

func record(t *testing.T, g game, deltas ...float64) []byte {
	t.Helper()
	return recordAs(t, plain, g, deltas)
}

func recordAs(t *testing.T, c giffile.Config, g game, deltas []float64) []byte {
	t.Helper()
	var b bytes.Buffer
	c.Size, c.Zoom = plain.Size, max(c.Zoom, 1)
	out, s := giffile.NewGIF(&b, c), screen.New()
	for n, d := range deltas {
		g(s, n)
		out.Add(s, d)
	}
	if err := out.Close(); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

func steady(n int, delta float64) []float64 {
	deltas := make([]float64, n)
	for i := range deltas {
		deltas[i] = delta
	}
	return deltas
}

// watch plays a GIF as a viewer does, calling see (if any) with each picture and
// the time at which it appears. It returns the file, its length and its last picture.
func watch(t *testing.T, data []byte, see func(m *image.RGBA, at int)) (*gif.GIF, int, *image.RGBA) {
	t.Helper()
	g, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	m, at := image.NewRGBA(image.Rect(0, 0, g.Config.Width, g.Config.Height)), 0
	for i, frame := range g.Image {
		if g.Delay[i] < 2 || g.Disposal[i] != gif.DisposalNone {
			t.Fatalf("frame %d has delay %d and disposal %d", i, g.Delay[i], g.Disposal[i])
		}
		draw.Draw(m, frame.Rect, frame, frame.Rect.Min, draw.Over)
		if see != nil {
			see(m, at)
		}
		at += g.Delay[i]
	}
	return g, at, m
}

func TestLengthIsGameTime(t *testing.T) {
	runs := [][]float64{{tick, tick, 2000, tick}, {655.36}, {655.35}, {tick, math.NaN(), -1, 0, 0.5}}
	for _, delta := range []float64{tick, 1.0 / 30, 1.0 / 144, 0.01, 0.003} {
		for _, n := range []int{4, 5, 6, 7, 8, 9, 100} {
			runs = append(runs, steady(n, delta))
		}
	}
	for _, deltas := range runs {
		want := 0.0
		for _, d := range deltas {
			if d > 0 {
				want += 100 * d
			}
		}
		if _, got, _ := watch(t, record(t, counter, deltas...), nil); math.Abs(float64(got)-want) > 1.0001 {
			t.Errorf("%d frames of %v last %d hundredths, want %.2f", len(deltas), deltas[0], got, want)
		}
	}
}

func TestFramesAppearOnTimeAndStoreOnlyChanges(t *testing.T) {
	g, _, _ := watch(t, record(t, counter, steady(120, tick)...), func(m *image.RGBA, at int) {
		if n := count(m); math.Abs(float64(at)-float64(n)*100*tick) > 0.5 {
			t.Errorf("frame %d appears at %d", n, at)
		}
	})
	if len(g.Image) != 80 {
		t.Errorf("two seconds have %d frames, want 80", len(g.Image))
	}
	for i, frame := range g.Image[1:] {
		if frame.Rect != image.Rect(20, 10, 28, 14) {
			t.Fatalf("frame %d covers %v", i+1, frame.Rect)
		}
	}
}

func TestLongFrameIsNeverSkipped(t *testing.T) {
	if _, _, m := watch(t, record(t, counter, tick, tick, 5), nil); count(m) != 2 {
		t.Errorf("ends on frame %d, want 2", count(m))
	}
}

func TestStillSpellIsOneFrame(t *testing.T) {
	if g, length, _ := watch(t, record(t, func(*screen.Screen, int) {}, steady(60, tick)...), nil); len(g.Image) != 1 || length != 100 {
		t.Errorf("%d frames lasting %d, want 1 lasting 100", len(g.Image), length)
	}
}

func TestBlinkingSpriteShows(t *testing.T) {
	for _, rate := range []int{30, 60, 100, 120, 200} {
		var seen [2]int
		watch(t, record(t, counter, steady(rate, 1/float64(rate))...), func(m *image.RGBA, _ int) { seen[count(m)%2]++ })
		if min(seen[0], seen[1]) < 12 {
			t.Errorf("at %d frames a second, even and odd frames kept: %v", rate, seen)
		}
	}
}

func TestFewChangedColoursAreExact(t *testing.T) {
	g := func(s *screen.Screen, n int) { shades(s, 20*n, 17-n/9, 15, 10*n+1) }
	want, n := screen.New(), 0
	watch(t, record(t, func(s *screen.Screen, n int) {
		if n > 0 {
			g(s, n)
		}
	}, steady(12, 0.05)...), func(m *image.RGBA, _ int) {
		if !bytes.Equal(m.Pix, want.Image().Pix) {
			t.Errorf("frame %d differs", n)
		}
		n++
		g(want, n)
	})
	if n != 12 {
		t.Errorf("the GIF has %d frames, want 12", n)
	}
}

func TestStillAreaOnlyImprovesUntilExact(t *testing.T) {
	const w, h = 48, 40
	for name, busy := range map[string]int{"alone": 0, "beside action": 32} {
		t.Run(name, func(t *testing.T) {
			g := func(s *screen.Screen, n int) { shades(s, 0, w, h, 9); shades(s, w, busy, busy, n*37) }
			s := screen.New()
			g(s, 0)
			want := s.Image()
			var errs [w * h]int
			total := 0
			watch(t, record(t, g, steady(250, 0.02)...), func(m *image.RGBA, at int) {
				total = 0
				for i := range errs {
					a, b := m.RGBAAt(i%w, i/w), want.RGBAAt(i%w, i/w)
					dr, dg, db := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
					e := dr*dr + dg*dg + db*db
					if at > 0 && e > errs[i] {
						t.Fatalf("at %d, pixel %d got worse", at, i)
					}
					errs[i] = e
					total += e
				}
				// Its share of the palette is about 13 by 13 colours, which in an
				// even grid would give 2 * (256/13)² / 12.
				if mean := total / len(errs); mean > 64 {
					t.Fatalf("at %d, the mean squared error is %d", at, mean)
				}
			})
			if total != 0 {
				t.Errorf("a squared error of %d is left", total)
			}
		})
	}
}

func TestSameFramesGiveSameBytes(t *testing.T) {
	g := func(s *screen.Screen, n int) { shades(s, n, 120, 100, n) }
	if !bytes.Equal(record(t, g, steady(10, tick)...), record(t, g, steady(10, tick)...)) {
		t.Error("two recordings differ")
	}
}

func TestNoFramesIsOneBlackPicture(t *testing.T) {
	for _, data := range [][]byte{record(t, nil), encode(t, giffile.NewRecent().Clip())} {
		if _, _, m := watch(t, data, nil); !bytes.Equal(m.Pix, screen.New().Image().Pix) {
			t.Error("the picture is not a black screen")
		}
	}
}

// A countingSource counts the times that its picture is asked for.
type countingSource struct{ copies int }

func (s *countingSource) CopyTo(*image.RGBA) { s.copies++ }

func TestSkippedFrameIsNotLookedAt(t *testing.T) {
	g, s := giffile.NewGIF(new(bytes.Buffer), plain), new(countingSource)
	for range 3 { // a GIF has room for two frames in three
		g.Add(s, tick)
	}
	if err := g.Close(); err != nil || s.copies != 2 {
		t.Errorf("%d of 3 frames were copied (%v), want 2", s.copies, err)
	}
}

var errFull = errors.New("full")

// A flaky writer fails once, after so many writes.
type flaky int

func (f *flaky) Write(b []byte) (int, error) {
	if *f--; *f == -1 {
		return 0, errFull
	}
	return len(b), nil
}

func TestAnyWriteErrorIsReported(t *testing.T) {
	for writes := range flaky(5) {
		a, b := writes, writes
		g, r, s := giffile.NewGIF(&a, plain), giffile.NewRecent(), screen.New()
		for n := range 3 {
			counter(s, n)
			g.Add(s, 1)
			r.Add(s, 1)
		}
		for _, err := range []error{g.Close(), g.Close(), r.Clip().WriteGIF(&b, nil)} {
			if !errors.Is(err, errFull) {
				t.Errorf("failing write %d gave %v", writes, err)
			}
		}
	}
}

func TestRateGivesEvenlySpacedFramesOnTime(t *testing.T) {
	for _, rate := range []int{1, 7, 15, 20, 25, 30, giffile.MaxRate} {
		kept := 0
		_, length, _ := watch(t, recordAs(t, giffile.Config{Rate: rate}, counter, steady(120, tick)), func(m *image.RGBA, at int) {
			if n, due := count(m), 100*float64(kept)/float64(rate); n != kept*60/rate || math.Abs(float64(at)-due) > 0.5 {
				t.Errorf("at rate %d, picture %d is frame %d and appears at %d", rate, kept, n, at)
			}
			kept++
		})
		if kept != 2*rate || length != 200 {
			t.Errorf("at rate %d, two seconds are %d frames lasting %d", rate, kept, length)
		}
	}
}

func TestZoomMakesEachPixelASquare(t *testing.T) {
	g := func(s *screen.Screen, n int) { shades(s, 7*n, 40, 30, n) }
	_, _, small := watch(t, recordAs(t, giffile.Config{}, g, steady(5, tick)), nil)
	_, _, large := watch(t, recordAs(t, giffile.Config{Zoom: 3}, g, steady(5, tick)), nil)
	if large.Rect.Max != plain.Size.Mul(3) {
		t.Fatalf("the size is %v", large.Rect.Max)
	}
	for i := range len(large.Pix) / 4 {
		if x, y := i%large.Rect.Dx(), i/large.Rect.Dx(); large.RGBAAt(x, y) != small.RGBAAt(x/3, y/3) {
			t.Fatalf("pixel (%d, %d) is not that of (%d, %d)", x, y, x/3, y/3)
		}
	}
}

func TestBudgetHoldsEvenForNoiseAndAStillPictureThenSettles(t *testing.T) {
	const budget, busy, still = 4000, 40, 80
	noise := scrolling(1<<30, 1<<24)
	g := func(s *screen.Screen, n int) {
		if s.Clear(screen.RGB(0, 0, 3)); n < 3*busy {
			s.SetClip(0, 0, 160, 120)
			noise(s, 53*n)
			s.Reset()
		}
	}
	c := giffile.Config{Rate: 20, Budget: budget}
	oneFrame := len(recordAs(t, c, g, steady(1, tick)))
	if got, most := len(recordAs(t, c, g, steady(3*busy, tick))), (busy+16)*budget+oneFrame; got > most || busy*oneFrame < 3*most {
		t.Errorf("%d frames of %d bytes take %d, want at most %d", busy, oneFrame, got, most)
	}
	want := screen.New()
	g(want, 3*busy)
	if _, length, m := watch(t, recordAs(t, c, g, steady(3*(busy+still), tick)), nil); length != 5*(busy+still) || !bytes.Equal(m.Pix, want.Image().Pix) {
		t.Errorf("it lasts %d, or errors are left in the still picture", length)
	}
}

func TestGameWithinItsBudgetLosesNothing(t *testing.T) {
	if !bytes.Equal(recordAs(t, giffile.Config{Budget: 35_000}, counter, steady(30, tick)), recordAs(t, giffile.Config{}, counter, steady(30, tick))) {
		t.Error("the budget has changed the file")
	}
}
