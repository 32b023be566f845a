package raster

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"
)

func memory(m Image) []Pixel { return m.Pix[:cap(m.Pix)] }

// imageOf fills all of an image's memory, so that a kernel's overrun finds no zeros.
func imageOf(w, h int, at func(x, y Pixel) Pixel) Image {
	m := NewImage(w, h)
	for i := range memory(m) {
		memory(m)[i] = at(Pixel(i%w), Pixel(i/w))
	}
	return m
}

func textureOf(w, h int, at func(x, y Pixel) Pixel) *Texture {
	t := NewTexture(imageOf(w, h, at))
	return &t
}

// thirds returns a pixel whose colours are a third of their range apart. Between
// them, the first 86 of these hold every value.
func thirds(c, a Pixel) Pixel { return a<<alpha | (c+170)&255<<blue | (c+85)&255<<green | c&255 }

// step is how far apart the values of a test's outer loop are. The race detector makes
// trying them all ten times as slow, and has nothing to find in them.
func step() Pixel {
	info, ok := debug.ReadBuildInfo()
	if testing.Short() || ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return 51
	}
	return 1
}

// check has the reference and each unit draw on a copy of before, and compares all their memory.
func check(t *testing.T, what string, before Image, draw func(*List)) {
	t.Helper()
	before.Opaque = !slices.ContainsFunc(before.Pix, func(p Pixel) bool { return !p.Opaque() })
	drawn := func(reference bool) []Pixel {
		l := List{Target: before, Reference: reference}
		l.Target.Pix = slices.Clone(memory(before))[:len(before.Pix):cap(before.Pix)]
		draw(&l)
		l.Flush()
		return memory(l.Target)
	}
	want, all := drawn(true), units
	defer func() { units = all }()
	for i, u := range all {
		units = all[i:]
		for at, got := range drawn(false) {
			if got != want[at] {
				t.Fatalf("%s, %s: pixel (%d, %d) went from %08X to %08X, want %08X",
					u.name, what, at%before.Width, at/before.Width, memory(before)[at], got, want[at])
			}
		}
	}
}

func additive() Blend { return Blend{Src: FactorAlpha, Dst: FactorFixed, FixDst: White} }

// blit draws all of a texture.
func blit(b Blend, texture *Texture, tint Pixel) func(*List) {
	return func(l *List) {
		l.SetBlend(b)
		l.AddBlit(texture, texture.Bounds(), 0, 0, tint)
	}
}

func TestMachinesThatHaveVectorsUseThem(t *testing.T) {
	info, _ := debug.ReadBuildInfo()
	if slices.Contains(info.Settings, debug.BuildSetting{Key: "-tags", Value: "purego"}) || runtime.GOOS != "js" && runtime.GOARCH != "arm64" {
		t.Skip("this build need not have vectors")
	}
	if len(units) != 2 {
		t.Errorf("the only unit is %s", units[0].name)
	}
}

func TestEveryChannelBlendsAtEveryAlphaIntoEveryChannel(t *testing.T) {
	before := imageOf(256, 86, func(d, _ Pixel) Pixel { return thirds(d, 255) })
	for a := Pixel(0); a < 256; a += step() {
		texture := textureOf(256, 86, func(d, c Pixel) Pixel { return thirds((c+d)%86, a) })
		still := newPlainTexture(texture.Image)
		for _, b := range []Blend{Over(), additive()} {
			what := fmt.Sprintf("%+v at alpha %d", b, a)
			check(t, what+", premultiplied", before, blit(b, texture, White))
			check(t, what+", straight", before, blit(b, &still, White))
			check(t, what+", filled", before, func(l *List) {
				l.SetBlend(b)
				for c := range int16(86) {
					l.Add(&Command{Kind: Fill, Box: Box{0, c, 256, c + 1}, Color: thirds(Pixel(c), a)})
				}
			})
		}
	}
	check(t, "multiplying", before, blit(Multiply(), textureOf(256, 86, func(_, c Pixel) Pixel { return thirds(c, 255) }), White))
}

func TestEveryChannelTakesEveryTintAndFlash(t *testing.T) {
	before := imageOf(256, 2, func(d, y Pixel) Pixel { return thirds(d*y, 255) })
	// The first row is opaque, so that no error in a colour is scaled away.
	texture := textureOf(256, 2, func(c, y Pixel) Pixel { return thirds(c, 255-c*y&255) })
	white := textureOf(256, 2, func(a, _ Pixel) Pixel { return a<<alpha | White&^AlphaMask })
	for level := Pixel(0); level < 256; level += step() {
		for _, b := range []Blend{Over(), additive()} {
			for _, tint := range []Pixel{thirds(level, 255), thirds(level, level)} {
				check(t, fmt.Sprintf("tint %08X", tint), before, blit(b, texture, tint))
				check(t, fmt.Sprintf("tint %08X of white", tint), before, blit(b, white, tint))
			}
			b.Flash = thirds(7*level, level)
			check(t, fmt.Sprintf("flash %08X", b.Flash), before, blit(b, texture, White))
		}
	}
}

// The kernels divide in floats, which must round as the reference's integers do.
func TestEveryAlphaLiesOnEveryAlpha(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for turn := Pixel(0); turn < 64; turn += step() {
		before := imageOf(256, 256, func(a, _ Pixel) Pixel { return thirds(Pixel(rng.Uint32()), a) })
		texture := textureOf(256, 256, func(_, a Pixel) Pixel { return thirds(Pixel(rng.Uint32()), a) })
		check(t, "untinted", before, blit(Over(), texture, White))
		check(t, "tinted", before, blit(Over(), texture, White-1))
		check(t, "added", before, blit(additive(), texture, White))
	}
}

// A painter makes random things to draw.
type painter struct{ *rand.Rand }

// pixel favours 0 and 255 in each channel, where kernels take short cuts.
func (p painter) pixel(_, _ Pixel) (c Pixel) {
	for ch := red; ch <= alpha; ch += 8 {
		c |= Pixel(min(max(p.IntN(400)-72, 0), 255)) << ch
	}
	return c
}

func (p painter) opaque(x, y Pixel) Pixel { return p.pixel(x, y) | AlphaMask }

func (p painter) tint() Pixel { return []Pixel{White, p.pixel(0, 0), p.opaque(0, 0)}[p.IntN(3)] }

// texture returns one that is opaque, translucent, sparse, white or without premultiplied texels.
func (p painter) texture(w, h int) *Texture {
	run := Pixel(1 + p.IntN(20))
	t := textureOf(w, h, []func(x, y Pixel) Pixel{
		p.opaque, p.pixel,
		func(x, y Pixel) Pixel {
			return []Pixel{p.pixel(x, y), p.opaque(x, y), p.pixel(x, y) &^ AlphaMask}[(x/run+y)%3]
		},
		func(x, y Pixel) Pixel { return p.pixel(x, y) | White&^AlphaMask },
	}[p.IntN(4)])
	if !t.Opaque && p.IntN(4) == 0 {
		*t = newPlainTexture(t.Image)
	}
	return t
}

func (p painter) target(w, h int) Image {
	return imageOf(w, h, []func(x, y Pixel) Pixel{p.opaque, p.opaque, p.pixel, func(_, _ Pixel) Pixel { return 0 }}[p.IntN(4)])
}

func (p painter) blend() Blend {
	b := []Blend{Over(), Over(), Over(), additive(), Multiply(), {
		Op: Op(p.IntN(6)), Src: Factor(1 + p.IntN(8)), Dst: Factor(1 + p.IntN(8)), FixSrc: p.pixel(0, 0), FixDst: p.pixel(0, 0),
	}}[p.IntN(6)]
	if p.IntN(8) == 0 {
		b.Flash = p.pixel(0, 0)
	}
	return b
}

func TestEveryBlendEqualsTheReference(t *testing.T) {
	p := painter{rand.New(rand.NewPCG(7, 8))}
	targets, texture := []Image{imageOf(61, 32, p.opaque), imageOf(61, 32, p.pixel)}, textureOf(61, 32, p.pixel)
	for op := OpAdd; op <= OpAbsDiff; op++ {
		for src := FactorOther; src <= FactorFilter; src++ {
			for dst := FactorOther; dst <= FactorFilter; dst++ {
				b := Blend{Op: op, Src: src, Dst: dst, FixSrc: p.pixel(0, 0), FixDst: p.pixel(0, 0)}
				for _, before := range targets {
					check(t, fmt.Sprintf("%+v", b), before, blit(b, texture, p.tint()))
				}
			}
		}
	}
}

func TestBoxesOfEveryWidthTouchOnlyTheirPixels(t *testing.T) {
	p := painter{rand.New(rand.NewPCG(1, 2))}
	for w := int16(1); w <= 70; w++ {
		// With a gap under the overrun, a row's last vector reaches into the next row's box.
		for turn := Pixel(0); turn < 200; turn += min(step(), 5) {
			gap, h := int16(p.IntN(overrun+2)), int16(1+p.IntN(5))
			b, box, texture := p.blend(), Box{gap, 1, gap + w, 1 + h}, p.texture(int(w)+p.IntN(4), int(h))
			fills, tints := p.IntN(3) == 0, []Pixel{p.tint(), p.tint()}
			check(t, fmt.Sprintf("%+v in %v with %08X, filled: %v", b, box, tints, fills), p.target(int(box.X1), int(box.Y1)), func(l *List) {
				l.SetBlend(b)
				for _, tint := range tints {
					if fills {
						l.Add(&Command{Kind: Fill, Box: box, Color: tint})
					} else {
						l.AddBlit(texture, box, 0, 0, tint)
					}
				}
			})
		}
	}
}

// axis returns one that runs about from 0 to n, or that is only moved or mirrored along x or y.
func (p painter) axis(n int, alongX, plain bool) Axis {
	const one = 1 << FracBits
	a := Axis{Start: p.Int64N(int64(2*n)*one) - int64(n)*one/2, DX: p.Int64N(6*one) - 3*one, DY: p.Int64N(6*one) - 3*one}
	if !plain {
		return a
	}
	a = Axis{Start: (p.Int64N(24) - 4) * one / 4, DY: []int64{one, one, one, -one}[p.IntN(4)]}
	if alongX {
		a.DX, a.DY = a.DY, 0
	}
	if a.DX < 0 {
		a.Start += p.Int64N(int64(n)) * one
	}
	return a
}

func TestMappedAndShadedShapesEqualTheReference(t *testing.T) {
	const w, h = 170, 30
	p := painter{rand.New(rand.NewPCG(3, 4))}
	for turn := Pixel(0); turn < 4000; turn += min(step(), 5) {
		c := Command{
			Kind: []Kind{Stretch, Convex, Shaded}[p.IntN(3)], Texture: p.texture(150, 24), Color: p.tint(),
			Sampling: []Sampling{0, 0, Linear, Linear, Wrap, Wrap | Linear}[p.IntN(6)],
			Box:      Box{int16(p.IntN(8)), int16(p.IntN(8)), w - int16(p.IntN(160)), h - int16(p.IntN(20))},
			Source:   Box{int16(p.IntN(8)), int16(p.IntN(3)), 150 - int16(p.IntN(140)), 24 - int16(p.IntN(20))},
		}
		b, plain := p.blend(), p.IntN(2) == 0
		m := &Mapping{p.axis(150, true, plain), p.axis(24, false, plain)}
		if c.Kind != Stretch && p.IntN(3) == 0 {
			c.Texture, m = nil, nil
		}
		var shading Shading
		for i := range shading {
			shading[i] = p.axis(256, false, false)
			if plain {
				shading[i].DX = 0
			}
		}
		if p.IntN(3) == 0 {
			shading[3] = Axis{Start: 255 << FracBits}
		}
		triangle := make([]Vertex, 3)
		for i := range triangle {
			triangle[i] = Vertex{p.Int32N(2*w*SubPixels) - w*SubPixels/2, p.Int32N(2*h*SubPixels) - h*SubPixels/2}
		}
		check(t, fmt.Sprintf("%+v with %+v through %+v", c, b, m), p.target(w, h), func(l *List) {
			l.SetBlend(b)
			switch c := c; c.Kind {
			case Stretch:
				l.AddStretch(&c, m)
			case Convex:
				l.AddShape(&c, triangle, m)
			default:
				l.AddShaded(&c, triangle, m, &shading)
			}
		})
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
