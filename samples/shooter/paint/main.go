//go:build generate

// Paint makes the shooter's pictures. Run it with go generate in the folder above.
//
// A picture is a function from a point to a colour, and the frames of an animation
// lie side by side. The files are committed, so the arithmetic here need not give
// the same bits on every machine.
package main

import (
	"bytes"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
)

// A shader gives the colour at a point, measured from the middle of its frame.
type shader func(x, y float64) rgba

// A picture is a file to make. Its w and h are those of one frame.
type picture struct {
	name         string
	w, h, frames int
	samples      int // along each side of a pixel
	frame        func(i int) shader
}

func still(s shader) func(int) shader { return func(int) shader { return s } }

func main() {
	for _, p := range []picture{
		{"ship", 52, 40, 5, 4, ship},
		{"dart", 32, 28, 2, 4, dart},
		{"spinner", 32, 32, 6, 4, spinner},
		{"gunship", 64, 52, 2, 4, gunship},
		{"rock", 48, 48, 3, 3, rock},
		{"boss", 176, 184, 1, 3, still(boss())},
		{"core", 48, 48, 6, 3, core},
		{"pod", 44, 32, 2, 4, pod},
		{"gift", 28, 28, 3, 4, gift},
		{"badge", 18, 18, 3, 4, badge},
		{"pips", 40, 8, 6, 2, pips},
		{"dust", 48, 4, 1, 2, still(dust)},
		{"glow", 32, 32, 1, 2, still(glow)},
		{"bolt", 32, 12, 1, 3, still(bolt)},
		{"orb", 18, 18, 1, 4, still(orb)},
		{"ring", 64, 64, 1, 3, still(ring)},
		{"blast", 64, 64, 12, 2, blast},
		{"nebula", 960, 272, 1, 1, still(nebula)},
		{"stars", 480, 272, 1, 1, still(stars())},
		{"planet", 440, 230, 1, 2, still(planet)},
		{"moon", 72, 72, 1, 3, still(moon)},
		{"sun", 400, 272, 1, 1, still(sun)},
		{"ridge", 960, 64, 1, 2, still(ridge)},
		{"logo", 420, 64, 1, 3, still(logo())},
		{"icon", 256, 256, 1, 3, still(icon())},
	} {
		var file bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, p.render()); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join("res", p.name+".png"), file.Bytes(), 0o666); err != nil {
			log.Fatal(err)
		}
	}
}

// render gives each pixel the mean of a grid of points in it, which makes edges smooth.
func (p picture) render() image.Image {
	img := image.NewNRGBA(image.Rect(0, 0, p.w*p.frames, p.h))
	n := float64(p.samples)
	for f := range p.frames {
		shade := p.frame(f)
		for i := range p.w * p.h {
			x, y := i%p.w, i/p.w
			var sum rgba
			for j := range p.samples * p.samples {
				dx, dy := (float64(j%p.samples)+0.5)/n, (float64(j/p.samples)+0.5)/n
				sum = sum.plus(shade(float64(x-p.w/2)+dx, float64(y-p.h/2)+dy).times(1 / (n * n)))
			}
			img.SetNRGBA(f*p.w+x, y, sum.straight())
		}
	}
	return img
}
