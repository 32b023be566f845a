package gui_test

import (
	"fmt"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/engine/gui/pinyin"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// taps returns the frames of a player who taps each button in turn. A game gets
// them from the engine's Input method.
func taps(list ...buttons.Button) (frames []buttons.State) {
	var in buttons.State
	for _, b := range list {
		down := in.Next(b, 128, 128)
		in = down.Next(0, 128, 128)
		frames = append(frames, down, in)
	}
	return frames
}

func ExampleMenu() {
	s := screen.New()
	menu := gui.NewMenu("Play", "Continue", "Quit")
	menu.Items[1].Disabled = true

	for _, in := range taps(buttons.Down, buttons.Cross) {
		switch menu.Update(in) {
		case gui.Moved:
			fmt.Println("tick")
		case gui.Chosen:
			fmt.Println(menu.Items[menu.Focus].Label)
		}
		s.Clear(screen.Black)
		menu.Draw(s, 240, 136)
	}
	// Output:
	// tick
	// Quit
}

func ExampleMessageBox() {
	box := gui.NewMessageBox("Replace the saved game?", "No", "Yes")

	for _, in := range taps(buttons.Right, buttons.Cross) {
		if box.Update(in) == gui.Chosen && box.Focus == 1 {
			fmt.Println("replaced")
		}
	}
	// Output: replaced
}

func ExampleKeyboard() {
	keyboard := gui.Keyboard{Title: "Your name", Text: "A", Limit: 8, Pinyin: pinyin.Lookup}

	for _, in := range taps(buttons.Circle, buttons.Circle, buttons.Start) {
		if keyboard.Update(in) == gui.Chosen {
			fmt.Println(keyboard.Text)
		}
	}
	// Output: Ann
}

func ExampleSlider() {
	const music, shake, text = 0, 1, 2
	options := gui.Menu{Title: "Options", Items: []gui.Item{
		music: gui.Slider("Music", 7, 10),
		shake: gui.Switch("Screen shake", true),
		text:  gui.Choice("Text", 1, "Slow", "Normal", "Fast"),
	}}

	for _, in := range taps(buttons.Right, buttons.Down, buttons.Cross) {
		if options.Update(in) == gui.Changed {
			fmt.Println(options.Items[music].Value, options.Items[shake].Value == 1)
		}
	}
	// Output:
	// 8 true
	// 8 false
}

func ExampleDialogue() {
	var face screen.Quad

	talk := gui.NewDialogue("The lamp is out.\n\nWill you fetch a new ember?", "I will", "Not now")
	talk.Title, talk.Portrait = "Keeper", face

	// Each page takes one tap to show it all, and one to go on.
	for _, in := range taps(buttons.Cross, buttons.Cross, buttons.Cross, buttons.Cross) {
		if talk.Update(in) == gui.Chosen {
			fmt.Println(talk.Items[talk.Focus].Label)
		}
	}
	// Output: I will
}

// A voice blips for as long as letters appear.
func ExampleDialogue_Revealing() {
	s := screen.New()
	talk := gui.NewDialogue("Who's there?")
	talk.Speed = 0.5                 // a letter in every other frame
	talk.Lines, talk.AtTop = 1, true // a low box, out of the hero's way

	blips := 0
	for frame := range 60 {
		if talk.Revealing() && frame%4 == 0 {
			blips++ // a game plays a sound
		}
		talk.Update(buttons.State{})
		talk.Draw(s)
	}
	fmt.Println(blips, "blips")
	// Output: 6 blips
}
