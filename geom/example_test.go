package geom_test

import (
	"fmt"

	"github.com/gopsp/gopsp/geom"
)

// A ship flies towards a target, ten pixels at a time.
func Example() {
	ship, target := geom.V(0, 0), geom.V(15, 20)
	for ship.Dist(target) > 0.5 {
		ship = ship.Add(target.Sub(ship).ClampLen(10))
		fmt.Printf("%.0f, %.0f\n", ship.X, ship.Y)
	}
	// Output:
	// 6, 8
	// 12, 16
	// 15, 20
}

func ExampleRect_Overlaps() {
	wall := geom.XYWH(0, 0, 16, 16)
	fmt.Println(wall.Overlaps(geom.XYWH(15, 0, 16, 16)))
	fmt.Println(wall.Overlaps(geom.XYWH(16, 0, 16, 16))) // only touching
	// Output:
	// true
	// false
}
