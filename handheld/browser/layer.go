//go:build js

package browser

import (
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

func (l *layer) setStyle(css string) { l.element.Get("style").Set("cssText", css) }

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
	// Whole rows are copied, and all in one call if the picture has no gaps between them.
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

// draw stretches the whole of another layer over a place in this one.
func (l *layer) draw(from *layer, place image.Rectangle, smooth bool) {
	l.context.Set("imageSmoothingEnabled", smooth)
	l.context.Call("drawImage", from.canvas, place.Min.X, place.Min.Y, place.Dx(), place.Dy())
}
