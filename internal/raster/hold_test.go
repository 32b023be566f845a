package raster_test

import (
	"runtime"
	"slices"
	"testing"
	"weak"

	"github.com/gopsp/gopsp/internal/raster"
	"github.com/gopsp/gopsp/internal/snapshot"
)

// newTexture returns a translucent texture of one colour, which takes 8 bytes a texel.
func newTexture(side int, color raster.Pixel) *raster.Texture {
	m := raster.NewImage(side, side)
	for i := range m.Pix {
		m.Pix[i] = 0x80000000 | color
	}
	t := raster.NewTexture(m)
	return &t
}

// texturedDraws are all the ways to note a command that has a texture.
func texturedDraws() map[string]func(*raster.List, *raster.Texture) {
	box := raster.Box{X1: 8, Y1: 8}
	corners := []raster.Vertex{{}, {X: 8 * raster.SubPixels}, {Y: 8 * raster.SubPixels}}
	command := func(k raster.Kind, t *raster.Texture) *raster.Command {
		return &raster.Command{Kind: k, Texture: t, Box: box, Source: box, Color: raster.White}
	}
	white := raster.Axis{Start: 255 << raster.FracBits}
	return map[string]func(*raster.List, *raster.Texture){
		"blit": func(l *raster.List, t *raster.Texture) { l.AddBlit(t, box, 0, 0, raster.White) },
		"wide blit": func(l *raster.List, t *raster.Texture) {
			l.AddBlit(t, raster.Box{X1: int16(l.Target.Width), Y1: 8}, 0, 0, raster.White)
		},
		"stretch": func(l *raster.List, t *raster.Texture) { l.AddStretch(command(raster.Stretch, t), &raster.Mapping{}) },
		"turned": func(l *raster.List, t *raster.Texture) {
			l.AddShape(command(raster.Convex, t), corners, &raster.Mapping{})
		},
		"shaded": func(l *raster.List, t *raster.Texture) {
			l.AddShaded(command(raster.Shaded, t), corners, &raster.Mapping{}, &raster.Shading{white, white, white, white})
		},
		"face": func(l *raster.List, t *raster.Texture) {
			pen := raster.Pen{List: l, Texture: t, Clip: box}
			pen.AddFace(corners, slices.Repeat([]raster.Corner{{Depth: 1, Color: raster.White}}, 3))
		},
	}
}

func TestPendingDrawsKeepFewShortLivedTexturesAlive(t *testing.T) {
	const side = 32
	for name, draw := range texturedDraws() {
		// Eight times the target is four textures of its size, and none of four times that.
		for textureSide, most := range map[int]int{side: 4, 4 * side: 0} {
			l, eager := &raster.List{Target: raster.NewImage(side, side)}, &raster.List{Target: raster.NewImage(side, side)}
			var made []weak.Pointer[raster.Texture]
			for i := range 43 {
				texture := newTexture(textureSide, raster.Pixel(5*i))
				made = append(made, weak.Make(texture))
				draw(l, texture)
				draw(eager, texture)
				eager.Flush()
			}
			runtime.GC()
			alive := slices.DeleteFunc(made, func(p weak.Pointer[raster.Texture]) bool { return p.Value() == nil })
			if len(alive) > most {
				t.Errorf("%s: %d textures of side %d are alive, want at most %d", name, len(alive), textureSide, most)
			}
			if l.Flush(); !slices.Equal(l.Target.Pix, eager.Target.Pix) || l.Target.Pix[0] == 0 {
				t.Errorf("%s: the first pixel is %08X, and %08X if each is drawn at once", name, l.Target.Pix[0], eager.Target.Pix[0])
			}
		}
	}
}

func TestLargeTexturesThatTheGameKeepsDoNotForceDrawing(t *testing.T) {
	art := []*raster.Texture{newTexture(128, 1), newTexture(128, 2), newTexture(128, 3)}
	for name, draw := range texturedDraws() {
		l := &raster.List{Target: raster.NewImage(16, 16)}
		for frame := range 100 {
			l.ResetDepth()
			l.Add(&raster.Command{Kind: raster.Clear, Box: l.Target.Bounds()})
			for _, texture := range slices.Concat(art, art) {
				draw(l, texture)
			}
			draw(l, newTexture(16, 4)) // and a small one that is not kept
			if frame > 0 && l.Pending() < 2*len(art)+2 {
				t.Fatalf("%s: frame %d was drawn but for %d commands", name, frame, l.Pending())
			}
		}
	}
}

func TestRestoredListStillCountsWhatItHolds(t *testing.T) {
	const side = 32
	l, blit := &raster.List{Target: raster.NewImage(side, side)}, texturedDraws()["blit"]
	for range 40 {
		blit(l, newTexture(side, 1))
		s, err := snapshot.Take(l, snapshot.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if size, most := s.SizeBeside(nil), 12*4*side*side; size > most {
			t.Fatalf("a snapshot keeps %d bytes alive, want at most %d", size, most)
		}
		l.Flush()
		s.Restore()
	}
}
