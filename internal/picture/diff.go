package picture

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
)

// A Diff is how two pictures of one size differ.
type Diff struct {
	Pixels int             // how many differ
	Bounds image.Rectangle // holds them all
	First  image.Point     // in reading order

	want, got image.Image
}

// Compare finds the pixels in which got differs from want.
func Compare(want, got image.Image) Diff {
	d := Diff{want: want, got: got}
	d.each(func(p image.Point, differs bool) {
		if !differs {
			return
		}
		if d.Pixels++; d.Pixels == 1 {
			d.First = p
		}
		d.Bounds = d.Bounds.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
	})
	return d
}

// String says how many pixels differ, and where.
func (d Diff) String() string {
	count := fmt.Sprintf("%d pixels differ", d.Pixels)
	if d.Pixels == 1 {
		count = "1 pixel differs"
	}
	return fmt.Sprintf("%s, within %v; the first, at %v, is %s and should be %s",
		count, d.Bounds, d.First, hex(at(d.got, d.First)), hex(at(d.want, d.First)))
}

// SideBySide returns three panels: the expected picture, the actual one, and a dim
// copy on which the differing pixels are magenta.
func (d Diff) SideBySide() *image.RGBA {
	const gap = 8
	panel := d.got.Bounds()
	step := image.Pt(panel.Dx()+gap, 0)
	out := image.NewRGBA(image.Rect(0, 0, 3*step.X-gap, panel.Dy()))
	draw.Draw(out, out.Rect, image.NewUniform(color.Gray{Y: 128}), image.Point{}, draw.Src)
	draw.Draw(out, panel, d.want, image.Point{}, draw.Src)
	draw.Draw(out, panel.Add(step), d.got, image.Point{}, draw.Src)
	d.each(func(p image.Point, differs bool) {
		c := color.NRGBA{R: 255, B: 255, A: 255}
		if !differs {
			same := at(d.got, p)
			grey := same.R/12 + same.G/12 + same.B/12
			c = color.NRGBA{R: grey, G: grey, B: grey, A: 255}
		}
		out.Set(p.X+2*step.X, p.Y, c)
	})
	return out
}

func (d Diff) each(visit func(p image.Point, differs bool)) {
	for y := range d.got.Bounds().Dy() {
		for x := range d.got.Bounds().Dx() {
			p := image.Pt(x, y)
			visit(p, at(d.want, p) != at(d.got, p))
		}
	}
}

func at(img image.Image, p image.Point) color.NRGBA {
	if rgba, ok := img.(*image.RGBA); ok { // At would allocate
		if c := rgba.RGBAAt(p.X, p.Y); c.A == 255 {
			return color.NRGBA(c)
		}
	}
	c, _ := color.NRGBAModel.Convert(img.At(p.X, p.Y)).(color.NRGBA)
	return c
}

func hex(c color.NRGBA) string {
	if c.A != 255 {
		return fmt.Sprintf("#%02X%02X%02X with alpha %d", c.R, c.G, c.B, c.A)
	}
	return fmt.Sprintf("#%02X%02X%02X", c.R, c.G, c.B)
}
