package trace

import (
	"bytes"
	"encoding/json"
	"image"
	"slices"

	screen "github.com/gopsp/gopsp/screen480x272"
)

const (
	firstEvery         = 10  // frames between two pictures, until there are too many
	maxPlannedPictures = 200 // the most pictures of a run of known length, away from its failures
	maxStepPictures    = 50
)

// A camera keeps the track of pictures.
type camera struct {
	track
	planned  bool  // every key moment is known in advance, so recent frames need not be remembered
	stepEnds []int // more moments to take a picture at

	recent []still // the latest frames, oldest first: any of them may turn out to be near a failure

	// The latest picture that was encoded, since the next is often the same.
	encoded      *image.RGBA
	value        json.RawMessage
	valueIsExact bool
	scratch      *image.RGBA
}

// A still is the picture of one moment.
type still struct {
	moment int
	pixels *image.RGBA
}

func newCamera() camera {
	bounds := image.Rect(0, 0, screen.Width, screen.Height)
	return camera{track: newTrack(firstEvery), encoded: image.NewRGBA(bounds), scratch: image.NewRGBA(bounds)}
}

// plan spreads the pictures over a run of known length, and adds one after each of a test's
// last steps.
func (c *camera) plan(length int, steps []Step) {
	c.planned, c.every = true, max(firstEvery, length/maxPlannedPictures+1)
	for _, s := range slices.Backward(steps) {
		if len(c.stepEnds) < maxStepPictures && !slices.Contains(c.stepEnds, s.Frame) {
			c.stepEnds = append(c.stepEnds, s.Frame)
		}
	}
}

// see is called after each frame, and keeps its picture if that is due.
func (c *camera) see(s *screen.Screen, moment int, keyMoments []int) {
	if !c.planned {
		c.remember(s, moment)
	}
	near := sample{from: moment, to: moment}.isNear(keyMoments, c.reach)
	if near || moment == 1 || moment%c.every == 0 || slices.Contains(c.stepEnds, moment) {
		s.CopyTo(c.scratch)
		c.keep(still{moment, c.scratch}, slices.Contains(keyMoments, moment))
	}
}

// remember makes the screen the latest of the recent pictures.
func (c *camera) remember(s *screen.Screen, moment int) {
	c.forgetAfter(moment - 1)
	var pixels *image.RGBA
	if len(c.recent) > fullReach {
		pixels, c.recent = c.recent[0].pixels, c.recent[1:]
	} else {
		pixels = image.NewRGBA(s.Bounds())
	}
	s.CopyTo(pixels)
	c.recent = append(c.recent, still{moment, pixels})
}

// forgetAfter drops recent pictures, and leaves the track as it is.
func (c *camera) forgetAfter(moment int) {
	c.recent = slices.DeleteFunc(c.recent, func(s still) bool { return s.moment > moment })
}

// keepRecent moves the recent pictures to the track, and the latest without loss.
func (c *camera) keepRecent() {
	for i, s := range c.recent {
		_, kept := c.find(s.moment)
		if latest := i == len(c.recent)-1; latest || !kept {
			c.keep(s, latest)
		}
	}
	c.recent = nil
}

// keep adds a picture to the track. If exact is true, it is encoded without loss.
func (c *camera) keep(s still, exact bool) {
	if c.value == nil || exact && !c.valueIsExact || !bytes.Equal(c.encoded.Pix, s.pixels.Pix) {
		copy(c.encoded.Pix, s.pixels.Pix)
		c.value, c.valueIsExact = json.RawMessage(`"`+dataURL(s.pixels, exact)+`"`), exact
	}
	c.set(s.moment, c.value)
}
