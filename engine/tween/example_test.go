package tween_test

import (
	"fmt"

	"github.com/gopsp/gopsp/engine/tween"
)

func Example() {
	slide := tween.Tween{From: 0, To: 80, Seconds: 1, Ease: tween.OutQuad}
	for !slide.Done() {
		slide.Update(0.25)
		fmt.Println(slide.Value())
	}
	// Output:
	// 35
	// 60
	// 75
	// 80
}

// A notice stays for a second, and then fades out in another.
func ExampleTween_delay() {
	opacity := tween.Tween{From: 1, To: 0, Seconds: 1, Elapsed: -1}
	for !opacity.Done() {
		opacity.Update(0.5)
		fmt.Println(opacity.Value())
	}
	// Output:
	// 1
	// 1
	// 0.5
	// 0
}

// Each kind of ease, as an In, an Out and an InOut, after a third of the time.
func ExampleEase_At() {
	show := func(kind string, in, out, inOut tween.Ease) {
		const t = 1.0 / 3
		fmt.Printf("%-7s %5.2f %5.2f %5.2f\n", kind, in.At(t), out.At(t), inOut.At(t))
	}
	show("Linear", tween.Linear, tween.Linear, tween.Linear)
	show("Sine", tween.InSine, tween.OutSine, tween.InOutSine)
	show("Quad", tween.InQuad, tween.OutQuad, tween.InOutQuad)
	show("Cubic", tween.InCubic, tween.OutCubic, tween.InOutCubic)
	show("Back", tween.InBack, tween.OutBack, tween.InOutBack)
	show("Elastic", tween.InElastic, tween.OutElastic, tween.InOutElastic)
	show("Bounce", tween.InBounce, tween.OutBounce, tween.InOutBounce)
	// Output:
	// Linear   0.33  0.33  0.33
	// Sine     0.13  0.50  0.25
	// Quad     0.11  0.56  0.22
	// Cubic    0.04  0.70  0.15
	// Back    -0.09  0.96  0.02
	// Elastic  0.01  0.90  0.05
	// Bounce   0.14  0.84  0.08
}
