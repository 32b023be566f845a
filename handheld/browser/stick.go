//go:build js

package browser

import (
	"github.com/gopsp/gopsp/internal/stick"
	"github.com/gopsp/gopsp/internal/stick/indexeddb"
	"github.com/gopsp/gopsp/memstick"
)

// OpenMemStick loads the memory stick of that name from the site's IndexedDB,
// and writes its changes back in the records that [memstick.Mirrored] describes,
// all that waits in one transaction. The page asks before it closes while any
// change waits. Neither OpenMemStick nor the stick's Close may be called from a
// JavaScript callback, since they wait.
//
// The stick is write-protected while another tab has it open. Afterwards this tab
// can write, except to the files that the other tab saved meanwhile, which stay protected
// until the page is reloaded. It is full while the browser's storage is, and lasts only
// as long as the page if the browser allows no database. notify is given a sentence
// for the player about these, and when storing fails and when it works again. It
// may be called from any goroutine, and must not use the stick.
//
// A stick that is damaged or in a newer layout is refused and left as it is.
func OpenMemStick(name string, notify func(text string)) (*memstick.Stick, error) {
	files, err := indexeddb.Open(indexeddb.Game{Name: name}, indexeddb.Config{Notify: notify, OnTrouble: func(err error) {
		if err != nil {
			notify("Not saving: " + err.Error())
		}
	}})
	if err != nil {
		return nil, err
	}
	return stick.Plug(new(memstick.Stick), files), nil
}
