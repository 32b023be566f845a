package sprite_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/sprite"
)

func ExampleLoadSheet() {
	res := fstest.MapFS{ // in a game, e.Res()
		"hero.png": {Data: alphabet},
		"hero.json": {Data: []byte(`{
			"frames": [
				{"frame": {"x": 0, "y": 0, "w": 3, "h": 3}, "duration": 100},
				{"frame": {"x": 3, "y": 0, "w": 3, "h": 3}, "duration": 150}],
			"meta": {"image": "hero.png", "frameTags": [{"name": "walk", "from": 0, "to": 1}]}}`)},
	}

	sheet, err := sprite.LoadSheet(res, "hero.json")
	if err != nil {
		log.Fatal(err)
	}
	walk, err := sheet.Sprite("walk")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(walk.Len(), "frames in", walk.Duration(), "seconds")
	// Output: 2 frames in 0.25 seconds
}
