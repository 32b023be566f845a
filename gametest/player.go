package gametest

import (
	"errors"
	"fmt"
	"image"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/capture"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/snapshot"
	"github.com/gopsp/gopsp/memstick"
)

// A Player plays one game on a device of its own, so tests can run in parallel. Call its methods
// from the test's goroutine.
//
// An error or a panic in the game stops the test. If the test fails for any reason, the player logs
// the text on the screen and its input, and saves a trace, a recording and the last picture.
type Player struct {
	t    testing.TB
	seed uint64
	run  *run.Run

	past    *past
	failure error         // the errors with which the player has failed the test
	first   *firstFailure // nil until the player has noticed that the test has failed

	loggedObstacle string          // why the last slow snapshot was slow, so that it is logged once
	studio         *capture.Studio // nil until a script names a file
}

// A past is what a player remembers that its run does not. A copy of it does not change as the test
// goes on.
type past struct {
	sounds snapshot.Trail[run.Sound]
	steps  steps
}

// Tap clicks b: one frame down, one frame up. If any of b is down, it is first
// released for a frame.
func (p *Player) Tap(b buttons.Button) {
	p.t.Helper()
	p.step("Tap")
	p.play("Tap", "tap "+b.String())
}

// Hold is [Player.Tap] with b down for the given number of frames.
func (p *Player) Hold(b buttons.Button, frames int) {
	p.t.Helper()
	p.step("Hold")
	p.play("Hold", fmt.Sprintf("hold %v %d", b, frames))
}

// Set runs frames with exactly the buttons of b down, and leaves them down. Zero is no button.
// Unlike [Player.Hold], it runs no frame with the buttons up afterwards, so several calls make one
// motion, such as a quarter circle.
func (p *Player) Set(b buttons.Button, frames int) {
	p.t.Helper()
	p.step("Set")
	p.play("Set", script.Command{Op: script.Set, Buttons: b, Frames: int64(frames)}.String())
}

// Press holds b down until it is released. No frame runs.
func (p *Player) Press(b buttons.Button) {
	p.t.Helper()
	p.step("Press")
	p.play("Press", "press "+b.String())
}

// Release undoes [Player.Press]. No frame runs.
func (p *Player) Release(b buttons.Button) {
	p.t.Helper()
	p.step("Release")
	if !p.Done() {
		p.play("Release", "release "+b.String())
	}
}

// SetNub moves the nub; (128, 128) is the centre. No frame runs.
func (p *Player) SetNub(x, y uint8) {
	p.t.Helper()
	p.step("SetNub")
	p.play("SetNub", fmt.Sprintf("nub %d %d", x, y))
}

// Pause pauses the game as the system does. No frame runs until [Player.Resume].
func (p *Player) Pause() {
	p.t.Helper()
	p.step("Pause")
	p.play("Pause", "pause")
}

// Resume ends a pause.
func (p *Player) Resume() {
	p.t.Helper()
	p.step("Resume")
	p.play("Resume", "resume")
}

// Wait runs frames with the input as it is, or fewer if the game ends.
func (p *Player) Wait(frames int) {
	p.step("Wait")
	if frames < 0 {
		p.t.Helper()
		p.t.Fatalf("cannot wait %d frames", frames)
	}
	if err := p.runFrames(frames); err != nil || p.Done() { // Helper takes longer than a frame does
		p.t.Helper()
		p.finish(err)
	}
}

func (p *Player) runFrames(frames int) (err error) {
	for ; frames > 0 && err == nil && !p.Done(); frames-- {
		err = p.run.Step(script.Fixed)
	}
	return err
}

// nextFrame is Wait(1) for the other methods: it adds no step to the trace.
func (p *Player) nextFrame() {
	if err := p.runFrames(1); err != nil || p.Done() {
		p.t.Helper()
		p.finish(err)
	}
}

// Until runs frames with the input as it is until condition is true, and returns how
// many that took: 0 if it is true already. It stops the test if the game ends or
// maxFrames go by first.
func (p *Player) Until(condition func() bool, maxFrames int) int {
	p.t.Helper()
	p.step("Until")
	frames := 0
	for ; !condition(); frames++ {
		switch {
		case p.Done():
			p.check(fmt.Errorf("Until: the game ended after %d frames, with the condition still false", frames))
		case frames >= maxFrames:
			p.check(fmt.Errorf("Until: the condition is still false after %d frames", frames))
		}
		p.nextFrame()
	}
	return frames
}

// Play plays a script, in the language of package replay, until it or the game ends. It fails the
// test if the script asks for a seed other than the player's. Given a recording, it plays only the
// input, on the player's memory stick and with no checks.
//
// The commands screenshot and film write their files into t.ArtifactDir, which go test -artifacts
// keeps. A film that has not been cut ends with the script.
func (p *Player) Play(script string) {
	p.t.Helper()
	p.step("Play")
	p.play("script", script)
}

func (p *Player) play(name, text string) {
	p.t.Helper()
	s, err := script.Parse(name, text)
	p.check(err)
	if s.HasSeed && s.Seed != p.seed {
		p.t.Fatalf("the script needs seed %d, but the game was started with seed %d: use gametest.WithSeed(%[1]d)", s.Seed, p.seed)
	}
	if !canFollowTheEnd(s) {
		p.needRunning(text)
	}
	p.check(p.run.Begin(s))
	if len(s.Files) > 0 {
		p.playWithFiles(s)
	} else {
		p.playOut()
	}
}

// canFollowTheEnd reports whether s begins with a command that makes sense after a game has ended.
func canFollowTheEnd(s *script.Script) bool {
	return len(s.Commands) > 0 && (s.Commands.Op() == script.Restart || s.Commands.Op().OnlyWatches())
}

func (p *Player) playOut() {
	p.t.Helper()
	p.finish(p.run.PlayOut())
}

// finish destroys the game if it has ended, and stops the test if anything failed.
func (p *Player) finish(err error) {
	p.t.Helper()
	if p.Done() {
		err = errors.Join(err, p.run.Close())
	}
	p.check(err)
}

func (p *Player) needRunning(input string) {
	if p.Done() {
		p.t.Helper()
		p.t.Fatalf("cannot play %.60q: the game ended after %d frames", input, p.Frame())
	}
}

// Quit ends the game as closing its window does, and calls its Destroy.
func (p *Player) Quit() {
	p.t.Helper()
	p.step("Quit")
	p.check(p.run.Close())
}

// Restart switches the device off and on. It calls the game's Destroy, unless the game has ended
// already, and then the Create of a new App, with the same memory stick and seed. No button is down
// afterwards, and no frame runs. [Player.App] and [Player.Engine] return new values.
func (p *Player) Restart() {
	p.t.Helper()
	p.step("Restart")
	p.play("Restart", "restart")
}

// Done reports whether the game has ended. If so, its Destroy has been called.
func (p *Player) Done() bool { return p.run.Ended() }

// Frame returns how many frames have run. [Player.Restart] does not reset the count.
func (p *Player) Frame() int { return p.run.Frames() }

// App returns the running game, for a test to look into.
func (p *Player) App() engine.App { return p.run.App() }

// Engine returns what the game sees, for a test to look into.
func (p *Player) Engine() *engine.Engine { return p.run.Engine() }

// MemStick returns the game's memory stick.
func (p *Player) MemStick() *memstick.Stick { return p.run.MemStick() }

// Image returns a copy of the picture on the screen.
func (p *Player) Image() *image.RGBA { return p.run.Device().Screen().Image() }

// Recording returns the run so far, as the text of a file for [Replay] or -replay.
func (p *Player) Recording() string { return p.run.Recording() }

// fail fails the test, which goes on.
func (p *Player) fail(err error) {
	p.t.Helper()
	p.failure = errors.Join(p.failure, err)
	p.t.Errorf("%s", describe(err)) // not Error, which a wrapper of testing.TB may not catch
}

// check stops the test if there is an error.
func (p *Player) check(err error) {
	if err != nil {
		p.t.Helper()
		p.failure = errors.Join(p.failure, err)
		p.t.Fatal(describe(err))
	}
}
