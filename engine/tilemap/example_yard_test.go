package tilemap_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/camera"
	"github.com/gopsp/gopsp/engine/tilemap"
	"github.com/gopsp/gopsp/geom"
	"github.com/gopsp/gopsp/internal/picturetest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// loadYard loads a map of 3 by 2 cells. The top middle cell has a fence, which is a narrow shape.
func loadYard() *tilemap.Map {
	res := fstest.MapFS{ // in a game, e.Res()
		"fence.png": {Data: picturetest.Letters(16, 16, 0, 0)},
		"yard.tmx": {Data: []byte(`
			<map width="3" height="2" tilewidth="16" tileheight="16">
			  <tileset firstgid="1" name="fence" tilewidth="16" tileheight="16">
			    <image source="fence.png"/>
			    <tile id="0"><objectgroup><object x="6" y="0" width="4" height="16"/></objectgroup></tile>
			  </tileset>
			  <layer name="ground">
			    <properties><property name="solidShapes" type="bool" value="true"/></properties>
			    <data encoding="csv">0,1,0, 0,0,0</data>
			  </layer>
			  <objectgroup name="things">
			    <object name="post" gid="1" x="32" y="32" opacity="0.75"/>
			    <object name="pond" x="0" y="20" width="16" height="8">
			      <capsule/>
			      <properties><property name="fish" type="list">
			        <item value="carp"/><item value="pike"/>
			      </property></properties>
			    </object>
			  </objectgroup>
			</map>`)},
	}
	yard, err := tilemap.Load(res, "yard.tmx")
	if err != nil {
		log.Fatal(err)
	}
	return yard
}

// The hero walks into the fence's cell, and stops only at the shape that was drawn in Tiled.
func ExampleTile_shapes() {
	yard := loadYard()
	fmt.Println(yard.Layer("ground").SolidShapes, yard.Tile("fence", 0).Shapes[0].Bounds())

	hero, _, _ := yard.Move(geom.XYWH(0, 4, 8, 8), geom.V(40, 0))
	fmt.Println(hero.Max.X)
	// Output:
	// true {{6 0} {10 16}}
	// 22
}

// A foe who cannot see the hero walks round the fence, unless that is too far.
func ExamplePathfinder_Find() {
	yard := loadYard()
	foe, hero := geom.V(8, 8), geom.V(40, 8)
	fmt.Println(yard.LineOfSight(foe, hero))

	finder := tilemap.Pathfinder{NoDiagonals: true}
	fmt.Println(finder.Find(nil, yard, foe, hero))

	finder.MaxLength = 48
	fmt.Println(finder.Find(nil, yard, foe, hero))
	// Output:
	// false
	// [{8 24} {24 24} {40 24} {40 8}] true
	// [] false
}

// The hero is behind a post, so the game draws him first, and lets him show through it.
func ExampleLayer_DrawObject() {
	yard, s := loadYard(), screen.New()
	hero, post := geom.V(40, 24), yard.Object("post")
	var cam camera.Camera

	fmt.Println(post.Transparency)
	post.Transparency = 0.5

	s.Push()
	cam.Apply(s)
	yard.Layer("ground").DrawInPlace(s, cam.View())
	s.FillCircle(hero.X, hero.Y, 4, screen.RGB(0, 255, 0))
	yard.Layer("things").DrawObject(s, post)
	s.Pop()

	fmt.Println("the hero's green:", s.Image().RGBAAt(40, 24).G)
	// Output:
	// 0.25
	// the hero's green: 127
}

func ExampleValue_List() {
	pond := loadYard().Object("pond")
	if pond.Shape == tilemap.Capsule {
		fmt.Println("a pond with round ends")
	}
	for _, fish := range pond.Properties["fish"].List() {
		fmt.Println(fish.String())
	}
	// Output:
	// a pond with round ends
	// carp
	// pike
}
