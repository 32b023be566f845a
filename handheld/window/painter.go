//go:build cgo && !headless && !js

package window

// #include "painter.h"
import "C"

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/gopsp/gopsp/handheld"
)

// A painter draws a picture and its casing with the current OpenGL context. What
// it holds there is freed with the context.
type painter struct {
	gl *C.Painter

	picture *C.Texture
	size    image.Point
	pixels  []byte // the texture's, to tell when a picture is the same again

	casing     *C.Texture
	casingSize image.Point     // zero if there is none
	screen     image.Rectangle // where the picture goes in it
}

func newPainter() (*painter, error) {
	p := &painter{gl: new(C.Painter), picture: new(C.Texture), casing: new(C.Texture)}
	for i := range p.gl.functions {
		name := C.GoString(C.painterFunctionName(C.int(i)))
		p.gl.functions[i] = C.uintptr_t(uintptr(glfw.GetProcAddress(name)))
		if p.gl.functions[i] == 0 {
			return nil, fmt.Errorf("no OpenGL 2.1 on this display (%s is missing)", name)
		}
	}
	if C.painterStart(p.gl) == 0 {
		return nil, errors.New("no OpenGL 2.1 on this display (the driver cannot compile shaders)")
	}
	return p, nil
}

// set replaces the picture, and reports whether the new one is different.
func (p *painter) set(picture *image.RGBA) (changed bool, err error) {
	if picture == nil || picture.Rect.Empty() {
		return false, errors.New("cannot show an empty picture")
	}
	size := picture.Rect.Size()
	stride := 4 * size.X
	if size != p.size {
		if err := p.resize(p.picture, size); err != nil {
			return false, err
		}
		p.size, p.pixels, changed = size, make([]byte, stride*size.Y), true
	}
	for y := range size.Y {
		kept, row := p.pixels[y*stride:][:stride], picture.Pix[y*picture.Stride:][:stride]
		if changed = changed || !bytes.Equal(kept, row); changed {
			copy(kept, row)
		}
	}
	if changed {
		p.upload(p.picture, image.Rectangle{Max: size}, p.pixels, stride)
	}
	return changed, nil
}

// setCasing replaces the casing, and reports whether the new one is different.
func (p *painter) setCasing(c handheld.Casing) (changed bool, err error) {
	if c.Picture == nil || c.Picture.Rect.Empty() {
		changed = p.casingSize != image.Point{}
		p.casingSize = image.Point{}
		return changed, nil
	}
	dirty := c.Changed.Intersect(c.Picture.Rect)
	if size := c.Picture.Rect.Size(); size != p.casingSize {
		if err := p.resize(p.casing, size); err != nil {
			return false, err
		}
		p.casingSize, dirty = size, c.Picture.Rect
	}
	if !dirty.Empty() {
		p.upload(p.casing, dirty.Sub(c.Picture.Rect.Min), c.Picture.Pix[c.Picture.PixOffset(dirty.Min.X, dirty.Min.Y):], c.Picture.Stride)
	}
	changed = !dirty.Empty() || c.Screen != p.screen
	p.screen = c.Screen
	return changed, nil
}

func (p *painter) resize(t *C.Texture, size image.Point) error {
	if limit := int(p.gl.maxSize); max(size.X, size.Y) > limit {
		return fmt.Errorf("cannot show a %dx%d picture: this display's limit is %d pixels a side", size.X, size.Y, limit)
	}
	C.painterResize(p.gl, t, C.int(size.X), C.int(size.Y))
	return nil
}

// upload replaces the part r of a texture.
func (p *painter) upload(t *C.Texture, r image.Rectangle, pixels []byte, stride int) {
	C.painterUpload(p.gl, t, C.int(r.Min.X), C.int(r.Min.Y), C.int(r.Dx()), C.int(r.Dy()), unsafe.Pointer(&pixels[0]), C.int(stride/4))
}

// outerSize returns the size of the casing, or if there is none, of the picture.
func (p *painter) outerSize() image.Point { return cmp.Or(p.casingSize, p.size) }

// paint fills a window of the given size, in the display's pixels.
func (p *painter) paint(window image.Point) {
	C.painterClear(p.gl)
	if p.pixels == nil {
		return
	}
	draw := func(t *C.Texture, r image.Rectangle) {
		// OpenGL counts rows from the bottom.
		C.painterDraw(p.gl, t, C.int(r.Min.X), C.int(window.Y-r.Max.Y), C.int(r.Dx()), C.int(r.Dy()))
	}
	r := fit(p.outerSize(), window)
	if from := p.casingSize; from != (image.Point{}) {
		draw(p.casing, r)
		scale := func(v image.Point) image.Point {
			return image.Pt((v.X*r.Dx()+from.X/2)/from.X, (v.Y*r.Dy()+from.Y/2)/from.Y)
		}
		// Scaling the size, not the far corner, keeps a whole multiple whole.
		r = image.Rectangle{Max: scale(p.screen.Size())}.Add(r.Min).Add(scale(p.screen.Min))
	}
	if !r.Empty() {
		draw(p.picture, r)
	}
}

// fit returns the largest rectangle of the picture's shape, centred in the window.
func fit(picture, window image.Point) image.Rectangle {
	size := window
	if window.X*picture.Y > window.Y*picture.X {
		size.X = max(1, (window.Y*picture.X+picture.Y/2)/picture.Y)
	} else {
		size.Y = max(1, (window.X*picture.Y+picture.X/2)/picture.X)
	}
	return image.Rectangle{Max: size}.Add(window.Sub(size).Div(2))
}
