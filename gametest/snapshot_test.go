package gametest_test

import (
	"fmt"
	"image"
	"io"
	"iter"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/internal/restoretest"
	"github.com/gopsp/gopsp/memstick"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

// A habit is an awkward way to keep state. It returns what it makes of each frame.
type habit interface {
	step(e *engine.Engine) (outcome string)
}

// A sampler is a game that shows, sounds and saves the outcomes of its habit.
type sampler struct {
	engine.Base
	habit habit
	sum   uint32
}

func samplerOf(newHabit func() habit) engine.Game {
	return engine.Game{New: func() engine.App { return &sampler{habit: newHabit()} }}
}

func (g *sampler) Update(e *engine.Engine) error {
	for _, r := range fmt.Sprint(g.habit.step(e), e.Input(), e.Delta()) {
		g.sum = 31*g.sum + uint32(r)
	}
	if e.Frame()%50 == 0 {
		e.Speaker().Play(speaker.NewSound(slices.Repeat([]speaker.Sample{{Left: int16(g.sum >> 20)}}, 60_000)))
	}
	if e.Input().Clicked(buttons.Cross) {
		return e.MemStick().WriteFile("sum", fmt.Append(nil, g.sum))
	}
	return nil
}

func (g *sampler) Render(s *screen.Screen) {
	if painter, ok := g.habit.(interface{ paint(*screen.Screen, uint32) }); ok {
		painter.paint(s, g.sum)
	} else {
		s.Clear(screen.Color(g.sum))
	}
}

type inventory struct{ bags map[int]map[string]*int }

func (h *inventory) step(e *engine.Engine) (outcome string) {
	bag, item := e.Rand().IntN(4), fmt.Sprint(e.Input().Buttons())
	switch {
	case e.Rand().IntN(20) == 0:
		delete(h.bags, bag)
	case h.bags[bag] == nil:
		h.bags[bag] = map[string]*int{}
	case h.bags[bag][item] == nil:
		h.bags[bag][item] = new(0)
	default:
		*h.bags[bag][item]++
	}
	for _, item := range slices.Sorted(maps.Keys(h.bags[bag])) {
		outcome += fmt.Sprint(item, *h.bags[bag][item])
	}
	return outcome
}

// A trail never clears the screen.
type trail struct{}

func (trail) step(*engine.Engine) string { return "" }

func (trail) paint(s *screen.Screen, sum uint32) {
	s.FillRect(float64(sum%480), float64(sum/480%272), 9, 9, screen.Color(sum))
}

// A canvas keeps pixels, pending draws and settings on an offscreen, which it reads at times.
type canvas struct {
	layer *screen.Screen
	shown screen.Quad
}

func (h *canvas) step(e *engine.Engine) string {
	switch e.Rand().IntN(30) {
	case 0:
		h.layer = screen.NewOffscreen(40, 40)
	case 1:
		h.layer.Push()
		h.layer.Translate(1, 2)
		h.layer.SetBlend(screen.Additive())
	case 2:
		h.layer.Pop()
	case 3:
		h.shown = screen.NewTexture(h.layer).Quad(0, 0, 40, 40)
	}
	return ""
}

func (h *canvas) paint(s *screen.Screen, sum uint32) {
	h.layer.FillRect(float64(sum%40), float64(sum/40%40), 9, 9, screen.Color(sum))
	s.Clear(screen.Black)
	s.Draw(h.shown, 0, 0)
}

// An archivist keeps files open for many frames.
type archivist struct {
	reader *memstick.Reader
	writer *memstick.Writer
}

func (h *archivist) step(e *engine.Engine) string {
	var err error
	switch n := e.Rand().IntN(40); {
	case h.writer == nil:
		h.writer, err = e.MemStick().Create("diary")
	case n == 0:
		err, h.writer = h.writer.Close(), nil
	case n < 20:
		_, err = fmt.Fprint(h.writer, e.Frame())
	case h.reader == nil:
		h.reader, err = e.MemStick().Open("diary")
	case n == 20:
		err, h.reader = h.reader.Close(), nil
	default:
		return fmt.Sprint(io.ReadAll(io.LimitReader(h.reader, 2)))
	}
	return fmt.Sprint(err)
}

// art is shared by every game that has it.
type art struct {
	quads map[string]screen.Quad
	path  []float64
	text  font.Font
}

var sharedArt = sync.OnceValue(func() *art {
	dot := screen.NewTexture(image.NewGray(image.Rect(0, 0, 8, 8))).Quad(0, 0, 8, 8)
	return &art{map[string]screen.Quad{"dot": dot}, []float64{10, 200, 90}, font.Default().Scaled(2)}
})

type exhibit struct {
	art    *art
	prompt func(buttons.Button) string
	log    io.Writer
}

func (h *exhibit) step(e *engine.Engine) string {
	h.prompt, h.log = e.Prompt, os.Stderr
	return ""
}

func (h *exhibit) paint(s *screen.Screen, sum uint32) {
	s.Clear(screen.Color(sum))
	s.Draw(h.art.quads["dot"], h.art.path[sum%3], 0)
	h.art.text.Draw(s, h.prompt(buttons.Cross), 0, 50, font.Left)
}

type closure struct{ next func() int }

func (h *closure) step(*engine.Engine) string { return fmt.Sprint(h.next()) }

func newClosure() habit {
	n := 0
	return &closure{func() int { n++; return n }}
}

// A cutscene pulls from a coroutine for part of the time.
type cutscene struct {
	next func() (int, bool)
	stop func()
}

func (h *cutscene) step(e *engine.Engine) string {
	if h.next == nil && e.Frame()%100 == 20 {
		h.next, h.stop = iter.Pull(slices.Values(e.Rand().Perm(50)))
	}
	if h.next == nil {
		return ""
	}
	line, more := h.next()
	if !more {
		h.stop()
		h.next, h.stop = nil, nil
	}
	return fmt.Sprint(line)
}

func TestGoingBackInAwkwardGamesEqualsStartingAgain(t *testing.T) {
	for name, newHabit := range map[string]func() habit{
		"maps":         func() habit { return &inventory{map[int]map[string]*int{}} },
		"no Clear":     func() habit { return trail{} },
		"offscreens":   func() habit { return &canvas{layer: screen.NewOffscreen(40, 40)} },
		"open files":   func() habit { return new(archivist) },
		"shared art":   func() habit { return &exhibit{art: sharedArt()} },
		"shared again": func() habit { return &exhibit{art: sharedArt()} },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			restoretest.CheckWhole(t, samplerOf(newHabit), "")
		})
	}
}

// A clerk is an archivist that has to be replayed.
type clerk struct {
	archivist
	mu sync.Mutex
}

func (h *clerk) step(e *engine.Engine) string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.archivist.step(e)
}

func TestWhatCannotBeSnapshottedIsReplayedAndNamed(t *testing.T) {
	for want, newHabit := range map[string]func() habit{
		"App.habit.next is a function literal (snapshot_test.go:": newClosure,
		"App.habit.next is a function literal (iter.go:":          func() habit { return new(cutscene) },
		"App.habit.mu has the type sync.Mutex":                    func() habit { return new(clerk) },
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			if logged := restoretest.Check(t, samplerOf(newHabit), ""); len(logged) == 0 || !strings.Contains(logged[0], want) {
				t.Errorf("the log has %q", logged)
			}
		})
	}
}

func TestRestoreKeepsPointersAndBringsBackAGameThatEnded(t *testing.T) {
	p := gametest.Start(t, dotGame)
	d := p.App().(*dot)
	p.Hold(buttons.Right, 3)
	s := p.Snapshot()
	for range 2 {
		p.Play("hold right 4; tap start")
		if d.x != 7 || !p.Done() {
			t.Fatalf("the dot is at %d and Done is %v, want 7 and true", d.x, p.Done())
		}
		p.Restore(s)
	}
	if p.App() != d || d.x != 3 || p.Frame() != 4 || p.Done() {
		t.Errorf("the dot is at %d in frame %d, and Done is %v", d.x, p.Frame(), p.Done())
	}
}

func TestRestoreLeavesAStickInAFolderAsItIs(t *testing.T) {
	stick, err := memstick.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = stick.Close() })
	p := gametest.Start(t, samplerOf(func() habit { return trail{} }), gametest.WithMemStick(stick))
	s := p.Snapshot()
	p.Tap(buttons.Cross)
	p.Restore(s)
	if _, err := stick.Stat("sum"); err != nil || p.Frame() != 0 {
		t.Errorf("in frame %d the save gives %v", p.Frame(), err)
	}
}

func TestRestoreThatCannotBeExactStopsTheTest(t *testing.T) {
	wantFailure(t, func(t testing.TB) {
		gametest.Start(t, dotGame).Restore(gametest.Start(t, dotGame).Snapshot())
	}, "cannot restore the snapshot: another player took it")
	wantFailure(t, func(t testing.TB) { gametest.Start(t, dotGame).Restore(nil) }, "did not make")
	wantFailure(t, func(t testing.TB) {
		shared := newClosure() // so a second App goes on counting from the first one's
		p := gametest.Start(t, samplerOf(func() habit { return shared }))
		p.Wait(5)
		p.Restore(p.Snapshot())
	}, "App.habit.next is a function literal", "replaying its 5 frames: the replay diverged")
}
