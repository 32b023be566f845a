package gametest_test

import (
	"fmt"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/gametest"
)

// A test finds its way by what is on the screen.
func ExamplePlayer_Choose() {
	t := new(exampleT) // in a test, its own *testing.T
	defer t.end()
	p := gametest.Start(t, game)
	p.Choose("Launch")
	p.UntilText("ICE MOON", 60)
	p.Tap(buttons.Start)
	p.Expect("Paused")
	fmt.Println(p.Sees("ICE MOON"))
	// Output: false
}

// The level's name is to appear within a second of the launch.
func ExamplePlayer_UntilText() {
	t := new(exampleT) // in a test, its own *testing.T
	defer t.end()
	p := gametest.Start(t, game)
	p.Choose("Launch")
	fmt.Println(p.Sees("ICE MOON"))
	fmt.Println(p.UntilText("ICE MOON", 60), "frames later:", p.Sees("ICE MOON"))
	// Output:
	// false
	// 29 frames later: true
}

// Does the focus wrap from the first item of a menu to the last?
func ExamplePlayer_Focused() {
	t := new(exampleT) // in a test, its own *testing.T
	defer t.end()
	p := gametest.Start(t, game)
	p.Wait(1)
	fmt.Println(p.Focused())
	p.Tap(buttons.Up)
	fmt.Println(p.Focused())
	// Output:
	// Launch
	// Pilot
}

// Texts finds those that do not fit on the screen.
func ExamplePlayer_Texts() {
	t := new(exampleT) // in a test, its own *testing.T
	defer t.end()
	p := gametest.Start(t, game)
	p.Choose("Pilot")
	p.Type("Commander Wilhelmina Montgomery-Featherstonehaugh the Third of Ganymede\n")
	for _, text := range p.Texts() {
		if text.Cut {
			fmt.Printf("%.20q, at %v, is cut off\n", text.Text, text.Box.Min)
		}
	}
	// Output: "Flown by Commander W", at {8 8}, is cut off
}

// Each tap of Cross fires one shot.
func ExamplePlayer_Sounds() {
	t := new(exampleT) // in a test, its own *testing.T
	defer t.end()
	p := gametest.Start(t, game)
	p.Choose("Launch")
	p.Play("tap cross; wait 10; tap cross")
	for _, sound := range p.Sounds() {
		fmt.Printf("%+v\n", sound)
	}
	// Output:
	// {Name:laser Frame:3 Volume:1 Pan:0 Music:false}
	// {Name:laser Frame:15 Volume:1 Pan:0 Music:false}
}
