package screen_test

import (
	"bytes"
	"image"
	"math/rand/v2"
	"reflect"
	"runtime"
	"testing"
	"weak"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/raster"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// speckled returns a texture of random texels, each with at least the given alpha.
func speckled(w, h int, leastAlpha uint8) *screen.Texture {
	img := image.NewNRGBA(image.Rect(0, 0, w, h))
	_, _ = rand.NewChaCha8([32]byte{}).Read(img.Pix)
	for i := 3; i < len(img.Pix); i += 4 {
		img.Pix[i] |= leastAlpha
	}
	return screen.NewTexture(img)
}

// everyCall returns a call of each method of a screen of 32 by 32 pixels, and some variants.
func everyCall() map[string]func(*screen.Screen) {
	const c screen.Color = 0xC020E0A0
	veil, solid := speckled(32, 32, 0).Quad(0, 0, 32, 32), speckled(32, 32, 255)
	layer := screen.NewOffscreen(32, 32)
	layer.FillRect(4, 4, 20, 20, c)
	layer.Label("layer", 4, 4, 20, 20)
	still, labelled := layer.Quad(), screen.NewTexture(layer).Quad(0, 0, 32, 32)
	points := []geom.Vec{{X: 2, Y: 2}, {X: 30, Y: 9}, {X: 9, Y: 30}}
	vertex := func(i int) screen.Vertex {
		return screen.Vertex{X: points[i].X, Y: points[i].Y, U: points[i].Y, Color: c}
	}
	corner := func(x, y float64) screen.Corner { return screen.Corner{X: x, Y: y, Color: c} }
	keep := func(s *screen.Screen, picture image.Image) {
		s.Draw(screen.NewTexture(picture).Quad(0, 0, 32, 32), 3, 3)
	}
	return map[string]func(*screen.Screen){
		"At":         func(s *screen.Screen) { s.Set(9, 9, s.At(8, 8)) },
		"Bounds":     func(s *screen.Screen) { s.Bounds() },
		"Clear":      func(s *screen.Screen) { s.Clear(c) },
		"ColorModel": func(s *screen.Screen) { s.ColorModel() },
		"CopyTo":     func(s *screen.Screen) { m := image.NewRGBA(s.Bounds()); s.CopyTo(m); keep(s, m) },
		"Flush":      (*screen.Screen).Flush,
		"Image":      func(s *screen.Screen) { keep(s, s.Image()) },
		"NewTexture": func(s *screen.Screen) { keep(s, s) },
		"Label":      func(s *screen.Screen) { s.Label("label", 1, 1, 9, 9) },
		"Quad":       func(s *screen.Screen) { s.Draw(s.Quad(), 3, 3) },
		"Set":        func(s *screen.Screen) { s.Set(9, 9, c) },
		"Pen": func(s *screen.Screen) {
			backstage.Pen(s).List.Add(&raster.Command{Kind: raster.Fill, Box: raster.Box{X1: 9, Y1: 9}, Color: raster.White})
		},

		"Pop":               (*screen.Screen).Pop,
		"Push":              (*screen.Screen).Push,
		"PushDefaults":      (*screen.Screen).PushDefaults,
		"Reset":             (*screen.Screen).Reset,
		"Rotate":            func(s *screen.Screen) { s.Rotate(0.2) },
		"Scale":             func(s *screen.Screen) { s.Scale(1.5, 1) },
		"SetBlend":          func(s *screen.Screen) { s.SetBlend(screen.Blend{Op: screen.OpAbsDiff}) },
		"SetBlend additive": func(s *screen.Screen) { s.SetBlend(screen.Additive()) },
		"SetClip":           func(s *screen.Screen) { s.SetClip(3, 4, 20, 21) },
		"SetFilter":         func(s *screen.Screen) { s.SetFilter(screen.Linear) },
		"Translate":         func(s *screen.Screen) { s.Translate(2.3, -1.5) },

		"Draw":               func(s *screen.Screen) { s.Draw(veil, 1.5, 2) },
		"Draw nothing":       func(s *screen.Screen) { s.Draw(screen.Quad{}, 0, 0) },
		"Draw turned":        func(s *screen.Screen) { s.Draw(veil.Rotated(0.3).Flashed(c, 0.5), 5, 0) },
		"Draw tile":          func(s *screen.Screen) { s.Draw(solid.Quad(0, 0, 8, 8), 4, 4) },
		"Draw background":    func(s *screen.Screen) { s.Draw(solid.Quad(0, 0, 32, 32), 0, 0) },
		"Draw tile over all": func(s *screen.Screen) { s.Draw(solid.Quad(0, 0, 8, 8).Scaled(4, 4), 0, 0) },
		"Draw still":         func(s *screen.Screen) { s.Draw(still, 1, 1) },
		"Draw texts":         func(s *screen.Screen) { s.Draw(labelled, 2, 1) },
		"FillRect":           func(s *screen.Screen) { s.FillRect(3, 5, 17, 11, c) },
		"FillRect over all":  func(s *screen.Screen) { s.FillRect(0, 0, 32, 32, screen.White) },
		"DrawCorners": func(s *screen.Screen) {
			s.DrawCorners(veil, corner(0, 1), corner(30, 4), corner(28, 30), corner(2, 20))
		},
		"DrawLine":             func(s *screen.Screen) { s.DrawLine(1, 1, 30, 20, c) },
		"DrawNineSlice":        func(s *screen.Screen) { s.DrawNineSlice(veil.Flashed(c, 0.5), 3, geom.XYWH(2, 2, 20, 24)) },
		"DrawPoint":            func(s *screen.Screen) { s.DrawPoint(9, 9, c) },
		"DrawPolyline":         func(s *screen.Screen) { s.DrawPolyline(points, c) },
		"DrawThickLine":        func(s *screen.Screen) { s.DrawThickLine(1, 1, 30, 20, 4, c) },
		"DrawTriangle":         func(s *screen.Screen) { s.DrawTriangle(veil.Flashed(c, 0.5), vertex(0), vertex(1), vertex(2)) },
		"FillCircle":           func(s *screen.Screen) { s.FillCircle(16, 16, 9, c) },
		"FillGradient":         func(s *screen.Screen) { s.FillGradient(2, 2, 20, 20, c, screen.White, c, c) },
		"FillPolygon":          func(s *screen.Screen) { s.FillPolygon(points, c) },
		"FillRegularPolygon":   func(s *screen.Screen) { s.FillRegularPolygon(16, 16, 9, 5, 0, c) },
		"FillRoundRect":        func(s *screen.Screen) { s.FillRoundRect(3, 5, 17, 11, 3, c) },
		"FillTriangle":         func(s *screen.Screen) { s.FillTriangle(vertex(0), vertex(1), vertex(2)) },
		"StrokeCircle":         func(s *screen.Screen) { s.StrokeCircle(16, 16, 9, c) },
		"StrokePolygon":        func(s *screen.Screen) { s.StrokePolygon(points, c) },
		"StrokeRect":           func(s *screen.Screen) { s.StrokeRect(3, 5, 17, 11, c) },
		"StrokeRegularPolygon": func(s *screen.Screen) { s.StrokeRegularPolygon(16, 16, 9, 5, 0, c) },
		"StrokeRoundRect":      func(s *screen.Screen) { s.StrokeRoundRect(3, 5, 17, 11, 3, c) },
	}
}

func TestEveryMethodIsTriedAmongPostponedCalls(t *testing.T) {
	calls, onlyInTests := everyCall(), map[string]bool{"Bytes": true, "DrawByMatrix": true, "Pending": true, "Postponed": true, "UseReference": true}
	for m := range reflect.TypeFor[*screen.Screen]().Methods() {
		if calls[m.Name] == nil && !onlyInTests[m.Name] {
			t.Errorf("everyCall lacks %s", m.Name)
		}
	}
}

func TestAFrameIsTheSameWhetherOrNotTheOneBeforeWasSeen(t *testing.T) {
	calls := everyCall()
	// after returns a screen that has begun a frame, and has counted the textures in an earlier one.
	after := func(seen bool) *screen.Screen {
		s := screen.NewOffscreen(32, 32)
		for _, name := range []string{"Draw", "Draw tile", "Draw texts", "Flush", "Clear", "Draw", "Draw", "Draw", "Draw"} {
			calls[name](s)
		}
		if seen {
			s.Flush()
		}
		s.Clear(screen.Black)
		calls["Label"](s)
		return s
	}
	for first := range calls {
		for second := range calls {
			eager, lazy := after(true), after(false)
			for i, name := range []string{"Draw", first, "FillRect", "Draw turned", second, "Draw"} {
				calls[name](eager)
				calls[name](lazy)
				if i == 0 && (eager.Postponed() != 0 || lazy.Postponed() != 1) {
					t.Fatalf("%d calls wait after a seen frame and %d after an unseen one, want 0 and 1", eager.Postponed(), lazy.Postponed())
				}
			}
			if !backstage.Texts(lazy).Equal(backstage.Texts(eager)) {
				t.Fatalf("%s, then %s: the texts differ", first, second)
			}
			if !bytes.Equal(lazy.Bytes(), eager.Bytes()) {
				t.Fatalf("%s, then %s: the pixels differ", first, second)
			}
		}
	}
}

func TestAFullBacklogLosesNothing(t *testing.T) {
	s := screen.NewOffscreen(32, 32)
	s.FillRect(0, 0, 1, 1, screen.White)
	s.FillRect(0, 0, 1, 1, screen.White)
	s.Clear(screen.Black)
	most := 0
	for i := range 32 * 32 {
		s.FillRect(float64(i%32), float64(i/32), 1, 1, screen.White)
		most = max(most, s.Postponed())
	}
	if black := bytes.Count(s.Image().Pix, []byte{0, 0, 0}); black != 0 || most == 0 || most > 8 {
		t.Errorf("%d pixels are missing, and %d calls waited, want 0 and a few", black, most)
	}
}

func TestPostponedCallsKeepFewShortLivedTexturesAlive(t *testing.T) {
	s := screen.NewOffscreen(8, 8)
	for range 100 {
		s.FillRect(0, 0, 1, 1, screen.White)
	}
	s.Clear(screen.Black)
	if s.FillRect(0, 0, 1, 1, screen.White); s.Postponed() != 1 {
		t.Fatal("the screen postpones nothing")
	}
	shortLived := func() weak.Pointer[screen.Texture] {
		texture := speckled(64, 64, 0)
		s.Draw(texture.Quad(0, 0, 4, 4), 0, 0)
		return weak.Make(texture)
	}()
	if runtime.GC(); shortLived.Value() != nil {
		t.Error("a texture far larger than the screen is still alive")
	}
	runtime.KeepAlive(s)
}
