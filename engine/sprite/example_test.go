package sprite_test

import (
	"fmt"
	"log"
	"os"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/sprite"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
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

// One sheet holds all of a game's icons, each as a named slice.
func ExampleSheet_Quad() {
	sheet, err := sprite.LoadSheet(os.DirFS("../../samples/quest/res"), "ui.json")
	if err != nil {
		log.Fatal(err)
	}
	face, err := sheet.Quad("face-smith")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(face.Size())
	// Output: 32 32
}

// Swapping two channels makes a second kind of foe from the same pictures.
func ExampleSheet_Recolored() {
	foes, err := sprite.LoadSheet(os.DirFS("../../samples/quest/res"), "foes.json")
	if err != nil {
		log.Fatal(err)
	}
	swapGreenAndBlue := func(c screen.Color) screen.Color {
		return screen.ARGB(uint8(c>>24), uint8(c>>16), uint8(c), uint8(c>>8))
	}

	for _, sheet := range []*sprite.Sheet{foes, foes.Recolored(swapGreenAndBlue)} {
		slime, err := sheet.Sprite("slime")
		if err != nil {
			log.Fatal(err)
		}
		s := screen.New()
		slime.Draw(s, 100, 100)
		c := s.Image().RGBAAt(100, 98)
		fmt.Println("more green than blue:", c.G > c.B)
	}
	// Output:
	// more green than blue: true
	// more green than blue: false
}

// The artist has marked where a sword cuts, which is only in the second frame of its swing.
func ExampleSprite_Slice() {
	res := fstest.MapFS{ // in a game, e.Res()
		"sword.png": {Data: alphabet},
		"sword.json": {Data: []byte(`{
			"frames": [
				{"frame": {"x": 0, "y": 0, "w": 2, "h": 2}},
				{"frame": {"x": 2, "y": 0, "w": 2, "h": 2}}],
			"meta": {"slices": [
				{"name": "blade", "keys": [{"frame": 1, "bounds": {"x": 1, "y": 0, "w": 1, "h": 2}}]}]}}`)},
	}
	sheet, err := sprite.LoadSheet(res, "sword.json")
	if err != nil {
		log.Fatal(err)
	}
	swing, err := sheet.Sprite("")
	if err != nil {
		log.Fatal(err)
	}
	hero, foe := geom.V(100, 50), geom.XYWH(100, 40, 16, 16)

	swing.Start()
	for range 2 {
		fmt.Println("hit:", swing.Slice("blade").Translate(hero).Overlaps(foe))
		swing.Update(0.1)
	}
	// Output:
	// hit: false
	// hit: true
}
