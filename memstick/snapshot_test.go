package memstick_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gopsp/gopsp/internal/stick"
	"github.com/gopsp/gopsp/internal/stick/record"
	"github.com/gopsp/gopsp/memstick"
	"pgregory.net/rapid"
)

// A run is a game on a view of a stick, with all that has happened to it.
type run struct {
	player
	tape
	behind *memstick.Stick
	view   *record.View
	past   []event
}

// An event is a move of the game or of another program, and its answer.
type event struct {
	move
	outside bool
	answer  string
}

// A moment is a run as it was, and what its view had saved.
type moment struct {
	run
	saved *record.Saved
}

func newRun(behind *memstick.Stick) *run {
	r := &run{behind: behind, player: player{stick: new(memstick.Stick)}}
	r.plugNewView()
	return r
}

func (r *run) plugNewView() {
	r.view = record.NewView(stick.Of(r.behind), func(f record.Fact) { r.lines = append(r.lines, f.String()) })
	stick.Plug(r.stick, r.view)
}

func (r *run) do(e event) {
	if e.outside {
		e.answer = (&player{stick: r.behind}).make(e.move)
	} else {
		e.answer = r.make(e.move)
	}
	r.past = append(r.past, e)
}

// Open files are what is hard to restore, so most moves are about them.
var streamMoves = rapid.OneOf(gameMoves, moves("create add add commit open part shut write mkdir mend"))

func (r *run) doRandom(t *rapid.T) {
	for range rapid.IntRange(1, 8).Draw(t, "moves") {
		if rapid.IntRange(0, 5).Draw(t, "outside") == 5 {
			r.do(event{move: outsideMoves.Draw(t, "change"), outside: true})
		} else {
			r.do(event{move: streamMoves.Draw(t, "move")})
		}
	}
}

// redo makes the game's moves among events, which must get the answers that they had.
func (r *run) redo(t *rapid.T, events []event) {
	for _, e := range events {
		if !e.outside {
			if r.do(e); r.past[len(r.past)-1].answer != e.answer {
				t.Fatalf("%+v:\n got %s\nwant %s", e.move, r.past[len(r.past)-1].answer, e.answer)
			}
		} else {
			r.past = append(r.past, e)
		}
	}
}

func (r *run) moment(saved *record.Saved) moment {
	r.readers, r.writers = slices.Clip(r.readers), slices.Clip(r.writers)
	r.lines, r.past = slices.Clip(r.lines), slices.Clip(r.past)
	return moment{*r, saved}
}

// restore goes back to m, in the same view, in that view detached, or in a new one.
func (r *run) restore(t *rapid.T, m moment) {
	old := r.view
	switch rapid.SampledFrom([]string{"same", "detached", "new"}).Draw(t, "view") {
	case "detached":
		old.Detach()
	case "new":
		r.plugNewView()
	}
	r.readers, r.writers, r.lines, r.past = m.readers, m.writers, m.lines, m.past
	if r.view.Restore(m.saved); old != r.view {
		_ = old.Close() // it cannot fail
	}
}

func wantSameRun(t *rapid.T, got, want *run) {
	t.Helper()
	for i, e := range got.past {
		if e.answer != want.past[i].answer {
			t.Fatalf("event %d, %+v:\n got %s\nwant %s", i, e.move, e.answer, want.past[i].answer)
		}
	}
	if !slices.Equal(got.lines, want.lines) {
		t.Fatalf("the facts are\n%s\nwant\n%s", strings.Join(got.lines, "\n"), strings.Join(want.lines, "\n"))
	}
}

func TestRestoringWithTheStickIsAsNeverHavingGoneOn(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		newStick := memstick.InMemory
		if rapid.Bool().Draw(t, "replay") {
			recorded := newRun(memstick.InMemory())
			for range 8 {
				recorded.doRandom(t)
			}
			newStick = func() *memstick.Stick { return recorded.replayed(t) }
		}
		r := newRun(newStick())
		var moments []moment
		for range 15 {
			r.doRandom(t)
			straight := newRun(newStick())
			for _, e := range r.past {
				straight.do(e)
			}
			wantSameRun(t, r, straight)
			if moments = append(moments, r.moment(r.view.SaveWithStick())); rapid.Bool().Draw(t, "restore") {
				r.restore(t, moments[rapid.IntRange(0, len(moments)-1).Draw(t, "moment")])
			}
		}
	})
}

// rewind restores some moment, catches up to a later one of r's past, and hands over.
func (r *run) rewind(t *rapid.T, moments []moment) []moment {
	to := rapid.IntRange(0, len(moments)-1).Draw(t, "to")
	start, goal := moments[rapid.IntRange(0, to).Draw(t, "from")], moments[to]
	before := tree(r.behind.FS())
	r.restore(t, start)
	if start.saved != goal.saved || rapid.Bool().Draw(t, "catch up on nothing") {
		r.view.CatchUp(parseFacts(t, goal.lines[len(start.lines):], record.ParseFact))
		r.redo(t, goal.past[len(start.past):])
		moments[to] = r.moment(r.view.Save())
		if err := r.view.HandOver(); err != nil {
			t.Fatal(err)
		}
	} else {
		r.past = goal.past
	}
	wantSameRun(t, r, &goal.run)
	if after := tree(r.behind.FS()); after != before {
		t.Fatalf("the stick went from %q to %q", before, after)
	}
	return moments[:to+1]
}

func TestARewindIsAsResumingFromTheStart(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		r, twin := newRun(memstick.InMemory()), newRun(memstick.InMemory())
		var moments []moment
		for range 12 {
			r.doRandom(t)
			for _, e := range r.past[len(twin.past):] {
				twin.do(e)
			}
			wantSameRun(t, r, twin)
			if moments = append(moments, r.moment(r.view.Save())); rapid.Bool().Draw(t, "rewind") {
				moments = r.rewind(t, moments)
				twin.view.Detach()
				twin = newRun(twin.behind)
				twin.view.CatchUp(parseFacts(t, r.lines, record.ParseFact))
				twin.redo(t, r.past)
				if err := twin.view.HandOver(); err != nil {
					t.Fatal(err)
				}
			}
		}
	})
}

func TestARunRewoundOnAFolderReplaysAndLeavesNoDrafts(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(rt *rapid.T) {
		dir := t.TempDir()
		r := newRun(open(t, dir))
		defer func() { must(t, r.behind.Close()) }()
		var moments []moment
		wasCut := false // which leaves drafts behind, as it should
		for range 8 {
			r.doRandom(rt)
			wasCut = wasCut || slices.ContainsFunc(r.past, func(e event) bool { return e.Op == "cut" })
			if moments = append(moments, r.moment(r.view.SaveWithStick())); rapid.Bool().Draw(rt, "rewind") {
				moments = r.rewind(rt, moments)
			}
		}
		newRun(r.replayed(rt)).redo(rt, r.past)
		must(t, r.stick.Close())
		if left := tree(os.DirFS(dir)); strings.Contains(left, stick.TempPrefix) && !wasCut {
			rt.Fatalf("the folder holds %s", left)
		}
	})
}

func TestOpenFilesComeBackAsTheyWereSaved(t *testing.T) {
	eachKind(t, func(t *testing.T, behind *memstick.Stick) {
		r := newRun(behind)
		must(t, r.stick.MkdirAll("logs"))
		w := create(t, r.stick, "logs/a", "12")
		reader, err := r.stick.Open("PSP/Save.bin")
		must(t, err)
		saved := r.view.Save()
		for _, ending := range []string{"3", "4"} {
			_, err = io.Copy(w, io.MultiReader(io.NewSectionReader(reader, 0, 3), strings.NewReader(ending)))
			must(t, errors.Join(err, w.Close(), reader.Close()))
			wantFile(t, behind, "logs/a", "12old"+ending)
			play(t, behind, "remove logs/a", "remove logs", "write PSP/Save.bin new")
			later := create(t, r.stick, "later", "")
			r.view.Restore(saved)
			wantCause(t, "closing a file begun since", later.Close(), fs.ErrClosed)
		}
	})
}

func TestSavingSharesWhatHasNotChanged(t *testing.T) {
	const size = 1 << 20
	r := newRun(memstick.InMemory())
	must(t, r.stick.WriteFile("a", make([]byte, size)))
	first := r.view.Save()
	if r.view.Save() != first || first.SizeBeside(first) != 0 {
		t.Error("a second Save made something new")
	}
	play(t, r.stick, "stat a")
	second := r.view.Save()
	play(t, r.stick, "write a small")
	for name, c := range map[string]struct {
		newer *record.Saved
		least int
	}{"nothing": {nil, size}, "the same file": {second, 1}, "another file": {r.view.Save(), size}} {
		if got := first.SizeBeside(c.newer); got < c.least || got > c.least+4096 {
			t.Errorf("beside %s the size is %d, want a little over %d", name, got, c.least)
		}
	}
	if r.view.Restore(first); r.view.Save() != first {
		t.Error("a Save after Restore made something new")
	}
}

func TestHandOverFailsOnlyAfterASavePastTheLimits(t *testing.T) {
	r := newRun(memstick.InMemory())
	must(t, r.behind.WriteFile("big", make([]byte, 32<<20+1)))
	within := r.view.Save()
	play(t, r.stick, "read big")
	past := r.view.Save()
	handOverFrom := func(saved *record.Saved) error {
		r.view.Restore(saved)
		r.view.CatchUp(nil)
		return r.view.HandOver()
	}
	for range 2 { // so that each follows the other
		must(t, handOverFrom(within))
		if err := handOverFrom(past); !strings.Contains(fmt.Sprint(err), "at most 128 MiB") {
			t.Errorf("past the limits, HandOver gave %v", err)
		}
	}
}

func TestViewsRestoreOneSaveAtOnce(t *testing.T) {
	behind := memstick.InMemory()
	first := newRun(behind)
	create(t, first.stick, "log", "1")
	saved := first.view.Save()
	var all sync.WaitGroup
	for _, digit := range "2345" {
		all.Go(func() {
			r := newRun(behind)
			r.view.Restore(saved)
			r.view.CatchUp(nil)
			step := stick.Request{Op: stick.OpWritePart, Route: stick.Route{"log"}, Handle: 1, Data: []byte{byte(digit)}}
			_, err1 := r.view.Do(step)
			step.Op = stick.OpCommit
			_, err2 := r.view.Do(step)
			if err := errors.Join(err1, err2); err != nil {
				t.Error(err)
			}
			wantFile(t, r.stick, "log", "1"+string(digit))
		})
	}
	all.Wait()
}

// BenchmarkSnapshots measures a game that knows twenty files of 64 KiB.
func BenchmarkSnapshots(b *testing.B) {
	begin := func(behind *memstick.Stick) *run {
		r := newRun(behind)
		must(b, r.stick.MkdirAll("d"))
		for i := range 20 {
			must(b, r.stick.WriteFile(fmt.Sprint("d/", i), make([]byte, 64<<10)))
		}
		return r
	}
	b.Run("SaveAndRestoreWithStick", func(b *testing.B) {
		r := begin(memstick.InMemory())
		for b.Loop() {
			r.view.Restore(r.view.SaveWithStick())
		}
	})
	b.Run("RewindOnAFolder", func(b *testing.B) {
		r := begin(open(b, b.TempDir()))
		saved := r.view.Save()
		for b.Loop() {
			r.view.Restore(saved)
			r.view.CatchUp(nil)
			must(b, r.view.HandOver())
		}
	})
}

func TestRestoredReaderStillNoticesThatItsFileWasReplaced(t *testing.T) {
	behind := memstick.InMemory()
	must(t, behind.WriteFile("a", noise(1, large)))
	r := newRun(behind)
	reader, err := r.stick.Open("a")
	must(t, err)
	part := make([]byte, 16)
	_, err = reader.Read(part)
	must(t, err)

	// In a new view the reader has no open file, and knows only the part that it has read.
	withoutStick := r.view.Save()
	r.plugNewView()
	r.view.Restore(withoutStick)
	must(t, behind.WriteFile("a", noise(2, large)))

	withStick := r.view.SaveWithStick()
	r.plugNewView()
	r.view.Restore(withStick)
	if _, err := reader.Read(part); !strings.Contains(fmt.Sprint(err), "the file has changed since it was opened") {
		t.Errorf("reading on gives %v, want an error that the file has changed", err)
	}
}
