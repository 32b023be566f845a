//go:build js

package indexeddb

import (
	"errors"
	"fmt"
	"sync"
	"syscall/js"
	"time"

	"github.com/gopsp/gopsp/internal/stick"
	"github.com/gopsp/gopsp/internal/stick/mirror"
)

// ErrGuarded is the trouble of a stick that was taken over, until [Stick.Unguard].
var ErrGuarded = errors.New("another tab saved after this one started, so its saves are locked; reload the page to use them")

var (
	errOtherTab = errors.New("the game is open in another tab; close it to save here")
	errReplaced = errors.New("the memory stick was imported; reload the page to play with it")
)

// Config is how a [Stick] reaches the player. Its functions are called from any goroutine,
// and must not use the stick.
type Config struct {
	// Notify is given a sentence of news.
	Notify func(text string)

	// OnTrouble is told why the game's saves are not being kept whenever that changes,
	// and nil once they are.
	OnTrouble func(err error)
}

// A Stick is a [stick.Backend] that is kept in the site's IndexedDB. The page asks before
// it closes while any change is not stored.
type Stick struct {
	*mirror.Stick
	store  *store
	config Config

	mu           sync.Mutex
	cannotStore  error // why this tab cannot store anything
	failure      error // why its changes are not stored
	guarded      bool
	lastReported error // the trouble that OnTrouble was last told
}

// Open loads a game's stick. See browser.OpenMemStick for what it promises.
func Open(g Game, c Config) (*Stick, error) {
	s := &Stick{config: c}
	s.store = &store{report: s.report}
	if err := s.open(g); err != nil {
		_ = s.store.Close() // it cannot fail
		return nil, fmt.Errorf("open memory stick %q, which is left as it is: %w", g.Name, err)
	}
	s.askBeforeClosing()
	return s, nil
}

func (s *Stick) open(g Game) (err error) {
	db := &s.store.db
	if db.name, err = g.database(); err == nil {
		err = db.connect()
	}
	switch {
	case errors.Is(err, errNewerLayout):
		return err
	case err != nil:
		s.config.Notify("Saves last only until this page closes: " + err.Error())
		s.cannotStore = err // OnTrouble is not told until the game has saved something
		s.Stick, err = mirror.Open(nil, noDatabase{s.store, err})
		return err
	}
	unlock, outcome := lock(db.name)
	s.store.atClose(unlock)
	stored, err := db.load()
	if err != nil {
		return err
	}
	if s.Stick, err = mirror.Open(stored, s.store); err != nil {
		return err
	}
	s.store.persistence.check()
	if outcome == heldElsewhere {
		s.Protect()
		s.change(func() { s.cannotStore = errOtherTab })
		go s.takeOver()
	} else {
		db.holdsLock = outcome == held
		s.Redo(db.spare())
	}
	return nil
}

// takeOver waits for the lock, and then loads what the other tab has left. A hidden tab does
// not try, or it would take the stick from one that is only reloading.
func (s *Stick) takeOver() {
	for outcome := heldElsewhere; outcome != held && !s.store.closed; {
		if js.Global().Get("document").Get("hidden").Bool() {
			time.Sleep(lockWait / 4)
			continue
		}
		var unlock func()
		if unlock, outcome = lock(s.store.db.name); outcome == held {
			s.store.atClose(unlock)
		} else if outcome == noLocks { // the page is going
			return
		}
	}
	if s.store.closed {
		return
	}
	var guarded bool
	stored, err := s.store.db.load()
	if err == nil {
		s.store.db.holdsLock = true
		guarded, err = s.TakeOver(stored, s.store.db.spare())
	}
	s.change(func() { s.cannotStore, s.guarded = err, guarded })
	if err == nil && !guarded {
		s.config.Notify("This tab has the memory stick now")
	}
}

func (s *Stick) askBeforeClosing() {
	ask := callback(func(arguments []js.Value) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if !s.store.superseded && (s.failure != nil || s.Waiting()) {
			arguments[0].Call("preventDefault")
			arguments[0].Set("returnValue", true) // for Chromium before 119
		}
	})
	js.Global().Call("addEventListener", "beforeunload", ask)
	s.store.atClose(func() {
		js.Global().Call("removeEventListener", "beforeunload", ask)
		ask.Release()
	})
}

func (s *Stick) report(failure error) {
	s.change(func() { s.failure = failure })
	if failure == nil && !s.store.superseded {
		s.config.Notify("Saving works again, and all is stored")
	}
}

// change calls f, which changes the state of s, and then calls OnTrouble if the trouble has changed.
func (s *Stick) change(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
	var trouble error
	switch {
	case s.cannotStore != nil:
		trouble = s.cannotStore
	case s.failure != nil:
		trouble = s.failure
	case s.guarded:
		trouble = ErrGuarded
	}
	if !errors.Is(trouble, s.lastReported) {
		s.lastReported = trouble
		s.config.OnTrouble(trouble)
	}
}

// Guarded reports whether files that another tab saved are protected from this one.
func (s *Stick) Guarded() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.guarded
}

// Unguard lets the game write over what another tab saved.
func (s *Stick) Unguard() {
	s.Stick.Unguard()
	s.change(func() { s.guarded = false })
}

// Persistent reports whether the browser has promised not to erase the stick by itself.
func (s *Stick) Persistent() bool { return s.store.persistence.granted }

// CannotStore returns why this tab cannot store anything, or nil if it can.
func (s *Stick) CannotStore() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.cannotStore
}

// Discard removes files that nothing else depends on, by their ms0:/ paths as the stick spells
// them. They go ahead of the changes that wait, since a browser does not count the room that
// a transaction frees towards the room that it needs.
func (s *Stick) Discard(paths []string) error {
	for _, path := range paths {
		if _, err := s.Do(stick.Request{Op: stick.OpRemove, Route: stick.RouteOf(path)}); err != nil {
			return stick.OpRemove.Fail(path, err)
		}
	}
	if s.CannotStore() != nil { // there is no database
		return nil
	}
	return s.store.db.remove(paths)
}

// Replace stores root's files in place of the whole stick, or fails and changes nothing.
// They are for the page's next load: the running game would write over them, so it keeps
// the old files, and can no longer change them.
func (s *Stick) Replace(root *stick.Node) error {
	if err := s.CannotStore(); err != nil {
		return err
	}
	if err := s.store.replace(mirror.Records(root)); err != nil {
		return err
	}
	s.Protect()
	s.change(func() { s.cannotStore, s.guarded = errReplaced, false })
	return nil
}
