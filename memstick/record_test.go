package memstick_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gopsp/gopsp/internal/stick/record"
	"github.com/gopsp/gopsp/memstick"
	"pgregory.net/rapid"
)

// A tape keeps facts as a recording does: as lines.
type tape struct{ lines []string }

func (p *tape) note(f memstick.Fact) { p.lines = append(p.lines, f.String()) }

func (p *tape) replayed(t rapid.TB) *memstick.Stick {
	t.Helper()
	return memstick.Replayed(parseFacts(t, p.lines, memstick.ParseFact))
}

func parseFacts[F memstick.Fact | record.Fact](t rapid.TB, lines []string, parse func(string) (F, error)) (facts []F) {
	t.Helper()
	for _, line := range lines {
		f, err := parse(line)
		if err != nil || strings.ContainsAny(line, "\r\n#") {
			t.Fatalf("fact %.200q: %v", line, err)
		}
		facts = append(facts, f)
	}
	return facts
}

// A move is one call on a stick. Pick chooses among open files and conditions.
type move struct {
	Op, Path, To string
	Data         []byte
	Pick         int
}

// A player makes moves, and tells all that it can see of their answers.
type player struct {
	stick   *memstick.Stick
	readers []*memstick.Reader
	writers []*memstick.Writer
}

func (p *player) make(m move) string {
	seen, err := p.try(m)
	for _, kind := range []error{
		fs.ErrNotExist, fs.ErrExist, fs.ErrInvalid, fs.ErrPermission, fs.ErrClosed, io.EOF,
		memstick.ErrFull, memstick.ErrEjected, memstick.ErrProtected, memstick.ErrPowerCut,
	} {
		seen += fmt.Sprint(" ", errors.Is(err, kind))
	}
	return fmt.Sprintf("%s %T %v", seen, err, err)
}

func describe(info fs.FileInfo, err error) (string, error) {
	if err != nil {
		return "", err
	}
	return fmt.Sprintln(info.Name(), info.Size(), info.Mode(), info.ModTime()), nil
}

func (p *player) try(m move) (seen string, err error) {
	switch s := p.stick; m.Op {
	case "read":
		data, err := s.ReadFile(m.Path)
		seen = fmt.Sprintf("%q", data)
		clear(data) // it is the game's to spoil
		return seen, err
	case "stat":
		return describe(s.Stat(m.Path))
	case "list":
		entries, err := s.ReadDir(m.Path)
		for _, e := range entries {
			line, _ := describe(e.Info())
			seen += line
		}
		return seen, err
	case "walk":
		return tree(s.FS()), nil
	case "write":
		return "", s.WriteFile(m.Path, m.Data)
	case "mkdir":
		return "", s.MkdirAll(m.Path)
	case "remove":
		return "", s.Remove(m.Path)
	case "rename":
		return "", s.Rename(m.Path, m.To)
	case "condition":
		return s.Condition().String(), nil
	case "set":
		s.SetCondition(memstick.Condition(m.Pick % 4))
	case "mend":
		s.SetCondition(memstick.OK)
	case "capacity":
		s.SetCapacity(int64(m.Pick) * cluster)
	case "cut":
		s.CutPowerAfter(int64(m.Pick))
	default:
		return p.tryStream(m)
	}
	return "", nil
}

func (p *player) tryStream(m move) (string, error) {
	switch {
	case m.Op == "open":
		r, err := p.stick.Open(m.Path)
		if err != nil {
			return "", err
		}
		p.readers = append(p.readers, r)
		return describe(r.Stat())
	case m.Op == "create":
		w, err := p.stick.Create(m.Path)
		if err == nil {
			p.writers = append(p.writers, w)
		}
		return "", err
	case m.Op == "part" && p.readers != nil:
		buf := make([]byte, len(m.Data))
		n, err := p.readers[m.Pick%len(p.readers)].ReadAt(buf, int64(m.Pick-1))
		return fmt.Sprintf("%q", buf[:n]), err
	case m.Op == "shut" && p.readers != nil:
		return "", p.readers[m.Pick%len(p.readers)].Close()
	case m.Op == "add" && p.writers != nil:
		_, err := p.writers[m.Pick%len(p.writers)].Write(m.Data)
		return "", err
	case m.Op == "commit" && p.writers != nil:
		return "", p.writers[m.Pick%len(p.writers)].Close()
	case m.Op == "discard" && p.writers != nil:
		p.writers[m.Pick%len(p.writers)].Discard()
	}
	return "", nil
}

func moves(ops string) *rapid.Generator[move] {
	paths := rapid.SampledFrom([]string{"a", "d", "d/a", "A", "b #é", "D/b", "d/e", "d/e/a", "a/b", "", "out"})
	return rapid.Custom(func(t *rapid.T) move {
		return move{
			Op:   rapid.SampledFrom(strings.Fields(ops)).Draw(t, "op"),
			Path: paths.Draw(t, "path"), To: paths.Draw(t, "to"),
			Data: rapid.SliceOfN(rapid.Byte(), 0, 4).Draw(t, "data"),
			Pick: rapid.IntRange(0, 5).Draw(t, "pick"),
		}
	})
}

var (
	gameMoves    = moves("read write stat open part list create add commit mkdir rename remove walk condition shut discard mend set cut capacity")
	outsideMoves = moves("write mend mkdir remove rename set capacity cut host")
)

func TestAReplayGivesTheAnswersOfTheRealStick(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		dir := t.TempDir()
		_ = os.Symlink("..", filepath.Join(dir, "out")) // not every host has links
		var onFolder, inMemory tape
		folder, memory, plain := open(t, dir), memstick.InMemory(), &player{stick: memstick.InMemory()}
		defer func() { must(t, folder.Close()) }()
		games := []*player{{stick: folder.Recorded(onFolder.note)}, {stick: memory.Recorded(inMemory.note)}}
		var made []move
		var answers [2][]string
		for range 60 {
			if rapid.IntRange(0, 3).Draw(rt, "outside") == 0 {
				m := outsideMoves.Draw(rt, "change")
				if m.Op == "host" { // it can make names that differ only in case
					_ = os.WriteFile(filepath.Join(dir, m.Path), m.Data, 0o666)
				}
				for _, s := range []*memstick.Stick{folder, memory, plain.stick} {
					(&player{stick: s}).make(m)
				}
				continue
			}
			m := gameMoves.Draw(rt, "move")
			made = append(made, m)
			for i, game := range games {
				answers[i] = append(answers[i], game.make(m))
			}
			if got, want := answers[1][len(made)-1], plain.make(m); got != want {
				rt.Fatalf("%+v: the view says %s, a plain stick %s", m, got, want)
			}
		}
		for i, p := range []*tape{&onFolder, &inMemory} {
			var again tape
			behind := p.replayed(rt)
			direct, viewed := &player{stick: p.replayed(rt)}, &player{stick: behind.Recorded(again.note)}
			wantSame := func(how string, game *player) {
				for n, m := range made {
					tree(behind.FS()) // a test's look must disturb nothing
					if got := game.make(m); got != answers[i][n] {
						rt.Fatalf("%s, move %d %+v:\n got %s\nwant %s\n%s", how, n, m, got, answers[i][n], strings.Join(p.lines, "\n"))
					}
				}
			}
			wantSame("replayed", direct)
			wantSame("replayed through a view", viewed)
			wantSame("recorded again and replayed", &player{stick: again.replayed(rt)})
		}
	})
}

func TestPollingAndReadingBackAddNoFacts(t *testing.T) {
	for name, spoil := range map[string]func(*memstick.Stick){
		"ok":      func(*memstick.Stick) {},
		"ejected": func(s *memstick.Stick) { s.SetCondition(memstick.Ejected) },
		"no room": func(s *memstick.Stick) { s.SetCapacity(1) },
	} {
		t.Run(name, func(t *testing.T) {
			eachKind(t, func(t *testing.T, s *memstick.Stick) {
				must(t, s.MkdirAll("d"))
				must(t, s.WriteFile("d/a", []byte("level one")))
				spoil(s)
				var p tape
				game := player{stick: s.Recorded(p.note)}
				settled := 0
				for round := range 10 {
					for _, op := range []string{"open", "part", "read", "stat", "condition"} {
						game.make(move{Op: op, Path: "d/a", Data: []byte("...")})
						game.make(move{Op: op, Path: "missing"})
					}
					game.make(move{Op: "list", Path: "d"})
					game.make(move{Op: "write", Path: "own", Data: []byte{byte(round)}})
					game.make(move{Op: "read", Path: "own"})
					if round == 0 {
						settled = len(p.lines)
					}
				}
				if all := strings.Join(p.lines, "\n"); len(p.lines) != settled || strings.Count(all, "level one") > 1 {
					t.Errorf("%d facts after one round, and after ten:\n%s", settled, all)
				}
			})
		})
	}
}

func TestATestReadsWhatTheReplayedGameWrote(t *testing.T) {
	save := func(s *memstick.Stick) {
		must(t, s.MkdirAll("PSP/SAVEDATA"))
		must(t, stream(s, "PSP/SAVEDATA/a", []byte("score 12"), 3))
		wantFile(t, s, "psp/savedata/A", "score 12")
		must(t, s.Close())
	}
	var p tape
	folder := open(t, t.TempDir())
	save(folder.Recorded(p.note))
	if p.lines != nil {
		t.Errorf("a game on an empty stick noted %q", p.lines)
	}
	replayed := p.replayed(t)
	save(replayed.Recorded(func(memstick.Fact) {}))
	wantFile(t, folder, "PSP/SAVEDATA/a", "score 12")
	wantFile(t, replayed, "PSP/SAVEDATA/a", "score 12")
}

func TestAChangedGameMayReadInAnotherOrder(t *testing.T) {
	s := memstick.InMemory()
	must(t, s.MkdirAll("d"))
	must(t, s.WriteFile("d/a", []byte("one")))
	must(t, s.WriteFile("d/b", []byte("two")))
	made := []move{
		{Op: "list", Path: "d"}, {Op: "stat", Path: "d/a"}, {Op: "open", Path: "d/a"}, {Op: "read", Path: "d/a"},
		{Op: "read", Path: "d/b"}, {Op: "read", Path: "D/B"}, {Op: "stat", Path: "d/b"}, {Op: "stat", Path: "d/c"},
	}
	var p tape
	game, want := player{stick: s.Recorded(p.note)}, make([]string, len(made))
	for i, m := range made {
		want[i] = game.make(m)
	}
	changed := player{stick: p.replayed(t)}
	for i, m := range slices.Backward(made) {
		if got := changed.make(m); got != want[i] {
			t.Errorf("%+v = %s, want %s", m, got, want[i])
		}
	}
}

func TestPastTheLimitsTheGameRunsAndTheReplaySaysWhy(t *testing.T) {
	for name, sizes := range map[string][]int64{"one read": {32<<20 + 1}, "in all": {32 << 20, 32 << 20, 32 << 20, 32 << 20}} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			var facts []memstick.Fact
			view := open(t, dir).Recorded(func(f memstick.Fact) { facts = append(facts, f) })
			for i, size := range append(sizes, 1) {
				file := fmt.Sprint(i)
				put(t, dir, file, "")
				must(t, os.Truncate(filepath.Join(dir, file), size))
				if data, err := view.ReadFile(file); err != nil || int64(len(data)) != size {
					t.Fatalf("read %d bytes of %d: %v", len(data), size, err)
				}
			}
			if len(facts) != len(sizes) {
				t.Fatalf("%d facts, want %d", len(facts), len(sizes))
			}
			last := len(facts) - 1
			_, parseErr := memstick.ParseFact(facts[last].String())
			_, replayErr := memstick.Replayed(facts).ReadFile(fmt.Sprint(last))
			for _, err := range []error{parseErr, replayErr} {
				if !strings.Contains(fmt.Sprint(err), "at most 128 MiB") {
					t.Errorf("error %v does not state the limit", err)
				}
			}
		})
	}
}

func TestOnlyThePartsReadOfAHugeFileAreRecorded(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "film", "header")
	must(t, os.Truncate(filepath.Join(dir, "film"), 40<<20))
	var p tape
	header := func(s *memstick.Stick) {
		r, err := s.Open("film")
		must(t, err)
		if got, err := io.ReadAll(io.LimitReader(r, 6)); err != nil || !bytes.Equal(got, []byte("header")) {
			t.Errorf("read %q, %v", got, err)
		}
	}
	header(open(t, dir).Recorded(p.note))
	header(p.replayed(t))
	if size := len(strings.Join(p.lines, "")); size > 200 {
		t.Errorf("the facts take %d bytes", size)
	}
}

func TestATimeOfTheHostIsReplayedToTheNanosecond(t *testing.T) {
	p := tape{lines: []string{`stat "ms0:/a" 1 file "A" 3 2020-01-02T03:04:05.000000006Z`}}
	info, err := p.replayed(t).Stat("a")
	must(t, err)
	if want := time.Date(2020, 1, 2, 3, 4, 5, 6, time.UTC); !info.ModTime().Equal(want) || info.Name() != "A" {
		t.Errorf("Stat = %s at %v, want A at %v", info.Name(), info.ModTime(), want)
	}
}

func TestAFolderOpenedThroughAViewDescribesItself(t *testing.T) {
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		dir, err := s.Recorded(func(memstick.Fact) {}).FS().Open("psp")
		must(t, err)
		if info, err := dir.Stat(); err != nil || info.Name() != "PSP" || !info.IsDir() {
			t.Errorf("Stat = %v, %v; want the folder PSP", info, err)
		}
	})
}
