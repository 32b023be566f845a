package run

import (
	"errors"
	"fmt"
	"time"
)

// A Rewind takes a run back in time. It restores a snapshot and catches up from there.
// Failing that, a new App catches up from the first frame, and then takes the old one's
// place. Until the rewind is over, the run must be given no frames, nor any events while it is
// [Run.CatchingUp].
type Rewind struct {
	run *Run
	by  time.Duration

	present        *Snapshot // to return to; nil unless the run itself is catching up
	earlier        *Run      // nil unless a new App is catching up
	snapshotFailed bool      // a snapshot did not give the frames that were played
}

// Rewind begins to take a Rewindable run back by d of the game's time, but no further than
// its first picture.
func (r *Run) Rewind(d time.Duration) *Rewind {
	return &Rewind{run: r, by: d, present: r.restoreBefore(d)}
}

// WorthRestarting reports whether a caller who wants to go further back should cancel w and begin
// another rewind, not wait for it. That is so if w is replaying the game from its start.
func (w *Rewind) WorthRestarting() bool { return w.earlier != nil && w.earlier.target > 1 }

// Advance spends about a frame's time on the rewind, and returns how far it has come, from
// 0 to 100. If it fails before it is done, the game is as it was.
func (w *Rewind) Advance() (percent int, done bool, err error) {
	r := w.run
	if w.present != nil {
		if percent, err := r.CatchUp(); err == nil {
			return percent, !r.catchingUp, nil
		}
		w.Cancel()
		w.snapshotFailed = true
	}
	if w.earlier == nil {
		w.earlier = r.Earlier(w.by)
		err = w.earlier.Start()
	}
	if err == nil {
		percent, err = w.earlier.CatchUp()
	}
	if err != nil {
		w.Cancel()
		return 0, false, fmt.Errorf("cannot rewind: %w", err)
	}
	if w.earlier.catchingUp {
		return percent, false, nil
	}
	return percent, true, w.replace()
}

// replace gives the run the App that has caught up.
func (w *Rewind) replace() error {
	r, old := w.run, &Run{instance: w.run.instance}
	r.setInstance(w.earlier.instance)
	r.useKeymap() // it may have changed during a slow rewind
	if w.snapshotFailed || errors.Is(old.history.obstacle, errStateElsewhere) {
		r.history.snapshotStore = snapshotStore{obstacle: errStateElsewhere}
	}
	r.view.TakeReaders(old.view)
	if err := old.Abandon(); err != nil {
		return fmt.Errorf("the game that was rewound failed: %w", err)
	}
	return nil
}

// Cancel gives up a rewind that is not done, and leaves the game as it was.
func (w *Rewind) Cancel() {
	if w.present != nil {
		w.run.returnTo(w.present)
	}
	if w.earlier != nil {
		_ = w.earlier.Abandon() // nothing that it did counts
	}
	w.present, w.earlier = nil, nil
}
