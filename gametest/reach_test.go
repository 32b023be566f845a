package gametest_test

import (
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/gametest/internal/planted"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A castle is a maze that shows what its caption says, with a line for each text.
type castle struct {
	planted.Maze
	caption func(c *castle) string // a named function, or it prevents snapshots
	frames  int
	typed   []byte // a letter for each click
}

func castleGame(caption func(*castle) string) engine.Game {
	return engine.Game{New: func() engine.App { return &castle{caption: caption} }}
}

func (c *castle) Update(e *engine.Engine) error {
	if c.frames++; e.Input().AnyClicked(buttons.All) {
		c.typed = append(c.typed[max(len(c.typed)-8, 0):], 'a'+byte(e.Input().Buttons()%23))
	}
	return c.Maze.Update(e)
}

func (c *castle) Render(s *screen.Screen) {
	for i, line := range strings.Split(c.caption(c), "\n") {
		font.Default().Draw(s, line, 10, float64(40*i), font.Left)
	}
}

func named(c *castle) string { return planted.Rooms[c.Room] }
func numbered(c *castle) string {
	return fmt.Sprintf("Room %d, at %d:%02d", c.Room, c.frames/60, c.frames%60)
}
func counting(c *castle) string {
	return fmt.Sprintf("%s\nTime %d\n%d", named(c), c.frames, c.frames*7)
}
func echoing(c *castle) string { return named(c) + "\n" + string(c.typed) }
func unlit(*castle) string     { return "" }

func room(a engine.App, _ *engine.Engine) float64 { return float64(a.(*castle).Room) }

func inRoom(n int) func(engine.App, *engine.Engine) bool {
	return func(a engine.App, _ *engine.Engine) bool { return a.(*castle).Room == n }
}

var lastRoom = len(planted.Rooms) - 1

// skipIfShort spares the race detector a long search, which has only one goroutine.
func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many frames")
	}
}

// logOf returns the log of a test that must pass.
func logOf(t testing.TB, test func(testing.TB)) string {
	t.Helper()
	w := witnessOf(t, test)
	if w.failed {
		t.Fatal(&w.out)
	}
	return w.out.String()
}

func wantIn(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}

func TestReachSolvesTheRoomsByTheShortestWay(t *testing.T) {
	skipIfShort(t)
	name := func(a engine.App, _ *engine.Engine) string { return named(a.(*castle)) }
	for what, c := range map[string]struct {
		caption func(*castle) string
		search  gametest.Search
	}{
		"by their names":           {caption: named},
		"by a number and a clock":  {caption: numbered},
		"beside counters":          {caption: counting},
		"beside a flood of words":  {caption: echoing},
		"in the dark, by Place":    {unlit, gametest.Search{Place: name}},
		"in the dark, by Progress": {unlit, gametest.Search{Progress: room}},
	} {
		t.Run(what, func(t *testing.T) {
			t.Parallel()
			p := gametest.Reach(t, castleGame(c.caption), c.search, inRoom(lastRoom))
			if got := p.App().(*castle).Room; got != lastRoom || p.Frame() > 2*lastRoom-1 {
				t.Errorf("in room %d after %d frames, want in %d after one tap for each room", got, p.Frame(), lastRoom)
			}
			again := gametest.Replay(t, castleGame(c.caption), recorded(t, p))
			if got := again.App().(*castle).Room; got != lastRoom {
				t.Errorf("its recording leads to room %d", got)
			}
		})
	}
}

// A safe has three dials. Up and Down turn one, Right goes to the next, and Cross tries the door.
type safe struct {
	engine.Base
	dials [3]int
	at    int
	open  bool
}

func (s *safe) Update(e *engine.Engine) error {
	switch in := e.Input(); {
	case in.Clicked(buttons.Up):
		s.dials[s.at] = (s.dials[s.at] + 1) % 10
	case in.Clicked(buttons.Down):
		s.dials[s.at] = (s.dials[s.at] + 9) % 10
	case in.Clicked(buttons.Right):
		s.at = (s.at + 1) % 3
	case in.Clicked(buttons.Cross):
		s.open = s.dials == [3]int{4, 7, 5}
	}
	return nil
}

func (s *safe) Render(to *screen.Screen) {
	to.Label(fmt.Sprint(s.dials), 0, 0, 100, 20)
	to.Label([]string{"Left dial", "Middle dial", "Right dial"}[s.at], 0, 100, 100, 20)
}

func TestReachOpensASafeInFewTaps(t *testing.T) {
	skipIfShort(t)
	g := engine.Game{New: func() engine.App { return new(safe) }}
	p := gametest.Reach(t, g, gametest.Search{}, func(a engine.App, _ *engine.Engine) bool { return a.(*safe).open })
	if fewest := 4 + 1 + 3 + 1 + 5 + 1; p.Frame() > 3*2*fewest {
		t.Errorf("it took %d frames, where %d taps would do", p.Frame(), fewest)
	}
}

func TestGoalIsNotAskedBeforeTheFirstFrame(t *testing.T) {
	p := gametest.Reach(t, castleGame(named), gametest.Search{}, func(a engine.App, _ *engine.Engine) bool {
		return a.(*castle).frames == 0 || a.(*castle).Room == 2
	})
	p.Expect("Library")
}

func TestCountersAreNoPlaces(t *testing.T) {
	s := gametest.Search{Runs: 5, Buttons: buttons.Down | buttons.Right, Restarts: true}
	for _, caption := range []func(*castle) string{named, numbered, counting} {
		wantIn(t, logOf(t, func(t testing.TB) { gametest.Monkey(t, castleGame(caption), s) }), "frames and 3 places")
	}
}

func TestReachStopsInTheFrameOfTheGoalAndLetsGo(t *testing.T) {
	p := gametest.Reach(t, soundGame, gametest.Search{Prefix: "seed 5; wait 3"}, func(_ engine.App, e *engine.Engine) bool {
		return e.Input().HeldFrames(buttons.Square) == 40
	})
	if p.Frame() != 43 {
		t.Errorf("it stands after %d frames, want 43", p.Frame())
	}
	p.Play("seed 5; wait 1")
	if in := p.Engine().Input(); in.Buttons() != 0 {
		t.Errorf("%v is still down", in.Buttons())
	}
}

func TestReachThatIsThereAlreadyRunsNoFrame(t *testing.T) {
	p := gametest.Reach(t, castleGame(named), gametest.Search{Prefix: planted.Way(3)}, inRoom(3))
	if p.Frame() != 6 {
		t.Errorf("it stands after %d frames, want the 6 of the Prefix", p.Frame())
	}
}

func TestReachThatFailsSaysHowFarItGot(t *testing.T) {
	// Down leads on from the first room and Right from the second, but neither from the third.
	few := gametest.Search{Runs: 5, Buttons: buttons.Down | buttons.Right}
	wants := []string{"never reached the goal", `shows "Library"`, "last picture: ", ".trace.html", "and 3 places"}
	wantFailure(t, func(t testing.TB) { gametest.Reach(t, castleGame(named), few, inRoom(9)) }, wants...)
	wantFailure(t, func(t testing.TB) { gametest.Reach(t, castleGame(numbered), few, inRoom(9)) }, `shows "Room 2,`)
	few.Progress = room
	wantFailure(t, func(t testing.TB) { gametest.Reach(t, castleGame(named), few, inRoom(9)) }, append(wants, "with a Progress of 2.")...)
}

func TestReachFailsAsTheGameDoes(t *testing.T) {
	never := func(engine.App, *engine.Engine) bool { return false }
	wantFailure(t, func(t testing.TB) { gametest.Reach(t, thirdCross, gametest.Search{}, never) },
		"planted", "\ntap cross\ntap cross\ntap cross\n`")
}

func TestGuidedSearchDependsOnNeitherScaleNorCores(t *testing.T) {
	skipIfShort(t)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	play := func(seed uint64, scale func(float64) float64) string {
		return logOf(t, func(t testing.TB) {
			gametest.Reach(t, castleGame(unlit), gametest.Search{
				Seed: seed, Progress: func(a engine.App, e *engine.Engine) float64 { return scale(room(a, e)) },
			}, inRoom(6))
		})
	}
	effort := func(log string) string {
		frames, _, _ := strings.Cut(log, ", and its furthest")
		return frames
	}
	want := effort(play(1, math.Abs))
	for i, scale := range []func(float64) float64{
		func(x float64) float64 { return x * 1e-12 }, func(x float64) float64 { return x*1e9 - 5e9 }, math.Exp,
	} {
		runtime.GOMAXPROCS(1 + 3*i)
		if got := effort(play(1, scale)); got != want {
			t.Errorf("with scale %d, %s; without, %s", i, got, want)
		}
	}
	if effort(play(2, math.Abs)) == want {
		t.Error("another seed makes the same search")
	}
}

func TestGameThatCannotBeSnapshottedIsReplayedAndToldWhy(t *testing.T) {
	skipIfShort(t)
	prefix := "The "
	g := castleGame(func(c *castle) string { return prefix + named(c) })
	wantIn(t, logOf(t, func(t testing.TB) { gametest.Reach(t, g, gametest.Search{}, inRoom(8)).Expect("The Stables") }),
		"it was slow", "App.caption is a function literal (reach_test.go:")
}

// A squatter keeps its maze in a package variable, where snapshots do not see it.
type squatter struct{ engine.Base }

var squat planted.Maze

func (squatter) Create(*engine.Engine) error   { squat = planted.Maze{}; return nil }
func (squatter) Update(e *engine.Engine) error { return squat.Update(e) }
func (squatter) Render(s *screen.Screen)       { squat.Render(s) }

func TestStateThatSnapshotsMissIsNoticed(t *testing.T) {
	skipIfShort(t)
	g := engine.Game{New: func() engine.App { return squatter{} }}
	there := func(engine.App, *engine.Engine) bool { return squat.Room == 6 }
	wantIn(t, logOf(t, func(t testing.TB) { gametest.Reach(t, g, gametest.Search{}, there).Expect("Gallery") }),
		"it was slow", "package variables")
}

// BenchmarkReachTheLastRoom uses another seed each time, and fails if one misses.
func BenchmarkReachTheLastRoom(b *testing.B) {
	for name, caption := range map[string]func(*castle) string{"named": named, "counting": counting, "echoing": echoing} {
		b.Run(name, func(b *testing.B) {
			most := 0
			for seed := uint64(0); b.Loop(); seed++ {
				log := logOf(b, func(t testing.TB) {
					gametest.Reach(t, castleGame(caption), gametest.Search{Seed: seed}, inRoom(lastRoom))
				})
				var frames int
				if _, err := fmt.Sscanf(log, "the search covered %d", &frames); err != nil {
					b.Fatal(log)
				}
				most = max(most, frames)
			}
			b.ReportMetric(float64(most), "most-frames")
		})
	}
}

// A road is a long walk to the right, with a signpost at every bend of twenty metres.
type road struct {
	engine.Base
	steps int
}

func (r *road) Update(e *engine.Engine) error {
	dx, _ := e.Input().Direction()
	r.steps = max(r.steps+int(dx), 0)
	return nil
}

func (r *road) Render(s *screen.Screen) {
	metres := r.steps / 10
	font.Default().Draw(s, fmt.Sprintf("Bend %d is in %d m", 1+metres/20, 20-metres%20), 0, 0, font.Left)
}

func TestSearchMayGoByTheScreenAndADistanceThatFalls(t *testing.T) {
	progress := func(_ engine.App, e *engine.Engine) float64 {
		var bend, metres float64
		if _, err := fmt.Sscanf(gametest.Texts(e)[0].Text, "Bend %g is in %g m", &bend, &metres); err != nil {
			t.Error(err)
		}
		return 20*bend - metres
	}
	game := engine.Game{New: func() engine.App { return new(road) }}
	p := gametest.Reach(t, game, gametest.Search{Progress: progress, Runs: 25}, gametest.Showing("Bend 8 "))
	if steps := p.App().(*road).steps; steps != 7*200 {
		t.Errorf("the player stands after %d steps, want %d", steps, 7*200)
	}
}

func TestReachFailsIfItsInputMissesTheGoalInANewGame(t *testing.T) {
	games := map[engine.App]bool{}
	inEveryOtherGame := func(a engine.App, _ *engine.Engine) bool { games[a] = true; return len(games)%2 == 1 }
	wantFailure(t, func(t testing.TB) { gametest.Reach(t, castleGame(named), gametest.Search{Runs: 1}, inEveryOtherGame) },
		"the search reached the goal, but the same input does not reach it again")
}
