package buttons_test

import (
	"fmt"
	"unicode"

	"github.com/gopsp/gopsp/buttons"
)

// Typed text reaches a game one character a frame. Enter also clicks Start.
func ExampleController_Type() {
	var c buttons.Controller
	c.Type("Hi\n")
	for range 3 {
		in := c.Sample()
		fmt.Printf("%q %v\n", in.Typed(), in.Clicked(buttons.Start))
	}
	// Output:
	// 'H' false
	// 'i' false
	// '\n' true
}

// A game can follow the typing itself, here to keep a name up to date.
func ExampleState_Typed() {
	var c buttons.Controller
	c.Type("Sak\bm")

	var name []rune
	for range 5 { // frames
		switch r := c.Sample().Typed(); {
		case r == '\b' && len(name) > 0:
			name = name[:len(name)-1]
		case unicode.IsPrint(r):
			name = append(name, r)
		}
	}
	fmt.Println(string(name))
	// Output: Sam
}
