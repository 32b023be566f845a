package gametest_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"

	"github.com/gopsp/gopsp/gametest"
)

// Only the title is compared, so the rest of the screen may change freely.
func ExamplePlayer_GoldenIn() {
	t := new(exampleT) // in a test, its own *testing.T
	defer t.end()
	p := gametest.Start(t, game)
	p.Choose("Launch")
	p.UntilText("ICE MOON", 60)
	p.GoldenIn("example-title", image.Rect(190, 120, 300, 152))
	// Output:
}

// With the clock masked, one golden serves for two moments.
func ExamplePlayer_GoldenWithout() {
	t := new(exampleT) // in a test, its own *testing.T
	defer t.end()
	p := gametest.Start(t, game)
	p.Choose("Launch")
	clock := image.Rect(390, 0, 480, 32)
	for range 2 {
		p.Wait(100)
		p.GoldenWithout("example-flight", clock)
	}
	// Output:
}

// A picture for a store page: twice the size, in the casing.
func ExamplePlayer_Screenshot() {
	t := new(exampleT) // in a test, its own *testing.T
	defer t.end()
	t.Chdir(t.TempDir())
	p := gametest.Start(t, game)
	p.UntilText("Launch", 60)
	p.Screenshot("store/title.png", gametest.Look{Zoom: 2, Framed: true})

	file, err := os.ReadFile("store/title.png")
	if err != nil {
		t.Fatal(err)
	}
	size, err := png.DecodeConfig(bytes.NewReader(file))
	fmt.Println(size.Width, size.Height, err)
	// Output: 1520 680 <nil>
}
