package tilemap_test

import (
	"fmt"
	"log"
	"os"

	"github.com/gopsp/gopsp/engine/camera"
	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func Example() {
	res, s := os.DirFS("../../samples/tiles/res"), screen.New()
	var picture screen.Quad

	level, err := tilemap.Load(res, "level.tmx")
	if err != nil {
		log.Fatal(err)
	}
	hero := level.Object("hero").Bounds()
	cam := camera.Camera{Bounds: level.Bounds()}

	// In Update:
	level.Update(1.0 / 60)
	hero, _, landed := level.Move(hero, geom.V(2, 100))
	cam.Follow(hero.Min, 1.0/60)

	// In Render:
	s.Clear(level.Background)
	s.Push()
	cam.Apply(s)
	level.DrawInPlace(s, cam.View())
	s.Draw(picture, hero.Min.X, hero.Min.Y)
	s.Pop()

	fmt.Println(landed, hero.Max.Y)
	// Output: true 272
}

func ExamplePathfinder() {
	level, err := tilemap.Load(os.DirFS("../../samples/tiles/res"), "level.tmx")
	if err != nil {
		log.Fatal(err)
	}
	foe, hero := geom.V(8, 264), geom.V(50, 264)
	var finder tilemap.Pathfinder
	var way []geom.Vec

	if level.LineOfSight(foe, hero) {
		way, _ = finder.Find(way[:0], level, foe, hero)
	}
	if len(way) > 0 {
		foe = foe.Add(way[0].Sub(foe).ClampLen(1.5))
	}

	fmt.Println(way, foe)
	// Output: [{24 264} {40 264} {56 264}] {9.5 264}
}
