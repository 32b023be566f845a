package gametest

import "github.com/gopsp/gopsp/internal/run"

// A Snapshot is a game and its device at one moment: the App and all that its fields lead to, the
// screen, the speaker, the controls, the recording, and the memory stick if that is in memory.
type Snapshot struct {
	run  *run.Snapshot
	past *past
}

// Snapshot returns the game as it is now, for [Player.Restore]. The game needs no code for
// it, but must keep its state in its App, not in package variables.
//
// If the App leads to something that cannot be saved, such as a function literal, a channel
// or a lock, the test's log names the field. The snapshot still works, but slowly: restoring
// it replays the game from its start into a new App.
func (p *Player) Snapshot() *Snapshot {
	s := p.run.Snapshot()
	if s.Obstacle != nil && s.Obstacle.Error() != p.loggedObstacle {
		p.t.Helper()
		p.loggedObstacle = s.Obstacle.Error()
		p.t.Logf("restoring this snapshot will replay the game from its start: %s", p.loggedObstacle)
	}
	return &Snapshot{s, new(*p.past)}
}

// Restore takes the game to one of this player's snapshots, even if the game has ended since.
// Snapshots can be restored any number of times and in any order. No frame runs.
//
// The App is put back in place, so pointers into it stay good. The exception is a snapshot that has
// to be replayed: that makes a new App, so call [Player.App] again. A memory stick in a folder is
// not restored.
func (p *Player) Restore(s *Snapshot) {
	if s == nil || s.run == nil {
		p.t.Helper()
		p.t.Fatal("cannot restore a snapshot that Player.Snapshot did not make")
	}
	p.noticeFailure()
	if err := p.run.Restore(s.run); err != nil {
		p.t.Helper()
		p.t.Fatalf("cannot restore the snapshot: %s", describe(err))
	}
	*p.past = past{s.past.sounds.Branch(), steps{all: s.past.steps.all.Branch()}}
	p.step("Restore")
}
