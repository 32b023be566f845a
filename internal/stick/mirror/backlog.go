package mirror

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/gopsp/gopsp/internal/stick"
)

const (
	// Past either limit of a backlog, new changes are joined to its last one,
	// whose contents are those of the stick and so take no more memory.
	maxBacklog      = 64
	maxBacklogBytes = 16 << 20

	// The wait after a failed commit doubles from the one to the other.
	firstRetry = time.Second
	lastRetry  = 32 * time.Second
)

// An edit is what becomes of one path.
type edit struct {
	entry stick.Entry
	data  []byte // shared with the stick, which never changes it
	made  bool   // there was nothing at the path before
	gone  bool   // there is nothing at the path after
}

// A change takes a store from one state of the stick to a later one. It is
// keyed by path.
type change map[string]edit

// add puts e after what c does already.
func (c change) add(path string, e edit) {
	if before, ok := c[path]; ok {
		e.made = before.made
	}
	if c[path] = e; e.made && e.gone {
		delete(c, path)
	}
}

// addTree adds that n, if any, and all that is in it, is made at path or gone from there.
func (c change) addTree(path string, n *stick.Node, gone bool) {
	switch {
	case n == nil:
		return
	case gone:
		c.add(path, edit{gone: true})
	default:
		c.add(path, edit{entry: n.Entry, data: n.Data, made: true})
	}
	for _, child := range n.Children {
		c.addTree(stick.Join(path, child.Name), child, gone)
	}
}

func (c change) join(later change) {
	for path, e := range later {
		c.add(path, e)
	}
}

func (c change) records() map[string][]byte {
	records := make(map[string][]byte, len(c))
	for path, e := range c {
		key := stick.Root
		if path != "." {
			key += path
		}
		records[key] = nil
		if !e.gone {
			records[key] = recordValue(e.entry, e.data)
		}
	}
	return records
}

// A backlog is the changes that a store lacks, and the goroutine that commits them.
// It is a [stick.Journal].
type backlog struct {
	store   Store
	current change // of the request under way; guarded by the file system's lock

	wake    chan struct{}   // the queue has grown
	closing context.Context // done once Close is called
	cancel  func()
	done    chan error

	mu    sync.Mutex
	queue []change // oldest first, without the one being committed
}

func newBacklog(store Store) *backlog {
	b := &backlog{store: store, current: change{}, wake: make(chan struct{}, 1), done: make(chan error)}
	b.closing, b.cancel = context.WithCancel(context.Background())
	go func() { b.done <- errors.Join(b.run(), store.Close()) }()
	return b
}

func (b *backlog) Note(path string, parent, old, n *stick.Node) {
	b.current.addTree(path, old, true)
	b.current.addTree(path, n, false)
	dir, _ := stick.Split(path)
	b.current.add(dir, edit{entry: parent.Entry})
}

// EndRequest queues what has been noted, as one change.
func (b *backlog) EndRequest() {
	if len(b.current) == 0 {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.full() {
		b.queue[len(b.queue)-1].join(b.current)
	} else {
		b.queue = append(b.queue, b.current)
	}
	b.current = change{}
	select {
	case b.wake <- struct{}{}:
	default:
	}
}

func (b *backlog) full() bool {
	if len(b.queue) >= maxBacklog {
		return true
	}
	size := 0
	for _, c := range b.queue {
		for _, e := range c {
			size += len(e.data)
		}
	}
	return size >= maxBacklogBytes
}

// take returns the next change to commit, or nil. A change that failed is
// joined by all that follow, since they may free the room that it needs.
func (b *backlog) take(failed change) change {
	b.mu.Lock()
	defer b.mu.Unlock()
	select {
	case <-b.wake: // for changes that are seen here
	default:
	}
	c, n := failed, len(b.queue)
	if c == nil && n > 0 {
		c, n = change{}, 1
	}
	for _, later := range b.queue[:n] {
		c.join(later)
	}
	b.queue = slices.Delete(b.queue, 0, n)
	return c
}

// run commits changes until the stick is closed and none is left, or a last try
// at all of them has failed.
func (b *backlog) run() error {
	var failed change
	for wait := firstRetry; ; {
		closing, retry := b.closing.Err() != nil, failed != nil
		c := b.take(failed)
		if c == nil {
			if closing {
				return nil
			}
			b.await(b.wake, nil)
			continue
		}
		err := b.store.Commit(c.records())
		if retry == (err == nil) { // a run of failures begins or ends
			b.store.Report(err)
		}
		switch {
		case err == nil:
			failed, wait = nil, firstRetry
		case closing && retry:
			return fmt.Errorf("the latest changes are lost: %w", err)
		default:
			b.await(nil, time.After(firstRetry)) // however often the game writes
			b.await(b.wake, time.After(wait-firstRetry))
			failed, wait = c, min(2*wait, lastRetry)
		}
	}
}

// await waits for either channel, or for the stick to be closed.
func (b *backlog) await(wake <-chan struct{}, timeout <-chan time.Time) {
	select {
	case <-wake:
	case <-timeout:
	case <-b.closing.Done():
	}
}

func (b *backlog) Close() error {
	b.cancel()
	return <-b.done
}
