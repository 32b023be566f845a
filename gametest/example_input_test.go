package gametest_test

import (
	"fmt"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/gametest"
)

// A quarter circle has no frame in which the buttons are up.
func ExamplePlayer_Set() {
	t := new(exampleT) // in a test, its own *testing.T
	defer t.end()
	p := gametest.Start(t, game)
	p.Choose("Launch")
	p.Set(buttons.Down, 2)
	p.Set(buttons.Down|buttons.Right, 2)
	p.Set(buttons.Right, 2)
	fmt.Println(p.Sees("Roll"))
	// Output: true
}

// How long may a player wait between the two taps of a dash?
func ExampleLeniency() {
	t := new(exampleT) // in a test, its own *testing.T
	defer t.end()
	const dash = `choose "Launch"; tap right; wait ?; tap right`
	least, most := gametest.Leniency(t, game, dash, func(p *gametest.Player) bool {
		return p.Sees("Dash")
	})
	fmt.Println(least, "to", most, "frames")
	// Output: 0 to 10 frames
}

// A name is typed into the game's on-screen keyboard, and Enter confirms it.
func ExamplePlayer_Type() {
	t := new(exampleT) // in a test, its own *testing.T
	defer t.end()
	p := gametest.Start(t, game)
	p.Choose("Pilot")
	p.Type("Sal\bm\n")
	fmt.Println(p.Texts()[0].Text)
	// Output: Flown by Sam
}

// What the game has saved is still there after the device is switched off and on.
func ExamplePlayer_Restart() {
	t := new(exampleT) // in a test, its own *testing.T
	defer t.end()
	p := gametest.Start(t, game)
	p.Play(`choose "Pilot"; type "Sam\n"; choose "Launch"`)
	p.Restart()
	p.Wait(1)
	fmt.Println(p.Sees("Flown by Sam"), p.Focused())
	// Output: true Launch
}
