package mirror

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/gopsp/gopsp/internal/stick"
)

const (
	// Past either limit of a queue, new changes are joined to its last one,
	// whose contents are those of the stick and so take no more memory.
	maxQueue      = 64
	maxQueueBytes = 16 << 20
)

// A Committer is a memstick.Mirror.
type Committer interface {
	Commit(records map[string][]byte) error
	Report(err error)
	Close() error
}

// OpenQueued is [Open] for a store that is given one commit for each operation, as
// memstick.Mirrored promises. Failed commits do not change the stick's condition.
func OpenQueued(stored map[string][]byte, store Committer) (*Stick, error) {
	s, err := Open(stored, nil)
	if err == nil && store != nil {
		s.protected, s.memory.Journal = false, newQueue(store)
	}
	return s, err
}

// A queue is the changes that a store lacks, and the goroutine that commits them one by one.
// It is a [stick.Journal].
type queue struct {
	store   Committer
	current change // of the request under way; guarded by the file system's lock

	wake    signal          // changes has grown
	closing context.Context // done once Close is called
	cancel  func()
	done    chan error

	mu      sync.Mutex
	changes []change // oldest first, without the one being committed
}

func newQueue(store Committer) *queue {
	q := &queue{store: store, current: change{}, wake: newSignal(), done: make(chan error)}
	q.closing, q.cancel = context.WithCancel(context.Background())
	go func() { q.done <- errors.Join(q.run(), store.Close()) }()
	return q
}

func (q *queue) Note(path string, parent, old, n *stick.Node) { q.current.note(path, parent, old, n) }

// EndRequest queues what has been noted, as one change.
func (q *queue) EndRequest() {
	if len(q.current) == 0 {
		return
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.full() {
		q.changes[len(q.changes)-1].join(q.current)
	} else {
		q.changes = append(q.changes, q.current)
	}
	q.current = change{}
	q.wake.raise()
}

func (q *queue) full() bool {
	if len(q.changes) >= maxQueue {
		return true
	}
	size := 0
	for _, c := range q.changes {
		for _, e := range c {
			size += len(e.data)
		}
	}
	return size >= maxQueueBytes
}

// take returns the next change to commit, or nil. A change that failed is
// joined by all that follow, since they may free the room that it needs.
func (q *queue) take(failed change) change {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.wake.lower() // run looks for further changes before it waits again
	c, n := failed, len(q.changes)
	if c == nil && n > 0 {
		c, n = change{}, 1
	}
	for _, later := range q.changes[:n] {
		c.join(later)
	}
	q.changes = slices.Delete(q.changes, 0, n)
	return c
}

// run commits changes until the stick is closed and none is left, or a last try
// at all of them has failed.
func (q *queue) run() error {
	var failed change
	for wait := firstRetry; ; {
		closing, retry := q.closing.Err() != nil, failed != nil
		c := q.take(failed)
		if c == nil {
			if closing {
				return nil
			}
			q.await(q.wake, nil)
			continue
		}
		err := q.store.Commit(c.records())
		if retry == (err == nil) { // a run of failures begins or ends
			q.store.Report(err)
		}
		switch {
		case err == nil:
			failed, wait = nil, firstRetry
		case closing && retry:
			return changesLost(err)
		default:
			q.await(nil, time.After(firstRetry)) // however often the game writes
			q.await(q.wake, time.After(wait-firstRetry))
			failed, wait = c, min(2*wait, lastRetry)
		}
	}
}

// await waits for either channel, or for the stick to be closed.
func (q *queue) await(wake <-chan struct{}, timeout <-chan time.Time) {
	select {
	case <-wake:
	case <-timeout:
	case <-q.closing.Done():
	}
}

func (q *queue) Close() error {
	q.cancel()
	return <-q.done
}
