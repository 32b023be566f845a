package font_test

import (
	"fmt"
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
