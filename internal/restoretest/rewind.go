package restoretest

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
)

// checkRewind plays and rewinds at random. The recording that is left must replay, with the
// pictures and the sound that the game had after each rewind and before the next.
func checkRewind(t *testing.T, g engine.Game, prefix string, seed uint64) (obstacles []string) {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
	rng := rand.New(rand.NewPCG(seed, 2))
	r := run.New(g, run.Config{Seed: seed, Rewindable: true})
	pictures, sounds := map[int]uint32{}, map[int]uint32{} // by frame
	play := func(commands string) {
		s, err := script.Parse("script", commands)
		must(err)
		must(r.Begin(s))
		for r.Playing() {
			must(r.Step(script.Fixed))
		}
	}
	must(r.Start())
	play(prefix + "; wait 1")
	for round := 0; round < 6 && !r.Ended(); round++ {
		for range 8 {
			play(randomCommands(rng))
		}
		if play("wait 1"); r.Ended() {
			break
		}
		pictures[r.Engine().Frame()], sounds[r.Engine().Frame()] = picture(r), sound(t, r)

		app, rewind := r.App(), r.Rewind(time.Duration(rng.IntN(90))*time.Second/60)
		for done := false; !done; {
			var err error
			_, done, err = rewind.Advance()
			must(err)
		}
		if r.App() != app {
			obstacles = append(obstacles, fmt.Sprint("a rewind made a new App: ", r.RewindObstacle()))
		}
		for frame := range pictures {
			if frame > r.Engine().Frame() {
				delete(pictures, frame)
				delete(sounds, frame)
			}
		}
		pictures[r.Engine().Frame()] = picture(r)
	}
	must(r.Close())

	recording, err := script.Parse("recording", r.Recording())
	must(err)
	again := run.Replay(g, recording, run.Config{})
	again.Observe(func(e run.Event) error {
		if e.Kind != run.Frame {
			return nil
		}
		frame := again.Engine().Frame()
		if want, ok := pictures[frame]; ok && picture(again) != want {
			return fmt.Errorf("the picture of frame %d differs in a replay of\n%s", frame, r.Recording())
		}
		if want, ok := sounds[frame]; ok && sound(t, again) != want {
			return fmt.Errorf("the sound of frame %d differs in a replay of\n%s", frame, r.Recording())
		}
		return nil
	})
	for must(again.Start()); again.Playing(); {
		must(again.Step(script.Fixed))
	}
	must(again.Close())
	return obstacles
}

func picture(r *run.Run) uint32 { return crc32.ChecksumIEEE(r.Device().Screen().Image().Pix) }

func sound(t *testing.T, r *run.Run) uint32 {
	samples, err := r.Device().Speaker().Mix()
	if err != nil {
		t.Fatal(err)
	}
	return crc32.ChecksumIEEE(fmt.Append(nil, samples))
}
