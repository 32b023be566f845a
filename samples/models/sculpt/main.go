// Sculpt writes the models and pictures of the models sample into the folder res.
package main

import (
	"image"
	"log"
	"os"
	"path/filepath"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/picture"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func main() {
	for name, data := range models() {
		if err := os.WriteFile(filepath.Join("res", name), data, 0o666); err != nil {
			log.Fatal(err)
		}
	}
	for name, img := range pictures() {
		if err := picture.Save(filepath.Join("res", name), img); err != nil {
			log.Fatal(err)
		}
	}
}

func models() map[string][]byte {
	return map[string][]byte{"island.obj": island(), "gull.md2": gull()}
}

func pictures() map[string]image.Image {
	return map[string]image.Image{"gull.png": paint(skinSize, gullColor), "sea.png": paint(128, seaColor)}
}

// paint returns a square picture. The arguments of color run from 0 to 1.
func paint(size int, color func(u, v float64) screen.Color) image.Image {
	s := screen.NewOffscreen(size, size)
	for y := range size {
		for x := range size {
			s.Set(x, y, color(ratio(2*x+1, 2*size), ratio(2*y+1, 2*size)))
		}
	}
	return s.Image()
}

func ratio(a, b int) float64 { return float64(float64(a) / float64(b)) }

// wave is a sine whose angle is in turns.
func wave(turns float64) float64 { return geom.Sin(turns * turn) }

// seaColor paints ripples that join up when the picture repeats.
func seaColor(u, v float64) screen.Color {
	along := func(i, j, phase float64) float64 { return wave(float64(i*u) + float64(j*v) + phase) }
	bend := func(i, j float64) float64 { return float64(0.2 * along(i, j, 0)) }
	height := along(1, 3, bend(2, -1)) + along(-2, 5, bend(3, 1)) + along(4, 3, bend(1, -2)) + along(1, 8, bend(-3, 2))
	water := screen.RGB(26, 78, 128).Mix(screen.RGB(48, 122, 160), (height+3)/6)
	return water.Mix(screen.RGB(236, 196, 178), (height-1.9)/3.5)
}
