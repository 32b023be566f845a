package soundqueue_test

import (
	"fmt"
	"slices"

	"github.com/gopsp/gopsp/handheld/internal/soundqueue"
	"github.com/gopsp/gopsp/speaker"
)

func Example() {
	q := soundqueue.New(soundqueue.Config{Bite: 256, Limit: 2750})
	q.Write(slices.Repeat([]speaker.Sample{{Left: 1000}}, 735))

	buffer := make([]speaker.Sample, 4096)
	n := q.Read(buffer, 0)
	fmt.Println("the frame fades in from", buffer[0], "to", buffer[n-1])

	// The device has taken most of that, and no frame has followed.
	n = q.Read(buffer, 100)
	fmt.Println("and out from", buffer[0], "to", buffer[n-1])
	// Output:
	// the frame fades in from {0 0} to {1000 0}
	// and out from {992 0} to {0 0}
}
