//go:build js

package browser

import (
	"fmt"
	"image"
	"syscall/js"
)

// A layer is an opaque canvas.
type layer struct {
	element         js.Value
	canvas, context js.Value // the canvas is the element, or an OffscreenCanvas that it shows
	size            image.Point
	data, bytes     js.Value // an ImageData of that size, once needed, and its pixels
}

// resize reports whether the size is new, in which case the layer is now black.
func (l *layer) resize(size image.Point) bool {
	if size == l.size {
		return false
	}
	l.canvas.Set("width", size.X)
	l.canvas.Set("height", size.Y)
	l.size, l.data, l.bytes = size, js.Undefined(), js.Undefined()
	return true
}

// load copies part of a picture that has the layer's size.
func (l *layer) load(picture *image.RGBA, part image.Rectangle) {
	part = part.Intersect(picture.Rect).Sub(picture.Rect.Min)
	if part.Empty() {
		return
	}
	if l.data.IsUndefined() {
		l.data = l.context.Call("createImageData", l.size.X, l.size.Y)
		l.bytes = l.data.Get("data")
	}
	row, rows := 4*l.size.X, 1
	if picture.Stride == row {
		rows = part.Dy()
	}
	for y := part.Min.Y; y < part.Max.Y; y += rows {
		to := l.bytes
		if y > 0 {
			to = to.Call("subarray", y*row)
		}
		js.CopyBytesToJS(to, picture.Pix[y*picture.Stride:][:rows*row])
	}
	l.context.Call("putImageData", l.data, 0, 0, part.Min.X, part.Min.Y, part.Dx(), part.Dy())
}

// show has the browser stretch a layer that is in the document over a place in the window. The
// place is in the monitor's pixels, of which ratio make one of CSS.
func (l *layer) show(place image.Rectangle, ratio float64, smooth bool) {
	rendering := "pixelated"
	if smooth {
		rendering = "auto"
	}
	css := func(pixels int) float64 { return float64(pixels) / ratio }
	l.element.Get("style").Set("cssText", fmt.Sprintf(
		"position: fixed; left: %fpx; top: %fpx; width: %fpx; height: %fpx; image-rendering: %s; pointer-events: none; user-select: none",
		css(place.Min.X), css(place.Min.Y), css(place.Dx()), css(place.Dy()), rendering))
}

func (l *layer) hide() { l.element.Get("style").Set("cssText", "display: none") }

// draw stretches the whole of another layer over a place in this one.
func (l *layer) draw(from *layer, place image.Rectangle, smooth bool) {
	l.context.Set("imageSmoothingEnabled", smooth)
	l.context.Call("drawImage", from.canvas, place.Min.X, place.Min.Y, place.Dx(), place.Dy())
}
