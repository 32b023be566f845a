package docs_test

// This file holds the manual's code that no package's example or sample has.

import (
	"os"
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

var game = engine.Game{Name: "Ship", Res: os.DirFS("testdata"), New: func() engine.App { return new(flight) }}

type flight struct {
	engine.Base
	ship     screen.Quad
	angle, x float64
}

func (f *flight) Create(e *engine.Engine) error {
	sheet, err := screen.LoadTexture(e.Res(), "ships.png")
	if err != nil {
		return err
	}
	f.ship = sheet.Quad(0, 0, 32, 16).WithHotSpot(16, 8)
	return nil
}

func (f *flight) Render(s *screen.Screen) {
	s.Clear(screen.Black)
	s.Draw(f.ship.Rotated(f.angle).Tinted(screen.RGB(255, 200, 200)), f.x, 136)
}

func (f *flight) Update(e *engine.Engine) error {
	dx, dy := e.Input().Direction()
	f.x += dx
	f.angle += dy
	return nil
}

func saveScores(e *engine.Engine, scores []byte) error {
	stick := e.MemStick()
	if err := stick.MkdirAll("ms0:/PSP/GAME/STARS"); err != nil {
		return err
	}
	return stick.WriteFile("ms0:/PSP/GAME/STARS/scores.txt", scores)
}

func TestScoresReachTheStick(t *testing.T) {
	p := gametest.Start(t, game)
	if err := saveScores(p.Engine(), []byte("12")); err != nil {
		t.Fatal(err)
	}
	if got, err := p.MemStick().ReadFile("ms0:/PSP/GAME/STARS/scores.txt"); string(got) != "12" {
		t.Errorf("read %q, %v; want 12", got, err)
	}
}

func TestSurvivesAnyInput(t *testing.T) {
	gametest.Monkey(t, game, gametest.Search{})
}

func FuzzGame(f *testing.F) { gametest.Fuzz(f, game, gametest.Search{Frames: 40}) }

func TestIsRepeatable(t *testing.T) {
	gametest.Deterministic(t, game, "seed 3; tap start; hold right 600")
}
