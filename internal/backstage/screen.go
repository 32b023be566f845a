package backstage

import (
	"github.com/gopsp/gopsp/internal/raster"
	"github.com/gopsp/gopsp/internal/seen"
)

// A ScreenDoor is embedded in a screen.
type ScreenDoor struct {
	open      func() raster.Pen
	openTexts func() *seen.Pen
	texts     *seen.Sheet
}

// NewScreenDoor returns the door of a screen that has these texts, and makes its pens with
// these functions.
func NewScreenDoor(texts *seen.Sheet, pen func() raster.Pen, textPen func() *seen.Pen) ScreenDoor {
	return ScreenDoor{pen, textPen, texts}
}

func (d *ScreenDoor) pen() raster.Pen {
	if d.open == nil { // the zero screen, which has no pixels
		return raster.Pen{List: new(raster.List)}
	}
	return d.open()
}

// Pen returns a pen for s, a *screen.Screen, with its present clip, blend and filter
// and no texture.
func Pen(s interface{ pen() raster.Pen }) raster.Pen { return s.pen() }

func (d *ScreenDoor) sheet() *seen.Sheet {
	if d.texts == nil { // the zero screen
		return new(seen.Sheet)
	}
	return d.texts
}

// Texts returns what has been noted on s, a *screen.Screen or an *engine.Engine.
func Texts(s interface{ sheet() *seen.Sheet }) *seen.Sheet { return s.sheet() }

func (d *ScreenDoor) textPen() *seen.Pen {
	if d.openTexts == nil {
		return &seen.Pen{Sheet: d.sheet()}
	}
	return d.openTexts()
}

// TextPen returns a pen for the texts of s, a *screen.Screen, with its present transform and clip.
// It is good until something is drawn on s.
func TextPen(s interface{ textPen() *seen.Pen }) *seen.Pen { return s.textPen() }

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
