// Package backstage lets this module's packages reach the display list of a
// screen.Screen and the texels of a screen.Texture, which games cannot.
//
// Each of the two embeds a type of this package, and so gains an unexported method
// that only this package can call. Their public API stays as it is.
package backstage

import "github.com/gopsp/gopsp/internal/raster"

// A ScreenDoor is embedded in a screen.
type ScreenDoor struct{ open func() raster.Pen }

// NewScreenDoor returns the door of a screen that makes its pens with pen.
func NewScreenDoor(pen func() raster.Pen) ScreenDoor { return ScreenDoor{pen} }

func (d *ScreenDoor) pen() raster.Pen {
	if d.open == nil { // the zero screen, which has no pixels
		return raster.Pen{List: new(raster.List)}
	}
	return d.open()
}

// Pen returns a pen for s, a *screen.Screen, with its present clip, blend and filter
// and no texture.
func Pen(s interface{ pen() raster.Pen }) raster.Pen { return s.pen() }

// A TextureDoor is embedded in a texture.
type TextureDoor struct{ image *raster.Texture }

// NewTextureDoor returns the door of a texture that holds image.
func NewTextureDoor(image *raster.Texture) TextureDoor { return TextureDoor{image} }

func (d *TextureDoor) texels() *raster.Texture {
	if d.image == nil { // the zero texture, which has no texels
		return new(raster.Texture)
	}
	return d.image
}

// Texels returns the picture of t, a *screen.Texture that is not nil.
func Texels(t interface{ texels() *raster.Texture }) *raster.Texture { return t.texels() }
