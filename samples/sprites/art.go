//go:build ignore

// Art draws res/sheet.png. Run it with go generate.
package main

import (
	"log"
	"math"

	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/picture"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func main() {
	s := screen.NewOffscreen(288, 96)
	for i := range 6 {
		flower(s, float64(48*i+24), i)
	}
	disc := func(x, y, w, h float64, c screen.Color) {
		s.Push()
		s.Translate(x, y)
		s.Scale(w, h)
		s.FillCircle(0, 0, 1, c)
		s.Pop()
	}
	const dark = 0xFF3A2A30
	s.FillPolygon([]geom.Vec{{X: 1, Y: 81}, {X: 8, Y: 77}, {X: 8, Y: 85}}, dark)
	disc(22, 81, 17, 12, dark)
	disc(22, 81, 16, 11, 0xFFFFCC33)
	s.FillRect(12, 72, 4, 18, dark)
	s.FillRect(20, 70, 4, 22, dark)
	disc(32, 78, 2, 2.5, dark)
	disc(31, 84, 2.5, 1.5, 0xFFFF8866)
	disc(56, 80, 7, 12, 0xFF7FA8D0)
	disc(56, 80, 6, 11, 0xFFF0FAFF)
	disc(100, 84, 16, 10, screen.White)
	disc(118, 80, 16, 14, screen.White)
	disc(136, 85, 16, 9, screen.White)
	if err := picture.Save("res/sheet.png", s.Image()); err != nil {
		log.Fatal(err)
	}
}

// flower draws one of six stages of growth in a cell of 48 by 64.
func flower(s *screen.Screen, x float64, stage int) {
	n := float64(stage)
	y := float64(44 - 5*stage)
	s.FillRect(x-1, y, 3, 64-y, 0xFF2E7D46)
	for _, side := range []float64{-1, 1} {
		s.FillPolygon([]geom.Vec{
			{X: x, Y: 60}, {X: x + float64(side*(3+n)), Y: 53 - n},
			{X: x + float64(side*(8+n+n)), Y: 52 - n}, {X: x + float64(side*(6+n)), Y: 58},
		}, 0xFF3FA65A)
	}
	for _, layer := range []struct {
		grow  float64
		color screen.Color
	}{{1, 0xFFC83C6E}, {0, 0xFFFF8FB4}} {
		for petal := range 6 {
			p := geom.Polar(float64(2*stage), float64(petal)*math.Pi/3)
			s.FillCircle(x+p.X, y+p.Y, 3+float64(n*0.6)+layer.grow, layer.color)
		}
	}
	s.FillCircle(x, y, n*1.1, 0xFFFFE070)
}
