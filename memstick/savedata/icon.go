package savedata

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"github.com/gopsp/gopsp/internal/picture"
)

const (
	iconWidth, iconHeight = 144, 80

	// maxSamples bounds the work along each axis of an icon's pixel, since an
	// image may be as large as image.Uniform.
	maxSamples = 8
)

func (s *Store) encodeIcon(img image.Image) ([]byte, error) {
	if img == nil {
		return s.plainIcon()
	}
	return picture.Encode(scale(img))
}

func decodeIcon(file []byte) (image.Image, bool) {
	size, err := png.DecodeConfig(bytes.NewReader(file))
	if err != nil || size.Width != iconWidth || size.Height != iconHeight {
		return nil, false
	}
	img, err := png.Decode(bytes.NewReader(file))
	return img, err == nil
}

// scale fills an icon with the largest centred part of src that has its shape.
func scale(src image.Image) *image.NRGBA {
	b := src.Bounds()
	fullW, fullH := int64(b.Max.X)-int64(b.Min.X), int64(b.Max.Y)-int64(b.Min.Y)
	w := max(min(fullW, fullH*iconWidth/iconHeight), 1)
	h := max(min(fullH, fullW*iconHeight/iconWidth), 1)
	left, top := int64(b.Min.X)+(fullW-w)/2, int64(b.Min.Y)+(fullH-h)/2
	icon := image.NewNRGBA(image.Rect(0, 0, iconWidth, iconHeight))
	for y := range int64(iconHeight) {
		y0, y1 := top+y*h/iconHeight, top+(y+1)*h/iconHeight
		for x := range int64(iconWidth) {
			x0, x1 := left+x*w/iconWidth, left+(x+1)*w/iconWidth
			box := image.Rect(int(x0), int(y0), int(max(x1, x0+1)), int(max(y1, y0+1)))
			icon.SetNRGBA(int(x), int(y), average(src, box))
		}
	}
	return icon
}

func average(src image.Image, box image.Rectangle) color.NRGBA {
	var red, green, blue, alpha, n uint64
	for y := box.Min.Y; y < box.Max.Y; y += (box.Dy() + maxSamples - 1) / maxSamples {
		for x := box.Min.X; x < box.Max.X; x += (box.Dx() + maxSamples - 1) / maxSamples {
			r, g, b, a := src.At(x, y).RGBA()
			red, green, blue, alpha = red+uint64(r), green+uint64(g), blue+uint64(b), alpha+uint64(a)
			n++
		}
	}
	if alpha == 0 {
		return color.NRGBA{}
	}
	share := func(part, whole uint64) uint8 { return uint8(min((part*255+whole/2)/whole, 255)) }
	return color.NRGBA{R: share(red, alpha), G: share(green, alpha), B: share(blue, alpha), A: share(alpha, n*0xffff)}
}

// encodeDefaultIcon draws a memory stick, with a palette so that it is small and
// quick to decode.
func encodeDefaultIcon() ([]byte, error) {
	navy, blue := color.RGBA{R: 20, G: 28, B: 56, A: 255}, color.RGBA{R: 72, G: 108, B: 196, A: 255}
	gold, white := color.RGBA{R: 240, G: 200, B: 88, A: 255}, color.RGBA{R: 232, G: 236, B: 244, A: 255}
	icon := image.NewPaletted(image.Rect(0, 0, iconWidth, iconHeight), color.Palette{navy, blue, gold, white})
	fill := func(box image.Rectangle, c color.RGBA) {
		draw.Draw(icon, box, image.NewUniform(c), image.Point{}, draw.Src)
	}
	for y := 18; y < 62; y++ {
		fill(image.Rect(32+max(y-54, 0), y, 112, y+1), blue)
	}
	for y := 22; y < 52; y += 5 {
		fill(image.Rect(35, y, 46, y+3), gold)
	}
	fill(image.Rect(56, 25, 106, 55), white)
	fill(image.Rect(62, 33, 100, 36), blue)
	fill(image.Rect(62, 43, 88, 46), blue)
	return picture.Encode(icon)
}
