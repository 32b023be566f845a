package spline_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/spline"
	"github.com/gopsp/gopsp/geom"
)

func Example() {
	path := spline.Through(geom.V(0, 100), geom.V(20, 100), geom.V(120, 100))
	for distance := 0.0; distance < path.Len(); distance += 50 {
		fmt.Printf("at %.0f, heading %.0f\n", path.At(distance), path.Heading(distance))
	}
	// Output:
	// at {0 100}, heading 0
	// at {50 100}, heading 0
	// at {100 100}, heading 0
}

func ExampleLoad() {
	res := fstest.MapFS{"dive.spl": {Data: []byte(`<spline>
		<point x="0" y="0"/> <point x="60" y="80"/> <point x="120" y="160"/> <point x="180" y="240"/>
	</spline>`)}}
	path, err := spline.Load(res, "dive.spl")
	if err != nil {
		log.Fatal(err)
	}
	path = path.Scaled(0.5, 0.5)
	fmt.Printf("%.0f pixels from %v\n", path.Len(), path.At(0))
	// Output: 50 pixels from {30 40}
}
