package raster

import (
	"math/rand/v2"
	"runtime/debug"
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
	first := (before.Height-h+1)*before.Width - w
	want := slices.Clone(memory(before))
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
		got := slices.Clone(memory(before))
		run(k, got[first:], before.Width, src, texels.Width, w, h, color)
		for at := range got {
			if got[at] != want[at] {
				t.Fatalf("kernel %d, form %d, %dx%d, colour %08X: pixel %d is %08X, want %08X", k, i, w, h, color, at, got[at], want[at])
			}
		}
	}
}

func memory(m Image) []Pixel { return m.Pix[:cap(m.Pix)] }

// imageOf fills all of an image's memory, so that a kernel's overrun finds no zeros.
func imageOf(w, h int, at func(x, y Pixel) Pixel) Image {
	m := NewImage(w, h)
	for i := range memory(m) {
		memory(m)[i] = at(Pixel(i%w), Pixel(i/w))
	}
	return m
}

// thirds returns a pixel whose colours are a third of their range apart. Between
// them, the first 86 of these hold every value.
func thirds(c, a Pixel) Pixel { return a<<alpha | (c+170)&255<<blue | (c+85)&255<<green | c&255 }

// step is how far apart the values of a test's outer loop are. The race detector makes
// trying them all ten times as slow, and has nothing to find in them.
func step() Pixel {
	info, ok := debug.ReadBuildInfo()
	if testing.Short() || ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return 17
	}
	return 1
}

func TestKernelsBlendEveryChannelAtEveryAlphaIntoEveryTarget(t *testing.T) {
	t.Parallel()
	before := imageOf(256, 86, func(d, _ Pixel) Pixel { return thirds(d, 255) })
	row := imageOf(256, 1, func(d, _ Pixel) Pixel { return thirds(d, 255) })
	for a := Pixel(0); a < 256; a += step() {
		texels := imageOf(256, 86, func(d, c Pixel) Pixel { return thirds((c+d)%86, a) })
		for _, k := range []kernel{blitOver, blitAdd, tintOver, tintAdd} {
			checkKernel(t, k, before, texels, 256, 86, White)
		}
		for c := range Pixel(86) {
			checkKernel(t, fillOver, row, row, 256, 1, thirds(c, a))
			checkKernel(t, fillAdd, row, row, 256, 1, thirds(c, a))
		}
	}
}

func TestKernelsTintEveryChannelByEveryTint(t *testing.T) {
	before := imageOf(256, 2, func(d, y Pixel) Pixel { return thirds(d*y, 255) })
	// The first row is opaque, so that no error in a colour is scaled away.
	texels := imageOf(256, 2, func(c, y Pixel) Pixel { return thirds(c, 255-c*y&255) })
	for tint := Pixel(0); tint < 256; tint += step() {
		for _, k := range []kernel{tintOver, tintAdd} {
			checkKernel(t, k, before, texels, 256, 2, thirds(tint, 255))
			checkKernel(t, k, before, texels, 256, 2, thirds(tint, tint))
		}
	}
}

func TestKernelsAtEveryWidthTouchOnlyTheirBlock(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	random := func(_, _ Pixel) Pixel { return Pixel(rng.Uint32()) }
	for k := fillSet; k <= tintAdd; k++ {
		for w := 1; w <= 40; w++ {
			// With a gap under the overrun, a row's last vector reaches into the next row's block.
			for gap := range overrun + 2 {
				h := 1 + (w+gap)%3
				before := imageOf(w+gap, h+1, random)
				for i := range before.Pix {
					before.Pix[i] |= AlphaMask
				}
				checkKernel(t, k, before, imageOf(w+rng.IntN(4), h, random), w, h, random(0, 0))
			}
		}
	}
}

func TestModulateIsThePSPsFormula(t *testing.T) {
	for texel := range Pixel(256) {
		for tint := range Pixel(256) {
			a, b := thirds(texel, 255-texel), thirds(tint, tint)
			got := Modulate(a, b)
			for ch := red; ch <= alpha; ch += 8 {
				if want := a.channel(ch) * (b.channel(ch) + 1) >> 8; got.channel(ch) != want {
					t.Fatalf("Modulate(%08X, %08X) = %08X, want %02X at bit %d", a, b, got, want, ch)
				}
			}
		}
	}
}
