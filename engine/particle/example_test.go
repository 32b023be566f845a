package particle_test

import (
	"fmt"
	"log"
	"math"

	"github.com/gopsp/gopsp/engine/particle"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func Example() {
	s, spark := screen.New(), square(8)

	explosion, err := particle.NewEffect(particle.Emitter{
		Quad:       spark,
		Blend:      screen.Additive(),
		Burst:      40,
		Life:       particle.Between(0.3, 0.8),
		Angle:      particle.Between(0, 2*math.Pi),
		Speed:      particle.Between(30, 140),
		SpeedCurve: particle.Ramp(1, 0),
		SizeCurve:  particle.Ramp(1, 2, 0),
		Color:      particle.Fade(screen.White, 0xFFFFA020, 0x00FF2000),
	})
	if err != nil {
		log.Fatal(err)
	}

	var pool particle.Pool
	pool.Spawn(explosion, 240, 136)
	fmt.Println(pool.Len())
	for range 60 {
		pool.Update(1.0 / 60) // in Update, with e.Delta()
		pool.Draw(s)          // in Render
	}
	fmt.Println(pool.Len())
	// Output:
	// 40
	// 0
}
