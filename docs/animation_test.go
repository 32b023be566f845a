package docs_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/collide"
	"github.com/gopsp/gopsp/engine/particle"
	"github.com/gopsp/gopsp/engine/spline"
	"github.com/gopsp/gopsp/engine/sprite"
	"github.com/gopsp/gopsp/engine/tween"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

type walker struct {
	engine.Base
	walk sprite.Sprite
	x    float64
	left bool
}

func (w *walker) Create(e *engine.Engine) error {
	sheet, err := sprite.LoadSheet(e.Res(), "res/hero.json")
	if err != nil {
		return err
	}
	if w.walk, err = sheet.Sprite("walk-side"); err != nil {
		return err
	}
	w.walk.Start()
	return nil
}

func (w *walker) Update(e *engine.Engine) error {
	if dx, _ := e.Input().Direction(); dx != 0 {
		w.x, w.left = w.x+dx, dx < 0
		w.walk.Update(e.Delta())
	}
	return nil
}

func (w *walker) Render(s *screen.Screen) {
	s.Clear(screen.Black)
	frame := w.walk.Quad()
	if w.left {
		frame = frame.FlippedX()
	}
	s.Draw(frame, w.x, 136)
}

func TestWalkerStepsOnlyWhileMoving(t *testing.T) {
	p := gametest.Start(t, gameOf[walker]("quest"))
	walk := &p.App().(*walker).walk
	p.Wait(100)
	if walk.Frame() != 0 {
		t.Errorf("standing still shows frame %d", walk.Frame())
	}
	p.Press(buttons.Right)
	p.Until(func() bool { return walk.Frame() == 1 }, 30)
}

func Example_cells() {
	texture := screen.NewTexture(screen.NewOffscreen(64, 16))
	spin := sprite.New(sprite.Looping, 12, sprite.Cells(texture, 16, 16)...)
	spin.Start()
	fmt.Println(spin.Len())
	// Output: 4
}

func Example_tween() {
	slide := tween.Tween{From: 0, To: 80, Seconds: 1, Ease: tween.OutQuad}
	for !slide.Done() {
		slide.Update(0.25) // a game passes e.Delta(), once a frame
		fmt.Println(slide.Value())
	}
	// Output:
	// 35
	// 60
	// 75
	// 80
}

func Example_path() {
	path := spline.Through(geom.V(0, 100), geom.V(20, 100), geom.V(120, 100))
	for distance := 0.0; distance < path.Len(); distance += 50 {
		fmt.Printf("at %.0f, heading %.0f\n", path.At(distance), path.Heading(distance))
	}
	// Output:
	// at {0 100}, heading 0
	// at {50 100}, heading 0
	// at {100 100}, heading 0
}

func Example_collision() {
	ship := geom.XYWH(100, 100, 32, 16)
	shot := collide.Circle{Center: geom.V(135, 120), Radius: 5}
	if collide.BoxCircle(ship, shot) {
		fmt.Println("hit")
	}
	// Output: hit
}

type fireworks struct {
	engine.Base
	explosion *particle.Effect
	pool      particle.Pool
}

func (f *fireworks) Create(e *engine.Engine) error {
	glow, err := screen.LoadTexture(e.Res(), "res/glow.png")
	if err != nil {
		return err
	}
	f.explosion, err = particle.NewEffect(particle.Emitter{
		Quad:       glow.Quad(0, 0, 32, 32).WithHotSpot(16, 16),
		Blend:      screen.Additive(),
		Burst:      40,
		Life:       particle.Between(0.3, 0.8),     // seconds
		Angle:      particle.Between(0, 2*math.Pi), // all round
		Speed:      particle.Between(30, 140),      // pixels a second
		SpeedCurve: particle.Ramp(1, 0),            // slowing to a stop
		Color:      particle.Fade(screen.White, 0xFFFFA020, 0x00FF2000),
	})
	return err
}

func (f *fireworks) Update(e *engine.Engine) error {
	if e.Input().Clicked(buttons.Cross) {
		f.pool.Spawn(f.explosion, 240, 136)
	}
	f.pool.Update(e.Delta())
	return nil
}

func (f *fireworks) Render(s *screen.Screen) {
	s.Clear(screen.Black)
	f.pool.Draw(s)
}

func TestExplosionIsOverWithinASecond(t *testing.T) {
	p := gametest.Start(t, gameOf[fireworks]("shooter"))
	p.Tap(buttons.Cross)
	if middle := p.Image().RGBAAt(240, 136); middle.R != 255 {
		t.Errorf("the middle of the explosion is %v", middle)
	}
	p.Until(func() bool { return p.App().(*fireworks).pool.Len() == 0 }, 60)
}
