package planted_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/gametest/internal/planted"
	"github.com/gopsp/gopsp/replay"
)

// wantCause plays a script as -do does, and returns the error, which must be f's.
func wantCause(t *testing.T, f planted.Fault, text string) error {
	t.Helper()
	s, err := replay.Parse("script", text)
	if err != nil {
		t.Fatal(err)
	}
	seed, _ := s.Seed()
	p := replay.NewPlayer(f.Game, replay.Config{Seed: seed})
	if err := p.Start(); err != nil {
		t.Fatal(err)
	}
	for err = p.Begin(s); err == nil && p.Playing(); {
		err = p.Step()
	}
	if err == nil {
		err = p.Close()
	}
	if err == nil || !strings.Contains(err.Error(), f.Cause) {
		t.Fatalf("%q gave %v, want %q", text, err, f.Cause)
	}
	return err
}

// wantFound checks that a search with the seed finds f, and shrinks it well. It returns the failure,
// and how many more commands its script has than the shortest.
func wantFound(t testing.TB, f planted.Fault, seed uint64) (*gametest.Failure, int) {
	t.Helper()
	f.Search.Seed = seed
	found := gametest.Explore(f.Game, f.Search)
	if found == nil || !strings.Contains(found.Err.Error(), f.Cause) {
		t.Fatalf("seed %d found %v, want %q", seed, found, f.Cause)
		return nil, 0
	}
	if f.Shortest == "" {
		return found, 0
	}
	commands := strings.Count(found.Script, "\n") - 1 // the seed line
	n := commands - (strings.Count(f.Shortest, ";") + 1)
	if n > 2 {
		t.Errorf("search %d shrank to\n%.400s\nwant within two commands of %q", seed, found.Script, f.Shortest)
	}
	return found, n
}

func TestSearchFindsAndShrinksEveryFault(t *testing.T) {
	for _, f := range append(planted.Faults(), planted.Deep(false)...) {
		t.Run(f.Game.Name, func(t *testing.T) {
			t.Parallel()
			found, _ := wantFound(t, f, 0)
			if f.Search.Escape != nil { // playing a script does not fail that way
				return
			}
			if f.Shortest != "" {
				_ = wantCause(t, f, f.Shortest)
			}
			if err := wantCause(t, f, found.Script); err.Error() != found.Err.Error() {
				t.Errorf("the script gives %q, but the search said %q", err, found.Err)
			}
		})
	}
}

func TestBlindSearchMissesTheDeepFaults(t *testing.T) {
	for _, f := range planted.Deep(false) {
		gametest.Monkey(t, f.Game, gametest.Search{Runs: 25})
	}
}

func TestMendedGamesRaiseNoAlarm(t *testing.T) {
	for _, f := range planted.Deep(true) {
		t.Run(f.Game.Name, func(t *testing.T) {
			t.Parallel()
			f.Search.Runs = 25
			gametest.Monkey(t, f.Game, f.Search)
		})
	}
}

// Runs of four frames are too short to hit the chord by luck, so a search that names its Runs misses
// it. With zero Runs, one more run taps every chord.
func TestDefaultSearchTapsEveryChord(t *testing.T) {
	chord := planted.Faults()[1]
	for seed := range uint64(3) {
		gametest.Monkey(t, chord.Game, gametest.Search{Seed: seed, Runs: 100, Frames: 4})
		chord.Search.Frames = 4
		wantFound(t, chord, seed)
	}
}

// guided returns f with a search that is guided, though by nothing of use.
func guided(f planted.Fault) planted.Fault {
	f.Game.Name += ", guided"
	f.Search.Place = func(engine.App, *engine.Engine) string { return "" }
	return f
}

// BenchmarkNoAlarm uses another seed each time, and fails if one finds a fault in a mended game.
func BenchmarkNoAlarm(b *testing.B) {
	for _, f := range planted.Deep(true) {
		b.Run(f.Game.Name, func(b *testing.B) {
			for ; b.Loop(); f.Search.Seed++ {
				if found := gametest.Explore(f.Game, f.Search); found != nil {
					b.Fatal(found)
				}
			}
		})
	}
}

// BenchmarkFindAndShrink uses another seed each time, and fails if one misses.
func BenchmarkFindAndShrink(b *testing.B) {
	faults := append(planted.Faults(), planted.Deep(false)...)
	for _, f := range planted.Faults() {
		faults = append(faults, guided(f))
	}
	for _, f := range faults {
		b.Run(f.Game.Name, func(b *testing.B) {
			worst := 0
			for seed := uint64(0); b.Loop(); seed++ {
				_, n := wantFound(b, f, seed)
				worst = max(worst, n)
			}
			b.ReportMetric(float64(worst), "most-extra-commands")
		})
	}
}

func TestRandomPlayMissesTheCode(t *testing.T) { gametest.Monkey(t, planted.Code(), gametest.Search{}) }

func FuzzCode(f *testing.F) { gametest.Fuzz(f, planted.Code(), gametest.Search{Frames: 40}) }

// BenchmarkFuzzFindsTheCode is no test, because Go's fuzzer takes no seed and needs a
// build of its own. Each round starts with an empty corpus. Only the game is
// instrumented, as docs/reference/gametest.md advises.
func BenchmarkFuzzFindsTheCode(b *testing.B) {
	binary := filepath.Join(b.TempDir(), "fuzz.exe")
	if out, err := exec.Command("go", "test", "-c", "-gcflags=-d=libfuzzer", "-o", binary).CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	for b.Loop() {
		dir := b.TempDir()
		cmd := exec.Command(binary, "-test.run=^$", "-test.fuzz=FuzzCode", "-test.fuzztime=1000000x",
			"-test.fuzzminimizetime=200x", "-test.fuzzcachedir="+dir)
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		const want = "seed 0 tap up tap up tap down tap down tap left tap right tap left tap right `"
		if err == nil || !strings.Contains(strings.Join(strings.Fields(string(out)), " "), want) {
			b.Fatalf("the fuzzer did not print the code (%v):\n%s", err, out)
		}
		progress, _, _ := strings.Cut(string(out[max(0, strings.LastIndex(string(out), "execs:")):]), "\n")
		b.Log(progress)
	}
}
