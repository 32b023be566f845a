// Cased shows a green picture in a blue 200x100 casing, and prints the pointer's
// events. Its arguments, if any, are the corners of Config.Bounds. Keys:
//
//	C  paints the casing red, but says that only a square has changed
//	B  removes the casing
//	F  toggles full screen
//	P  prints the position, size and whether it is full screen
package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"log"
	"os"
	"strings"
	"time"

	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/handheld/window"
)

func filled(w, h int, c color.RGBA) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return img
}

func main() {
	c := window.Config{Title: "Cased", Shape: image.Pt(200, 100), Scale: 2}
	if r := &c.Bounds; len(os.Args) > 1 {
		if _, err := fmt.Sscan(strings.Join(os.Args[1:], " "), &r.Min.X, &r.Min.Y, &r.Max.X, &r.Max.Y); err != nil {
			log.Fatal(err)
		}
	}
	w, err := window.Open(c)
	if err != nil {
		log.Fatal(err)
	}
	picture, screen := filled(4, 2, color.RGBA{G: 255, A: 255}), image.Rect(60, 10, 140, 50)
	blue := filled(200, 100, color.RGBA{B: 255, A: 255})
	w.SetCasing(handheld.Casing{Picture: blue, Changed: blue.Rect, Screen: screen})
	for range time.Tick(5 * time.Millisecond) {
		if err := w.Present(picture); err != nil {
			log.Fatal(err)
		}
		events, err := w.Poll()
		if err != nil {
			log.Fatal(err)
		}
		for _, e := range events {
			if e, ok := e.(handheld.PointerEvent); ok {
				fmt.Printf("pointer %v %v %t\n", e.X, e.Y, e.Down)
			}
			if e, ok := e.(handheld.KeyEvent); ok && e.Down {
				switch e.Key.String() {
				case "C":
					red := filled(200, 100, color.RGBA{R: 255, A: 255})
					w.SetCasing(handheld.Casing{Picture: red, Changed: image.Rect(10, 60, 30, 80), Screen: screen})
				case "B":
					w.SetCasing(handheld.Casing{})
				case "F":
					w.ToggleFullScreen()
				case "P":
					width, height := w.Size()
					fmt.Printf("%v %dx%d %t\n", w.Bounds(), width, height, w.FullScreen())
				}
			}
		}
	}
}
