package gametest_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/memstick"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A hooked game counts clicks of Cross, and calls its hook from each method.
type hooked struct {
	hook    func(h *hooked, method string, e *engine.Engine) error
	crosses int
	color   screen.Color
}

func hookedGame(hook func(h *hooked, method string, e *engine.Engine) error) engine.Game {
	return engine.Game{New: func() engine.App { return &hooked{hook: hook, color: screen.Black} }}
}

func (h *hooked) Create(e *engine.Engine) error  { return h.hook(h, "create", e) }
func (h *hooked) Destroy(e *engine.Engine) error { return h.hook(h, "destroy", e) }
func (h *hooked) Pause(e *engine.Engine)         { _ = h.hook(h, "pause", e) }
func (h *hooked) Resume(e *engine.Engine)        { _ = h.hook(h, "resume", e) }
func (h *hooked) Render(s *screen.Screen)        { s.Clear(h.color) }

func (h *hooked) Update(e *engine.Engine) error {
	if e.Input().Clicked(buttons.Cross) {
		h.crosses++
	}
	return h.hook(h, "update", e)
}

var (
	errPlanted = errors.New("planted")
	soundGame  = hookedGame(func(*hooked, string, *engine.Engine) error { return nil })
	thirdCross = hookedGame(func(h *hooked, _ string, e *engine.Engine) error {
		if h.crosses == 3 {
			return fmt.Errorf("%w with luck %d", errPlanted, e.Rand().Int32()-1<<30)
		}
		return nil
	})
)

// wantFound checks what a search finds, leaving out the seed line.
func wantFound(t *testing.T, g engine.Game, s gametest.Search, cause, script string) *gametest.Failure {
	t.Helper()
	f := gametest.Explore(g, s)
	if f == nil {
		t.Fatalf("found nothing, want %q", cause)
	}
	if want := fmt.Sprintf("seed %d\n%s", f.Seed, script); f.Script != want || !strings.Contains(f.String(), cause) {
		t.Fatalf("found:\n%v\nwant %q from %q", f, cause, want)
	}
	return f
}

func TestFoundScriptFailsTheSameWayInATest(t *testing.T) {
	f := wantFound(t, thirdCross, gametest.Search{Seed: 7, Prefix: "\ufefftap cross # one\r\n"}, "planted",
		"tap cross # one\ntap cross\ntap cross\n")
	if !errors.Is(f.Err, errPlanted) {
		t.Errorf("%v does not wrap the game's error", f.Err)
	}
	wantFailure(t, func(t testing.TB) { gametest.Start(t, thirdCross, gametest.WithSeed(f.Seed)).Play(f.Script) }, f.Err.Error())
}

func TestSeedOfThePrefixIsKept(t *testing.T) {
	f := wantFound(t, thirdCross, gametest.Search{Prefix: "seed 99"}, "planted", strings.Repeat("tap cross\n", 3))
	if f.Seed != 99 {
		t.Errorf("seed is %d, want 99", f.Seed)
	}
}

func TestPanicInAnyMethodIsFound(t *testing.T) {
	for method, script := range map[string]string{
		"create": "", "update": "wait 1\n", "pause": "pause\n", "resume": "pause\nresume\n", "destroy": "",
	} {
		g := hookedGame(func(_ *hooked, in string, _ *engine.Engine) error {
			if in == method {
				panic("in " + in)
			}
			return nil
		})
		wantFailure(t, func(t testing.TB) { gametest.Monkey(t, g, gametest.Search{}) },
			"panic: in "+method, "search_test.go:", "WithSeed(", "\n"+script+"`)")
	}
}

func TestCheckFollowsEveryFrameOfEveryRun(t *testing.T) {
	var checks, updates, destroys atomic.Int64
	g := hookedGame(func(_ *hooked, method string, e *engine.Engine) error {
		switch method {
		case "update":
			if updates.Add(1); e.Frame() == 49 {
				e.End() // which is no failure
			}
		case "destroy":
			destroys.Add(1)
		}
		return nil
	})
	gametest.Monkey(t, g, gametest.Search{Runs: 20, Check: func(engine.App, *engine.Engine) error { checks.Add(1); return nil }})
	if checks.Load() != 1000 || updates.Load() != 1000 || destroys.Load() != 20 {
		t.Errorf("%d checks, %d updates and %d destroys, want 1000, 1000 and 20", checks.Load(), updates.Load(), destroys.Load())
	}
}

func TestCheckFailsInAnyWay(t *testing.T) {
	for cause, fail := range map[string]func() error{
		"check after frame 0: planted": func() error { return errPlanted },
		"panic: 5":                     func() error { panic(5) },
		"Goexit":                       func() error { runtime.Goexit(); return nil },
	} {
		wantFound(t, soundGame, gametest.Search{Check: func(_ engine.App, e *engine.Engine) error {
			if e.Input().Held(buttons.L) {
				return fail()
			}
			return nil
		}}, cause, "tap l\n")
	}
}

func TestShrinkingKeepsToItsBug(t *testing.T) {
	// Every run meets the first panic, and any shorter script meets the second, which
	// has the same text.
	g := hookedGame(func(_ *hooked, method string, e *engine.Engine) error {
		if method == "update" && e.Frame() == 99 {
			panic("same")
		}
		if method == "destroy" {
			panic("same")
		}
		return nil
	})
	wantFound(t, g, gametest.Search{}, "frame 99", "wait 100\n")
}

func TestSearchUsesOnlyWhatItIsAllowed(t *testing.T) {
	g := hookedGame(func(_ *hooked, method string, e *engine.Engine) error {
		x, y := e.Input().Nub()
		_, err := e.MemStick().Stat("ms0:/")
		if method == "pause" || x != 128 || y != 128 || e.Input().AnyHeld(^buttons.Up) || errors.Is(err, memstick.ErrEjected) {
			panic("not allowed")
		}
		return nil
	})
	narrow := gametest.Search{Runs: 20, Frames: 300, Buttons: buttons.Up, NoNub: true, NoPauses: true}
	gametest.Monkey(t, g, narrow)
	for name, widen := range map[string]func(*gametest.Search){
		"nub":              func(s *gametest.Search) { s.NoNub = false },
		"pause":            func(s *gametest.Search) { s.NoPauses = false },
		"tap down":         func(s *gametest.Search) { s.Buttons |= buttons.Down },
		"memstick ejected": func(s *gametest.Search) { s.FaultyMemStick = true },
	} {
		s := narrow
		widen(&s)
		if f := gametest.Explore(g, s); f == nil || !strings.Contains(f.Script, name) {
			t.Errorf("found %v, want a script with %q", f, name)
		}
	}
}

func TestLowestRunWinsHoweverSlowItIs(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 8} {
		runtime.GOMAXPROCS(cores)
		synctest.Test(t, func(t *testing.T) {
			// Every run fails, but that of seed 0 takes an hour over it.
			luck := rand.New(rand.NewPCG(0, 0)).Uint64()
			g := hookedGame(func(_ *hooked, method string, e *engine.Engine) error {
				if method == "create" && e.Rand().Uint64() == luck {
					time.Sleep(time.Hour)
				}
				return errPlanted
			})
			if f := wantFound(t, g, gametest.Search{Patience: 2 * time.Hour}, "planted", ""); f.Seed != 0 {
				t.Errorf("with %d cores the seed is %d, want 0", cores, f.Seed)
			}
		})
	}
}

func TestHangGivesItsStackAndTheScriptUpToIt(t *testing.T) {
	var f *gametest.Failure
	synctest.Test(t, func(*testing.T) {
		never := make(chan struct{})
		defer close(never)
		f = gametest.Explore(hookedGame(func(h *hooked, _ string, _ *engine.Engine) error {
			if h.crosses == 3 {
				<-never
			}
			return nil
		}), gametest.Search{})
	})
	var frames int
	if _, err := fmt.Sscanf(f.String(), "hang after %d frames", &frames); err != nil {
		t.Fatalf("%v, in %v", err, f)
	}
	if text := f.String(); !strings.Contains(text, "(*hooked).Update") || strings.Count(text, " [chan receive") != 1 {
		t.Errorf("want the stack of the game alone, got %v", f)
	}
	// It ends with the frame that hangs, or the one after that ends a tap.
	p := gametest.Start(t, soundGame)
	p.Play(strings.SplitN(f.Script, "\n", 2)[1])
	if h, _ := p.App().(*hooked); h.crosses != 3 || p.Frame() <= frames || p.Frame() > frames+2 {
		t.Errorf("%d clicks in %d frames, from %v", h.crosses, p.Frame(), f)
	}
}

func TestSlowFramesAreNoHang(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := hookedGame(func(*hooked, string, *engine.Engine) error { time.Sleep(3 * time.Second); return nil })
		gametest.Monkey(t, g, gametest.Search{Runs: 2, Frames: 20, NoPauses: true})
	})
}

func TestFailureThatDoesNotRepeatSaysSo(t *testing.T) {
	var failed atomic.Bool
	g := hookedGame(func(*hooked, string, *engine.Engine) error {
		if !failed.Swap(true) {
			return errPlanted
		}
		return nil
	})
	wantFailure(t, func(t testing.TB) { gametest.Monkey(t, g, gametest.Search{Runs: 1}) }, "planted", "did not fail that way again")
}

func TestMistakeInASearchIsNamed(t *testing.T) {
	for want, s := range map[string]gametest.Search{
		"Prefix:2:":  {Prefix: "tap cross\ntap corss"},
		"Runs (-1)":  {Runs: -1},
		"no button:": {Buttons: 1 << 30},
	} {
		wantFailure(t, func(t testing.TB) { gametest.Monkey(t, soundGame, s) }, want)
	}
}

func TestDeterministicNamesTheFirstFrameThatDiffers(t *testing.T) {
	gametest.Deterministic(t, thirdCross, "seed 3; tap cross; wait 10")
	wantFailure(t, func(t testing.TB) { gametest.Deterministic(t, thirdCross, "tap cross; tap cross; tap cross") }, "frame 4: planted")
	for want, stray := range map[string]func(*hooked, *engine.Engine){
		"frame 7: the pictures":              func(h *hooked, _ *engine.Engine) { h.color = screen.White },
		"frame 7: they took":                 func(_ *hooked, e *engine.Engine) { e.Rand().Uint64() },
		"frame 8: the first ran 10":          func(_ *hooked, e *engine.Engine) { e.End() },
		"second of two runs failed: frame 7": nil,
	} {
		runs := 0
		g := hookedGame(func(h *hooked, method string, e *engine.Engine) error {
			if method == "create" {
				runs++
			}
			if method == "update" && runs == 2 && e.Frame() == 7 {
				if stray == nil {
					return errPlanted
				}
				stray(h, e)
			}
			return nil
		})
		wantFailure(t, func(t testing.TB) { gametest.Deterministic(t, g, "wait 10") }, want)
	}
}
