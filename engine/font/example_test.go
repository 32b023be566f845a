package font_test

import (
	"fmt"
	"image/color"
	"os"
	"testing/fstest"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func Example() {
	s := screen.New()

	title := font.Default().Scaled(2).WithTracking(1).Tinted(screen.RGB(255, 200, 0))
	title.Draw(s, "PAUSED", 240, 40, font.Center)

	box := geom.XYWH(140, 100, 200, 72)
	font.Default().DrawBox(s, "Press × to go on, or ○ to save and quit.", box, font.Center, font.Middle)

	fmt.Println(title.Width("PAUSED"), title.LineHeight())
	// Output: 82 32
}

func ExampleFont_Wrap() {
	for _, line := range font.Default().Wrap("Game over. 再来一局，好吗？", 60) {
		fmt.Println(line)
	}
	// Output:
	// Game over.
	// 再来一局，
	// 好吗？
}

func ExampleLoadTrueType() {
	res := fstest.MapFS{"regular.ttf": {Data: goregular.TTF}} // in a game, e.Res()
	f, err := font.LoadTrueType(res, "regular.ttf", 20)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(f.LineHeight())
	// Output: 24
}

func ExampleFont_WithFallback() {
	pixel, err := font.LoadTrueType(fstest.MapFS{"pixel.ttf": {Data: goregular.TTF}}, "pixel.ttf", 12)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(pixel.Has('△'))

	pixel = pixel.Crisp().WithFallback(font.Default())
	fmt.Println(pixel.Has('△'))
	// Output:
	// false
	// true
}

// With Crisp, a letter has no grey pixels at its edges.
func ExampleFont_Crisp() {
	smooth, err := font.LoadTrueType(fstest.MapFS{"pixel.ttf": {Data: goregular.TTF}}, "pixel.ttf", 12)
	if err != nil {
		fmt.Println(err)
		return
	}
	s := screen.New()
	smooth.Crisp().Draw(s, "A", 0, 0, font.Left)

	colors := map[color.Color]bool{}
	for y := range 16 {
		for x := range 16 {
			colors[s.At(x, y)] = true
		}
	}
	fmt.Println(len(colors), "colours")
	// Output: 2 colours
}

// The letters of a label are put in the middle of a button, wherever they are in their line.
func ExampleFont_CapitalInk() {
	s, f := screen.New(), font.Default()
	button := geom.XYWH(200, 100, 80, 24)

	top, bottom := f.CapitalInk()
	y := button.Center().Y - (top+bottom)/2
	f.Draw(s, "START", button.Center().X, y, font.Center)

	fmt.Println(y+top-button.Min.Y, "above and", button.Max.Y-(y+bottom), "below")
	// Output: 7.5 above and 7.5 below
}

func ExampleLoadBMFont() {
	res := os.DirFS("../../samples/quest/res") // in a game, e.Res()
	f, err := font.LoadBMFont(res, "font.fnt") // and font.png, which that file names
	if err != nil {
		fmt.Println(err)
		return
	}
	f.Draw(screen.New(), "The Last Lamp", 240, 40, font.Center)
	fmt.Println(f.LineHeight())
	// Output: 11
}

// The glyphs of this font fill rows 32 pixels high, and the game shows them at half that size.
func ExampleLoadJLBScaled() {
	res := os.DirFS("res")                         // in a game, e.Res()
	f, err := font.LoadJLBScaled(res, "magic", 16) // magic.png and magic.dat
	if err != nil {
		fmt.Println(err)
		return
	}
	f.Draw(screen.New(), "Your turn", 240, 40, font.Center)
}
