package explore

import (
	"slices"

	"github.com/gopsp/gopsp/internal/run"
)

// Taking a snapshot costs as much as some tens of frames, so most moments have none, and are
// replayed from an earlier one.
const (
	worthKeeping = 64  // a moment gets a snapshot once this many frames have been replayed to return to it
	keepEvery    = 512 // a long replay leaves a snapshot after every so many frames

	maxStoreBytes     = 128 << 20
	maxStoreSnapshots = 1024
)

// A snapshotStore holds the snapshots of some moments, in bounded memory.
type snapshotStore struct {
	// obstacle, if not nil, is why a moment could not be given a snapshot.
	obstacle error

	moments []*moment // those that have a snapshot; the root comes first, and stays
	bytes   int
	uses    int // how many snapshots have been restored, which serves as a clock
}

// A stored is a snapshot in a snapshotStore.
type stored struct {
	*run.Snapshot
	bytes   int // that it does not share with the root's
	lastUse int // by the store's clock
}

func (s *snapshotStore) hasSnapshots() bool { return len(s.moments) > 0 }

// keep takes a snapshot of r, which is at m. If the root has no snapshot, no other moment gets one:
// returning to the root then starts a new run, and a snapshot fits only the run that it is of.
func (s *snapshotStore) keep(m *moment, r *run.Run) {
	if m.stored != nil || !s.hasSnapshots() && (m.parent != nil || s.obstacle != nil) {
		return
	}
	m.replayed = 0
	k := &stored{Snapshot: r.Snapshot(), lastUse: s.uses}
	if k.Obstacle != nil {
		s.obstacle = k.Obstacle
		return
	}
	if s.hasSnapshots() {
		k.bytes = k.SizeBeside(s.moments[0].stored.Snapshot)
	}
	for len(s.moments) > 1 && (len(s.moments) >= maxStoreSnapshots || s.bytes+k.bytes > maxStoreBytes) {
		s.dropOne()
	}
	m.stored, s.moments, s.bytes = k, append(s.moments, m), s.bytes+k.bytes
}

func (s *snapshotStore) use(m *moment) *run.Snapshot {
	s.uses++
	m.stored.lastUse = s.uses
	return m.stored.Snapshot
}

// dropOne drops the least useful of about 32 evenly spaced snapshots. A snapshot is the more useful
// the more frames of replay it saves, and the more lately it was used.
func (s *snapshotStore) dropOne() {
	least, leastWorth := 0, 0.0
	apart := 1 + len(s.moments)/32
	for i := 1 + s.uses%apart; i < len(s.moments); i += apart {
		m := s.moments[i]
		earlier := m.parent
		for earlier.stored == nil {
			earlier = earlier.parent
		}
		if worth := float64(m.frames-earlier.frames) / float64(1+s.uses-m.stored.lastUse); least == 0 || worth < leastWorth {
			least, leastWorth = i, worth
		}
	}
	s.bytes -= s.moments[least].stored.bytes
	s.moments[least].stored = nil
	s.moments = slices.Delete(s.moments, least, least+1)
}
