package run_test

import (
	"errors"
	"fmt"
	"image"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/heaptest"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/memstick"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t testing.TB, c run.Config, newApp func() engine.App) *run.Run {
	t.Helper()
	c.Rewindable = true
	r := run.New(engine.Game{New: newApp}, c)
	must(t, r.Start())
	return r
}

func play(t testing.TB, r *run.Run, commands string) {
	t.Helper()
	s, err := script.Parse("script", commands)
	must(t, errors.Join(err, r.Begin(s)))
	for r.Playing() {
		must(t, r.Step(script.Fixed))
	}
}

// rewind goes back by d, and reports whether the App is still the same one.
func rewind(t testing.TB, r *run.Run, d time.Duration) (inPlace bool) {
	t.Helper()
	app := r.App()
	for w, done := r.Rewind(d), false; !done; {
		var err error
		_, done, err = w.Advance()
		must(t, err)
	}
	return r.App() == app
}

// A tally counts its frames where snapshots cannot see, and shows the count if it is told to.
type tally struct {
	engine.Base
	frames *int `gopsp:"shallow"`
	shown  bool
}

func (g *tally) Update(*engine.Engine) error { *g.frames++; return nil }

func (g *tally) Render(s *screen.Screen) {
	if g.shown {
		s.Clear(screen.Color(*g.frames))
	}
}

func TestRewindGoesBackByTheGamesTime(t *testing.T) {
	for commands, want := range map[string]int{
		"wait 200": 140, "hold cross 100; wait 1": 42, "wait 61": 1, "wait 30": 1, "wait 1300": 1240,
		"delta 100ms; wait 50": 40, "delta 250ms; wait 10; delta fixed; wait 30": 8, "delta 5ms; wait 250": 50,
	} {
		r := start(t, run.Config{}, func() engine.App { return &tally{frames: new(0)} })
		play(t, r, commands)
		if inPlace := rewind(t, r, time.Second); !inPlace || r.Engine().Frame() != want {
			t.Errorf("%s: rewound to frame %d (in place: %v), want %d", commands, r.Engine().Frame(), inPlace, want)
		}
	}
}

func TestRewindPlaysFewFramesBesideThoseTakenBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		played := 0
		r := start(t, run.Config{}, func() engine.App { return &tally{frames: &played} })
		play(t, r, "wait 36000")
		for _, seconds := range []int{1, 1, 5, 60, 1, 400, 1} {
			frame := r.Engine().Frame()
			played = 0
			rewind(t, r, time.Duration(seconds)*time.Second)
			if back := frame - r.Engine().Frame(); back != 60*seconds || played > 30+(36000-frame+back)/4 {
				t.Errorf("going back %d s went back %d frames, and played %d", seconds, back, played)
			}
		}
	})
}

func TestStateOutsideTheAppIsFoundOutAndReplayed(t *testing.T) {
	var frames int // as a package variable that New resets
	r := start(t, run.Config{}, func() engine.App { frames = 0; return &tally{frames: &frames, shown: true} })
	play(t, r, "wait 200")
	for _, want := range []int{140, 80} {
		if rewind(t, r, time.Second) || frames != want || !strings.Contains(fmt.Sprint(r.RewindObstacle()), "outside its App") {
			t.Errorf("the count is %d, want %d from a new App; the obstacle is %v", frames, want, r.RewindObstacle())
		}
	}
}

func TestEveryRewindChecksAPicture(t *testing.T) {
	var frames int
	g := engine.Game{New: func() engine.App { frames = 0; return &tally{frames: &frames, shown: true} }}
	r := start(t, run.Config{}, g.New)
	play(t, r, "wait 70")
	if rewind(t, r, time.Second); frames != 10 {
		t.Errorf("near the start the count is %d, want 10", frames)
	}
	play(t, r, "wait 290")
	recording, err := script.Parse("run", r.Recording())
	must(t, err)
	r = run.Continue(g, recording, 300, run.Config{Rewindable: true})
	for must(t, r.Start()); r.Playing(); {
		must(t, r.Step(script.Fixed))
	}
	if rewind(t, r, time.Second); frames != 240 {
		t.Errorf("after a reload the count is %d, want 240", frames)
	}
}

// A diarist opens two files in frame 0, uses them in every frame, and closes them on Cross.
type diarist struct {
	engine.Base
	in   *memstick.Reader
	out  *memstick.Writer
	keys string
}

func (g *diarist) Create(e *engine.Engine) (err error) {
	if g.in, err = e.MemStick().Open("in"); err == nil {
		g.out, err = e.MemStick().Create("out")
	}
	return err
}

func (g *diarist) Update(e *engine.Engine) error {
	g.keys = e.Prompt(buttons.Cross)
	switch {
	case g.in == nil:
		return nil
	case e.Input().Clicked(buttons.Cross):
		defer func() { g.in = nil }()
		return errors.Join(g.in.Close(), g.out.Close(), e.MemStick().Remove("in"), e.Screenshot("shot.png"))
	}
	_, err := io.CopyN(g.out, g.in, 1)
	return err
}

func (*diarist) Render(*screen.Screen) {}

func TestRewindUndoesNothingOnTheStickAndKeepsFilesOpen(t *testing.T) {
	stick := openFolder(t, t.TempDir())
	text, shots := strings.Repeat("0123456789", 20), 0
	must(t, stick.WriteFile("in", []byte(text)))
	r := start(t, run.Config{MemStick: stick, OnScreenshot: func(string) { shots++ }}, func() engine.App { return new(diarist) })
	wantOut := func(n int) {
		t.Helper()
		if got, err := stick.ReadFile("out"); string(got) != text[:n] || shots > 2 {
			t.Fatalf("the file has %q (%v) after %d screenshots, want the first %d bytes", got, err, shots, n)
		}
	}
	play(t, r, "wait 100; tap cross; wait 63")
	rewind(t, r, time.Second) // catches up with the click, which must not count again
	if wantOut(100); shots != 1 {
		t.Errorf("%d screenshots were announced", shots)
	}
	if !rewind(t, r, time.Second) {
		t.Fatal(r.RewindObstacle())
	}
	wantOut(100)
	play(t, r, "wait 5; tap cross")
	wantOut(50)
}

func TestRewindKeepsTheKeysThatThePlayerHasBoundSince(t *testing.T) {
	stick := memstick.InMemory()
	must(t, stick.WriteFile("in", make([]byte, 200)))
	g := func() engine.App { return new(diarist) }
	r := start(t, run.Config{MemStick: stick}, g)
	play(t, r, "wait 100")
	m, _, err := buttons.ReadKeymap("keymap", strings.NewReader("cross = 'M'"))
	must(t, err)
	r.SetKeymap(m)
	play(t, r, "wait 10")
	rewind(t, r, time.Second)
	was := r.App().(*diarist).keys
	play(t, r, "wait 1")
	if now := r.App().(*diarist).keys; was != "Z" || now != "M" || !strings.Contains(r.Recording(), "wait 50\nprompt cross \"M\"\nwait 1\n") {
		t.Errorf("the prompt went from %q to %q, in\n%s", was, now, r.Recording())
	}
}

// A spendthrift leaves a megabyte of texture, of memory and of file behind it every 15 frames.
type spendthrift struct {
	engine.Base
	texture *screen.Texture
	world   []byte
}

func (g *spendthrift) Update(e *engine.Engine) error {
	if e.Frame()%15 != 0 {
		return nil
	}
	g.texture, g.world = screen.NewTexture(image.NewRGBA(image.Rect(0, 0, 256, 512))), make([]byte, 1<<20)
	return e.MemStick().WriteFile("world", g.world)
}

func (*spendthrift) Render(*screen.Screen) {}

// BenchmarkHistoryOfAWastefulGame shows that what snapshots keep alive counts towards their limit.
func BenchmarkHistoryOfAWastefulGame(b *testing.B) {
	for b.Loop() {
		r, most := start(b, run.Config{}, func() engine.App { return new(spendthrift) }), int64(0)
		for range 30 {
			play(b, r, "wait 600")
			most = max(most, heaptest.Live())
		}
		b.ReportMetric(float64(most)/1e6, "MB-at-most")
	}
}

func TestRewindCanLandWhereAGameEndedAndWasRestarted(t *testing.T) {
	r := start(t, run.Config{}, func() engine.App { return new(quitter) })
	play(t, r, "wait 9; tap select; restart; wait 60")
	if rewind(t, r, time.Second); r.Frames() != 10 || r.Ended() {
		t.Errorf("%d frames have run, and Ended is %t", r.Frames(), r.Ended())
	}
}

// A quitter is a game that Select ends.
type quitter struct{ engine.Base }

func (*quitter) Render(*screen.Screen) {}

func (*quitter) Update(e *engine.Engine) error {
	if e.Input().Clicked(buttons.Select) {
		e.End()
	}
	return nil
}

func TestRewindGoesAcrossARestart(t *testing.T) {
	for _, app := range []digest{{}, {obstacle: make(chan int)}} {
		r, path := journaled(t, app)
		play(t, r, "hold up 100; restart; hold down 100; restart; wait 29")
		for _, want := range []struct{ all, thisLife int }{{171, 70}, {111, 10}, {51, 51}} {
			rewind(t, r, time.Second)
			if r.Frames() != want.all || r.Engine().Frame() != want.thisLife {
				t.Errorf("%d frames have run, and %d since a restart; want %v", r.Frames(), r.Engine().Frame(), want)
			}
		}
		play(t, r, "tap l; restart; tap r; wait 100")
		if sum, _ := replayDigest(t, read(t, path)); sum != r.App().(*digest).sum {
			t.Errorf("another sum comes of\n%s", read(t, path))
		}
	}
}
