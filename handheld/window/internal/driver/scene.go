package driver

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	"image/draw"

	"github.com/gopsp/gopsp/handheld"
)

// A Scene is a window's own copy of what it shows: a picture, and a casing around it.
// The zero value is black.
type Scene struct {
	// Stale is whether the window must be painted. The scene sets it when it changes, and
	// the driver when the window does.
	Stale bool

	casing, picture Layer
	screen          image.Rectangle // where the picture goes in the casing
	casingChanged   bool            // the scene becomes stale with the next picture, not before
}

// A Layer is one of a scene's images, for a driver to keep in a texture.
type Layer struct {
	Image *image.RGBA     // starts at (0, 0), with no gaps between rows
	Dirty image.Rectangle // the part that has changed since the layer was last painted
	Place image.Rectangle // in the window; if it is empty, there is nothing to paint
}

// Layers is how many layers a scene has.
const Layers = 2

// HasWholeScale reports whether each pixel of the image covers a whole number of the window's.
func (l Layer) HasWholeScale() bool {
	return l.Place.Dx()%l.Image.Rect.Dx() == 0 && l.Place.Dy()%l.Image.Rect.Dy() == 0
}

func (l Layer) size() image.Point {
	if l.Image == nil {
		return image.Point{}
	}
	return l.Image.Rect.Size()
}

// copy copies the part r of src into the layer, or all of src if its size is new.
func (l *Layer) copy(src *image.RGBA, r image.Rectangle) {
	if size := src.Rect.Size(); size != l.size() {
		*l, r = Layer{Image: image.NewRGBA(image.Rectangle{Max: size})}, src.Rect
	}
	to := r.Sub(src.Rect.Min)
	draw.Draw(l.Image, to, src, r.Min, draw.Src)
	l.Dirty = l.Dirty.Union(to)
}

// SetPicture copies the picture. The same pixels again do not make the scene stale.
func (s *Scene) SetPicture(picture *image.RGBA) error {
	if picture == nil || picture.Rect.Empty() {
		return errors.New("cannot show an empty picture")
	}
	s.Stale, s.casingChanged = s.Stale || s.casingChanged, false
	if !s.picture.shows(picture) {
		s.picture.copy(picture, picture.Rect)
		s.Stale = true
	}
	return nil
}

func (l Layer) shows(picture *image.RGBA) bool {
	if l.size() != picture.Rect.Size() {
		return false
	}
	stride := l.Image.Stride
	for y := range picture.Rect.Dy() {
		if !bytes.Equal(l.Image.Pix[y*stride:][:stride], picture.Pix[y*picture.Stride:][:stride]) {
			return false
		}
	}
	return true
}

// SetCasing copies what has changed of the casing.
func (s *Scene) SetCasing(c handheld.Casing) {
	if c.Picture == nil || c.Picture.Rect.Empty() {
		s.casingChanged = s.casingChanged || s.casing.Image != nil
		s.casing = Layer{}
		return
	}
	s.casing.copy(c.Picture, c.Changed.Intersect(c.Picture.Rect))
	s.casingChanged = s.casingChanged || !s.casing.Dirty.Empty() || c.Screen != s.screen
	s.screen = c.Screen
}

// MarkAllDirty makes the next painting start afresh, for a driver that has lost its textures.
func (s *Scene) MarkAllDirty() {
	s.casing.Dirty, s.picture.Dirty = image.Rectangle{Max: s.casing.size()}, image.Rectangle{Max: s.picture.size()}
	s.Stale = true
}

// Paint returns the layers, lowest first, for a window of the given size in the display's
// pixels. The driver must draw them at once, on black.
func (s *Scene) Paint(window image.Point) (layers [Layers]Layer) {
	s.Stale = false
	if s.picture.Image == nil {
		return layers
	}
	r := fit(s.outerSize(), window)
	if from := s.casing.size(); s.casing.Image != nil {
		layers[0] = s.casing.paintAt(r)
		scale := func(v image.Point) image.Point {
			return image.Pt((v.X*r.Dx()+from.X/2)/from.X, (v.Y*r.Dy()+from.Y/2)/from.Y)
		}
		// Scaling the size, not the far corner, keeps a whole multiple whole.
		r = image.Rectangle{Max: scale(s.screen.Size())}.Add(r.Min).Add(scale(s.screen.Min))
	}
	layers[1] = s.picture.paintAt(r)
	return layers
}

func (l *Layer) paintAt(place image.Rectangle) Layer {
	painted := Layer{l.Image, l.Dirty, place}
	if !place.Empty() {
		l.Dirty = image.Rectangle{}
	}
	return painted
}

// Point turns a place in a window of the given size into one for a [handheld.PointerEvent].
func (s *Scene) Point(window image.Point, x, y float64) (float64, float64) {
	size := s.outerSize()
	if size == (image.Point{}) {
		return x, y
	}
	r := fit(size, window)
	return (x - float64(r.Min.X)) * float64(size.X) / float64(r.Dx()),
		(y - float64(r.Min.Y)) * float64(size.Y) / float64(r.Dy())
}

// outerSize returns the size of the casing, or if there is none, of the picture.
func (s *Scene) outerSize() image.Point { return cmp.Or(s.casing.size(), s.picture.size()) }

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
