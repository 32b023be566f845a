package window_test

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"log"
	"time"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/handheld/window"
)

// This main function has a window with an icon, and works on macOS without cgo too.
func ExampleMain() {
	game := engine.Game{Name: "Blue Sky", New: func() engine.App { return blueSky{} }}
	icon := image.NewPaletted(image.Rect(0, 0, 32, 32), color.Palette{color.RGBA{90, 160, 255, 255}})
	window.Main(func() {
		w, err := window.Open(window.Config{Title: game.Name, Icon: icon})
		if err != nil {
			log.Fatal(err)
		}
		if err := engine.Run(context.Background(), game, w, engine.Config{}); err != nil {
			log.Fatal(err)
		}
	})
}

// This prints what the player types, and which gamepad they use, until they close the window.
func ExampleWindow_SetTyping() {
	w, err := window.Open(window.Config{Title: "Type here"})
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = w.Close() }()
	w.SetTyping(true)
	for range time.Tick(time.Second / 60) {
		events, err := w.Poll()
		if err != nil {
			log.Print(err)
			return
		}
		for _, event := range events {
			switch event := event.(type) {
			case handheld.TextEvent:
				fmt.Println("typed", event.Text)
			case handheld.PadEvent:
				fmt.Println("used", w.PadName(event.ID))
			case handheld.CloseEvent:
				return
			}
		}
	}
}
