package run

import (
	"errors"
	"slices"
	"time"

	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/snapshot"
)

// The limits of one snapshot, and of a store. A store's newest snapshot, and one more during a
// rewind, come on top of maxStoreBytes.
const (
	maxSnapshotBytes   = 12 << 20
	maxSnapshotObjects = 20_000 // more would take longer to copy than a frame lasts
	maxStoreBytes      = 32 << 20
	maxStoreSnapshots  = 128
)

var errStateElsewhere = errors.New("the game keeps state outside its App, as in package variables")

// A snapshotStore holds snapshots of a run's past in bounded memory: many of the last seconds, and
// ever fewer further back.
type snapshotStore struct {
	snapshots    []stored // oldest first
	nextSnapshot int64    // the frame after which the next is to be taken

	// obstacle is why the last try at a snapshot failed. If it is errStateElsewhere, no more are
	// tried.
	obstacle error
}

type stored struct {
	*Snapshot
	size int // the bytes that it does not share with the next one; 0 for the newest
}

// keep takes a snapshot, and decides when the next is due.
func (h *history) keep() {
	// Snapshots may take a four-hundredth of the time, and tries that fail a thousandth.
	began, share := time.Now(), time.Duration(1000)
	if s := h.take(h.in); s != nil {
		h.add(s)
		share = 400
	}
	h.scheduleAfter(max(int64(share*time.Since(began)/(time.Second/60)), markEvery))
}

// scheduleAfter has the next snapshot taken after at least some frames. A run that is
// catching up needs them close together only near its target.
func (h *history) scheduleAfter(wait int64) {
	frames := h.in.recorder.Log.Frames
	if h.in.catchingUp {
		wait = max(wait, (h.in.target-frames)/2)
	}
	h.nextSnapshot = frames + wait
}

// take returns a snapshot of in, or nil if it would not be whole.
func (s *snapshotStore) take(in *instance) *Snapshot {
	if errors.Is(s.obstacle, errStateElsewhere) {
		return nil
	}
	var previous *Snapshot
	if n := len(s.snapshots); n > 0 {
		previous = s.snapshots[n-1].Snapshot
	}
	now := in.takeSnapshot(previous, snapshot.Options{MaxBytes: maxSnapshotBytes, MaxObjects: maxSnapshotObjects})
	if s.obstacle = now.Obstacle; s.obstacle != nil {
		return nil
	}
	now.stick = in.view.Save()
	return now
}

func (s *snapshotStore) add(newest *Snapshot) {
	s.snapshots = append(s.snapshots, stored{Snapshot: newest})
	s.updateSize(len(s.snapshots) - 2)
	for len(s.snapshots) > maxStoreSnapshots || s.size() > maxStoreBytes {
		i := s.leastNeeded()
		s.snapshots = slices.Delete(s.snapshots, i, i+1)
		s.updateSize(i - 1)
	}
}

// keepFirst forgets all but the oldest n snapshots.
func (s *snapshotStore) keepFirst(n int) {
	s.snapshots = slices.Delete(s.snapshots, n, len(s.snapshots))
	if n > 0 {
		s.snapshots[n-1].size = 0
	}
}

// updateSize works out the size of the ith snapshot, after the one that follows it has changed.
func (s *snapshotStore) updateSize(i int) {
	if i >= 0 {
		older, newer := &s.snapshots[i], s.snapshots[i+1]
		older.size = older.SizeBeside(newer.Snapshot)
	}
}

func (s *snapshotStore) size() (total int) {
	for _, one := range s.snapshots {
		total += one.size
	}
	return total
}

// leastNeeded returns the index of the snapshot whose loss would leave the smallest gap for its
// age. So a rewind has few frames to catch up with, compared with how far it goes back. The oldest
// snapshot is dropped last.
func (s *snapshotStore) leastNeeded() (least int) {
	all, smallest := s.snapshots, 0.0
	now := all[len(all)-1].frames()
	for i := 1; i < len(all)-1; i++ {
		gap, age := all[i+1].frames()-all[i-1].frames(), now-all[i].frames()
		if ratio := float64(gap) / float64(age); least == 0 || ratio < smallest {
			least, smallest = i, ratio
		}
	}
	return least
}

// restoreBefore restores a snapshot that is more than d old, and begins to catch up from
// there. It returns the run as it was, or nil if no snapshot serves.
func (r *Run) restoreBefore(d time.Duration) (present *Snapshot) {
	// If the game has gained an obstacle since the last snapshot, a goroutine may be at work, and
	// restoring is not safe.
	if present = r.history.take(r.instance); present == nil {
		return nil
	}
	for i, s := range slices.Backward(r.history.snapshots) {
		rest := &script.Script{Game: r.game.Name, Build: thisBuild(), Commands: present.recorded.Log.Since(&s.recorded.Log)}
		frames := rest.Commands.FramesBefore(d)
		if s.frames() == 0 {
			frames = max(frames, 1)
		}
		// There must be a mark to check on the way, to reveal any state that snapshots cannot see.
		if r.history.markUpTo(s.frames()+frames).frames <= s.frames() {
			continue
		}
		rest.Facts = present.recorded.Facts.Since(s.recorded.Facts.Len())
		r.restoreInPlace(s.Snapshot)
		r.device.Controller().ReleaseAll()
		r.device.Controller().Resume() // discards the taps that were waiting then
		r.beginCatchUp(rest, frames, true)
		r.history.keepFirst(i + 1)
		r.history.scheduleAfter(markEvery)
		return present
	}
	return nil
}

// returnTo undoes restoreBefore.
func (r *Run) returnTo(present *Snapshot) {
	r.restoreInPlace(present)
	r.history.keepFirst(0) // some snapshots were taken while catching up
	r.useKeymap()
}

// RewindObstacle returns why a rewind would have to replay the game from its start, or nil.
func (r *Run) RewindObstacle() error { return r.history.obstacle }
