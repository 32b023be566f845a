package run

import (
	"errors"
	"fmt"
	"math"
	"os"
	"reflect"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/snapshot"
	"github.com/gopsp/gopsp/internal/stick/record"
)

// A Snapshot is a run at one moment: its game, its device and its recording. It never changes.
type Snapshot struct {
	// Obstacle, if not nil, says which field kept the game itself out of the snapshot.
	// Restoring it then replays the game from its start.
	Obstacle error

	run      *Run
	instance *instance
	life     life
	memory   *snapshot.Snapshot // of the game and its device; with an Obstacle, of the controller
	stick    *record.Saved
	source   source
	recorded recorded
	sum      uint32 // with an Obstacle, the picture's checksum
}

// outside returns the values that a game may point to but that are no part of its state, followed
// by more.
func (in *instance) outside(more ...reflect.Value) []reflect.Value {
	return append([]reflect.Value{
		reflect.ValueOf(in.device.MemStick()), reflect.ValueOf(in.game.Res),
		reflect.ValueOf(os.Stdout), reflect.ValueOf(os.Stderr), // printing cannot change a game
	}, more...)
}

// takeSnapshot returns a snapshot of all but the memory stick, within the limits of o.
func (in *instance) takeSnapshot(previous *Snapshot, o snapshot.Options) *Snapshot {
	o.Outside = in.outside()
	if previous != nil {
		o.Previous = previous.memory
	}
	// The runner leads to the App too. This way the path of an obstacle begins with "App".
	roots := struct {
		App    engine.App
		runner *engine.Runner
	}{in.runner.App(), in.runner}
	s := &Snapshot{instance: in, life: in.life, source: in.source, recorded: in.recorder.soFar()}
	s.memory, s.Obstacle = snapshot.Take(&roots, o)
	return s
}

// restoreInPlace restores a snapshot. If that has an Obstacle, it restores all but the game, which
// must have been replayed.
func (in *instance) restoreInPlace(s *Snapshot) {
	s.memory.Restore()
	in.view.Restore(s.stick)
	in.recorder.rewindTo(s.recorded)
	in.source, in.checker = s.source, checker{in: in}
	in.catchingUp, in.abandoned = false, false
	if in == s.instance {
		in.setLife(s.life)
	}
}

// rewindTo makes the recording what soFar once returned.
func (r *recorder) rewindTo(earlier recorded) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.recorded, r.journals, r.calls = earlier, nil, nil
	r.Log, r.Play, r.Facts = r.Log.Branch(), r.Play.Branch(), r.Facts.Branch()
}

func (s *Snapshot) frames() int64 { return s.recorded.Log.Frames }

// SizeBeside returns about how many bytes s keeps alive that another snapshot of the same run does
// not.
func (s *Snapshot) SizeBeside(other *Snapshot) int {
	return s.memory.SizeBeside(other.memory) + s.stick.SizeBeside(other.stick)
}

// Snapshot returns the run as it is now, with its memory stick if that is in memory. The
// game must have started.
func (r *Run) Snapshot() *Snapshot {
	s := r.takeSnapshot(r.latest, snapshot.Options{})
	s.run, s.stick = r, r.view.SaveWithStick()
	if s.Obstacle != nil {
		s.memory, _ = snapshot.Take(r.device.Controller(), snapshot.Options{}) // a controller has no obstacle
		s.sum = r.picture.checksum()
	}
	r.latest = s
	return s
}

// Restore takes the run to one of its snapshots, earlier or later. If that has an Obstacle,
// the run gets a new App and a new device, and the old App is abandoned.
func (r *Run) Restore(s *Snapshot) error {
	if s.run != r {
		return errors.New("another player took it")
	}
	next := s.instance
	if s.Obstacle != nil {
		q, err := r.replayTo(s)
		if err != nil {
			return fmt.Errorf("replaying its %d frames: %w", s.frames(), err)
		}
		next = q.instance
	}
	var err error
	if next != r.instance {
		err = r.Abandon()
	}
	r.setInstance(next)
	r.latest = s
	r.restoreInPlace(s)
	if next != s.instance {
		snapshot.Move(next.device.Controller(), s.life.device.Controller())
	}
	return err
}

// replayTo returns a new run whose game is as it was at a snapshot.
func (r *Run) replayTo(s *Snapshot) (*Run, error) {
	past := r.recorder.asScript(s.recorded)
	q := newCatchingUp(r.game, past, math.MaxInt64, true, r.config)
	err := q.Start()
	for err == nil && q.Playing() {
		err = q.Step(script.Fixed)
	}
	over := s.recorded.last != nil
	if c := &q.checker; err == nil {
		c.recording = past // handing over has reset the checker
		if q.Ended() && !over {
			c.play.first = c.newDifference(c.pictures, script.Command{}, "the game ended")
		}
		c.checkPicture(script.Command{Checksum: s.sum})
		err = c.conclude()
	}
	if err != nil || over {
		return q, errors.Join(err, q.Abandon())
	}
	return q, nil
}
