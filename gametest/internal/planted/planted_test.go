package planted_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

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

// extra returns how many more commands were found than f needs.
func extra(t testing.TB, f planted.Fault, seed uint64) (*gametest.Failure, int) {
	t.Helper()
	found := gametest.Explore(f.Game, gametest.Search{Seed: seed, FaultyMemStick: f.MemStick})
	if found == nil {
		t.Fatalf("not found with seed %d", seed)
		return nil, 0
	}
	commands := strings.Count(found.Script, "\n") - 1 // the seed line
	n := commands - (strings.Count(f.Shortest, ";") + 1)
	if n > 2 {
		t.Errorf("search %d shrank to\n%.400s\nwant within two commands of %q", seed, found.Script, f.Shortest)
	}
	return found, n
}

func TestDefaultSearchFindsAndShrinksEveryFault(t *testing.T) {
	for _, f := range planted.Faults() {
		t.Run(f.Game.Name, func(t *testing.T) {
			_ = wantCause(t, f, f.Shortest)
			found, _ := extra(t, f, 0)
			if err := wantCause(t, f, found.Script); err.Error() != found.Err.Error() {
				t.Errorf("the script gives %q, but the search said %q", err, found.Err)
			}
		})
	}
}

// BenchmarkFindAndShrink uses another seed each time, and fails if one misses.
func BenchmarkFindAndShrink(b *testing.B) {
	for _, f := range planted.Faults() {
		b.Run(f.Game.Name, func(b *testing.B) {
			worst := 0
			for seed := uint64(0); b.Loop(); seed++ {
				_, n := extra(b, f, seed)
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
// instrumented, as docs/searching.md advises.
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
