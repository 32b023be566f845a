package particle_test

import (
	"bytes"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/engine/particle"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const frame = 1.0 / 60

// square returns a white square with its hot spot in the middle.
func square(side int) screen.Quad {
	s := screen.NewOffscreen(side, side)
	s.Clear(screen.White)
	return screen.NewTexture(s).Quad(0, 0, side, side).WithHotSpot(float64(side)/2, float64(side)/2)
}

func effect(t testing.TB, emitters ...particle.Emitter) *particle.Effect {
	t.Helper()
	e, err := particle.NewEffect(emitters...)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func start(t testing.TB, e particle.Emitter) *particle.System {
	t.Helper()
	s := particle.NewSystem(effect(t, e), 1)
	s.Start(100, 100)
	return s
}

func picture(draw func(*screen.Screen)) *image.RGBA {
	s := screen.New()
	draw(s)
	return s.Image()
}

// lit returns the rectangle around the pixels that are not black.
func lit(img *image.RGBA) (r image.Rectangle) {
	for i := 0; i < len(img.Pix); i += 4 {
		if img.Pix[i]|img.Pix[i+1]|img.Pix[i+2] != 0 {
			x, y := i/4%screen.Width, i/4/screen.Width
			r = r.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return r
}

// swirl uses most of what an emitter can do.
func swirl() particle.Emitter {
	return particle.Emitter{
		Quad: square(8), Blend: screen.Additive(), Rate: particle.Ramp(300), Duration: particle.Forever,
		Life: particle.Between(0.5, 1.5), Angle: particle.Between(0, 2*math.Pi), Speed: particle.Between(20, 60),
		Gravity: particle.Exactly(30), Radial: particle.Exactly(-20), Tangential: particle.Between(10, 50),
		SizeCurve: particle.Ramp(2, 0.2), Color: particle.Fade(screen.White, 0x00FF4000),
		Vary: particle.Variation{Size: 0.3, Color: 0.5},
	}
}

func TestCurveJoinsKeysAndHoldsItsEnds(t *testing.T) {
	c := particle.Curve{{Time: 1, Value: 10}, {Time: 3, Value: 20}, {Time: 3, Value: -4}, {Time: 4, Value: 0}}
	for at, want := range map[float64]float64{0: 10, 1: 10, 2: 15, 3: -4, 3.5: -2, 9: 0} {
		if got := c.At(at); got != want {
			t.Errorf("At(%v) = %v, want %v", at, got, want)
		}
	}
}

func TestFrameRateDoesNotChangeThePicture(t *testing.T) {
	play := func(rate int) []byte {
		s := start(t, swirl())
		for range 2 * rate {
			s.Update(1 / float64(rate))
		}
		return picture(s.Draw).Pix
	}
	want := play(60)
	for _, rate := range []int{1, 24, 30, 50, 144, 1000} {
		if !bytes.Equal(play(rate), want) {
			t.Errorf("two seconds at %d Hz differ from those at 60 Hz", rate)
		}
	}
}

func TestParticleMovesBetweenSteps(t *testing.T) {
	s := start(t, particle.Emitter{Quad: square(2), Burst: 1, Life: particle.Exactly(1), Speed: particle.Exactly(600)})
	s.Update(frame / 2)
	if got, want := lit(picture(s.Draw)), image.Rect(104, 99, 106, 101); got != want {
		t.Errorf("drawn at %v, want %v", got, want)
	}
}

func TestBirthsInTwoSeconds(t *testing.T) {
	for name, c := range map[string]struct {
		e    particle.Emitter
		want int
	}{
		"burst":          {particle.Emitter{Burst: 7}, 7},
		"steady":         {particle.Emitter{Rate: particle.Ramp(25), Duration: particle.Forever}, 50},
		"for a while":    {particle.Emitter{Rate: particle.Ramp(100), Duration: 0.5}, 50},
		"three runs":     {particle.Emitter{Burst: 2, Rate: particle.Ramp(20), Duration: 0.25, Runs: 3}, 21},
		"endless runs":   {particle.Emitter{Burst: 1, Duration: 0.3, Runs: particle.Forever}, 7},
		"dying away":     {particle.Emitter{Rate: particle.Ramp(60, 0), Duration: particle.Forever}, 30},
		"negative rate":  {particle.Emitter{Rate: particle.Ramp(-9), Duration: 1}, 0},
		"limit":          {particle.Emitter{Burst: 99, Limit: 10}, 10},
		"limit left out": {particle.Emitter{Rate: particle.Ramp(1e6), Duration: 1}, 500},
	} {
		c.e.Life = particle.Exactly(9)
		s := start(t, c.e)
		if s.Update(2); s.Len() != c.want {
			t.Errorf("%s: %d particles, want %d", name, s.Len(), c.want)
		}
	}
}

func TestControls(t *testing.T) {
	s := start(t, particle.Emitter{Rate: particle.Ramp(60), Duration: particle.Forever, Life: particle.Exactly(1)})
	for _, c := range []struct {
		name string
		do   func()
		want int
		done bool
	}{
		{"bad times", func() { s.Update(math.NaN()); s.Update(-1) }, 0, false},
		{"Intensity", func() { s.Intensity = 2; s.Update(0.5) }, 60, false},
		{"Stop", func() { s.Stop(); s.Update(0.5) }, 60, false},
		{"half have died", func() { s.Update(0.25) }, 30, false},
		{"all have died", func() { s.Update(math.Inf(1)) }, 0, true},
		{"Emit", func() { s.Emit(3) }, 3, false},
		{"Start", func() { s.Start(0, 0); s.Update(frame) }, 5, false},
		{"Clear", s.Clear, 0, true},
	} {
		if c.do(); s.Len() != c.want || s.Done() != c.done {
			t.Fatalf("%s: Len, Done = %d, %v, want %d, %v", c.name, s.Len(), s.Done(), c.want, c.done)
		}
	}
}

func TestWhereParticlesGo(t *testing.T) {
	type E = particle.Emitter
	type S = particle.System
	second := func(s *S) { s.Update(1) }
	moved := func(s *S) { s.MoveTo(100, 9000); s.Update(1) }
	fast, pull := particle.Exactly(60), particle.Exactly(-60)
	for name, c := range map[string]struct {
		e    E
		do   func(*S)
		want geom.Rect
	}{
		"box":         {E{Burst: 500, Width: 20, Height: 10}, second, geom.XYWH(90, 95, 20, 10)},
		"ring":        {E{Burst: 500, Shape: particle.Ring, Width: 20, Height: 10, Speed: fast}, second, geom.XYWH(30, 35, 140, 130)},
		"gravity":     {E{Burst: 1, Gravity: fast}, second, geom.XYWH(100, 130.5, 0, 0)},
		"speed curve": {E{Burst: 1, Speed: fast, SpeedCurve: particle.Ramp(1, 0)}, second, geom.XYWH(145, 100, 0, 0)},
		"turned":      {E{Speed: fast}, func(s *S) { s.Angle = math.Pi / 2; s.Emit(1); s.Update(1) }, geom.XYWH(100, 160, 0, 0)},
		"left behind": {E{Burst: 1}, moved, geom.XYWH(100, 100, 0, 0)},
		"drawn after": {E{Burst: 1, Radial: pull}, moved, geom.XYWH(100, 130.5, 0, 0)},
		"anchored":    {E{Burst: 1, Radial: pull, Anchored: true}, moved, geom.XYWH(100, 100, 0, 0)},
		"carried":     {E{Burst: 1, Radial: pull, Anchored: true}, func(s *S) { s.CarryTo(7, 8); s.Update(1) }, geom.XYWH(7, 8, 0, 0)},
		"trail":       {E{Rate: particle.Ramp(6000), Duration: 1}, func(s *S) { s.MoveTo(110, 100); s.Update(2 * frame) }, geom.XYWH(100, 100, 10, 0)},
		"trailing": {
			E{Rate: particle.Ramp(60), Duration: frame, Speed: fast, Trailing: true},
			func(s *S) { s.MoveTo(100, 100.1); s.Update(1 + frame) }, geom.XYWH(100, 40, 0, 0),
		},
	} {
		c.e.Life = particle.Exactly(2)
		s := start(t, c.e)
		c.do(s)
		if got := s.Bounds(); !(got.Min.Dist(c.want.Min) < 0.5 && got.Max.Dist(c.want.Max) < 0.5) {
			t.Errorf("%s: bounds %v, want %v", name, got, c.want)
		}
	}
}

func TestLookHalfWayThroughALife(t *testing.T) {
	bar := square(8).Scaled(2, 1)
	for name, c := range map[string]struct {
		e    particle.Emitter
		w, h int
	}{
		"size":          {particle.Emitter{Quad: square(8), Size: particle.Exactly(2), SizeCurve: particle.Ramp(0, 3)}, 24, 24},
		"prescaled":     {particle.Emitter{Quad: square(8), Size: particle.Exactly(2), SizeCurve: particle.Ramp(0, 3), Prescaled: true}, 24, 24},
		"varied":        {particle.Emitter{Quad: square(8), Prescaled: true, Vary: particle.Variation{Alpha: 1}}, 8, 8},
		"past prescale": {particle.Emitter{Quad: square(8), Size: particle.Exactly(20), Prescaled: true}, 160, 160},
		"rotation":      {particle.Emitter{Quad: bar, Rotation: particle.Ramp(0, math.Pi)}, 8, 16},
		"spin":          {particle.Emitter{Quad: bar, Spin: particle.Ramp(math.Pi / 2)}, 8, 16},
	} {
		c.e.Burst, c.e.Life, c.e.Color = 1, particle.Exactly(2), particle.Fade(0xFFFF0000, 0xFF0000FF)
		s := start(t, c.e)
		s.Update(1)
		img := picture(s.Draw)
		if got, want := lit(img), image.Rect(100-c.w/2, 100-c.h/2, 100+c.w/2, 100+c.h/2); got != want {
			t.Errorf("%s: covers %v, want %v", name, got, want)
		}
		if p := img.RGBAAt(100, 100); p.R < 125 || p.R > 130 || p.G != 0 || p.B < 125 || p.B > 130 {
			t.Errorf("%s: colour %v, want half red and half blue", name, p)
		}
	}
}

func TestVariationSkipsUpToItsPartOfACurve(t *testing.T) {
	e := effect(t, particle.Emitter{
		Quad: square(2), Burst: 1, Life: particle.Exactly(1),
		Color: particle.Fade(screen.White, screen.Black), Vary: particle.Variation{Color: 0.5},
	})
	low, high := uint8(255), uint8(0)
	for seed := range uint64(200) {
		s, dst := particle.NewSystem(e, seed), screen.NewOffscreen(1, 1)
		s.Start(0, 0)
		s.Draw(dst)
		red := dst.Image().Pix[0]
		low, high = min(low, red), max(high, red)
	}
	if low < 127 || low > 135 || high < 247 {
		t.Errorf("red at birth is from %d to %d, want about 128 to 255", low, high)
	}
}

func TestDrawLeavesTheBlendAlone(t *testing.T) {
	s, dst := start(t, swirl()), screen.New()
	var p particle.Pool
	p.Spawn(effect(t, swirl()), 0, 0)
	s.Update(1)
	p.Update(1)
	s.Draw(dst)
	p.Draw(dst)
	dst.Clear(screen.White)
	dst.FillRect(0, 0, 1, 1, screen.Black)
	if got := dst.At(0, 0); got != screen.Black {
		t.Errorf("black over white is %v", got)
	}
}

func TestEffectSharesNoKeys(t *testing.T) {
	rate := particle.Ramp(1)
	e := effect(t, particle.Emitter{Rate: rate})
	rate[0].Value, e.Emitters()[0].Rate[0].Value = 2, 3
	if got := e.Emitters()[0].Rate.At(0); got != 1 {
		t.Errorf("the rate became %v", got)
	}
}

func TestNewEffectNamesTheWrongField(t *testing.T) {
	for want, e := range map[string]particle.Emitter{
		"Speed is NaN":                    {Speed: particle.Between(0, math.NaN())},
		"Life is -1":                      {Life: particle.Exactly(-1)},
		"Limit is 10001":                  {Limit: 10001},
		"negative Duration -0.5":          {Duration: -0.5},
		"Rate: key 1: value is +Inf":      {Rate: particle.Ramp(1, math.Inf(1))},
		"Spin: key 1: time 0 comes after": {Spin: particle.Curve{{Time: 1}, {Time: 0}}},
		"Spin: 257 keys":                  {Spin: make(particle.Curve, 257)},
		"a Prescaled particle cannot":     {Prescaled: true, Spin: particle.Ramp(1)},
	} {
		if _, err := particle.NewEffect(particle.Emitter{}, e); err == nil || !strings.Contains(err.Error(), "emitter 1: "+want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
