package scene3d_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/scene3d"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A game repaints a part of a model, and learns why another part has no texture.
func ExampleMaterial() {
	res := fstest.MapFS{ // in a game, e.Res()
		"boat.obj": {Data: []byte(`mtllib boat.mtl
			v 0 0 0
			v 1 0 0
			v 0 1 0
			v 0 -1 0
			usemtl hull
			f 1 4 2
			usemtl sail
			f 1 2 3`)},
		"boat.mtl": {Data: []byte(`newmtl hull
			Kd 1 0 0
			newmtl sail
			map_Kd cloth.png`)},
	}
	boat, err := scene3d.LoadOBJ(res, "boat.obj")
	if err != nil {
		log.Fatal(err)
	}

	for i := range boat.Materials {
		m := &boat.Materials[i]
		fmt.Printf("%s: triangles [%d:%d], %08X, textured: %v\n", m.Name, m.First, m.End, m.Color, m.Texture != nil)
		if m.Err != nil {
			fmt.Println(m.Err)
		}
		if m.Name == "hull" {
			m.Color = screen.RGB(0, 0, 255) // the second player's boat
		}
	}

	var sc scene3d.Scene
	sc.Begin(screen.New(), scene3d.Camera{Eye: scene3d.V(0, 0, 4)})
	sc.Draw(boat, nil) // with no texture, it is drawn in its materials
	// Output:
	// hull: triangles [0:1], FFFF0000, textured: false
	// sail: triangles [1:2], FFFFFFFF, textured: false
	// boat.mtl:4: load texture cloth.png: file does not exist
}
