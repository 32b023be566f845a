package gametest_test

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/gametest/internal/planted"
	"github.com/gopsp/gopsp/internal/heaptest"
	"github.com/gopsp/gopsp/memstick"
	screen "github.com/gopsp/gopsp/screen480x272"
)

type conditions = map[string]func(engine.App, *engine.Engine) bool

func anywhere(engine.App, *engine.Engine) string { return "" }

func TestSometimesFailsASearchThatNeverGotThere(t *testing.T) {
	skipIfShort(t)
	s := gametest.Search{Runs: 10, Sometimes: conditions{"in the cellar": inRoom(3), "outside": inRoom(99), "on the roof": inRoom(-5)}}
	wantFailure(t, func(t testing.TB) { gametest.Monkey(t, castleGame(named), s) },
		`never reached Sometimes["on the roof"] or Sometimes["outside"]`+"\n", "last picture: ")
	s.Sometimes = conditions{"in the cellar": inRoom(3)}
	gametest.Monkey(t, castleGame(named), s)
	gametest.Reach(t, castleGame(named), s, inRoom(1)).Expect("Pantry")
	s.Sometimes["outside"] = inRoom(99)
	wantFailure(t, func(t testing.TB) { gametest.Reach(t, castleGame(named), s, inRoom(1)) }, `never reached Sometimes["outside"]`)
}

// A kiosk has a menu whose last item is disabled. It draws that itself, if it is told to.
type kiosk struct {
	engine.Base
	menu *gui.Menu
	own  bool
}

func kioskGame(own bool) engine.Game {
	return engine.Game{New: func() engine.App {
		k := &kiosk{menu: gui.NewMenu("Slot 1", "Slot 2", "Slot 3"), own: own}
		k.menu.Items[2].Disabled = true
		return k
	}}
}

func (k *kiosk) Update(e *engine.Engine) error { k.menu.Update(e.Input()); return nil }

func (k *kiosk) Render(s *screen.Screen) {
	if !k.own {
		k.menu.Draw(s, 240, 136)
		return
	}
	for i, item := range k.menu.Items {
		s.Label(item.Label, 0, float64(20*i), 100, 20)
	}
}

func TestEverySearchLogsWhatItCovered(t *testing.T) {
	focus := func(a engine.App, _ *engine.Engine) float64 { return float64(a.(*kiosk).menu.Focus) / 4 }
	for _, c := range []struct {
		own    bool
		search gametest.Search
		want   string
	}{
		{false, gametest.Search{Runs: 7, Frames: 300, Buttons: buttons.L, NoNub: true}, "1 place\nmenu items never chosen: \"Slot 1\", \"Slot 2\", \"Slot 3\"\n"},
		{false, gametest.Search{Runs: 9, Frames: 300, Buttons: buttons.Cross, NoNub: true}, "1 place\nmenu items never chosen: \"Slot 2\", \"Slot 3\"\n"},
		{false, gametest.Search{Runs: 20, Frames: 300}, "2 places\nmenu items never chosen: \"Slot 3\"\n"},
		{true, gametest.Search{Runs: 2, Progress: focus}, "2 places, and its furthest Progress is 0.25\nmenu items never chosen: \"Slot 3\"\n"},
	} {
		wantIn(t, logOf(t, func(t testing.TB) { gametest.Monkey(t, kioskGame(c.own), c.search) }), c.want)
	}
	// This choice comes in the first frame after going back.
	wantIn(t, logOf(t, func(t testing.TB) {
		gametest.Reach(t, kioskGame(false), gametest.Search{NoNub: true, Buttons: buttons.Down | buttons.Cross}, func(a engine.App, e *engine.Engine) bool {
			return a.(*kiosk).menu.Focus == 1 && e.Input().Clicked(buttons.Cross)
		})
	}), `never chosen: "Slot 3"`)
	lasts50 := hookedGame(func(_ *hooked, method string, e *engine.Engine) error {
		if method == "update" && e.Frame() == 49 {
			e.End()
		}
		return nil
	})
	wantIn(t, logOf(t, func(t testing.TB) { gametest.Monkey(t, lasts50, gametest.Search{Runs: 20}) }), "covered 1000 frames")
}

func TestLogOfAFailedSearchIsTheSameOnAnyCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	s := gametest.Search{Frames: 100, Check: func(a engine.App, e *engine.Engine) error {
		if room(a, e) == 2 {
			return errPlanted
		}
		return nil
	}}
	var covered []string
	for _, cores := range []int{1, 8} {
		runtime.GOMAXPROCS(cores)
		log := wantFailure(t, func(t testing.TB) { gametest.Monkey(t, castleGame(counting), s) }, "the search covered")
		_, last, _ := strings.Cut(log, "the search covered")
		covered = append(covered, last)
	}
	if covered[0] != covered[1] {
		t.Errorf("it covered %q", covered)
	}
}

func TestEscapeGivesTheShortestWayInAndSaysHowHardItTried(t *testing.T) {
	skipIfShort(t)
	f := planted.Deep(false)[0]
	wantFailure(t, func(t testing.TB) { gametest.Monkey(t, f.Game, f.Search) },
		`a player is stuck after 20 frames, with "Oubliette" on the screen`, " tries in 20", "a wait of 50000",
		"\n"+strings.ReplaceAll(f.Shortest, "; ", "\n")+"\n`)", ".trace.html")
}

// A cell shuts when Cross is clicked. Its sentence says what follows: it opens after "ten minutes"
// or when "a puzzle" is solved, the game ends by itself after "a farewell", or it is shut for "life".
type cell struct {
	engine.Base
	sentence string
	shut     int // for how many frames it has been shut
	maze     planted.Maze
}

func (c *cell) Update(e *engine.Engine) error {
	if c.shut == 0 && !e.Input().Clicked(buttons.Cross) {
		return nil
	}
	switch c.shut++; {
	case c.sentence == "ten minutes" && c.shut == 36000, c.sentence == "a puzzle" && c.maze.Room == 8:
		c.shut, c.maze.Room = 0, 0
	case c.sentence == "a farewell" && c.shut == 300, c.sentence == "life" && e.Input().Clicked(buttons.Start):
		e.End()
	}
	return c.maze.Update(e)
}

func (c *cell) Render(s *screen.Screen) { c.maze.Render(s) }

func TestOnlyAPlaceWithNoWayOutIsStuck(t *testing.T) {
	skipIfShort(t)
	free := func(a engine.App, _ *engine.Engine) bool { return a.(*cell).shut == 0 }
	for sentence, stuck := range map[string]bool{"ten minutes": false, "a puzzle": false, "a farewell": false, "life": true} {
		t.Run(sentence, func(t *testing.T) {
			t.Parallel()
			g := engine.Game{New: func() engine.App { return &cell{sentence: sentence} }}
			f := gametest.Explore(g, gametest.Search{Runs: 10, Escape: free, Restarts: true})
			if stuck != (f != nil) || stuck && f.Script != "seed 0\ntap cross\n" {
				t.Errorf("found %v", f)
			}
		})
	}
}

func TestGameThatIsReplayedGetsAsManyTriesToEscape(t *testing.T) {
	skipIfShort(t)
	prefix := "The "
	g := castleGame(func(c *castle) string { return prefix + named(c) })
	// Each try replays the Prefix, which would use up a search's frames in sixty tries.
	s := gametest.Search{Runs: 5, Prefix: "wait 3000", Escape: inRoom(5)}
	wantIn(t, logOf(t, func(t testing.TB) { gametest.Monkey(t, g, s) }), "it could not use snapshots")
}

// A chatterer runs a goroutine from a click of Cross until its Destroy.
type chatterer struct {
	engine.Base
	stop chan struct{}
}

func (c *chatterer) Update(e *engine.Engine) error {
	if c.stop == nil && e.Input().Clicked(buttons.Cross) {
		c.stop = make(chan struct{})
		go func(stop chan struct{}) { <-stop }(c.stop)
	}
	return nil
}

func (c *chatterer) Destroy(*engine.Engine) error {
	if c.stop != nil {
		close(c.stop)
	}
	return nil
}

func (c *chatterer) Render(s *screen.Screen) { s.Label(fmt.Sprint(c.stop != nil), 0, 0, 100, 20) }

func TestSceneWithAGoroutineIsDestroyedBeforeGoingBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which fails if a goroutine is left
		g := engine.Game{New: func() engine.App { return new(chatterer) }}
		wantIn(t, logOf(t, func(t testing.TB) { gametest.Monkey(t, g, gametest.Search{Runs: 2, Restarts: true}) }), "App.stop is a channel")
	})
}

func TestRestartsCutThePowerInASave(t *testing.T) {
	s := gametest.Search{Runs: 3, Restarts: true}
	wantFound(t, ledgerGame(false), s, errUnbalanced.Error(), "memstick powercut 2\nrestart\n")
	log := logOf(t, func(t testing.TB) { gametest.Monkey(t, ledgerGame(true), s) })
	if !strings.Contains(log, "followed a power cut") || strings.Contains(log, "of which 0 ") {
		t.Errorf("the log tells of no cut:\n%s", log)
	}
}

func TestCutThatNoRestartFollowsHidesNoFrame(t *testing.T) {
	g := hookedGame(func(_ *hooked, method string, e *engine.Engine) error {
		_ = e.MemStick().WriteFile("ms0:/"+method, []byte{1})
		return nil
	})
	s := gametest.Search{Runs: 1, Prefix: "memstick powercut 0; wait 1", Check: func(a engine.App, _ *engine.Engine) error {
		if a.(*hooked).crosses > 0 {
			return errPlanted
		}
		return nil
	}}
	for _, s.Restarts = range []bool{false, true} {
		wantFound(t, g, s, "planted", s.Prefix+"\ntap cross\n")
	}
}

func TestFromBranchesOffTheMiddleOfARecording(t *testing.T) {
	// Nothing on the screen leads there, and the recording has left again.
	p := gametest.Start(t, castleGame(unlit), gametest.WithSeed(8))
	p.Play(planted.Way(12) + "wait 100; tap l+up; wait 1000")
	there := gametest.Reach(t, castleGame(unlit), gametest.Search{From: recorded(t, p)}, inRoom(13))
	if there.Frame() != 25 {
		t.Errorf("it took %d frames, want 25", there.Frame())
	}
	there.Play("seed 8")
	wantFailure(t, func(t testing.TB) { gametest.Reach(t, castleGame(unlit), gametest.Search{Runs: 10}, inRoom(13)) }, "never reached")
}

func TestFromBringsItsMemoryStick(t *testing.T) {
	stick := memstick.InMemory()
	gametest.Start(t, ledgerGame(false), gametest.WithMemStick(stick)).Quit()
	p := gametest.Start(t, ledgerGame(false), gametest.WithMemStick(stick))
	p.Wait(100)
	f := gametest.Explore(ledgerGame(false), gametest.Search{Runs: 10, From: recorded(t, p), Restarts: true})
	if f == nil || !errors.Is(f.Err, errUnbalanced) {
		t.Fatalf("found %v", f)
	}
	wantIn(t, f.Script, `found "ms0:/debit" on the memory stick`, "powercut", "tap start")
}

func TestFromThatNoLongerPlaysAsItDidSaysSo(t *testing.T) {
	skipIfShort(t)
	s := gametest.Search{Runs: 1, From: fileOf(t, arcadeRecording(t))}
	for change, differs := range map[string]bool{"": false, "art": false, "text": true} {
		log := logOf(t, func(t testing.TB) { gametest.Monkey(t, arcadeGame(change), s) })
		if strings.Contains(log, "no longer plays as it was recorded") != differs {
			t.Errorf("with the change %q it logs:\n%s", change, log)
		}
	}
}

func TestMistakeInAGuidedSearchIsNamed(t *testing.T) {
	for want, s := range map[string]gametest.Search{
		"From: open ":             {From: filepath.Join(t.TempDir(), "gone.txt")},
		"is a script, not a rec":  {From: fileOf(t, "tap cross")},
		"both a Prefix and From":  {From: "run.txt", Prefix: "tap cross"},
		`Sometimes["won"] is nil`: {Sometimes: conditions{"won": nil}},
		"Progress is NaN":         {Progress: func(engine.App, *engine.Engine) float64 { return math.NaN() }},
		"panic: lost":             {Place: func(engine.App, *engine.Engine) string { panic("lost") }},
		"Goexit":                  {Escape: func(engine.App, *engine.Engine) bool { runtime.Goexit(); return true }},
		"leaves the game paused":  {Runs: 1, Place: anywhere, Prefix: "pause", NoPauses: true},
		"Prefix:1: expect":        {Restarts: true, Prefix: `wait 1; expect "Title"`},
	} {
		wantFailure(t, func(t testing.TB) { gametest.Monkey(t, kioskGame(false), s) }, want)
	}
}

func TestGuidedSearchFindsAPanicInAnyMethod(t *testing.T) {
	for method, script := range map[string]string{"create": "", "update": "wait 1\n", "pause": "pause\n", "destroy": ""} {
		g := engine.Game{New: func() engine.App { return &fragile{method: method} }}
		wantFound(t, g, gametest.Search{Place: anywhere}, "panic: in "+method, script)
	}
}

// A fragile game panics in one method.
type fragile struct {
	engine.Base
	method string
}

func (f *fragile) enter(method string) error {
	if method == f.method {
		panic("in " + method)
	}
	return nil
}

func (f *fragile) Create(*engine.Engine) error  { return f.enter("create") }
func (f *fragile) Update(*engine.Engine) error  { return f.enter("update") }
func (f *fragile) Destroy(*engine.Engine) error { return f.enter("destroy") }
func (f *fragile) Pause(*engine.Engine)         { _ = f.enter("pause") }
func (*fragile) Render(*screen.Screen)          {}

func TestGuidedSearchConfirmsAHang(t *testing.T) {
	var f *gametest.Failure
	synctest.Test(t, func(*testing.T) {
		never := make(chan struct{})
		defer close(never)
		f = gametest.Explore(castleGame(named), gametest.Search{Restarts: true, Check: func(a engine.App, e *engine.Engine) error {
			if room(a, e) == 5 {
				<-never
			}
			return nil
		}})
	})
	if f == nil || !strings.HasPrefix(f.String(), "hang after") {
		t.Fatalf("found %v", f)
	}
	p := gametest.Start(t, castleGame(named))
	p.Play(f.Script)
	p.Expect(planted.Rooms[5])
}

// BenchmarkHeapOfASearch reports the heap in use after each million of new frames, in
// a game in which almost every frame is new.
func BenchmarkHeapOfASearch(b *testing.B) {
	for b.Loop() {
		frames := 0
		gametest.Monkey(b, castleGame(flooding), gametest.Search{Runs: 1500, Progress: age, Restarts: true, Check: func(engine.App, *engine.Engine) error {
			if frames++; frames%1e6 == 0 {
				b.ReportMetric(float64(heaptest.Live()>>20), fmt.Sprintf("heap-MiB-at-%dM", frames/1e6))
			}
			return nil
		}})
	}
}

func flooding(c *castle) string                  { return counting(c) + "\n" + string(c.typed) }
func age(a engine.App, _ *engine.Engine) float64 { return float64(a.(*castle).frames) }
