package giffile

import (
	"encoding/binary"
	"image"
	"sync"
	"sync/atomic"

	screen "github.com/gopsp/gopsp/screen480x272"
)

const (
	width  = screen.Width
	height = screen.Height
	pixels = width * height

	maxWaiting = 4 // how many frames may wait to be processed
)

// A Source has a picture, as a screen does.
type Source interface{ CopyTo(*image.RGBA) }

// A canvas is the pixels of a picture of any size, as in an [image.RGBA].
type canvas []byte

func (p canvas) at(i int) rgb { return rgb(binary.LittleEndian.Uint32(p[4*i:])) & white }

// A camera copies the frames that its clock keeps, and calls its function process with each
// of them in order, on another goroutine. That goroutine ends whenever it has caught up,
// so a camera needs no closing.
type camera struct {
	clock       clock
	process     func(canvas, moment)
	free, taken chan *shot
	waiting     atomic.Int32
	busy        sync.WaitGroup
	work        func() // drain, bound once so that starting it does not allocate
}

// A shot is the copy of a kept frame.
type shot struct {
	image *image.RGBA
	moment
}

func newCamera(size image.Point, process func(canvas, moment)) *camera {
	c := &camera{process: process, free: make(chan *shot, maxWaiting), taken: make(chan *shot, maxWaiting)}
	c.work = c.drain
	for range maxWaiting {
		c.free <- &shot{image: image.NewRGBA(image.Rectangle{Max: size})}
	}
	return c
}

func (c *camera) add(s Source, seconds float64) {
	if m, keep := c.clock.tick(seconds); keep {
		c.take(s, m)
	}
}

func (c *camera) take(s Source, m moment) {
	// Waiting, where dropping the frame would do, keeps the result independent
	// of the machine's speed.
	shot := <-c.free
	shot.moment = m
	s.CopyTo(shot.image)
	c.busy.Add(1)
	c.taken <- shot
	if c.waiting.Add(1) == 1 {
		go c.work()
	}
}

func (c *camera) drain() {
	for more := true; more; {
		shot := <-c.taken
		c.process(shot.image.Pix, shot.moment)
		c.free <- shot
		more = c.waiting.Add(-1) > 0
		c.busy.Done()
	}
}

// wait returns once every kept frame is processed.
func (c *camera) wait() { c.busy.Wait() }
