package speaker

const (
	gainBits = 15
	full     = 1 << gainBits // the gain that leaves a sample as it is

	// slew is the most that a gain changes from one sample to the next, since a jump
	// would be heard as a click. From full to nothing takes 256 samples.
	slew = full / 256
)

// A channel is an effect or a piece of music on its way through the mixer. It is a
// value, and it can skip any number of samples without mixing them.
type channel struct {
	source           Music `gopsp:"shallow"` // reading it changes nothing that a game can see
	id               uint64
	length, position int // in samples of source; the length of a loop is its end point
	loopStart        int
	detune           int64 // an effect's pitch less unitPitch
	fraction         int64 // how far an effect is past position; unitPitch is one sample
	volume, pan      int32
	master           int32 // the volume of all effects, or of all music
	left, right      gain
	fade             fade

	music, loop     bool
	paused, stopped bool // either way it plays on until it has faded out
	begun           bool // some of it has been played
}

// A gain is the loudness of one side of a channel.
type gain struct{ now, goal int32 }

// skip moves g on by n samples.
func (g *gain) skip(n int64) {
	most := int32(min(n, full/slew)) * slew
	g.now += min(max(g.goal-g.now, -most), most)
}

// setGoals sets the goals of the gains after a change of settings.
func (c *channel) setGoals() {
	c.left.goal, c.right.goal = 0, 0
	if !c.paused && !c.stopped {
		c.left.goal = c.loudness() * (full - max(c.pan, 0)) >> gainBits
		c.right.goal = c.loudness() * (full + min(c.pan, 0)) >> gainBits
	}
	if !c.begun {
		c.left.now, c.right.now = c.left.goal, c.right.goal
	}
}

func (c *channel) loudness() int32 { return c.volume * c.master >> gainBits }

// isEnding reports whether c is only fading away.
func (c *channel) isEnding() bool { return c.stopped || c.fade.isOut() }

// untilEnd returns the number of samples that c plays before its source ends, or turns back.
// Only a pitched sound is counted in fractions of a sample, because long music would overflow.
func (c *channel) untilEnd() int64 {
	if c.isPitched() {
		return c.pitchedUntilEnd()
	}
	return int64(c.length - c.position)
}

// span returns for how many of the next n samples c plays.
func (c *channel) span(n int64) int64 {
	if c.paused || c.stopped {
		n = min(n, int64(max(c.left.now, c.right.now)+slew-1)/slew)
	}
	if c.fade.isOut() {
		n = min(n, c.fade.remaining())
	}
	if !c.loop {
		n = min(n, c.untilEnd())
	}
	return n
}

// skip moves c on by n samples.
func (c *channel) skip(n int64) {
	n = c.span(n)
	c.begun = c.begun || n > 0
	c.left.skip(n)
	c.right.skip(n)
	c.fade.skip(n)
	switch untilEnd := int64(c.length - c.position); {
	case c.isPitched():
		c.skipPitched(n)
	case c.loop && n >= untilEnd:
		c.position = c.loopStart + int((n-untilEnd)%int64(c.length-c.loopStart))
	default:
		c.position += int(n)
	}
}

// isOver reports whether c will never be heard again.
func (c *channel) isOver() bool { return c.position == c.length || c.isEnding() && c.span(1) == 0 }
