//go:build !headless && linux && sdl2

package sdldriver

import (
	"fmt"
	"image"

	"github.com/gopsp/gopsp/handheld/window/internal/driver"
)

const waitForDisplay = 4 // SDL_RENDERER_PRESENTVSYNC

// A painter draws a scene with one of SDL's renderers.
//
// At a fractional scale, nearest sampling makes some pixels wider than others, and linear
// sampling blurs them all. So a layer is first enlarged to the next whole multiple, and that
// is shrunk smoothly.
type painter struct {
	sdl              *library
	renderer         uintptr
	layers, enlarged [driver.Layers]texture
}

type texture struct {
	handle uintptr
	size   image.Point
}

// A textureKind is how a texture is filled and sampled.
type textureKind struct {
	access   int32
	sampling string
}

var (
	uploaded = textureKind{1, "nearest"}
	drawnOn  = textureKind{2, "linear"}
)

func (p *painter) open(sdl *library, window uintptr) error {
	p.sdl = sdl
	if p.renderer = sdl.CreateRenderer(window, -1, waitForDisplay); p.renderer == 0 {
		p.renderer = sdl.CreateRenderer(window, -1, 0) // the software renderer of an old SDL cannot wait
	}
	if p.renderer == 0 {
		return sdl.failure("SDL2 cannot draw on this display")
	}
	sdl.SetRenderDrawColor(p.renderer, 0, 0, 0, 255)
	return nil
}

// paint fills a window of the given size, in the display's pixels.
func (p *painter) paint(scene *driver.Scene, window image.Point) error {
	layers := scene.Paint(window)
	var sources [driver.Layers]uintptr
	for i, layer := range layers {
		if layer.Place.Empty() {
			continue
		}
		if err := p.upload(&p.layers[i], layer); err != nil {
			return err
		}
		sources[i] = p.enlarge(&p.enlarged[i], p.layers[i].handle, layer)
	}
	// The window comes last and in one go, which a handheld's tiled GPU does much faster.
	p.sdl.RenderClear(p.renderer)
	for i, source := range sources {
		if source != 0 {
			p.sdl.RenderCopy(p.renderer, source, nil, rectOf(layers[i].Place))
		}
	}
	p.sdl.RenderPresent(p.renderer)
	return nil
}

// upload brings a layer's texture up to date.
func (p *painter) upload(t *texture, layer driver.Layer) error {
	img := layer.Image
	if size := img.Rect.Size(); !p.resize(t, size, uploaded) {
		return p.sdl.failure(fmt.Sprintf("cannot show a %dx%d picture", size.X, size.Y))
	}
	if r := layer.Dirty; !r.Empty() {
		p.sdl.UpdateTexture(t.handle, rectOf(r), &img.Pix[img.PixOffset(r.Min.X, r.Min.Y)], int32(img.Stride))
	}
	return nil
}

// enlarge returns the texture to draw a layer from. At a whole scale that is source. Otherwise
// it is t, filled with source enlarged to the next whole multiple.
func (p *painter) enlarge(t *texture, source uintptr, layer driver.Layer) uintptr {
	size := layer.Image.Rect.Size()
	times := (layer.Place.Dx() + size.X - 1) / size.X
	if layer.HasWholeScale() || !p.resize(t, size.Mul(times), drawnOn) {
		return source
	}
	p.sdl.SetRenderTarget(p.renderer, t.handle)
	p.sdl.RenderCopy(p.renderer, source, nil, nil)
	p.sdl.SetRenderTarget(p.renderer, 0)
	return t.handle
}

// resize makes t a texture of the given size, unless it is one, and reports whether that worked.
func (p *painter) resize(t *texture, size image.Point, kind textureKind) bool {
	if t.size != size {
		p.drop(t)
		p.sdl.SetHint("SDL_RENDER_SCALE_QUALITY", kind.sampling)
		*t = texture{p.sdl.CreateTexture(p.renderer, opaqueRGBA, kind.access, int32(size.X), int32(size.Y)), size}
	}
	return t.handle != 0
}

func (p *painter) drop(t *texture) {
	if t.handle != 0 {
		p.sdl.DestroyTexture(t.handle)
	}
	*t = texture{}
}

func (p *painter) dropTextures() {
	for i := range driver.Layers {
		p.drop(&p.layers[i])
		p.drop(&p.enlarged[i])
	}
}
