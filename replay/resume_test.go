package replay_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/memstick/savedata"
	"github.com/gopsp/gopsp/replay"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A clerk is a sponge that also does one chore on the memory stick for each click of
// Cross, and keeps files open between them. Its chores depend on its edition.
type clerk struct {
	sponge
	edition int
	reader  *memstick.Reader
	writer  *memstick.Writer
	history []uint32 // the sum after each frame
}

func clerkGame(edition int) engine.Game {
	return engine.Game{Name: "Clerk", New: func() engine.App { return &clerk{edition: edition} }}
}

func (c *clerk) Update(e *engine.Engine) error {
	if e.Input().Clicked(buttons.Cross) {
		for range 4 {
			for _, r := range c.chore(e) {
				c.sum = 31*c.sum + uint32(r)
			}
		}
	}
	err := c.sponge.Update(e)
	c.history = append(c.history, c.sum)
	return err
}

func (c *clerk) Destroy(e *engine.Engine) error {
	if c.writer != nil {
		_ = c.writer.Close()
	}
	_ = e.MemStick().WriteFile("ms0:/destroyed", nil)
	return c.sponge.Destroy(e)
}

func (c *clerk) chore(e *engine.Engine) (outcome string) {
	stick, paths := e.MemStick(), []string{"a.bin", "b", "d", "d/a", "D/b"}
	pick := func(n int) int { return (e.Rand().IntN(n) + c.edition) % n }
	path, data := paths[pick(len(paths))], fmt.Append(nil, c.sum)
	var err error
	switch chore := pick(10); {
	case chore == 0:
		err = stick.MkdirAll("d")
	case chore == 1:
		err = stick.WriteFile(path, data)
	case chore == 2:
		err = stick.Remove(path)
	case chore == 3:
		err = stick.Rename(path, paths[pick(len(paths))])
	case chore == 4:
		return fmt.Sprint(stick.ReadDir("d"))
	case chore == 5:
		return fmt.Sprint(stick.ReadFile(path))
	case chore == 6:
		c.reader, err = stick.Open(path)
	case chore == 7 && c.reader != nil:
		return fmt.Sprint(io.ReadAll(io.LimitReader(c.reader, 2)))
	case c.writer == nil:
		c.writer, err = stick.Create(path)
	case chore == 8:
		_, err = c.writer.Write(data)
	default:
		err, c.writer = c.writer.Close(), nil
	}
	return fmt.Sprint(err)
}

// catchUp starts p and plays its script to the end.
func catchUp(p *replay.Player) error {
	err := p.Start()
	for err == nil && p.Playing() {
		err = p.Step()
	}
	return err
}

func reloaded(p *replay.Player, g engine.Game, frames int, c replay.Config) (*replay.Player, error) {
	s, err := replay.Parse("run.txt", p.Recording())
	if err != nil {
		return nil, err
	}
	q := replay.Resume(g, s, frames, c)
	return q, catchUp(q)
}

// contents describes all that is on a stick, with its times.
func contents(stick *memstick.Stick) (all string) {
	defer stick.SetCondition(stick.Condition())
	stick.SetCondition(memstick.OK)
	_ = fs.WalkDir(stick.FS(), ".", func(path string, _ fs.DirEntry, _ error) error {
		info, _ := stick.Stat(path)
		data, _ := stick.ReadFile(path)
		all += fmt.Sprintln(path, info, string(data))
		return nil
	})
	return all
}

func TestAnyResumedRunIsAsItWasAndReplaysExactly(t *testing.T) {
	var keys []buttons.Key
	for _, name := range []string{"Z", "A", "S", "I"} {
		k, err := buttons.ParseKey(name)
		must(t, err)
		keys = append(keys, k)
	}
	rapid.Check(t, func(t *rapid.T) {
		check := func(err error) {
			if err != nil {
				t.Fatal(err)
			}
		}
		stick, edition := memstick.InMemory(), 0
		config := replay.Config{Seed: rapid.Uint64().Draw(t, "seed"), MemStick: stick}
		p := replay.NewPlayer(clerkGame(edition), config)
		check(p.Start())
		replace := func(same bool, resume func() (*replay.Player, error)) {
			before := contents(stick)
			q, err := resume()
			check(err)
			was, is := p.App().(*clerk).history, q.App().(*clerk).history
			if len(is) != q.Target() || same && !slices.Equal(is, was[:len(is)]) {
				t.Fatalf("the frames were %v, and up to %d are now %v:\n%s", was, q.Target(), is, p.Recording())
			}
			if was, is := p.Engine().Prompt(buttons.Cross), q.Engine().Prompt(buttons.Cross); is != was {
				t.Fatalf("the prompt was %q, and is now %q", was, is)
			}
			check(p.Abandon())
			if after := contents(stick); after != before {
				t.Fatalf("the stick went from\n%sto\n%s", before, after)
			}
			p = q
		}
		chores := func(t *rapid.T) {
			for range rapid.IntRange(1, 6).Draw(t, "clicks") {
				p.Device().Controller().Press(buttons.Cross)
				p.Device().Controller().Release(buttons.Cross)
				check(errors.Join(p.Step(), p.Step()))
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"chores": chores, "more chores": chores,
			"key": func(t *rapid.T) {
				p.Handle(handheld.KeyEvent{Key: rapid.SampledFrom(keys).Draw(t, "key"), Down: rapid.Bool().Draw(t, "down")})
				check(p.Step())
			},
			"rebind": func(t *rapid.T) {
				config.Keymap = buttons.DefaultKeymap()
				config.Keymap.Bind(rapid.SampledFrom(keys).Draw(t, "key"), rapid.SampledFrom([]buttons.Button{0, buttons.Cross}).Draw(t, "button"))
				p.SetKeymap(config.Keymap)
			},
			"focus":          func(t *rapid.T) { p.Handle(handheld.FocusEvent{Focused: rapid.IntRange(0, 3).Draw(t, "focus") > 0}) },
			"measured frame": func(t *rapid.T) { check(p.StepBy(time.Duration(rapid.IntRange(0, 1e8).Draw(t, "dt")))) },
			"outside change": func(t *rapid.T) { _ = stick.WriteFile("A.BIN", rapid.SliceOf(rapid.Byte()).Draw(t, "data")) },
			"condition":      func(t *rapid.T) { stick.SetCondition(memstick.Condition(max(rapid.IntRange(-6, 3).Draw(t, "c"), 0))) },
			"rewind": func(t *rapid.T) {
				d := time.Duration(rapid.IntRange(0, 20).Draw(t, "frames")) * time.Second / 60
				replace(true, func() (*replay.Player, error) { q := p.Rewind(d); return q, catchUp(q) })
			},
			"reload": func(t *rapid.T) {
				change, frames := rapid.IntRange(0, 1).Draw(t, "change"), rapid.SampledFrom([]int{-1, -1, 0, 7}).Draw(t, "frames")
				edition += change
				replace(change == 0, func() (*replay.Player, error) { return reloaded(p, clerkGame(edition), frames, config) })
			},
		})
		check(p.Close())
		again, err := replayText(clerkGame(edition), p.Recording())
		if err != nil || again.App().(*clerk).sum != p.App().(*clerk).sum {
			t.Fatalf("the replay differs (%v):\n%s", err, p.Recording())
		}
	})
}

func played(t *testing.T, g engine.Game, c replay.Config, script string) *replay.Player {
	t.Helper()
	s, err := replay.Parse("script", script)
	must(t, err)
	p := replay.NewPlayer(g, c)
	must(t, errors.Join(p.Begin(s), catchUp(p)))
	return p
}

func TestRewindGoesBackByTheGamesTime(t *testing.T) {
	for script, want := range map[string]int{
		"wait 200": 140, "hold cross 100; wait 1": 42, "wait 61": 1, "wait 30": 1, "wait 0": 0,
		"delta 100ms; wait 50": 40, "delta 250ms; wait 10; delta fixed; wait 30": 8,
	} {
		q := played(t, spongeGame(nil), replay.Config{}, script).Rewind(time.Second)
		if err := catchUp(q); err != nil || q.Engine().Frame() != want {
			t.Errorf("%s: rewound to frame %d (%v), want %d", script, q.Engine().Frame(), err, want)
		}
	}
}

// A painted game is all one colour.
type painted struct {
	engine.Base
	color screen.Color
}

func (painted) Update(*engine.Engine) error { return nil }
func (p painted) Render(s *screen.Screen)   { s.Clear(p.color) }

func TestRewindChecksThePictureAndResumeRenewsIt(t *testing.T) {
	var color screen.Color
	g := engine.Game{New: func() engine.App { return painted{color: color} }}
	checked, marked := played(t, g, replay.Config{}, "wait 700"), played(t, g, replay.Config{}, "wait 10")
	marked.Mark()
	for range 70 {
		must(t, marked.Step())
	}
	color = screen.White
	for _, p := range []*replay.Player{checked, marked} {
		if err := catchUp(p.Rewind(time.Second)); !errors.Is(err, replay.ErrDiverged) || p.Done() {
			t.Errorf("rewinding a changed game gave %v, and the old one's Done is %v", err, p.Done())
		}
	}
	q, err := reloaded(checked, g, -1, replay.Config{})
	must(t, err)
	if _, err := replayText(g, q.Recording()); err != nil || !strings.Contains(q.Recording(), "check 600") {
		t.Errorf("the new recording gave %v:\n%s", err, q.Recording())
	}
}

func TestResumeToACheckIsOverWithItsLastFrame(t *testing.T) {
	s, err := replay.Parse("run", played(t, spongeGame(nil), replay.Config{}, "wait 700").Recording())
	must(t, err)
	q := replay.Resume(spongeGame(nil), s, 600, replay.Config{})
	must(t, q.Start())
	for range 600 {
		must(t, q.Step())
	}
	if q.Playing() {
		t.Error("it is still playing")
	}
}

func TestResumeIntoTheMiddleOfASetHasItsButtonsDown(t *testing.T) {
	s, err := replay.Parse("run", "recording 2; set cross 10; failed 10")
	must(t, err)
	q := replay.Resume(spongeGame(nil), s, 4, replay.Config{})
	must(t, catchUp(q))
	if got, want := q.Script(), "press cross\nwait 4\n"; got != want {
		t.Errorf("it played %q, want %q", got, want)
	}
}

func TestReplayKeepsItsPromptsWhateverTheKeymap(t *testing.T) {
	recorded, _, err := buttons.ReadKeymap("keymap", strings.NewReader("cross = 'M'"))
	must(t, err)
	p, err := replayText(spongeGame(nil), played(t, spongeGame(nil), replay.Config{Keymap: recorded}, "wait 9").Recording())
	must(t, err)
	empty, err := replay.Parse("script", "")
	must(t, errors.Join(err, p.Begin(empty)))
	p.SetKeymap(buttons.DefaultKeymap())
	if got := p.Engine().Prompt(buttons.Cross); got != "M" {
		t.Errorf("the prompt is %q", got)
	}
}

func TestCatchingUpAnnouncesNoScreenshotAndSetsNoCondition(t *testing.T) {
	var told []string
	c := replay.Config{MemStick: memstick.InMemory(), OnScreenshot: func(path string) { told = append(told, path) }}
	g := spongeGame(func(call string, e *engine.Engine) error {
		if call == "destroy" || e.Frame()%100 == 1 {
			return e.Screenshot(fmt.Sprint(call, e.Frame()))
		}
		return nil
	})
	p := played(t, g, c, "wait 5; memstick full; wait 90; memstick ok; wait 5")
	q := p.Rewind(time.Second)
	must(t, errors.Join(catchUp(q), p.Abandon(), q.Close()))
	if want := []string{"update1", "destroy40"}; !slices.Equal(told, want) {
		t.Errorf("it announced %q, want %q", told, want)
	}
}

func TestSaveAfterARewindKeepsTheOneThatWasTakenBack(t *testing.T) {
	stick := memstick.InMemory()
	p := played(t, spongeGame(func(call string, e *engine.Engine) error {
		if call != "destroy" && !e.Input().Clicked(buttons.Cross) {
			return nil
		}
		saves, err := savedata.New(e.MemStick(), "GAME", "")
		return errors.Join(err, saves.Save("", savedata.Save{Data: []byte(strconv.Itoa(e.Frame()))}))
	}), replay.Config{MemStick: stick}, "tap cross; wait 98; tap cross")
	q := p.Rewind(time.Second)
	must(t, errors.Join(catchUp(q), p.Abandon()))

	saves, err := savedata.New(stick, "GAME", "")
	must(t, err)
	want := func(frame string, wantErr error) {
		t.Helper()
		if save, err := saves.Load(""); string(save.Data) != frame || !errors.Is(err, wantErr) {
			t.Errorf("the save is of frame %q (%v), want %s", save.Data, err, frame)
		}
	}
	want("100", nil)
	must(t, q.Close())
	want("42", nil)
	must(t, stick.Remove("PSP/SAVEDATA/GAME/DATA.BIN"))
	want("100", savedata.ErrRecovered)
}
