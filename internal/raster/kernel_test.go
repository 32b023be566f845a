package raster

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// expected is what k makes of one pixel, by the reference's arithmetic. The texel
// and the colour are straight.
func expected(k kernel, texel, color, dst Pixel) Pixel {
	src := []Pixel{color, texel, Modulate(texel, color)}[k/3]
	blend := Over()
	switch k {
	case fillSet, blitSet:
		return src
	case fillAdd, blitAdd, tintAdd:
		blend.Dst, blend.FixDst = FactorFixed, White
	}
	return blend.apply(src, dst)
}

// checkKernel runs k on the bottom right w by h pixels of before, in both this
// machine's form and the portable one, and checks every pixel in memory.
func checkKernel(t *testing.T, k kernel, before, texels Image, w, h int, color Pixel) {
	t.Helper()
	all := func(m Image) []Pixel { return m.Pix[:cap(m.Pix)] }
	first := (before.Height-h+1)*before.Width - w
	want := slices.Clone(all(before))
	for y := range h {
		for x, texel := range texels.Row(y)[:w] {
			i := first + y*before.Width + x
			want[i] = expected(k, texel, color, want[i])
		}
	}
	src := texels.Pix
	switch k {
	case fillOver, fillAdd:
		color = premultiply(color)
	case blitOver, blitAdd:
		src = NewTexture(texels).premultiplied
	}
	for i, run := range []func(kernel, []Pixel, int, []Pixel, int, int, int, Pixel){runKernel, runPortable} {
		got := slices.Clone(all(before))
		run(k, got[first:], before.Width, src, texels.Width, w, h, color)
		for at := range got {
			if got[at] != want[at] {
				t.Fatalf("kernel %d, form %d, %dx%d, colour %08X: pixel %d is %08X, want %08X", k, i, w, h, color, at, got[at], want[at])
			}
		}
	}
}

func imageOf(w, h int, at func(x, y Pixel) Pixel) Image {
	m := NewImage(w, h)
	for i := range m.Pix {
		m.Pix[i] = at(Pixel(i%w), Pixel(i/w))
	}
	return m
}

func TestKernelsScaleEveryChannelByEveryAlpha(t *testing.T) {
	texels := imageOf(256, 256, func(c, a Pixel) Pixel { return a<<alpha | c<<blue | (255-c)<<green | c*7&255 })
	before := imageOf(256, 256, func(c, _ Pixel) Pixel { return AlphaMask | c<<blue | c<<green | (255 - c) })
	for _, k := range []kernel{blitOver, blitAdd, tintOver, tintAdd} {
		checkKernel(t, k, before, texels, 256, 256, White)
	}
}

func TestKernelsAtEveryWidthTouchOnlyTheirBlock(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for k := fillSet; k <= tintAdd; k++ {
		for w := 1; w <= 41; w++ {
			before := imageOf(w+rng.IntN(4), 4, func(_, _ Pixel) Pixel { return Pixel(rng.Uint32()) | AlphaMask })
			texels := imageOf(w+rng.IntN(4), 3, func(_, _ Pixel) Pixel { return Pixel(rng.Uint32()) })
			checkKernel(t, k, before, texels, w, 3, Pixel(rng.Uint32()))
		}
	}
}

func TestModulateIsThePSPsFormula(t *testing.T) {
	for texel := range Pixel(256) {
		for tint := range Pixel(256) {
			if got, want := Modulate(texel*0x01010101, tint*0x01010101), texel*(tint+1)>>8*0x01010101; got != want {
				t.Fatalf("Modulate of %d by %d = %08X, want %08X", texel, tint, got, want)
			}
		}
	}
}
