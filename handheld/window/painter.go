//go:build cgo && !headless && !js

package window

// #include "painter.h"
import "C"

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// A painter draws one picture with the current OpenGL context. What it holds
// there is freed with the context.
type painter struct {
	gl     *C.Painter
	size   image.Point
	pixels []byte // the texture's, to tell when a picture is the same again
}

func newPainter() (*painter, error) {
	p := &painter{gl: new(C.Painter)}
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
	if limit := int(p.gl.maxSize); max(size.X, size.Y) > limit {
		return false, fmt.Errorf("cannot show a %dx%d picture: this display's limit is %d pixels a side", size.X, size.Y, limit)
	}
	stride := 4 * size.X
	if size != p.size {
		p.size, p.pixels, changed = size, make([]byte, stride*size.Y), true
		C.painterResize(p.gl, C.int(size.X), C.int(size.Y))
	}
	for y := range size.Y {
		kept, row := p.pixels[y*stride:][:stride], picture.Pix[y*picture.Stride:][:stride]
		if changed = changed || !bytes.Equal(kept, row); changed {
			copy(kept, row)
		}
	}
	if changed {
		C.painterUpload(p.gl, unsafe.Pointer(&p.pixels[0]))
	}
	return changed, nil
}

// paint fills a window of the given size, in the display's pixels.
func (p *painter) paint(window image.Point) {
	C.painterClear(p.gl)
	if p.pixels == nil {
		return
	}
	r := fit(p.size, window)
	// OpenGL counts rows from the bottom.
	C.painterDraw(p.gl, C.int(r.Min.X), C.int(window.Y-r.Max.Y), C.int(r.Dx()), C.int(r.Dy()))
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
