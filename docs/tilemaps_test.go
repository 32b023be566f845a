package docs_test

import (
	"errors"
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/camera"
	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

type explorer struct {
	engine.Base
	level *tilemap.Map
	cam   camera.Camera
	hero  geom.Rect
}

func (x *explorer) Create(e *engine.Engine) (err error) {
	if x.level, err = tilemap.Load(e.Res(), "res/village.tmj"); err != nil {
		return err
	}
	start := x.level.Object("start")
	if start == nil {
		return errors.New("the map has no object named start")
	}
	x.hero = geom.Around(start.Position, 5)
	x.cam = camera.Camera{Bounds: x.level.Bounds(), Zoom: 2}
	return nil
}

func (x *explorer) Update(e *engine.Engine) error {
	x.level.Update(e.Delta()) // animates the tiles
	step := geom.V(e.Input().Direction()).Scale(1.5)
	x.hero, _, _ = x.level.Move(x.hero, step)
	x.cam.Follow(x.hero.Min, e.Delta())
	return nil
}

func (x *explorer) Render(s *screen.Screen) {
	s.Clear(x.level.Background)
	s.Push()
	x.cam.Apply(s)
	x.level.DrawInPlace(s, x.cam.View())
	s.FillRect(x.hero.Min.X, x.hero.Min.Y, 10, 10, screen.White)
	s.Pop()
}

func TestExplorerStopsAtWalls(t *testing.T) {
	p := gametest.Start(t, gameOf[explorer]("quest"))
	p.Wait(1)
	p.Golden("explorer")
	p.Hold(buttons.Up, 600)
	if x := p.App().(*explorer); x.level.SolidIn(x.hero) || !x.level.SolidIn(x.hero.Translate(geom.V(0, -1))) {
		t.Errorf("the hero at %v is not just under a wall", x.hero)
	}
}

type foe struct {
	at     geom.Vec
	way    []geom.Vec
	finder tilemap.Pathfinder
}

func (f *foe) chase(level *tilemap.Map, hero geom.Vec) {
	if level.LineOfSight(f.at, hero) {
		f.way, _ = f.finder.Find(f.way[:0], level, f.at, hero)
	}
	if len(f.way) == 0 {
		return
	}
	f.at = f.at.Add(f.way[0].Sub(f.at).ClampLen(1.5))
	if f.at.Dist(f.way[0]) < 1 {
		f.way = f.way[1:]
	}
}

func TestFoeReachesTheHero(t *testing.T) {
	p := gametest.Start(t, gameOf[explorer]("quest"))
	x := p.App().(*explorer)
	f := foe{at: x.hero.Center()}
	p.Hold(buttons.Right, 40)
	if f.at.Dist(x.hero.Center()) < 32 {
		t.Fatal("the hero did not get away")
	}
	for range 120 {
		f.chase(x.level, x.hero.Center())
	}
	if d := f.at.Dist(x.hero.Center()); d > 12 {
		t.Errorf("the foe is still %v pixels away", d)
	}
}

// pickUpKey hides the key once the hero touches it, and reports whether he has just done so.
func pickUpKey(level *tilemap.Map, hero geom.Rect) bool {
	for o := range level.Objects() {
		if o.Class == "key" && o.Visible && o.Bounds().Overlaps(hero) {
			o.Visible = false
			return true
		}
	}
	return false
}

func TestKeyIsPickedUpOnce(t *testing.T) {
	level, err := tilemap.Load(fstest.MapFS{"a.tmx": {Data: []byte(`<map width="4" height="4" tilewidth="16" tileheight="16">
		<objectgroup><object class="key" x="32" y="32" width="16" height="16"/></objectgroup></map>`)}}, "a.tmx")
	must(t, err)
	far, near := geom.XYWH(0, 0, 10, 10), geom.XYWH(30, 30, 10, 10)
	if got := [...]bool{pickUpKey(level, far), pickUpKey(level, near), pickUpKey(level, near)}; got != [...]bool{false, true, false} {
		t.Errorf("far off, on the key and on it again: %v", got)
	}
}
