package mirror

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/gopsp/gopsp/internal/stick"
)

// maxUnderWay is how many commits may be under way at once. A page may be closed before
// a commit ends, so the next commit does not wait for it.
const maxUnderWay = 3

// A backlog is the changes that a store is not known to have, and the goroutine that
// commits them. Each commit has all the changes, so it does not depend on earlier commits.
// It is a [stick.Journal].
type backlog struct {
	store   Store
	current change // of the request under way; guarded by the file system's lock

	wake    signal          // there may be something to commit
	closing context.Context // done once Close is called
	cancel  func()
	done    chan error

	// These belong to the goroutine.
	commits  int      // how many have begun
	underWay []commit // oldest first

	mu      sync.Mutex
	waiting change
	failure error // of the latest commit to end
}

// A commit is one that has begun.
type commit struct {
	number  int
	outcome <-chan error
}

func newBacklog(store Store) *backlog {
	b := &backlog{store: store, current: change{}, waiting: change{}, wake: newSignal(), done: make(chan error)}
	b.closing, b.cancel = context.WithCancel(context.Background())
	go func() {
		b.run()
		b.done <- errors.Join(b.finish(), store.Close())
	}()
	return b
}

func (b *backlog) Note(path string, parent, old, n *stick.Node) { b.current.note(path, parent, old, n) }

// EndRequest adds the request's changes to those that wait for a commit.
func (b *backlog) EndRequest() {
	if len(b.current) == 0 {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.waiting.join(b.current)
	clear(b.current)
	b.wake.raise()
}

// state reports whether any change waits, and why the latest commit failed, if it did.
func (b *backlog) state() (waiting bool, failure error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return len(b.waiting) > 0, b.failure
}

// run commits changes until the stick is closed.
func (b *backlog) run() {
	var retry <-chan time.Time // nil unless the latest commit failed
	for wait := firstRetry; b.closing.Err() == nil; {
		wake, outcome := b.wake, (<-chan error)(nil)
		if len(b.underWay) > 0 {
			outcome = b.underWay[0].outcome
		}
		if len(b.underWay) == maxUnderWay || len(outcome) > 0 {
			wake = nil // an outcome must be taken first
		}
		select {
		case <-wake:
			if await(b.closing, b.store.Settled()) {
				b.begin(false)
			}
		case <-retry:
			b.wake.raise()
		case err := <-outcome:
			b.end(err)
			if err == nil {
				retry, wait = nil, firstRetry
			} else if len(b.underWay) == 0 {
				retry, wait = time.After(wait), min(2*wait, lastRetry)
				await(b.closing, time.After(firstRetry)) // however often the game writes
			}
		case <-b.closing.Done():
		}
	}
}

// await waits for c, and reports whether that came before ctx was done.
func await[T any](ctx context.Context, c <-chan T) bool {
	select {
	case <-c:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// finish makes a last commit of all that waits, without waiting for those under way. If that
// fails, it tries once more.
func (b *backlog) finish() error {
	if len(b.underWay) > 0 && len(b.underWay[0].outcome) > 0 {
		b.end(<-b.underWay[0].outcome)
	}
	for range 2 { // the second has nothing to do unless the first failed
		b.begin(true)
		for len(b.underWay) > 0 {
			b.end(<-b.underWay[0].outcome)
		}
	}
	if _, err := b.state(); err != nil {
		return changesLost(err)
	}
	return nil
}

// begin begins a commit, unless nothing waits, or one with all that waits is under way.
func (b *backlog) begin(last bool) {
	b.commits++
	var records map[string][]byte
	b.mu.Lock()
	b.wake.lower() // this commit takes every change so far
	if b.waiting.send(b.commits) || last || len(b.underWay) == 0 {
		records = b.waiting.records()
	}
	b.mu.Unlock()
	if len(records) > 0 {
		b.underWay = append(b.underWay, commit{b.commits, b.store.Begin(records, last)})
	}
}

// end takes the outcome of the oldest commit under way.
func (b *backlog) end(err error) {
	b.mu.Lock()
	if err == nil {
		b.waiting.confirm(b.underWay[0].number)
	}
	changed := (err == nil) != (b.failure == nil) // a run of failures begins or ends
	b.failure = err
	b.mu.Unlock()
	b.underWay = b.underWay[1:]
	if changed {
		b.store.Report(err)
	}
}

func (b *backlog) Close() error {
	b.cancel()
	return <-b.done
}
