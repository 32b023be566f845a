package run

import (
	"errors"
	"fmt"

	"github.com/gopsp/gopsp/internal/script"
)

// ErrDiverged is matched by the error of a replay that does not give the frames that
// were recorded.
var ErrDiverged = errors.New("the replay diverged")

const likelyCauses = `The likely causes are:
  - the game's code or assets have changed since the recording
  - it reads time.Now, where it should use Engine.Delta or Engine.Frame
  - it uses the global rand functions, where it should use Engine.Rand
  - it depends on the order of a map
  - it keeps state in package variables, or has flags that differ
  - its arithmetic is fused on one machine and not another: write float64(a*b)+c, and use package geom`

// A checker is the observer that holds a replay to its recording.
type checker struct {
	in        *instance
	recording *script.Script // nil if there is nothing to check
	mark      mark           // one more picture to check, unless it is zero
	agreed    int64          // the frames up to the last check that passed
}

// A mark is the checksum of the picture after some frames.
type mark struct {
	frames int64
	sum    uint32
}

func (c *checker) observe(e *Event) error {
	switch op := e.Command.Op; {
	case c.recording == nil:
	case e.Kind == Frame && c.mark.frames == c.in.recorder.log.Frames:
		return c.check(script.Command{Frames: c.mark.frames, Checksum: c.mark.sum})
	case e.Kind == Change && (op == script.Check || op == script.End):
		return c.check(e.Command)
	case e.Kind == Ending && !c.in.catchingUp && len(c.in.source.rest) > 0 && !errors.Is(e.Err, ErrDiverged):
		return c.checkEnd(e.Err != nil)
	}
	return nil
}

// check compares the picture with a line of the recording.
func (c *checker) check(line script.Command) error {
	if sum := c.in.picture.checksum(); sum != line.Checksum {
		return c.diverged(line, fmt.Sprintf("the picture's checksum is %08x, and was %08x", sum, line.Checksum))
	}
	c.agreed = line.Frames
	return nil
}

// checkEnd checks that a game which has ended, or failed, did so when it was recorded.
func (c *checker) checkEnd(failed bool) error {
	var last script.Command
	early := c.in.source.hasFrame()
	for last = range c.in.source.rest.All {
		early = early || last.Duration() > 0
	}
	switch {
	case failed && (early || last.Op != script.Failed):
		return c.diverged(last, "the game failed, and did not when it was recorded")
	case early:
		return c.diverged(last, fmt.Sprintf("the game ended, and ran for %d frames when it was recorded", last.Frames))
	case last.Op == script.End:
		return c.check(last)
	}
	return nil
}

func (c *checker) diverged(line script.Command, how string) error {
	s, differences := c.recording, ""
	if game := c.in.game.Name; s.Game != game {
		differences += fmt.Sprintf("It is a recording of %q, and this game is %q.\n", s.Game, game)
	}
	if build := thisBuild(); s.Build != build {
		differences += fmt.Sprintf("It was recorded with %q, and this is %q.\n", s.Build, build)
	}
	place := ""
	if s.Name != "" { // a rewind has no file
		place = fmt.Sprintf("%s:%d: ", s.Name, line.Line)
	}
	return fmt.Errorf("%s%w between frames %d and %d: %s.\n%s%s",
		place, ErrDiverged, c.agreed, c.in.recorder.log.Frames, how, differences, likelyCauses)
}
