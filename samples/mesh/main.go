// Mesh waves a flag by moving and shading the nodes of a distortion mesh. Up and
// Down change the wind, and Circle shows the nodes.
package main

import (
	"math"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/mesh"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/launcher"
	screen "github.com/gopsp/gopsp/screen480x272"
)

const (
	width, height = 280, 160 // of the flag
	left, top     = 104, 38
	columns, rows = 29, 9
)

type flag struct {
	engine.Base
	cloth     *mesh.Mesh
	phase     float64
	wind      float64 // from 0 to 1
	showNodes bool
}

// newFlag paints a sun on the sea.
func newFlag() engine.App {
	s := screen.NewOffscreen(width, height)
	s.FillGradient(0, 0, width, height, 0xFFE03C50, 0xFFE03C50, 0xFFFFB450, 0xFFFFB450)
	s.FillCircle(width/2, 92, 56, 0xFFFFF0C0)
	s.FillRect(0, 100, width, height, 0xFF1C3C82)
	for i := range 4 {
		w := float64(110 - 26*i)
		s.FillRoundRect(float64((width-w)/2), float64(107+12*i), w, 5, 2, 0xFFFFF0C0)
	}
	s.FillRect(0, 0, 8, height, screen.White)
	return &flag{cloth: mesh.New(screen.NewTexture(s).Quad(0, 0, width, height), columns, rows), wind: 0.7}
}

func (f *flag) Update(e *engine.Engine) error {
	in := e.Input()
	if in.Held(buttons.Up) {
		f.wind = min(f.wind+e.Delta(), 1)
	}
	if in.Held(buttons.Down) {
		f.wind = max(f.wind-e.Delta(), 0)
	}
	if in.Clicked(buttons.Circle) {
		f.showNodes = !f.showNodes
	}
	f.phase += float64(8 * f.wind * e.Delta())
	for row := range rows {
		for column := range columns {
			sway := f.wind * math.Sqrt(float64(column)/(columns-1)) // none at the pole
			sin, cos := geom.Sincos(float64(2*column+row)/5 - f.phase)
			f.cloth.SetOffset(column, row, geom.V(float64(5*cos), float64(20*sin)).Scale(sway))
			light := uint8(205 - float64(50*cos*sway))
			f.cloth.SetColor(column, row, screen.RGB(light, light, light))
		}
	}
	return nil
}

func (f *flag) Render(s *screen.Screen) {
	s.FillGradient(0, 0, screen.Width, screen.Height, 0xFF3C82D2, 0xFF3C82D2, 0xFFC8E6FA, 0xFFC8E6FA)
	s.FillGradient(left-7, top-8, 7, screen.Height, screen.White, 0xFF606878, 0xFF606878, screen.White)
	s.FillCircle(left-3.5, top-12, 7, 0xFFFFC850)
	s.SetFilter(screen.Linear)
	f.cloth.Draw(s, left, top)
	if f.showNodes {
		for i := range columns * rows {
			p := f.cloth.Position(i%columns, i/columns)
			s.FillCircle(left+p.X, top+p.Y, 1.5, screen.Black)
		}
	}
	s.SetFilter(screen.Nearest)
	font.Default().Tinted(0xFF1C3C82).Draw(s, "Up, Down: wind    Circle: nodes", 470, 248, font.Right)
}

var game = engine.Game{Name: "Mesh", New: newFlag}

func main() { launcher.Main(game) }
