//go:build js

package browser

import (
	"fmt"
	"image"
	"math"
	"syscall/js"

	"github.com/gopsp/gopsp/handheld"
)

// A display is a backdrop with the picture over it. Each is a canvas of its own, so a frame
// changes only the picture's small canvas, which the browser scales outside the page's thread.
type display struct {
	window js.Value
	ratio  float64 // the monitor's pixels to one of CSS

	// The backdrop fills the window, shows the casing and takes the pointers. It has one pixel
	// for each of the monitor's, so that the browser never scales it.
	backdrop, casing layer

	picture, enlarged layer
	enlarging         bool // enlarged is shown in place of picture

	encased bool
	screen  image.Rectangle // the picture's place in the casing
	stale   bool            // the backdrop and the picture need arranging
}

const fillWindow = "position: fixed; left: 0; top: 0; width: 100%; height: 100%; user-select: none; -webkit-user-select: none;"

func newDisplay(window, document js.Value) *display {
	d := &display{window: window}
	for _, l := range []*layer{&d.backdrop, &d.casing, &d.picture, &d.enlarged} {
		l.element = document.Call("createElement", "canvas")
		l.canvas = l.element
		// With no GPU, Chromium copies every ordinary canvas on show in every frame, changed or not.
		if l == &d.backdrop && l.element.Get("transferControlToOffscreen").Truthy() {
			l.canvas = l.element.Call("transferControlToOffscreen")
		}
		l.context = l.canvas.Call("getContext", "2d", map[string]any{"alpha": false})
	}
	d.backdrop.setStyle(fillWindow + `image-rendering: pixelated; touch-action: none;
		-webkit-touch-callout: none; -webkit-tap-highlight-color: transparent`)
	d.backdrop.element.Call("setAttribute", "aria-busy", true)
	document.Get("body").Call("append", d.backdrop.element, d.picture.element, d.enlarged.element)
	d.measure()
	return d
}

// measure fits the canvas to the window.
func (d *display) measure() {
	before := d.ratio
	d.ratio = d.window.Get("devicePixelRatio").Float()
	box := d.backdrop.element.Call("getBoundingClientRect")
	pixels := func(side string) int { return max(1, int(math.Round(box.Get(side).Float()*d.ratio))) }
	if d.backdrop.resize(image.Pt(pixels("width"), pixels("height"))) || d.ratio != before {
		d.arrange() // at once, since resizing has wiped it
	}
}

func (d *display) refresh() {
	// Moving to another monitor changes the ratio with no event.
	if d.window.Get("devicePixelRatio").Float() != d.ratio {
		d.measure()
	}
	if d.stale {
		d.arrange()
	}
}

func (d *display) setCasing(c handheld.Casing) {
	encased := c.Picture != nil && !c.Picture.Rect.Empty()
	if encased {
		if d.casing.resize(c.Picture.Rect.Size()) || !d.encased {
			c.Changed, d.stale = c.Picture.Rect, true
		}
		d.casing.load(c.Picture, c.Changed)
	}
	d.stale = d.stale || encased != d.encased || c.Screen != d.screen
	d.encased, d.screen = encased, c.Screen
	if !d.stale && !c.Changed.Empty() {
		d.paintBackdrop()
	}
}

func (d *display) present(picture *image.RGBA) {
	if d.picture.resize(picture.Rect.Size()) {
		d.stale = true
		d.backdrop.element.Call("setAttribute", "aria-busy", false)
	}
	d.picture.load(picture, picture.Rect)
	if d.stale {
		d.arrange()
	} else {
		d.enlarge()
	}
}

// outer returns the size of the casing, or else of the picture, and its place on
// the canvas.
func (d *display) outer() (size image.Point, place image.Rectangle) {
	if size = d.picture.size; d.encased {
		size = d.casing.size
	}
	if size.X == 0 || size.Y == 0 {
		return size, image.Rectangle{}
	}
	room := d.backdrop.size
	fit := image.Pt(min(room.X, size.X*room.Y/size.Y), min(room.Y, size.Y*room.X/size.X))
	return size, image.Rectangle{Max: fit}.Add(room.Sub(fit).Div(2))
}

// locate converts a place in the window to the coordinates of a pointer event.
func (d *display) locate(cssX, cssY float64) (x, y float64) {
	size, place := d.outer()
	if place.Empty() {
		return -1, -1
	}
	along := func(css float64, start, length, size int) float64 {
		return (float64(css*d.ratio) - float64(start)) * float64(size) / float64(length)
	}
	return along(cssX, place.Min.X, place.Dx(), size.X), along(cssY, place.Min.Y, place.Dy(), size.Y)
}

func (d *display) paintBackdrop() {
	size, place := d.outer()
	if !d.encased || place.Size() != d.backdrop.size {
		d.backdrop.context.Call("fillRect", 0, 0, d.backdrop.size.X, d.backdrop.size.Y)
	}
	if d.encased {
		d.backdrop.draw(&d.casing, place, place.Size() != size)
	}
}

// arrange paints the backdrop, and puts the picture in its place.
func (d *display) arrange() {
	d.paintBackdrop()
	size, place := d.outer()
	if d.encased {
		onCanvas := func(p image.Point) image.Point {
			return place.Min.Add(image.Pt(p.X*place.Dx()/size.X, p.Y*place.Dy()/size.Y))
		}
		place = image.Rectangle{Min: onCanvas(d.screen.Min), Max: onCanvas(d.screen.Max)}
	}
	d.stale = false
	d.placePicture(place)
	d.enlarge()
}

// placePicture keeps pixels sharp and even at any scale: they are enlarged by a whole
// number, and only what is left of the scale is smoothed.
func (d *display) placePicture(place image.Rectangle) {
	d.picture.setStyle("display: none")
	d.enlarged.setStyle("display: none")
	d.enlarging = false
	size := d.picture.size
	if place.Empty() || size.X == 0 || size.Y == 0 {
		return
	}
	whole := (place.Dx() + size.X - 1) / size.X
	if exact := size.Mul(whole) == place.Size(); exact || whole == 1 {
		d.show(&d.picture, place, !exact)
		return
	}
	d.enlarging = true
	d.enlarged.resize(size.Mul(whole))
	d.show(&d.enlarged, place, true)
}

// show has the browser stretch a layer over a place on the backdrop. The layer gets the
// backdrop's own box and a transform, since the browser might round a box of that place's size to
// whole CSS pixels.
func (d *display) show(l *layer, place image.Rectangle, smooth bool) {
	rendering := "pixelated"
	if smooth {
		rendering = "auto"
	}
	left, top := float64(place.Min.X)/d.ratio, float64(place.Min.Y)/d.ratio
	scaleX, scaleY := float64(place.Dx())/float64(d.backdrop.size.X), float64(place.Dy())/float64(d.backdrop.size.Y)
	l.setStyle(fillWindow + fmt.Sprintf(`pointer-events: none; image-rendering: %s;
		transform-origin: 0 0; transform: translate(%gpx, %gpx) scale(%g, %g)`, rendering, left, top, scaleX, scaleY))
}

// enlarge brings the enlarged picture up to date, if that is the one on show.
func (d *display) enlarge() {
	if d.enlarging {
		d.enlarged.draw(&d.picture, image.Rectangle{Max: d.enlarged.size}, false)
	}
}
