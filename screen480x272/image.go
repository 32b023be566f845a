package screen

import (
	"encoding/binary"
	"image"
	"image/color"
	"unsafe"

	"golang.org/x/sys/cpu"
)

// Bounds returns the rectangle of s's pixels, which starts at (0, 0).
func (s *Screen) Bounds() image.Rectangle {
	return image.Rect(0, 0, s.list.Target.Width, s.list.Target.Height)
}

// ColorModel returns a model that converts a colour to the [Color] that Set
// would store.
func (s *Screen) ColorModel() color.Model {
	return color.ModelFunc(func(c color.Color) color.Color { return s.stored(toColor(c)) })
}

// stored returns c as s would hold it.
func (s *Screen) stored(c Color) Color {
	if s.list.Target.Opaque {
		return c | Black
	}
	return c
}

// At returns the [Color] of a pixel of the finished picture; outside it, zero.
func (s *Screen) At(x, y int) color.Color {
	if !image.Pt(x, y).In(s.Bounds()) {
		return Color(0)
	}
	s.Flush()
	return pixelColor(s.list.Target.Row(y)[x])
}

// Set replaces one pixel, whatever the settings. The display ignores c's alpha.
// Unlike other drawing, it first finishes what is pending.
func (s *Screen) Set(x, y int, c color.Color) {
	if image.Pt(x, y).In(s.Bounds()) {
		s.settle()
		s.list.Set(x, y, s.stored(toColor(c)).pixel())
	}
}

// Image returns a copy of the finished picture. As in any [image.RGBA], the
// colours of translucent pixels are premultiplied.
func (s *Screen) Image() *image.RGBA {
	m := image.NewRGBA(s.Bounds())
	s.CopyTo(m)
	return m
}

// CopyTo is Image without the allocation. It puts the picture in the top left
// corner of dst, as far as it fits, and leaves the rest of dst alone.
func (s *Screen) CopyTo(dst *image.RGBA) {
	s.Flush()
	src := &s.list.Target
	w, h := min(src.Width, dst.Rect.Dx()), min(src.Height, dst.Rect.Dy())
	if w <= 0 || h <= 0 {
		return
	}
	if w == src.Width && dst.Stride == 4*w {
		w, h = w*h, 1 // the rows are one run
	}
	for y := range h {
		out, row := dst.Pix[y*dst.Stride:][:4*w], src.Pix[y*src.Width:][:w]
		if src.Opaque && !cpu.IsBigEndian {
			copy(out, unsafe.Slice((*byte)(unsafe.Pointer(&row[0])), len(out)))
			continue
		}
		for x, p := range row {
			v := uint32(p)
			if !p.Opaque() {
				r, g, b, a := pixelColor(p).RGBA()
				v = r>>8 | g>>8<<8 | b>>8<<16 | a>>8<<24
			}
			binary.LittleEndian.PutUint32(out[4*x:4*x+4], v)
		}
	}
}
