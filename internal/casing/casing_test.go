package casing_test

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/casing"
)

func rest() casing.Controls { return casing.Controls{NubX: 128, NubY: 128} }

func holding(b buttons.Button) casing.Controls {
	return casing.Controls{Buttons: b, NubX: 128, NubY: 128}
}

// presses returns each button held alone, HOME included.
func presses() []casing.Controls {
	all := []casing.Controls{{Home: true, NubX: 128, NubY: 128}}
	for b := buttons.All; b != 0; b &= b - 1 {
		all = append(all, holding(b&-b))
	}
	return all
}

func defaultKeys(a buttons.Action) string { return buttons.DefaultKeymap().Inputs(a)[0].String() }

func noKeys(buttons.Action) string { return "" }

// differing returns the bounds of the pixels that differ.
func differing(a, b *image.RGBA) (r image.Rectangle) {
	for y := range a.Rect.Dy() {
		p, q := a.Pix[y*a.Stride:][:a.Stride], b.Pix[y*b.Stride:][:b.Stride]
		if bytes.Equal(p, q) {
			continue
		}
		for i := range p {
			if p[i] != q[i] {
				r = r.Union(image.Rect(i/4, y, i/4+1, y+1))
			}
		}
	}
	return r
}

func clone(p *image.RGBA) *image.RGBA {
	return &image.RGBA{Pix: slices.Clone(p.Pix), Stride: p.Stride, Rect: p.Rect}
}

func Example() {
	c := casing.New(2*casing.Width, 2*casing.Height, func(buttons.Action) string { return "" })
	rest := casing.Controls{NubX: 128, NubY: 128}
	fmt.Println("screen:", c.Draw(rest).Screen.Size())
	fmt.Println("nothing to redraw:", c.Draw(rest).Changed.Empty())
	// Output:
	// screen: (960,544)
	// nothing to redraw: true
}

func TestScreenIsAWholeMultipleInCommonWindows(t *testing.T) {
	for _, tt := range []struct{ w, h, shrink, scale int }{
		{casing.Width, casing.Height, 1, 1},
		{3 * casing.Width, 3 * casing.Height, 1, 3},
		{800, 400, 1, 1},
		{1440, 640, 1, 2},
		{1920, 1080, 1, 3},
		{2532, 1170, 1, 3},
		{3840, 2160, 2, 3},
	} {
		got := casing.New(tt.w, tt.h, noKeys).Draw(rest())
		size, screen := image.Pt(tt.w, tt.h).Div(tt.shrink), image.Pt(480, 272).Mul(tt.scale)
		if got.Picture.Rect.Size() != size || got.Screen.Size() != screen {
			t.Errorf("%dx%d: picture %v and screen %v, want sizes %v and %v", tt.w, tt.h, got.Picture.Rect, got.Screen, size, screen)
		}
	}
}

func TestAnySizeGivesAnOpaquePictureAroundTheScreen(t *testing.T) {
	for _, s := range []image.Point{{-5, 0}, {1, 1}, {3, 2}, {2000, 1}, {1, 2000}, {90, 50}, {500, 500}, {470, 290}, {2000, 300}} {
		got := casing.New(s.X, s.Y, defaultKeys).Draw(casing.Controls{Buttons: buttons.All, Home: true})
		if got.Changed != got.Picture.Rect || !got.Picture.Opaque() || got.Screen.Empty() || !got.Screen.In(got.Picture.Rect) {
			t.Errorf("%v: picture %v (opaque: %t), changed %v, screen %v", s, got.Picture.Rect, got.Picture.Opaque(), got.Changed, got.Screen)
		}
	}
}

func TestRedrawingAPartEqualsDrawingAfresh(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, s := range []image.Point{{800, 400}, {390, 700}} {
		c := casing.New(s.X, s.Y, defaultKeys)
		before, lit := clone(c.Draw(rest()).Picture), rest()
		for range 8 {
			lit.Buttons ^= buttons.Button(random.Uint32()&random.Uint32()) & buttons.All
			lit.NubX, lit.NubY, lit.Home = uint8(random.Uint32()), uint8(random.Uint32()), random.IntN(2) == 0
			got, want := c.Draw(lit), casing.New(s.X, s.Y, defaultKeys).Draw(lit).Picture
			if r := differing(got.Picture, want); !r.Empty() {
				t.Fatalf("%v, %+v: %v differs from a new casing's", s, lit, r)
			}
			if r := differing(before, want); !r.In(got.Changed) {
				t.Fatalf("%v, %+v: %v changed, but Changed is %v", s, lit, r, got.Changed)
			}
			before = want
		}
	}
}

func TestEveryButtonLightsOnlyItsOwnPatch(t *testing.T) {
	c := casing.New(casing.Width, casing.Height, defaultKeys)
	plain := clone(c.Draw(rest()).Picture)
	for _, lit := range append(presses(), casing.Controls{NubX: 255, NubY: 128}) {
		got := c.Draw(lit)
		if r := got.Changed; differing(plain, got.Picture).Empty() || r.Dx()*r.Dy() > casing.Width*casing.Height/25 {
			t.Errorf("%+v: %v differs, and Changed is %v", lit, differing(plain, got.Picture), r)
		}
		c.Draw(rest())
	}
}

func TestEveryControlShowsItsKeyClearOfTheScreen(t *testing.T) {
	actions := []buttons.Action{{Nub: buttons.Up}, {Nub: buttons.Down}, {Nub: buttons.Left}, {Nub: buttons.Right}, {Hotkey: buttons.HotkeyHome}}
	for _, p := range presses()[1:] {
		actions = append(actions, buttons.Action{Buttons: p.Buttons})
	}
	plain := casing.New(casing.Width, casing.Height, func(buttons.Action) string { return "A" }).Draw(rest())
	for _, a := range actions {
		got := casing.New(casing.Width, casing.Height, func(asked buttons.Action) string {
			if asked == a {
				return strings.Repeat("Wide", 50)
			}
			return "A"
		}).Draw(rest())
		if r := differing(plain.Picture, got.Picture); r.Empty() || r.Dx() > 66 || r.Overlaps(got.Screen) {
			t.Errorf("%v: a long name changes %v; the screen is %v", a, r, got.Screen)
		}
	}
}

func TestPressingAllocatesNothing(t *testing.T) {
	c := casing.New(casing.Width, casing.Height, defaultKeys)
	if n := testing.AllocsPerRun(3, func() {
		c.Draw(rest())
		c.Draw(casing.Controls{Buttons: buttons.All, Home: true})
	}); n != 0 {
		t.Errorf("%v allocations, want none", n)
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, s := range []image.Point{{1520, 680}, {1170, 2532}, {3840, 2160}} {
		b.Run(fmt.Sprintf("%dx%d/whole", s.X, s.Y), func(b *testing.B) {
			for b.Loop() {
				casing.New(s.X, s.Y, func(buttons.Action) string { return "Enter" }).Draw(rest())
			}
		})
		for name, lit := range map[string]casing.Controls{"press": holding(buttons.Cross), "nub": {}} {
			b.Run(fmt.Sprintf("%dx%d/%s", s.X, s.Y, name), func(b *testing.B) {
				c, now, next := casing.New(s.X, s.Y, defaultKeys), rest(), lit
				c.Draw(now)
				for b.Loop() {
					now, next = next, now
					c.Draw(now)
				}
			})
		}
	}
}
