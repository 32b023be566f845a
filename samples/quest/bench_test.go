package main

import (
	"testing"

	"github.com/gopsp/gopsp/buttons"
)

// BenchmarkFrame times a frame of the hero pacing just inside the wood, and just inside
// the cave, where the light is drawn anew on an offscreen.
func BenchmarkFrame(b *testing.B) {
	for _, place := range []struct{ name, arrives string }{{"outdoors", "Mossy Wood"}, {"cave", "Hollow Deep"}} {
		p := newGame(b)
		p.playTo(place.arrives)
		p.Wait(200)
		p.Hold(read(p.Texts()).arrow, 20)
		pace := func(b *testing.B, look func()) {
			b.ReportAllocs()
			for frame := 0; b.Loop(); frame++ {
				switch frame % 48 {
				case 0:
					p.Release(buttons.Left)
					p.Press(buttons.Right)
				case 24:
					p.Release(buttons.Right)
					p.Press(buttons.Left)
				}
				p.Wait(1)
				look()
			}
		}
		b.Run(place.name+"/unseen", func(b *testing.B) { pace(b, func() {}) })
		b.Run(place.name+"/seen", func(b *testing.B) { pace(b, func() { p.Image() }) })
	}
}
