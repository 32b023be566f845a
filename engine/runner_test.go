package engine_test

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A spy is a game that notes the calls it gets, and passes each to on.
type spy struct {
	calls []string
	on    func(call string, e *engine.Engine) error
	e     *engine.Engine
	draw  func(*screen.Screen)
}

func (s *spy) note(call string, e *engine.Engine) error {
	s.calls, s.e = append(s.calls, call), e
	if s.on == nil {
		return nil
	}
	return s.on(call, e)
}

func (s *spy) Create(e *engine.Engine) error  { return s.note("create", e) }
func (s *spy) Update(e *engine.Engine) error  { return s.note("update", e) }
func (s *spy) Pause(e *engine.Engine)         { _ = s.note("pause", e) }
func (s *spy) Resume(e *engine.Engine)        { _ = s.note("resume", e) }
func (s *spy) Destroy(e *engine.Engine) error { return s.note("destroy", e) }

func (s *spy) Render(target *screen.Screen) {
	if s.draw != nil {
		s.draw(target)
	}
	_ = s.note("render", s.e)
}

func (s *spy) game() engine.Game { return engine.Game{New: func() engine.App { return s }} }

func (s *spy) want(t *testing.T, calls string) {
	t.Helper()
	if got := strings.Join(s.calls, " "); got != calls {
		t.Errorf("calls:\n got %s\nwant %s", got, calls)
	}
}

// at returns a spy that does something in one of its methods.
func at(call string, do func(*engine.Engine) error) *spy {
	return &spy{on: func(c string, e *engine.Engine) error {
		if c != call {
			return nil
		}
		return do(e)
	}}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, s *spy, c engine.Config) *engine.Runner {
	t.Helper()
	r, err := engine.Start(s.game(), c)
	must(t, err)
	return r
}

var errBroken = errors.New("broken")

func TestLifeCycle(t *testing.T) {
	var s spy
	r := start(t, &s, engine.Config{})
	r.Resume()
	must(t, r.Step())
	r.Pause()
	r.Pause()
	must(t, r.Step())
	r.Resume()
	r.Resume()
	must(t, r.Step())
	must(t, r.Close())
	must(t, r.Close())
	r.Pause()
	if err := r.Step(); !errors.Is(err, engine.ErrDone) {
		t.Errorf("Step after Close = %v", err)
	}
	s.want(t, "create update render pause resume update render destroy")
}

func TestEndStillRendersTheFrame(t *testing.T) {
	s := at("update", func(e *engine.Engine) error { e.End(); return nil })
	r := start(t, s, engine.Config{})
	must(t, r.Step())
	if err := r.Step(); !r.Done() || !errors.Is(err, engine.ErrDone) {
		t.Errorf("Done() = %t, Step() = %v", r.Done(), err)
	}
	s.want(t, "create update render")
}

func TestFailureEndsTheGameAndDestroysOnce(t *testing.T) {
	fail := func(*engine.Engine) error { return errBroken }
	explode := func(*engine.Engine) error { panic(errBroken) }
	for _, c := range []struct {
		spy         *spy
		calls, text string
	}{
		{at("create", fail), "create", "create: broken"},
		{at("create", explode), "create", "create: panic: broken"},
		{at("update", fail), "create update destroy", "frame 0: broken"},
		{at("update", explode), "create update destroy", "frame 0: panic: broken"},
		{at("render", explode), "create update render destroy", "frame 0: panic: broken"},
		{at("pause", explode), "create update render pause destroy", "pause before frame 1: panic: broken"},
		{at("resume", explode), "create update render pause resume destroy", "resume before frame 1: panic: broken"},
		{at("destroy", fail), "create update render pause resume destroy", "destroy: broken"},
		{at("destroy", explode), "create update render pause resume destroy", "destroy: panic: broken"},
	} {
		r, err := engine.Start(c.spy.game(), engine.Config{})
		if err == nil {
			err = r.Step()
			r.Pause()
			r.Resume()
			err = errors.Join(err, r.Close(), r.Close())
		}
		c.spy.want(t, c.calls)
		if !errors.Is(err, errBroken) || err.Error() != c.text {
			t.Errorf("error = %q, want %q", err, c.text)
		}
	}
}

func TestPanicKeepsItsStack(t *testing.T) {
	r := start(t, at("update", func(*engine.Engine) error { panic(7) }), engine.Config{})
	p, ok := errors.AsType[*engine.PanicError](r.Step())
	if !ok || p.Error() != "panic: 7" || !strings.Contains(string(p.Stack), "TestPanicKeepsItsStack.func1") {
		t.Errorf("got %v", p)
	}
}

func TestStartRefusesWhatCannotRun(t *testing.T) {
	for _, g := range []engine.Game{{}, {New: func() engine.App { return nil }}} {
		if _, err := engine.Start(g, engine.Config{}); err == nil || !strings.Contains(err.Error(), "New function") {
			t.Errorf("error = %v", err)
		}
	}
	if _, err := engine.Start(new(spy).game(), engine.Config{FrameInterval: -1}); err == nil {
		t.Error("a negative frame interval was accepted")
	}
}

func TestDeltaAndFrame(t *testing.T) {
	var got []float64
	s := at("update", func(e *engine.Engine) error { got = append(got, float64(e.Frame()), e.Delta()); return nil })
	r := start(t, s, engine.Config{})
	must(t, errors.Join(r.Step(), r.StepBy(25*time.Millisecond), r.StepBy(-1), r.Step()))
	must(t, start(t, s, engine.Config{FrameInterval: 20 * time.Millisecond}).Step())
	if want := []float64{0, 1.0 / 60, 1, 0.025, 2, 0, 3, 1.0 / 60, 0, 0.02}; !slices.Equal(got, want) {
		t.Errorf("frames and deltas = %v, want %v", got, want)
	}
}

func TestRandIsSeededAndCanBeRestored(t *testing.T) {
	e := start(t, new(spy), engine.Config{Seed: 42}).Engine()
	saved, err := e.RandSource().MarshalBinary()
	must(t, err)
	want := rand.NewPCG(42, 0).Uint64()
	first := e.Rand().Uint64()
	must(t, e.RandSource().UnmarshalBinary(saved))
	if again := e.Rand().Uint64(); first != want || again != want {
		t.Errorf("got %d and then %d, want %d", first, again, want)
	}
}

func TestResIsNeverNil(t *testing.T) {
	e := start(t, new(spy), engine.Config{}).Engine()
	if _, err := fs.ReadFile(e.Res(), "a.png"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("error = %v", err)
	}
}

func TestRenderStartsWithDefaultsOnTheLastPixels(t *testing.T) {
	s := new(spy)
	s.draw = func(target *screen.Screen) {
		target.FillRect(0, 0, float64(2-s.e.Frame()), 1, screen.RGB(uint8(100+s.e.Frame()), 0, 0))
		target.SetBlend(screen.Additive())
	}
	r := start(t, s, engine.Config{})
	must(t, errors.Join(r.Step(), r.Step()))
	if img := r.Device().Screen().Image(); img.RGBAAt(0, 0).R != 101 || img.RGBAAt(1, 0).R != 100 {
		t.Errorf("pixels = %v, %v", img.RGBAAt(0, 0), img.RGBAAt(1, 0))
	}
}

func TestTapsDuringAPauseAreDiscarded(t *testing.T) {
	r := start(t, new(spy), engine.Config{})
	c := r.Device().Controller()
	r.Pause()
	c.Press(buttons.Cross | buttons.L)
	c.Release(buttons.Cross)
	r.Resume()
	must(t, r.Step())
	if in := r.Engine().Input(); in.Buttons() != buttons.L || in.AnyClicked(buttons.All) {
		t.Errorf("down: %v; clicked: %t", in.Buttons(), in.AnyClicked(buttons.All))
	}
}

func TestDebugLineIsMadeOnlyWhenAskedForAndCannotEndTheGame(t *testing.T) {
	r, err := engine.Start(new(spy).game(), engine.Config{})
	if err != nil {
		t.Fatal(err)
	}
	e, lines := r.Engine(), []string{"first"}
	if got := e.DebugLine(); got != "" {
		t.Errorf("the line is %q before it is set", got)
	}
	e.SetDebugLine(func() (line string) { line, lines = lines[0], lines[1:]; return line })
	if err := r.Step(); err != nil || e.DebugLine() != "first" {
		t.Errorf("Step gave %v, or made the line", err)
	}
	if got := e.DebugLine(); !strings.Contains(got, "out of range") || r.Done() {
		t.Errorf("after a panic the line is %q, and Done is %t", got, r.Done())
	}
}
