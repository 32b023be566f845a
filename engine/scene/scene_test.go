package scene_test

import (
	"image/color"
	"slices"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/engine/scene"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/internal/picturetest"
	"github.com/gopsp/gopsp/internal/restoretest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestFadeGoesThroughItsColourWhileOnlyTheNewSceneRuns(t *testing.T) {
	p := gametest.Start(t, game)
	p.Wait(1)
	p.Set(buttons.Start, 1)
	for frame := range 32 {
		want := color.RGBA{B: uint8(200 * (15 - frame) / 15), A: 255}
		if frame >= 15 {
			want = color.RGBA{G: uint8(200 * min(frame-15, 15) / 15), A: 255}
		}
		near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 2 }
		if got := p.Image().RGBAAt(0, 0); !near(got.G, want.G) || !near(got.B, want.B) || p.Sees("Press START") != (frame < 15) {
			t.Errorf("frame %d: the screen is %v, want %v, and shows %v", frame, got, want, p.Texts())
		}
		p.Set(0, 1)
	}
	p.Expect("Frame 17")
}

func TestOverlayShowsTheSceneUnderItAndStopsIt(t *testing.T) {
	p := gametest.Start(t, game)
	p.Play("tap start; wait 2; until \"Frame 30\" 99; tap start; wait 9")
	p.Expect("Paused")
	p.Expect("Frame 31")
	if p.Tap(buttons.Start); p.Sees("Paused") || !p.Sees("Frame 32") {
		t.Errorf("after the pause the screen shows %v", p.Texts())
	}
}

// A mark is a scene that notes its name when it is drawn, and leaves the screen's settings changed.
type mark string

func (mark) Update(*[]mark, *engine.Engine) {}

func (m mark) Draw(drawn *[]mark, s *screen.Screen) {
	*drawn = append(*drawn, m)
	s.FillRect(0, 0, 1, 1, screen.White)
	s.Translate(1, 0)
}

func TestStackDrawsFromTheLastSceneThatIsNoOverlay(t *testing.T) {
	var st scene.Stack[*[]mark]
	s := screen.New()
	check := func(wantDrawn, wantOpen string) {
		t.Helper()
		var marks []mark
		st.Update(&marks, new(engine.Engine))
		st.Draw(&marks, s)
		var drawn, open mark
		for _, m := range marks {
			drawn += m
		}
		for m := range st.All() {
			open += m.(mark)
		}
		if drawn != mark(wantDrawn) || open != mark(wantOpen) || (st.Top() == nil) != (open == "") {
			t.Errorf("drew %q of %q, want %q of %q", drawn, open, wantDrawn, wantOpen)
		}
	}
	st.Pop()
	check("", "")
	st.Overlay(mark("a"))
	check("a", "a")
	st.Push(mark("b"))
	st.Overlay(mark("c"))
	st.Overlay(mark("d"))
	check("bcd", "dcba")
	st.Pop()
	check("bc", "cba")
	st.Switch(mark("e"))
	check("e", "e")
	if s.At(1, 0) != screen.Black {
		t.Error("one scene's transform moved the next")
	}
	room := slices.Grow([]mark{}, 999)
	if n := testing.AllocsPerRun(99, func() { s.Clear(0); st.Draw(&room, s) }); n != 0 {
		t.Errorf("a frame takes %v allocations", n)
	}
}

func TestGoingBackEqualsStartingAgain(t *testing.T) { restoretest.CheckWhole(t, game, "") }

// A zoomed game draws its scenes twice the size, with a menu on top.
type zoomed struct {
	app
	menu *gui.Menu
}

func (z *zoomed) Render(s *screen.Screen) {
	s.Scale(2, 2)
	z.app.Render(s)
	if _, atTitle := z.scenes.Top().(title); atTitle {
		z.menu.Draw(s, 100, 50)
	}
}

func TestFadeFreezesThePictureAsItWasAndShutsItsMenu(t *testing.T) {
	p := gametest.Start(t, engine.Game{New: func() engine.App { return &zoomed{menu: gui.NewMenu("Go")} }})
	p.Wait(1)
	before, focus := p.Image(), p.Focused()
	p.Set(buttons.Start, 1)
	if !picturetest.Equal(p.Image(), before) || focus != "Go" || p.Focused() != "" {
		t.Errorf("the picture has changed, or the focus has gone from %q to %q", focus, p.Focused())
	}
}
