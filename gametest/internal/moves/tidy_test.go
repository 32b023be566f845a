package moves_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest/internal/moves"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	screen "github.com/gopsp/gopsp/screen480x272"
)

type blank struct{ engine.Base }

func (blank) Update(*engine.Engine) error { return nil }
func (blank) Render(*screen.Screen)       {}

// inputOf returns what each frame of ms is given.
func inputOf(t *testing.T, ms []moves.Move) (frames []script.Input) {
	r := run.New(engine.Game{New: func() engine.App { return blank{} }}, run.Config{})
	r.Observe(func(e run.Event) error {
		if e.Kind == run.Frame {
			frames = append(frames, e.Input)
		}
		return nil
	})
	for _, err := range []error{r.Start(), r.Begin(&script.Script{Commands: moves.Commands(ms)}), r.PlayOut()} {
		if err != nil {
			t.Fatal(err)
		}
	}
	return frames
}

func TestTidyChangesNoFrame(t *testing.T) {
	rng, dropped := rand.New(rand.NewPCG(1, 2)), 0
	r := moves.Range{Buttons: buttons.All, Nub: true, Pauses: true, Frames: 30}
	for range 200 {
		var ms []moves.Move
		for range 4 {
			ms = slices.Concat(ms, moves.Random(rng, r), moves.NewOdds().Manner(rng).Play(rng, r, true))
		}
		tidy := moves.Tidy(ms)
		if dropped += len(ms) - len(tidy); !slices.Equal(inputOf(t, tidy), inputOf(t, ms)) {
			t.Fatalf("it made\n%s\nof\n%s", moves.Text(tidy), moves.Text(ms))
		}
	}
	if dropped == 0 {
		t.Error("it dropped nothing")
	}
}

// One frame more would be more progress in many games, and the search would learn to take it.
func TestEveryMannerTakesExactlyItsFrames(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	r := moves.Range{Buttons: buttons.All, Nub: true, Frames: 21}
	for range 300 {
		ms := slices.Concat(moves.NewOdds().Manner(rng).Play(rng, r, true), moves.NewOdds().Manner(rng).Play(rng, r, false))
		if got := len(inputOf(t, ms)); got != 42 {
			t.Fatalf("%d frames, want 42, in\n%s", got, moves.Text(ms))
		}
	}
}
