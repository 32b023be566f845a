package sprite

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"

	"github.com/gopsp/gopsp/internal/backstage"
	"github.com/gopsp/gopsp/internal/tree"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A packing says how a frame was put into a sheet's image.
type packing struct {
	texture       *screen.Texture
	packed        box  // its corner in the image, and its size before it was turned
	rotated       bool // by a quarter turn clockwise
	left, top     int  // what was trimmed off
	width, height int  // before it was trimmed
}

func readPacking(e *tree.Element, texture *screen.Texture) (packing, error) {
	if e.Child("frame") == nil {
		return packing{}, errors.New(`it has no "frame" with x, y, w and h`)
	}
	b := readBox(e.Child("frame"), box{})
	kept := readBox(e.Child("spriteSourceSize"), box{0, 0, b.w, b.h})
	whole := readBox(e.Child("sourceSize"), box{0, 0, kept.x + kept.w, kept.y + kept.h})
	if padding := b.w - kept.w; padding > 0 && padding == b.h-kept.h { // Aseprite's inner padding
		b = box{b.x + padding/2, b.y + padding/2, kept.w, kept.h}
	}
	p := packing{
		texture: texture, packed: b, rotated: e.Bool("rotated", false),
		left: kept.x, top: kept.y, width: whole.w, height: whole.h,
	}
	if p.rotated {
		b.w, b.h = b.h, b.w
	}
	switch w, h := texture.Size(); {
	case min(b.x, b.y, b.w, b.h) < 0 || b.w > w-b.x || b.h > h-b.y:
		return p, fmt.Errorf("%dx%d at %d,%d is not within the image of %dx%d: export the sheet again", b.w, b.h, b.x, b.y, w, h)
	case min(whole.w, whole.h) < 0 || max(whole.w, whole.h) > maxSide:
		return p, fmt.Errorf("its size of %dx%d is not from 0 to %d a side", whole.w, whole.h, maxSide)
	}
	return p, nil
}

// isPlain reports whether the frame is in the image just as it was drawn.
func (p packing) isPlain() bool {
	return !p.rotated && p.left == 0 && p.top == 0 && p.width == p.packed.w && p.height == p.packed.h
}

// unpack returns the frame as it was drawn.
func (p packing) unpack() *screen.Texture {
	sheet, b := backstage.Texels(p.texture), p.packed
	whole := image.NewNRGBA(image.Rect(0, 0, p.width, p.height))
	kept := image.Rect(0, 0, b.w, b.h).Intersect(whole.Rect.Sub(image.Pt(p.left, p.top)))
	for y := kept.Min.Y; y < kept.Max.Y; y++ {
		for x := kept.Min.X; x < kept.Max.X; x++ {
			u, v := x, y
			if p.rotated {
				u, v = b.h-1-y, x
			}
			texel := uint32(sheet.Row(b.y + v)[b.x+u])
			binary.LittleEndian.PutUint32(whole.Pix[whole.PixOffset(p.left+x, p.top+y):], texel)
		}
	}
	return screen.NewTexture(whole)
}
