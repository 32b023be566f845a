package resource_test

import (
	"fmt"
	"log"
	"os"

	"github.com/gopsp/gopsp/engine/resource"
)

// Any scene may ask for a sheet: the file is read only once.
func ExampleCache_Sheet() {
	res := resource.New(os.DirFS("../../samples/quest/res")) // in a game, resource.New(e.Res())

	sheet, err := res.Sheet("hero.json")
	if err != nil {
		log.Fatal(err)
	}
	again, _ := res.Sheet("HERO.JSON")
	fmt.Println(again == sheet)
	// Output: true
}

func ExampleCache_BMFont() {
	res := resource.New(os.DirFS("../../samples/quest/res"))

	f, err := res.BMFont("font.fnt")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(f.LineHeight())
	// Output: 11
}

// A gate that the hero has opened is still open when he comes back to the map.
func ExampleCache_Map() {
	res := resource.New(os.DirFS("../../samples/quest/res"))

	cave, err := res.Map("cave.tmj")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(cave.Object("gate").Visible)
	cave.Object("gate").Visible = false

	again, _ := res.Map("cave.tmj")
	fmt.Println(again.Object("gate").Visible)
	// Output:
	// true
	// false
}

func ExampleCache_OBJ() {
	res := resource.New(os.DirFS("../../samples/models/res"))

	island, err := res.OBJ("island.obj")
	if err != nil {
		log.Fatal(err)
	}
	again, _ := res.OBJ("island.obj")
	fmt.Println(again == island)
	// Output: true
}
