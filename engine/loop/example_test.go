package loop_test

import (
	"fmt"
	"log"
	"time"

	"github.com/gopsp/gopsp/engine/loop"
)

// A countdown stops its loop when the time is up.
type countdown struct {
	loop *loop.Loop
	left time.Duration
}

func (c *countdown) HandleEvent() error { return nil }

func (c *countdown) UpdateLogic(interval time.Duration) error {
	c.left -= interval
	fmt.Println(c.left)
	if c.left <= 0 {
		c.loop.Stop()
	}
	return nil
}

func (c *countdown) Draw() error { return nil }

func Example() {
	c := &countdown{left: 30 * time.Millisecond}
	c.loop = loop.New(loop.Fixed, c)
	c.loop.SetFrameInterval(10 * time.Millisecond)
	if err := c.loop.Start(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 20ms
	// 10ms
	// 0s
}
