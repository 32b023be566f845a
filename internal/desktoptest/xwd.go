//go:build linux

package desktoptest

import (
	"encoding/binary"
	"fmt"
	"image"
)

// xwdHeader starts an X window dump. A colour table follows it, then the pixels.
type xwdHeader struct {
	Size          uint32
	_             [3]uint32
	Width, Height uint32
	_             uint32
	BigEndian     uint32
	_             [3]uint32
	BitsPerPixel  uint32
	Stride        uint32
	_             [6]uint32
	Colors        uint32
}

// decodeXWD reads the kind of dump that xwd makes of a 24-bit display.
func decodeXWD(dump []byte) (*image.RGBA, error) {
	var h xwdHeader
	if _, err := binary.Decode(dump, binary.BigEndian, &h); err != nil {
		return nil, fmt.Errorf("window dump: %w", err)
	}
	const colorSize = 12
	start, step := int(h.Size+colorSize*h.Colors), int(h.BitsPerPixel/8)
	if h.BigEndian != 0 || step < 3 || len(dump) < start+int(h.Stride*h.Height) {
		return nil, fmt.Errorf("window dump: cannot read %d bytes with the header %+v", len(dump), h)
	}
	img := image.NewRGBA(image.Rect(0, 0, int(h.Width), int(h.Height)))
	for y := range int(h.Height) {
		from, to := dump[start+y*int(h.Stride):], img.Pix[y*img.Stride:]
		for x := range int(h.Width) {
			bgr, rgba := from[x*step:], to[x*4:]
			rgba[0], rgba[1], rgba[2], rgba[3] = bgr[2], bgr[1], bgr[0], 0xFF
		}
	}
	return img, nil
}
