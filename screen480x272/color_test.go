package screen_test

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"
	"testing"
	"testing/fstest"

	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestColoursMixAndFade(t *testing.T) {
	const from, to screen.Color = 0x80FF0020, 0xC000FF40
	for _, c := range []struct {
		t          float64
		mix, faded screen.Color
	}{
		{-3, from, 0x00FF0020},
		{math.NaN(), from, 0x00FF0020},
		{0.5, 0xA07F7F30, 0x40FF0020},
		{1, to, from},
		{9, to, from},
	} {
		if got := from.Mix(to, c.t); got != c.mix {
			t.Errorf("Mix at %v = %#x, want %#x", c.t, got, c.mix)
		}
		if got := from.Faded(c.t); got != c.faded {
			t.Errorf("Faded(%v) = %#x, want %#x", c.t, got, c.faded)
		}
	}
}

func TestColourOfAJPEGIsEnlargedSmoothly(t *testing.T) {
	// Two flat blocks, so that compression loses nothing. They differ only in blue.
	m := image.NewYCbCr(image.Rect(0, 0, 32, 16), image.YCbCrSubsampleRatio420)
	for i := range m.Y {
		m.Y[i] = 100
	}
	for i := range m.Cb {
		m.Cb[i], m.Cr[i] = uint8(128+i%16/8*40), 128
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, m, &jpeg.Options{Quality: 100}); err != nil {
		t.Fatal(err)
	}
	tex, err := screen.LoadTexture(fstest.MapFS{"a.jpg": {Data: file.Bytes()}}, "a.jpg")
	if err != nil {
		t.Fatal(err)
	}
	s := screen.New()
	s.Draw(tex.Quad(0, 0, 32, 16), 0, 0)
	for x, cb := range map[int]float64{14: 0, 15: 10, 16: 30, 17: 40} {
		if got, want := s.Image().RGBAAt(x, 8).B, math.Round(100+1.772*cb); float64(got) != want {
			t.Errorf("blue at x=%d is %d, want %v", x, got, want)
		}
	}
}
