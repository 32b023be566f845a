package engine_test

import (
	"fmt"
	"log"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A walker goes right while Right is held, and leaves at the edge of the screen.
type walker struct {
	engine.Base
	x float64
}

func (w *walker) Update(e *engine.Engine) error {
	if e.Input().Held(buttons.Right) {
		w.x += 4
	}
	if w.x >= screen.Width {
		e.End()
	}
	return nil
}

func (w *walker) Render(s *screen.Screen) {
	s.Clear(screen.Black)
	s.FillRect(w.x, 128, 16, 16, screen.White)
}

// A Runner plays a game frame by frame, with no window and no clock.
func Example() {
	game := engine.Game{Name: "Walker", New: func() engine.App { return new(walker) }}
	r, err := engine.Start(game, engine.Config{})
	if err != nil {
		log.Fatal(err)
	}
	r.Device().Controller().Press(buttons.Right)
	for !r.Done() {
		if err := r.Step(); err != nil {
			log.Fatal(err)
		}
	}
	if err := r.Close(); err != nil {
		log.Fatal(err)
	}
	fmt.Println("left after", r.Engine().Frame(), "frames")
	// Output: left after 120 frames
}
