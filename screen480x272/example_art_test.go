package screen_test

import (
	"fmt"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// square returns a texture of 16 by 16 texels in one colour. Most textures come from LoadTexture.
func square(c screen.Color) *screen.Texture {
	art := screen.NewOffscreen(16, 16)
	art.Clear(c)
	return screen.NewTexture(art)
}

// The bounds of a sprite, moved to its position, serve as its hit box.
func ExampleQuad_Bounds() {
	boss := square(screen.White).Quad(0, 0, 16, 16).WithHotSpot(8, 16).Scaled(2, 2)
	box := boss.Bounds()
	fmt.Println(box.Min, box.Max)

	feet, shot := geom.V(100, 200), geom.V(110, 180)
	fmt.Println("hit:", box.Contains(shot.Sub(feet)))
	// Output:
	// {-16 -32} {16 0}
	// hit: true
}

// A foe that has been hit turns white, and fades back to its own colours.
func ExampleQuad_Flashed() {
	foe := square(screen.RGB(0, 128, 0)).Quad(0, 0, 16, 16)
	s := screen.New()
	for _, amount := range []float64{1, 0.5, 0} {
		s.Draw(foe.Flashed(screen.White, amount), 0, 0)
		fmt.Println(rgb(s, 0, 0))
	}
	// Output:
	// [255 255 255]
	// [128 191 128]
	// [0 128 0]
}

// A red slime is a green one with a colour swapped.
func ExampleTexture_Recolored() {
	green, red := screen.RGB(0, 200, 0), screen.RGB(200, 0, 0)
	slime := square(green)
	redSlime := slime.Recolored(func(c screen.Color) screen.Color {
		if c == green {
			return red
		}
		return c
	})

	s := screen.New()
	s.Draw(slime.Quad(0, 0, 16, 16), 0, 0)
	s.Draw(redSlime.Quad(0, 0, 16, 16), 16, 0)
	fmt.Println(rgb(s, 0, 0), rgb(s, 16, 0))
	// Output: [0 200 0] [200 0 0]
}

// One small frame makes a panel of any size, and its corners stay round.
func ExampleScreen_DrawNineSlice() {
	art := screen.NewOffscreen(3, 3)
	art.FillRect(1, 0, 1, 3, screen.White)
	art.FillRect(0, 1, 3, 1, screen.White)
	art.Set(1, 1, screen.Black)
	frame := screen.NewTexture(art).Quad(0, 0, 3, 3)

	s := screen.New()
	s.DrawNineSlice(frame, 1, geom.XYWH(0, 0, 10, 4))
	show(s, 10, 4)
	// Output:
	// .########.
	// #........#
	// #........#
	// .########.
}

// Hearts are pictures, so a test cannot read them. With a label, it can call p.Expect("3 lives").
func ExampleScreen_Label() {
	const lives = 3
	heart := square(screen.RGB(255, 0, 0)).Quad(0, 0, 16, 16)

	s := screen.New()
	for i := range lives {
		s.Draw(heart, float64(16*i), 0)
	}
	s.Label(fmt.Sprint(lives, " lives"), 0, 0, 16*lives, 16)
}
