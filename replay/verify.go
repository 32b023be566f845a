package replay

import (
	"errors"
	"fmt"
	"slices"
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

// A verifier is the part of a Player that holds a replay to its recording.
type verifier struct {
	replaying *Script // or nil
	agreed    int64   // the frames up to the last check that passed
}

// verify compares the picture with a check.
func (p *Player) verify(c *command) error {
	if sum := p.checksum(); sum != c.which {
		return p.diverged(c.line, fmt.Sprintf("the picture's checksum is %08x, and was %08x", sum, c.which))
	}
	p.agreed = c.amount
	return nil
}

// settle follows anything that may have ended the game with err, which may be nil.
// It checks that a replay ends where its recording does.
func (p *Player) settle(err error) error {
	if err == nil && !p.Done() && p.handOver != nil {
		err = p.catchUp()
	}
	if err == nil && !p.Done() {
		return nil
	}
	p.noteEnd(err)
	if p.replaying == nil || p.handOver != nil || len(p.rest) == 0 || errors.Is(err, ErrDiverged) {
		return err
	}
	last := p.rest[len(p.rest)-1]
	early := len(p.legs) > 0 || slices.ContainsFunc(p.rest, func(c command) bool { return c.runsFrames() })
	p.rest, p.legs = nil, nil
	switch {
	case err != nil && (early || last.op != opFailed):
		return errors.Join(err, p.diverged(last.line, "the game failed, and did not when it was recorded"))
	case early:
		return p.diverged(last.line, fmt.Sprintf("the game ended, and ran for %d frames when it was recorded", last.amount))
	case last.op == opEnd:
		return p.verify(&last)
	}
	return err
}

func (p *Player) diverged(line int32, how string) error {
	if p.runner != nil {
		p.runner.Engine().End()
	}
	s, differences := p.replaying, ""
	if s.game != p.game.Name {
		differences += fmt.Sprintf("It is a recording of %q, and this game is %q.\n", s.game, p.game.Name)
	}
	if build := thisBuild(); s.build != build {
		differences += fmt.Sprintf("It was recorded with %q, and this is %q.\n", s.build, build)
	}
	place := ""
	if s.name != "" { // a rewind has no file
		place = fmt.Sprintf("%s:%d: ", s.name, line)
	}
	return fmt.Errorf("%s%w between frames %d and %d: %s.\n%s%s",
		place, ErrDiverged, p.agreed, p.log.frames, how, differences, likelyCauses)
}
