//go:build js

package indexeddb

import (
	"sync"
	"syscall/js"
)

// A store is the mirror.Store of a page.
type store struct {
	db     database
	report func(failure error)

	mu         sync.Mutex // held while a commit begins, and while the records are replaced
	superseded bool       // the records are replaced, so the stick's changes no longer count

	persistence persistence
	cleanups    []func()
	closed      bool
}

// Settled is ready once Go has handed control back to the browser. It uses a microtask, so
// that is still within the browser's present task.
func (*store) Settled() <-chan struct{} {
	settled := make(chan struct{})
	var fn js.Func
	fn = callback(func([]js.Value) {
		fn.Release()
		close(settled)
	})
	js.Global().Call("queueMicrotask", fn)
	return settled
}

func (s *store) Begin(records map[string][]byte, last bool) <-chan error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.superseded {
		return succeeded()
	}
	if last {
		s.db.keepSpare(records)
	} else {
		defer s.persistence.ask()
	}
	return s.db.commit(func(store js.Value) { put(store, records) })
}

func succeeded() <-chan error {
	outcome := make(chan error, 1)
	outcome <- nil
	return outcome
}

// replace makes records all that is stored, or fails and changes nothing.
func (s *store) replace(records map[string][]byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.persistence.ask()
	err := <-s.db.commit(func(store js.Value) {
		store.Call("clear")
		put(store, records)
	})
	s.superseded = err == nil
	return err
}

func (s *store) Report(err error) { s.report(err) }

// atClose has f called when the store closes, or now if it has.
func (s *store) atClose(f func()) {
	if s.cleanups = append(s.cleanups, f); s.closed {
		_ = s.Close() // it cannot fail
	}
}

func (s *store) Close() error {
	s.db.disconnect()
	for _, f := range s.cleanups {
		f()
	}
	s.cleanups, s.closed = nil, true
	return nil
}

// A noDatabase is the store of a browser that allows no database. It takes every change
// without keeping it, and reports why.
type noDatabase struct {
	*store
	cause error
}

func (n noDatabase) Begin(map[string][]byte, bool) <-chan error {
	n.report(n.cause)
	return succeeded()
}
