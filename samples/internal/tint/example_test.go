package tint_test

import (
	"fmt"

	"github.com/gopsp/gopsp/samples/internal/tint"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func Example() {
	orange := screen.RGB(0xFF, 0x80, 0)
	fmt.Printf("%08X %08X\n", uint32(tint.Mix(screen.Black, orange, 0.5)), uint32(tint.Faded(orange, 0.25)))
	// Output: FF7F4000 3FFF8000
}
