//go:build !headless && !js && (ebitengine || (!cgo && (windows || darwin)))

package ebitendriver

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/gopsp/gopsp/handheld/window/internal/driver"
)

const (
	// pictureWait is how long a painting waits for a picture. It is more than a frame, so that
	// Ebitengine keeps step with the program and shows each picture once. It is less than a finger
	// takes to tap twice, since Ebitengine remembers one press of each key between Updates.
	pictureWait = 25 * time.Millisecond

	// repaintEvery is how often a still picture is painted again. Ebitengine does not tell when the
	// window has been uncovered.
	repaintEvery = 250 * time.Millisecond
)

// A painter draws a window's scene.
type painter struct {
	textures [driver.Layers]*ebiten.Image
	rows     [driver.Layers][]byte // the dirty ones, copied so that no lock is held while drawing

	screen *ebiten.Image // of the latest painting; Ebitengine makes another for each size
	when   time.Time
}

// paint waits for the program's next picture, and draws it if it is new.
func (p *painter) paint(screen *ebiten.Image, w *window) {
	select {
	case <-w.presented:
	case <-time.After(pictureWait):
	}
	layers, stale := p.take(screen, w)
	if !stale {
		return
	}
	p.screen, p.when = screen, time.Now()
	screen.Fill(image.Black)
	for i, layer := range layers {
		if !layer.Place.Empty() {
			p.upload(i, layer)
			draw(screen, p.textures[i], layer)
		}
	}
}

// take returns the scene's layers if they must be painted. Their pixels are in p.rows.
func (p *painter) take(screen *ebiten.Image, w *window) (layers [driver.Layers]driver.Layer, stale bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.scene.Stale && screen == p.screen && time.Since(p.when) < repaintEvery {
		return layers, false
	}
	layers = w.scene.Paint(screen.Bounds().Size())
	for i, l := range layers {
		if !l.Dirty.Empty() {
			p.rows[i] = append(p.rows[i][:0], l.Image.Pix[l.Dirty.Min.Y*l.Image.Stride:l.Dirty.Max.Y*l.Image.Stride]...)
		}
	}
	return layers, true
}

// upload brings a layer's texture up to date.
func (p *painter) upload(i int, layer driver.Layer) {
	whole := layer.Image.Rect
	if old := p.textures[i]; old == nil || old.Bounds() != whole {
		if old != nil {
			old.Deallocate()
		}
		p.textures[i] = ebiten.NewImageWithOptions(whole, &ebiten.NewImageOptions{Unmanaged: true})
	}
	if r := layer.Dirty; !r.Empty() {
		p.textures[i].SubImage(image.Rect(0, r.Min.Y, whole.Max.X, r.Max.Y)).(*ebiten.Image).WritePixels(p.rows[i])
	}
}

func draw(screen, texture *ebiten.Image, layer driver.Layer) {
	from, to := layer.Image.Rect, layer.Place
	o := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy, DisableMipmaps: true}
	if !layer.HasWholeScale() {
		o.Filter = ebiten.FilterPixelated
	}
	o.GeoM.Scale(float64(to.Dx())/float64(from.Dx()), float64(to.Dy())/float64(from.Dy()))
	o.GeoM.Translate(float64(to.Min.X), float64(to.Min.Y))
	screen.DrawImage(texture, &o)
}
