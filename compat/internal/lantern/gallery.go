package lantern

import (
	"fmt"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/scene3d"
	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/engine/tween"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// The gallery shows what the rest of the game has no use for.
type gallery struct{ stage scene3d.Scene }

func (*gallery) Update(a *app, e *engine.Engine) {
	if e.Input().Clicked(buttons.Circle) {
		a.scenes.Pop()
	}
}

func (g *gallery) Draw(a *app, s *screen.Screen) {
	s.Clear(night)
	drawEases(s)
	drawFonts(s, a.fonts)
	drawMapParts(s, a.level)

	s.DrawNineSlice(a.panel, 4, geom.XYWH(8, 206, 150, 60))
	s.Draw(a.art.Recolored(invert).Quad(0, 0, 64, 32), 16, 220)
	toadstool := a.toadstool.Scaled(2, 2).Rotated(0.5)
	drawBox(s, toadstool.Bounds().Translate(geom.V(120, 236)))
	s.Draw(toadstool, 120, 236)

	s.Label(a.chime.Name(), 0, 0, 8, 8)

	g.stage.Begin(s, scene3d.Camera{Eye: scene3d.V(0, 0, 12)})
	g.stage.Translate(0, -3, 0)
	g.stage.Draw(a.gem, nil)
	for i, m := range a.gem.Materials {
		text := fmt.Sprintf("%s %d-%d %08X %t %t", m.Name, m.First, m.End, uint32(m.Color), m.Texture != nil, m.Err != nil)
		font.Default().Draw(s, text, 290, float64(216+14*i), font.Left)
	}
}

func drawEases(s *screen.Screen) {
	for i, ease := range []tween.Ease{
		tween.Linear, tween.InSine, tween.OutSine, tween.InOutSine, tween.InQuad, tween.OutQuad, tween.InOutQuad,
		tween.InCubic, tween.OutCubic, tween.InOutCubic, tween.InBack, tween.OutBack, tween.InOutBack,
		tween.InElastic, tween.OutElastic, tween.InOutElastic, tween.InBounce, tween.OutBounce, tween.InOutBounce,
	} {
		left, bottom := float64(6+i%10*47), float64(46+i/10*56)
		for x := range 41 {
			s.FillRect(left+float64(x), geom.Lerp(bottom, bottom-40, ease.At(float64(x)/40)), 1, 1, screen.White)
		}
	}
}

func drawFonts(s *screen.Screen, fonts [3]font.Font) {
	fonts[1] = fonts[1].Crisp().WithFallback(font.Default())
	for i, f := range fonts {
		y := float64(126 + 24*i)
		top, bottom := f.CapitalInk()
		drawBox(s, geom.XYWH(8, y+top, 4, bottom-top))
		f.Draw(s, "0123456789 H×", 16, y, font.Left)
	}
}

func drawMapParts(s *screen.Screen, level *tilemap.Map) {
	s.Push()
	defer s.Pop()
	s.Translate(300, 70)
	walls, things := level.Layer("walls"), level.Layer("things")
	walls.DrawInPlace(s, geom.XYWH(0, 48, 112, 32))
	toadstool, ghost := level.Object("toadstool"), level.Object("ghost")
	things.DrawObject(s, toadstool)
	for _, shape := range toadstool.Tile.Shapes {
		drawBox(s, shape.Bounds().Translate(geom.V(80, 96)))
	}
	text := fmt.Sprint(walls.SolidShapes, toadstool.Transparency, ghost.Shape == tilemap.Capsule)
	font.Default().Draw(s, text, 0, 122, font.Left)
}

func drawBox(s *screen.Screen, r geom.Rect) {
	s.FillRect(r.Min.X, r.Min.Y, r.Size().X, r.Size().Y, screen.RGB(40, 140, 90))
}
