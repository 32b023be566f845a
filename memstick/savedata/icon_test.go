package savedata_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"

	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/memstick/savedata"
)

func TestIconIsCroppedAndAveraged(t *testing.T) {
	red, glass := color.NRGBA{R: 255, A: 255}, color.NRGBA{R: 200, G: 100, A: 128}
	stripes := image.NewNRGBA(image.Rect(0, 0, 288, 160))
	for x := 0; x < 288; x += 2 {
		draw.Draw(stripes, image.Rect(x, 0, x+1, 160), image.NewUniform(red), image.Point{}, draw.Src)
	}
	tall := image.NewNRGBA(image.Rect(-9, -15, 9, 15))
	draw.Draw(tall, image.Rect(-9, -5, 9, 5), image.NewUniform(red), image.Point{}, draw.Src)
	for name, c := range map[string]struct {
		src  image.Image
		want color.NRGBA
	}{
		"stripes":   {stripes, color.NRGBA{R: 255, A: 128}},
		"tall":      {tall, red},
		"one pixel": {tall.SubImage(image.Rect(2, 2, 3, 3)), red},
		"endless":   {image.NewUniform(glass), glass},
	} {
		g := start(t, memstick.InMemory())
		must(t, g.Save("00", savedata.Save{Icon: c.src}))
		save, err := g.Load("00")
		must(t, err)
		file, err := png.Decode(bytes.NewReader(g.read("ICON0.PNG")))
		must(t, err)
		for _, icon := range []image.Image{save.Icon, file} {
			if icon.Bounds() != image.Rect(0, 0, 144, 80) {
				t.Fatalf("%s: bounds are %v", name, icon.Bounds())
			}
			for i := range 144 * 80 {
				if got := color.NRGBAModel.Convert(icon.At(i%144, i/144)); got != c.want {
					t.Fatalf("%s: pixel %d,%d is %v, want %v", name, i%144, i/144, got, c.want)
				}
			}
		}
	}
}
