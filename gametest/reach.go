package gametest

import (
	"strings"
	"testing"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest/internal/moves"
	"github.com/gopsp/gopsp/internal/script"
)

// Reach searches for input that makes goal true, shortens it, and returns a player who has played
// it from the first frame. The player stops after the first frame in which goal is true, and lets
// go of the controls. The input is in [Player.Recording], and in the test's log unless it is long.
//
// Reach stops the test if the search finds a failure, as [Monkey] does. It also stops the test if
// the search's frames run out first: it then says how far it got, and saves a picture and a trace
// of that place.
func Reach(t testing.TB, g engine.Game, s Search, goal func(engine.App, *engine.Engine) bool) *Player {
	t.Helper()
	if goal == nil {
		t.Fatal("Reach: the goal is nil")
	}
	x, way := searchInTest(t, g, s, goal)
	p := start(t, x.newTrial(way.seed).newRun(), way.seed)
	p.step("Reach")
	if !x.prefix.IsRecording { // a recording has begun already
		p.check(p.run.Begin(x.prefix))
	}
	p.playOut()
	p.check(p.run.Begin(&script.Script{Commands: moves.Commands(way.moves)}))
	for !isCheckable(p.run) || !goal(p.App(), p.Engine()) {
		if !p.run.Playing() {
			p.check(errGoalUnrepeatable)
		}
		p.nextFrame()
	}
	p.check(p.run.Begin(&script.Script{Commands: moves.Commands(moves.LetGo(p.Engine().Input()))}))
	p.playOut()

	text := x.text(way)
	if lines := strings.Count(text, "\n"); lines > maxLoggedLines {
		t.Logf("the search reached the goal in %d frames, with a script of %d lines that the player's Recording has", p.Frame(), lines)
	} else {
		t.Logf("the search reached the goal in %d frames:\n%s", p.Frame(), text)
	}
	return p
}
