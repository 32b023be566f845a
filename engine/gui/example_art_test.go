package gui_test

import (
	"fmt"

	"github.com/gopsp/gopsp/engine/gui"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// framed returns a square with a frame 2 pixels wide. A game would take its pictures from a sheet.
func framed(size int, frame, inside screen.Color) screen.Quad {
	s := screen.NewOffscreen(size, size)
	s.Clear(frame)
	s.FillRect(2, 2, float64(size-4), float64(size-4), inside)
	return s.Quad()
}

// A menu takes on the look of the game, with its own panel and an icon.
func ExampleStyle_art() {
	gold, brown := screen.RGB(255, 200, 0), screen.RGB(80, 40, 0)
	shop := gui.NewMenu("Shield", "Leave")
	shop.Style = gui.Style{PanelArt: framed(12, gold, brown), PanelCorner: 4}
	shop.Items[0].Icon = framed(12, screen.White, gold)

	s := screen.New()
	shop.Draw(s, 240, 136)

	// The panel is 140 pixels wide. Its frame is not stretched.
	fmt.Println(s.At(171, 136) == gold, s.At(172, 136) == brown)
	// Output: true true
}
