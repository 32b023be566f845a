package run

import (
	"fmt"
	"strings"

	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/seen"
)

// A checker is the observer that compares a replay with its recording.
//
// If the recording checks the play too, the replay goes on for as long as either the play or the
// pictures agree, and fails at its end. There are two reasons. Only at the end is it known that
// just one of the two has changed. And a game that puts the time of day in its saves still gets
// to the crash that was recorded.
type checker struct {
	in        *instance
	recording *script.Script // nil if there is nothing to check
	mark      mark           // one more picture to check, unless it is zero
	refresh   bool           // changed pictures are no failure
	over      bool           // it has come to the recording's last line, or has failed
	cutShort  bool           // the run was closed before then

	pictures, play verdict

	checksPlay bool
	plays      script.List     // the recording's Play commands that are still to come
	want       script.PlaySums // as its Play commands so far leave them

	// What the game has done since the play was last checked, for the message of a difference.
	sounds []Sound
	calls  []StickCall
}

// A verdict is what is known of the pictures or of the play.
type verdict struct {
	agreed int64       // the frames up to the last check that passed
	first  *difference // the first check that failed, or nil
}

// A mark is the checksum of the picture after some frames.
type mark struct {
	frames int64
	sum    uint32
}

func (c *checker) observe(e *Event) error {
	if c.recording == nil || c.over {
		return nil
	}
	frames := c.in.recorder.Log.Frames
	if c.checksPlay && c.play.first == nil {
		c.sounds, c.calls = append(c.sounds, e.Sounds...), append(c.calls, e.Calls...)
	}
	switch op := e.Command.Op; {
	case e.Kind == Frame && c.mark.frames == frames:
		c.checkPicture(script.Command{Frames: frames, Checksum: c.mark.sum})
	case e.Kind == Frame && frames%script.PlayEvery == 0 && frames < c.recording.Frames:
		c.checkPlay()
	case e.Kind == Change && op == script.Check:
		c.checkPicture(e.Command)
	case e.Kind == Change && (op == script.End || op == script.Failed):
		return c.checkLastLine(e.Command)
	case e.Kind == Ending && !c.in.catchingUp:
		return c.checkEnding(e.Err != nil)
	default:
		return nil
	}
	if c.nothingAgrees() {
		return c.conclude()
	}
	return nil
}

// nothingAgrees reports whether all that c checks has differed, so that playing on is of no use.
// A refresh of a recording that does not check the play must still get to its end.
func (c *checker) nothingAgrees() bool {
	return c.pictures.first != nil && (c.play.first != nil || !c.checksPlay && !c.refresh)
}

// checkPicture compares the picture with a line of the recording.
func (c *checker) checkPicture(line script.Command) {
	if c.pictures.first != nil {
		return
	}
	if sum := c.in.picture.checksum(); sum != line.Checksum {
		c.pictures.first = c.newDifference(c.pictures, line, fmt.Sprintf("the picture's checksum is %08x, and was %08x", sum, line.Checksum))
	}
	c.pictures.agreed = c.in.recorder.Log.Frames
}

// checkPlay compares the play with the recording's lines up to now.
func (c *checker) checkPlay() {
	if !c.checksPlay || c.play.first != nil {
		return
	}
	frames, got := c.in.recorder.Log.Frames, c.in.recorder.playSums()
	var line script.Command // the first that differs, if any does
	for len(c.plays) > 0 {
		next, rest := c.plays.Next()
		if next.Frames > frames {
			break
		}
		c.want[next.Aspect], c.plays = next.Checksum, rest
		if line.Line == 0 && next.Checksum != got[next.Aspect] {
			line = next
		}
	}
	if got != c.want {
		c.play.first = c.newDifference(c.play, line, c.describePlayDifference(got))
	}
	c.play.agreed, c.sounds, c.calls = frames, c.sounds[:0], c.calls[:0]
}

func (c *checker) describePlayDifference(got script.PlaySums) string {
	var writes []StickCall
	for _, call := range c.calls {
		if call.Writes() {
			writes = append(writes, call)
		}
	}
	var reasons []string
	for aspect, how := range [...]string{
		script.Random: "it took other amounts from Engine.Rand",
		script.Texts:  "it drew other texts",
		script.Sounds: "it played other sounds (" + ListSounds(c.sounds) + ")",
		script.Ends:   "it did not end when it did before",
		script.Writes: "it wrote other things to the memory stick (" + ListCalls(writes) + ")",
	} {
		if got[aspect] != c.want[aspect] {
			reasons = append(reasons, how)
		}
	}
	return "the play differs: " + strings.Join(reasons, "; ")
}

func (c *checker) checkLastLine(last script.Command) error {
	if last.Op == script.End {
		c.checkPlay()
		c.checkPicture(last)
	}
	return c.conclude()
}

// checkEnding checks that a game which has ended, or failed, did the same at this point when it was
// recorded.
func (c *checker) checkEnding(failed bool) error {
	var last script.Command
	for line := range c.in.source.rest.All {
		last = line
	}
	how := ""
	switch early := c.in.source.framesLeft() > 0; {
	case len(c.in.source.rest) == 0:
		c.cutShort = true
	case failed && (early || last.Op != script.Failed):
		how = "the game failed, and did not when it was recorded"
	case early:
		how = fmt.Sprintf("the game ended, and ran for %d frames when it was recorded", last.Frames)
	default:
		return c.checkLastLine(last)
	}
	if how != "" && c.play.first == nil {
		c.play.first = c.newDifference(c.pictures, last, how)
	}
	return c.conclude()
}

// newDifference returns a difference from a line of the recording, which came about after the last
// check of v that passed.
func (c *checker) newDifference(v verdict, line script.Command, how string) *difference {
	return &difference{
		line: line.Line, from: v.agreed, to: c.in.recorder.Log.Frames, how: how,
		screen: seen.List(c.in.Texts()), picture: c.in.device.Screen().Image(),
	}
}

// conclude ends the checking, and returns its outcome.
func (c *checker) conclude() error {
	c.over = true
	if c.play.first == nil && (c.pictures.first == nil || c.refresh && !c.cutShort) {
		return nil
	}
	return c.divergence()
}
