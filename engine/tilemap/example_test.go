package tilemap_test

import (
	"fmt"
	"log"
	"os"

	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func Example() {
	res, s := os.DirFS("../../samples/tiles/res"), screen.New()

	level, err := tilemap.Load(res, "level.tmx")
	if err != nil {
		log.Fatal(err)
	}
	hero := level.Object("hero").Bounds()

	// In Update:
	level.Update(1.0 / 60)
	hero, _, landed := level.Move(hero, geom.V(2, 100))

	// In Render:
	view := level.View(hero.Center())
	s.Clear(level.Background)
	level.Draw(s, view)

	fmt.Println(landed, hero.Max.Y)
	// Output: true 272
}
