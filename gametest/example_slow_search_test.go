//go:build !race

// These searches play some 200,000 frames each, which is slow under the race detector.

package gametest_test

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
)

// Escape finds a soft-lock: once this game has launched, nothing leads back to its menu.
func ExampleSearch_escape() {
	inMenu := func(a engine.App, _ *engine.Engine) bool { return a.(*lander).menu != nil }
	if f := gametest.Explore(game, gametest.Search{Escape: inMenu}); f != nil {
		fmt.Println(f.Script)
	}
	// Output:
	// seed 0
	// tap cross
}

// From lets a search play on from any moment of a recording, such as a tester's.
func ExampleSearch_from() {
	t := new(exampleT) // in a test, its own *testing.T
	defer t.end()
	tester := gametest.Start(t, game)
	tester.Play(`choose "Pilot"; type "Sam\n"; choose "Launch"; hold right 198`)
	file := filepath.Join(t.TempDir(), "tester.txt")
	if err := os.WriteFile(file, []byte(tester.Recording()), 0o666); err != nil {
		t.Fatal(err)
	}

	p := gametest.Reach(t, game, gametest.Search{From: file, Buttons: buttons.Right}, func(a engine.App, _ *engine.Engine) bool {
		l := a.(*lander)
		return l.pilot == "Sam" && l.distance == dock
	})
	fmt.Println(p.Sees("Flown by Sam"), p.Sees("Docked"))
	// Output: true true
}
