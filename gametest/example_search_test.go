package gametest_test

import (
	"fmt"
	"regexp"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
)

// The test need not say how the level is won: Progress tells the search which way is forwards.
func ExampleReach() {
	t := new(exampleT) // in a test, its own *testing.T
	defer t.end()
	flown := func(a engine.App, _ *engine.Engine) float64 { return float64(a.(*lander).distance) }
	p := gametest.Reach(t, game, gametest.Search{Progress: flown}, gametest.Showing("Docked"))
	fmt.Println(p.App().(*lander).distance, p.Sees("Docked"))
	// Output: 200 true
}

// With a text as its goal, Reach finds the fewest taps that lead to a screen.
func ExampleShowing() {
	t := new(exampleT) // in a test, its own *testing.T
	defer t.end()
	p := gametest.Reach(t, game, gametest.Search{}, gametest.Showing("Paused"))
	fmt.Println(p.Frame(), "frames")
	// Output: 3 frames
}

// A search checks that every text fits on the screen, here with a name that is too long.
func ExampleTexts() {
	fits := func(_ engine.App, e *engine.Engine) error {
		for _, text := range gametest.Texts(e) {
			if text.Cut {
				return fmt.Errorf("%.20q is cut off", text.Text)
			}
		}
		return nil
	}
	const longName = `choose "Pilot"; type "Commander Wilhelmina Montgomery-Featherstonehaugh the Third of Ganymede\n"`
	if f := gametest.Explore(game, gametest.Search{Prefix: longName, Check: fits}); f != nil {
		fmt.Println(f.Err)
	}
	// Output: check after frame 76: "Flown by Commander W" is cut off
}

// Place tells the search what counts as new, and Sometimes fails it unless it got that far.
// Restarts tries the saves too.
func ExampleSearch_sometimes() {
	f := gametest.Explore(game, gametest.Search{
		Runs:     5,
		Restarts: true,
		Place: func(a engine.App, _ *engine.Engine) string {
			l := a.(*lander)
			return fmt.Sprint(l.menu != nil, l.keyboard != nil, l.distance/20)
		},
		Sometimes: map[string]func(engine.App, *engine.Engine) bool{
			"docked":  gametest.Showing("Docked"),
			"crashed": gametest.Showing("Crashed"), // this game never shows that
		},
	})
	fmt.Println(regexp.MustCompile(`never reached .*`).FindString(f.Err.Error()))
	// Output: never reached Sometimes["crashed"]
}
