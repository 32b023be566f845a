package docs_test

import (
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

type hangar struct {
	engine.Base
	ship screen.Quad
}

func (h *hangar) Create(e *engine.Engine) error {
	texture, err := screen.LoadTexture(e.Res(), "res/ship.png")
	if err != nil {
		return err
	}
	h.ship = texture.Quad(104, 0, 52, 40).WithHotSpot(26, 20)
	return nil
}

func (h *hangar) Update(*engine.Engine) error { return nil }

func (h *hangar) Render(s *screen.Screen) {
	s.Clear(screen.RGB(16, 24, 72))
	s.FillRect(0, 200, screen.Width, 72, screen.RGB(48, 64, 112))
	s.Draw(h.ship, 60, 136)
	s.Draw(h.ship.FlippedX(), 150, 136)
	s.Draw(h.ship.Rotated(-0.5).Scaled(2, 2), 250, 136)
	s.Draw(h.ship.Tinted(screen.RGB(255, 96, 96)), 350, 136)
	s.Draw(h.ship.Flashed(screen.White, 0.8), 420, 136)
	font.Default().Draw(s, "Choose your ship", screen.Width/2, 228, font.Center)
}

func TestHangarPicture(t *testing.T) {
	p := gametest.Start(t, gameOf[hangar]("shooter"))
	p.Wait(1)
	p.Golden("hangar")
}

// A notice is a hangar with the guide's other examples on top.
type notice struct {
	hangar
	light *screen.Screen
}

func (n *notice) Create(e *engine.Engine) error {
	n.light = screen.NewOffscreen(screen.Width, screen.Height)
	return n.hangar.Create(e)
}

func (n *notice) Render(s *screen.Screen) {
	n.hangar.Render(s)
	ship, light := n.ship, n.light

	s.Push()
	s.Translate(100, 50)
	s.SetBlend(screen.Additive())
	s.Draw(ship, 0, 0) // at (100, 50), and glowing
	s.Pop()

	light.Clear(screen.RGB(40, 40, 70)) // how dark the shadows are
	light.SetBlend(screen.Additive())
	light.FillCircle(240, 136, 80, screen.RGB(255, 220, 160))

	s.Push()
	s.SetBlend(screen.Multiply())
	s.Draw(light.Quad(), 0, 0)
	s.Pop()

	title := font.Default().Scaled(2).Tinted(screen.RGB(255, 200, 0))
	title.Draw(s, "PAUSED", 240, 40, font.Center)

	box := geom.XYWH(140, 100, 200, 72)
	font.Default().DrawBox(s, "Press × to go on, or ○ to save and quit.", box, font.Center, font.Middle)
}

func TestLightLeavesTheCornersDark(t *testing.T) {
	p := gametest.Start(t, gameOf[notice]("shooter"))
	p.UntilText("PAUSED", 1)
	p.Expect("save and quit")
	if lit, dark := p.Image().RGBAAt(240, 204), p.Image().RGBAAt(10, 204); lit.B != 112*(160+70)/255 || dark.B != 112*70/255 {
		t.Errorf("the floor is %v in the light, and %v outside it", lit, dark)
	}
}
