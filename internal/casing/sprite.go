package casing

import (
	"encoding/binary"
	"image"
)

// A sprite is a run of layers that show together. Unless it is large it is painted
// once and kept, since a finger on the nub needs it in every frame.
type sprite struct {
	condition
	bounds image.Rectangle
	layers []layer
	large  bool
	kept   *image.RGBA // nil until it first shows
}

// joinIntoSprites joins neighbouring layers that show together. A layer that is wider than
// width, in pixels, is a large sprite by itself.
func joinIntoSprites(layers []layer, width int) []sprite {
	var all []sprite
	for _, l := range layers {
		if len(all) > 0 {
			s := &all[len(all)-1]
			if both := s.bounds.Union(l.bounds); s.condition == l.condition && s.bounds.Overlaps(l.bounds) && both.Dx() <= width {
				s.bounds, s.layers = both, append(s.layers, l)
				continue
			}
		}
		all = append(all, sprite{condition: l.condition, bounds: l.bounds, layers: []layer{l}, large: l.bounds.Dx() > width})
	}
	return all
}

// paint draws the part of the sprite that lies in clip once it is moved by offset.
// A large one cannot be moved.
func (s *sprite) paint(dst *image.RGBA, clip image.Rectangle, offset image.Point) {
	r := s.bounds.Add(offset).Intersect(clip)
	switch {
	case r.Empty():
		return
	case s.large:
		s.paintLayers(dst, r)
		return
	case s.kept == nil:
		s.kept = image.NewRGBA(s.bounds)
		s.paintLayers(s.kept, s.bounds)
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		over(dst.Pix[dst.PixOffset(r.Min.X, y):], s.kept.Pix[s.kept.PixOffset(r.Min.X-offset.X, y-offset.Y):][:4*r.Dx()])
	}
}

func (s *sprite) paintLayers(dst *image.RGBA, clip image.Rectangle) {
	for i := range s.layers {
		s.layers[i].paint(dst, clip)
	}
}

// over lays the pixels of src on dst. Unlike package draw, it does no arithmetic for
// clear and opaque pixels, which are nearly all of them.
func over(dst, src []byte) {
	for i := 0; i+4 <= len(src); i += 4 {
		s, d := binary.LittleEndian.Uint32(src[i:i+4]), dst[i:i+4]
		switch a := s >> 24; a {
		case 0:
		case 0xff:
			binary.LittleEndian.PutUint32(d, s)
		default:
			under := binary.LittleEndian.Uint32(d)
			redAndBlue, greenAndAlpha := under&0xff00ff*(256-a)>>8&0xff00ff, under>>8&0xff00ff*(256-a)&0xff00ff00
			binary.LittleEndian.PutUint32(d, s+redAndBlue+greenAndAlpha)
		}
	}
}
