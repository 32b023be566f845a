package sprite_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/resource"
	"github.com/gopsp/gopsp/engine/sprite"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/internal/picturetest"
	"github.com/gopsp/gopsp/internal/reference"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const script = `<script type="ANIMATION_TYPE_ONCE_AND_GONE" framerate="20">
  <frame time="0.1">
    <obj><settings quad="flag" x="5" y="6" hsize="4" vsize="2" rotation="0.5" flip="1" a="200" r="100" g="150" b="50"/></obj>
    <obj><settings quad="flag" x="5" y="6"/></obj>
  </frame>
  <!-- a blank frame -->
  <frame/>
  <frame><obj><settings quad="flag"/></obj></frame>
</script>`

// flag is white on the left and red on the right.
func flag() screen.Quad {
	s := screen.NewOffscreen(8, 4)
	s.Clear(screen.White)
	s.FillRect(4, 0, 4, 4, screen.RGB(255, 0, 0))
	return screen.NewTexture(s.Image()).Quad(0, 0, 8, 4).WithHotSpot(2, 1)
}

func load(text string) (sprite.Animator, error) {
	fsys := fstest.MapFS{"a.anm": {Data: []byte(text)}}
	quads := resource.New(fsys)
	quads.SetQuad("flag", flag())
	return sprite.LoadAnimator(fsys, "a.anm", quads.Quad)
}

func mustLoad(t *testing.T) sprite.Animator {
	t.Helper()
	a, err := load(script)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestAnimatorKeepsEachFramesTime(t *testing.T) {
	a := mustLoad(t)
	states := []string{state(&a.Timeline)}
	a.Start()
	for range 13 {
		states = append(states, state(&a.Timeline))
		a.Update(1.0 / 60)
	}
	if got, want := strings.Join(states, ""), "-000000111222-."; got != want || a.Duration() != 0.2 {
		t.Errorf("got %s in %v s, want %s in 0.2 s", got, a.Duration(), want)
	}
}

func TestAnimatorDrawsItsPartsInOrder(t *testing.T) {
	a := mustLoad(t)
	a.HotSpot = geom.V(10, 20)
	a.Start()
	got, want := screen.New(), screen.New()
	a.Draw(got, 100, 100)
	want.Draw(flag().FlippedX().Scaled(4, 2).Rotated(0.5).Tinted(screen.ARGB(200, 100, 150, 50)), 95, 86)
	want.Draw(flag(), 95, 86)
	if d := picture.Compare(want.Image(), got.Image()); d.Pixels != 0 {
		t.Error(d)
	}
}

func TestSteadyFrameDoesNotAllocate(t *testing.T) {
	model, p, s := mustLoad(t), sprite.New(sprite.Looping, 30, flag(), flag()), screen.New()
	p.Start()
	allocs := testing.AllocsPerRun(100, func() {
		a := model
		a.Start()
		a.Update(1.0 / 60)
		p.Update(1.0 / 60)
		s.Clear(screen.Black)
		a.Draw(s, 50, 50)
		p.Draw(s, 50, 50)
	})
	if allocs != 0 {
		t.Errorf("%v allocations a frame", allocs)
	}
}

func TestBrokenScriptGivesNameLineAndCause(t *testing.T) {
	for _, tt := range []struct{ from, to, want string }{
		{"script", "resource", "1: the root element is <resource>, not <script>"},
		{"GONE", "GON", `1: unknown type "ANIMATION_TYPE_ONCE_AND_GON" (did you mean "ANIMATION_TYPE_ONCE_AND_GONE"?)`},
		{`"20"`, `"0"`, "1: framerate is 0"},
		{`"0.1"`, `"-1"`, "2: the frame lasts -1 seconds"},
		{`"0.5"`, `"0,5"`, `3: <settings> has rotation="0,5", which is not a number`},
		{`"flag"/>`, `"flg"/>`, `8: unknown quad "flg" (did you mean "flag"?)`},
		{`quad="flag"/>`, `/>`, `8: <settings> needs the attribute "quad"`},
		{`<settings quad="flag"/>`, ``, "8: <obj> has no <settings>"},
		{"frame", "farme", "1: <script> has no <frame>"},
	} {
		_, err := load(strings.ReplaceAll(script, tt.from, tt.to))
		if !strings.HasPrefix(fmt.Sprint(err), "a.anm:"+tt.want) {
			t.Errorf("got %v, want a.anm:%s", err, tt.want)
		}
	}
}

func TestTutorial08MatchesThePSP(t *testing.T) {
	fsys := os.DirFS(reference.Path(t, "jge-tutorials", "08-animator", "Res"))
	want := picturetest.Load(t, reference.Path(t, "jge-tutorials", "08-animator", "screenshot.png"))
	res, err := resource.Load(fsys, "animation.res")
	if err != nil {
		t.Fatal(err)
	}
	bg, err := res.Quad("bg")
	if err != nil {
		t.Fatal(err)
	}
	var dances [2]sprite.Animator
	for i, name := range []string{"left.anm", "right.anm"} {
		if dances[i], err = sprite.LoadAnimator(fsys, name, res.Quad); err != nil {
			t.Fatal(err)
		}
		dances[i].HotSpot = geom.V(79, 126)
	}

	// Each dance takes 60 steps, and the screenshot is of the left one's fourth frame.
	current := 0
	dances[current].Start()
	for step := 1; step <= 132; step++ {
		if dances[current].Update(1.0 / 60); dances[current].Done() {
			current = 1 - current
			dances[current].Start()
		}
		if step < 128 {
			continue
		}
		s := screen.New()
		s.Draw(bg, 240, 136)
		dances[current].Draw(s, 240, 220)
		if d := picture.Compare(want, s.Image()); (d.Pixels == 0) != (step >= 129 && step <= 131) {
			t.Errorf("step %d: %d pixels differ; want none at steps 129 to 131 alone", step, d.Pixels)
		}
	}
}

func FuzzLoadAnimator(f *testing.F) {
	f.Add(script, 0.15)
	f.Add(`<script type="ANIMATION_TYPE_PINGPONG" framerate="1e300"><frame/><frame time="3600"/></script>`, 1e18)
	f.Fuzz(func(t *testing.T, text string, dt float64) {
		a, err := load(text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "a.anm:") {
				t.Errorf("the error names no place: %v", err)
			}
			return
		}
		s := screen.NewOffscreen(16, 16)
		a.Start()
		a.Update(dt)
		a.Draw(s, 8, 8)
		s.Flush()
		if a.Frame() >= a.Len() {
			t.Errorf("frame %d of %d", a.Frame(), a.Len())
		}
	})
}
