package screen_test

import (
	"fmt"
	"math"

	screen "github.com/gopsp/gopsp/screen480x272"
)

// show prints the top left corner of s, with a # for each pixel that is not black.
func show(s *screen.Screen, w, h int) {
	for y := range h {
		for x := range w {
			if s.At(x, y) == screen.Black {
				fmt.Print(".")
			} else {
				fmt.Print("#")
			}
		}
		fmt.Println()
	}
}

// rgb returns the red, green and blue of a pixel.
func rgb(s *screen.Screen, x, y int) [3]uint8 {
	c := s.Image().RGBAAt(x, y)
	return [3]uint8{c.R, c.G, c.B}
}

func Example() {
	s := screen.New()
	s.FillRect(1, 1, 3, 2, screen.White)
	s.StrokeRect(5, 0, 5, 4, screen.RGB(255, 0, 0))
	show(s, 11, 4)
	// Output:
	// .....#####.
	// .###.#...#.
	// .###.#...#.
	// .....#####.
}

// A texture is made here on an offscreen. Most come from LoadTexture.
func ExampleQuad() {
	art := screen.NewOffscreen(4, 2)
	art.Clear(screen.White)
	bar := screen.NewTexture(art).Quad(0, 0, 4, 2).WithHotSpot(2, 1)

	s := screen.New()
	s.Draw(bar, 2, 2)
	s.Draw(bar.Rotated(math.Pi/2), 7, 2)
	show(s, 9, 4)
	// Output:
	// ......##.
	// ####..##.
	// ####..##.
	// ......##.
}

func ExampleAdditive() {
	s := screen.New()
	s.Clear(screen.RGB(255, 0, 0))
	s.SetBlend(screen.Additive())
	s.FillRect(0, 0, 10, 10, screen.RGB(0, 255, 0))
	fmt.Printf("%08X\n", s.At(0, 0))
	// Output: FFFFFF00
}

// A map of light is dark, with a glow for each lamp. Multiplying by it shades the picture.
func ExampleScreen_Quad() {
	s, light := screen.New(), screen.NewOffscreen(screen.Width, screen.Height)

	// In Render, once the world is drawn:
	s.Clear(screen.White)
	light.Clear(screen.Black)
	light.SetBlend(screen.Additive())
	light.FillCircle(4, 2, 2, screen.RGB(255, 220, 160))
	s.SetBlend(screen.Multiply())
	s.Draw(light.Quad(), 0, 0)

	show(s, 8, 4)
	// Output:
	// ...##...
	// ..####..
	// ..####..
	// ...##...
}

// A shadow halves the brightness of whatever it falls on.
func ExampleMultiply() {
	s := screen.New()
	s.Clear(screen.RGB(200, 100, 40))
	s.SetBlend(screen.Multiply())
	s.FillCircle(5, 5, 4, screen.RGB(128, 128, 128))
	fmt.Println(rgb(s, 0, 0), rgb(s, 5, 5))
	// Output: [200 100 40] [100 50 20]
}

// The score stays in the corner while the camera moves the world.
func ExampleScreen_PushDefaults() {
	s := screen.New()
	s.Translate(-100, 0) // the camera

	s.PushDefaults()
	s.FillRect(0, 0, 3, 1, screen.White) // the score
	s.Pop()

	s.FillRect(105, 1, 2, 2, screen.White) // the hero
	show(s, 8, 3)
	// Output:
	// ###.....
	// .....##.
	// .....##.
}
