package docs_test

import (
	"fmt"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/camera"
	"github.com/gopsp/gopsp/engine/collide"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/engine/particle"
	"github.com/gopsp/gopsp/engine/scene"
	"github.com/gopsp/gopsp/engine/sprite"
	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/engine/tween"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/launcher"
	"github.com/gopsp/gopsp/memstick/savedata"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
	"github.com/gopsp/gopsp/speaker/audiofile"
)

// The cheat sheet is compiled and never run: the guides' examples run the same calls.
var (
	_ = (*cheatSheet).update
	_ = (*cheatSheet).render
	_ = cheatSheetTest
	_ = launcher.Main
	_ = savedata.New
	_ = audiofile.LoadSound
)

type cheatSheet struct {
	jump   *speaker.Sound
	theme  speaker.Music
	walk   sprite.Sprite
	slide  tween.Tween
	cam    camera.Camera
	level  *tilemap.Map
	boom   *particle.Effect
	pool   particle.Pool
	menu   gui.Menu
	scenes scene.Stack[*app]
}

func (c *cheatSheet) update(e *engine.Engine, pos geom.Vec, box, other geom.Rect, dt float64) {
	in := e.Input()
	in.Clicked(buttons.Cross)                      // went down in this frame
	in.Held(buttons.L | buttons.R)                 // both are down
	in.Released(buttons.Square)                    // also Circle, Triangle, Start, Select
	in.Repeated(buttons.Down)                      // repeats while held; also Up, Left, Right
	step := geom.V(in.Direction()).Scale(2)        // the d-pad or the nub
	pos.Add(step).Clamp(geom.XYWH(0, 0, 480, 272)) // also Sub, Len, Dist, Lerp, Normalize
	collide.Boxes(box, other)                      // also Circles, BoxCircle
	e.Delta()                                      // this frame's seconds: dt
	e.Frame()                                      // how many frames have run
	e.Rand().IntN(6)                               // 0 to 5
	e.Prompt(buttons.Cross)                        // the player's key, such as "Z"
	e.Speaker().Play(c.jump).SetVolume(0.5)        // also SetPan, SetPitch, Stop
	e.Speaker().LoopMusic(c.theme)                 // also FadeToMusic, StopMusic
	c.walk.Update(dt)                              // a sprite.Sprite, after its Start
	c.slide.Update(dt)                             // a tween.Tween; read its Value
	c.level.Move(box, step)                        // returns the moved box, hitX, hitY
	c.cam.Follow(pos, dt)                          // a camera.Camera; also Shake
	c.pool.Spawn(c.boom, 240, 136)                 // a particle.Pool; Update and Draw it
	c.menu.Update(in)                              // returns an event, such as gui.Chosen
	c.scenes.Switch(&level{})                      // a scene.Stack; also Push, Overlay, Pop
	e.End()                                        // quit
}

func (c *cheatSheet) render(s *screen.Screen, q screen.Quad, x, y, w, h, r float64, score int) {
	s.Clear(screen.Black)                         // the screen is 480x272, with y down
	red := screen.RGB(255, 0, 0)                  // or ARGB, or 0xFFFF0000
	s.Draw(q, x, y)                               // a quad, with its hot spot at (x, y)
	s.Draw(q.WithHotSpot(8, 8), x, y)             // also FlippedX, FlippedY
	s.Draw(q.Rotated(0.5).Scaled(2, 2), x, y)     // radians, clockwise
	s.Draw(q.Tinted(red.Faded(0.5)), x, y)        // also Flashed(screen.White, 1)
	s.FillRect(x, y, w, h, red)                   // also StrokeRect
	s.FillRoundRect(x, y, w, h, r, red)           // r is the corners' radius
	s.FillCircle(x, y, r, red)                    // also StrokeCircle
	s.FillGradient(x, y, w, h, red, red, 0, 0)    // corners, clockwise from the top left
	s.DrawLine(x, y, x+w, y+h, red)               // also DrawThickLine
	f := font.Default().Scaled(2).Tinted(red)     // also Width, DrawBox
	f.Draw(s, fmt.Sprint(score), x, y, font.Left) // or Center, Right; y is the top
	s.Label("Lives 3", x, y, w, h)                // words for tests; draws nothing
	s.Push()                                      // saves the transform, clip, blend, filter
	c.cam.Apply(s)                                // now draw at the world's positions
	c.level.DrawInPlace(s, c.cam.View())          // a tile map, under the camera
	s.SetBlend(screen.Additive())                 // or Multiply
	c.walk.Draw(s, x, y)                          // a sprite
	s.Pop()                                       // back to the screen's positions
	c.menu.Draw(s, 240, 136)                      // centred there
}

func cheatSheetTest(t *testing.T, script string) {
	p := gametest.Start(t, game) // no frame has run yet
	p.Tap(buttons.Cross)         // two frames: down, up
	p.Hold(buttons.Right, 30)    // also Press, Release, Set, SetNub
	p.Wait(60)                   // one second
	p.Play("tap start; wait 5")  // a script
	p.Expect("Score 10")         // also Sees, Texts
	p.UntilText("Victory", 600)  // also Until
	p.Choose("Options")          // also Focused, Type
	p.Sounds()                   // all that have started
	p.Golden("title")            // compares with testdata/title.png
	p.Restart()                  // off and on, with the same saves
	p.Restore(p.Snapshot())      // goes back
	gametest.Monkey(t, game, gametest.Search{})
	gametest.Reach(t, game, gametest.Search{}, gametest.Showing("The End"))
	gametest.Deterministic(t, game, script)
}
