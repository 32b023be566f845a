//go:build js

package browser

import (
	"errors"
	"fmt"

	"github.com/gopsp/gopsp/memstick"
)

// OpenMemStick loads the memory stick of that name from the site's IndexedDB,
// and writes its changes back as [memstick.Mirrored] describes. Neither it nor
// the stick's Close may be called from a JavaScript callback, since they wait.
//
// The stick is write-protected if another tab has it open, and lasts only as
// long as the page if the browser allows no database. notify is given a sentence
// for the player about these, and when storing fails and when it works again. It
// may be called from any goroutine, and must not use the stick.
//
// A stick that is damaged or in a newer layout is refused and left as it is.
func OpenMemStick(name string, notify func(text string)) (*memstick.Stick, error) {
	db := &stickDB{name: "gopsp-memstick:" + name}
	unlock, alone := lockStick(db.name)
	m := &stickMirror{stickDB: db, unlock: unlock, notify: notify}
	stick, err := m.open(alone)
	if err != nil {
		return nil, fmt.Errorf("open memory stick %q, which is left as it is: %w", name, err)
	}
	return stick, nil
}

// A stickMirror is the [memstick.Mirror] of a page.
type stickMirror struct {
	*stickDB
	unlock func()
	notify func(text string)
}

func (m *stickMirror) open(alone bool) (stick *memstick.Stick, err error) {
	var mirror memstick.Mirror
	defer func() {
		if mirror == nil || err != nil {
			_ = m.Close() // it cannot fail
		}
	}()
	switch err := m.connect(); {
	case errors.Is(err, errNewerStick):
		return nil, err
	case err != nil:
		m.notify("Saves last only until this page closes: " + err.Error())
		return memstick.InMemory(), nil
	}
	stored, err := m.load()
	if err != nil {
		return nil, err
	}
	if alone {
		mirror = m
	}
	if stick, err = memstick.Mirrored(stored, mirror); err == nil && !alone {
		m.notify("Open in another tab: the memory stick is read-only here")
	}
	return stick, err
}

func (m *stickMirror) Report(err error) {
	if err != nil {
		m.notify("Not saved: " + err.Error())
	} else {
		m.notify("Saving works again, and nothing was lost")
	}
}

func (m *stickMirror) Close() error {
	m.disconnect()
	m.unlock()
	return nil
}
