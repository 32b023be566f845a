package run_test

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/memstick"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A digest is a game that sums up all that it is told. Square reads a file.
type digest struct {
	engine.Base
	sum      uint32
	obstacle chan int // if not nil, a rewind needs a new App
}

func (g *digest) add(told string) { g.sum = crc32.Update(g.sum, crc32.IEEETable, []byte(told)) }

func (g *digest) Update(e *engine.Engine) error {
	x, y := e.Input().Nub()
	g.add(fmt.Sprintln(e.Input().Buttons(), x, y, e.Delta(), e.Prompt(buttons.Cross), e.Rand().Uint64()))
	if e.Input().Clicked(buttons.Square) {
		data, err := e.MemStick().ReadFile("file")
		g.add(fmt.Sprintln(crc32.ChecksumIEEE(data), err))
	}
	return nil
}

func (g *digest) Pause(*engine.Engine)    { g.add("pause") }
func (g *digest) Render(s *screen.Screen) { s.Clear(screen.Color(g.sum)) }

// journaled starts a digest whose recording a journal follows.
func journaled(t testing.TB, app digest) (*run.Run, string) {
	t.Helper()
	j := &script.Journal{Path: filepath.Join(t.TempDir(), "journal"), Failed: func(err error) { t.Error(err) }}
	t.Cleanup(j.Remove)
	r := run.New(engine.Game{New: func() engine.App { return new(app) }}, run.Config{Seed: 7, Rewindable: true})
	r.Keep(j)
	must(t, r.Start())
	return r, j.Path
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// replayDigest returns the sum and the frames at the end of a recording.
func replayDigest(t *testing.T, text string) (sum uint32, frames int) {
	t.Helper()
	s, err := script.Parse("journal", text)
	must(t, err)
	r := run.Replay(engine.Game{New: func() engine.App { return new(digest) }}, s, run.Config{})
	for must(t, r.Start()); r.Playing(); {
		must(t, r.Step(script.Fixed))
	}
	return r.App().(*digest).sum, r.Engine().Frame()
}

func TestJournalReplaysTheRunAtEveryMoment(t *testing.T) {
	moves := []string{
		"tap square", "hold cross+up 20", "wait 9", "wait 400", "press l", "release l", "nub 3 4", "delta 20ms", "delta fixed",
		"pause; resume", "memstick ejected", "memstick ok",
	}
	for seed := range uint64(6) {
		rng, app := rand.New(rand.NewPCG(seed, 0)), digest{}
		if seed%2 == 1 {
			app.obstacle = make(chan int)
		}
		r, path := journaled(t, app)
		for range 30 {
			switch rng.IntN(6) {
			case 0:
				rewind(t, r, time.Duration(rng.IntN(3000))*time.Millisecond)
			case 1:
				_ = r.MemStick().WriteFile("file", fmt.Append(nil, "é#", rng.Int())) // unless it is ejected
			case 2:
				keys := buttons.DefaultKeymap()
				keys.Bind(buttons.Key(1+rng.IntN(20)), buttons.Cross)
				r.SetKeymap(keys)
			}
			play(t, r, moves[rng.IntN(len(moves))]+"; wait 1")
			if sum, frames := replayDigest(t, read(t, path)); sum != r.App().(*digest).sum || frames != r.Engine().Frame() {
				t.Fatalf("seed %d: after %d frames, %d replay to another sum from\n%s", seed, r.Engine().Frame(), frames, read(t, path))
			}
		}
	}
}

func TestJournalThatIsCutAnywhereStillReplays(t *testing.T) {
	r, path := journaled(t, digest{})
	must(t, r.MemStick().WriteFile("file", []byte{0, 1, 2}))
	play(t, r, "wait 595; tap square; nub 1 2; hold up+cross 12; pause; resume; wait 15")
	whole := read(t, path)
	_, body, _ := strings.Cut(whole, "unfinished\n")
	most := 0
	for cut := len(whole) - len(body); cut <= len(whole); cut++ {
		for _, tail := range []string{"", "\x00\x00\x00"} { // which a loss of power may leave
			s, err := script.Parse("journal", whole[:cut]+tail)
			if err != nil || !s.Unfinished {
				t.Fatalf("%v, in\n%s", err, whole[:cut])
			}
			_, frames := replayDigest(t, whole[:cut]+tail)
			if frames != int(s.Frames) {
				t.Fatalf("%d of %d frames replay from\n%s", frames, s.Frames, whole[:cut])
			}
			most = max(most, frames)
		}
	}
	if most != r.Engine().Frame() {
		t.Errorf("the longest has %d frames, want %d", most, r.Engine().Frame())
	}
	damaged := strings.Replace(whole, "press square", "press squ", 1)
	if _, err := script.Parse("journal", damaged); err == nil || !strings.Contains(err.Error(), `unknown button "squ"`) {
		t.Errorf("damage before the last line gives %v", err)
	}
}

func TestJournalWritesOnlyWhatIsNew(t *testing.T) {
	r, path := journaled(t, digest{})
	must(t, r.MemStick().WriteFile("file", []byte("contents")))
	play(t, r, "tap square")
	// A mark in the file would be lost if its start were written again.
	must(t, os.WriteFile(path, []byte(strings.Replace(read(t, path), "recording", "RECORDING", 1)), 0o666))
	play(t, r, "tap square; wait 500")
	text := read(t, path)
	const mostLines = 15 + 2*(504/script.PlayEvery) // each check of the play comes with a wait
	if _, frames := replayDigest(t, text); frames != 504 || !strings.HasPrefix(text, "RECORDING") || strings.Count(text, "\n") > mostLines {
		t.Errorf("%d of 504 frames replay from\n%s", frames, text)
	}
}

func TestJournalEndsBeforeTheFrameThatReadTooMuch(t *testing.T) {
	r, path := journaled(t, digest{})
	must(t, r.MemStick().WriteFile("file", bytes.Repeat([]byte{1}, 32<<20+1)))
	play(t, r, "wait 100")
	want := r.App().(*digest).sum
	play(t, r, "tap square; wait 100")
	if sum, frames := replayDigest(t, read(t, path)); sum != want || frames != 100 || r.OverLimit() == nil {
		t.Errorf("%d frames replay, and the limit gives %v", frames, r.OverLimit())
	}
}

func TestJournalThatCannotBeWrittenSaysSoOnceAndTheGameGoesOn(t *testing.T) {
	var failures []error
	r := start(t, run.Config{MemStick: memstick.InMemory()}, func() engine.App { return new(digest) })
	j := &script.Journal{Path: t.TempDir(), Failed: func(err error) { failures = append(failures, err) }}
	r.Keep(j)
	play(t, r, "tap cross; wait 9")
	if len(failures) != 1 || !strings.Contains(errors.Join(failures...).Error(), j.Path) || j.Begun() {
		t.Errorf("got %v", failures)
	}
}

// BenchmarkJournal times a frame with a change of input, after the game has read some megabytes.
func BenchmarkJournal(b *testing.B) {
	for _, megabytes := range []int{0, 8} {
		b.Run(fmt.Sprint(megabytes, "MB"), func(b *testing.B) {
			r, _ := journaled(b, digest{})
			must(b, r.MemStick().WriteFile("file", make([]byte, megabytes<<20)))
			play(b, r, "tap square")
			for down := buttons.Cross; b.Loop(); down ^= buttons.Cross {
				r.Device().Controller().Set(down)
				must(b, r.Step(script.Fixed))
			}
		})
	}
}
