//go:build js

package indexeddb

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"syscall/js"

	"github.com/gopsp/gopsp/internal/stick"
)

// The layout of a stick's database.
const (
	layout       = 1         // the database's version
	recordsStore = "records" // the records of memstick.Mirrored, as Uint8Arrays
	metaStore    = "meta"
	revisionKey  = "revision" // in metaStore: a number that each commit raises, missing before the first
)

var (
	errNewerLayout = errors.New("a newer version of the game stored it; reload the page to get that version")
	errStale       = stick.Explain(stick.ErrProtected, "the memory stick changed outside this tab; reload the page")
	errFull        = stick.Explain(stick.ErrFull, "the browser's storage is full")
)

// A database is the IndexedDB database of one stick. A commit goes through only on the
// revision that this page loaded or last wrote, so that two tabs never mix their changes.
//
// Checking the revision needs the page to stay open until the transaction's first request is
// answered. A page that holds the lock skips the check, so that a commit which has begun can end
// even if the page closes.
type database struct {
	name     string
	conn     js.Value // undefined when there is no connection
	unlisten func()

	holdsLock bool      // this page holds the Web Lock
	revision  float64   // the one that this page loaded, or last knew to be stored
	underWay  []float64 // the revisions of the commits that have begun and not ended
	inDoubt   bool      // the connection was lost since then, so the database may have been replaced
}

// connect opens the database unless it is open, and makes it if it is missing.
func (db *database) connect() (err error) {
	if db.conn.Truthy() {
		return nil
	}
	if db.conn, err = openDatabase(db.name, layout, recordsStore, metaStore); err != nil {
		return err
	}
	db.unlisten = handle(db.conn, "onversionchange", db.disconnect) // or a newer page would wait for ever
	return nil
}

// disconnect closes the connection. The transactions under way go on.
func (db *database) disconnect() {
	if db.conn.Truthy() {
		db.unlisten()
		db.conn.Call("close")
		db.conn, db.inDoubt = js.Undefined(), true
	}
}

// transaction begins one on both stores.
func (db *database) transaction(mode string) (tx js.Value, err error) {
	if err := db.connect(); err != nil {
		return tx, err
	}
	err = try(func() { tx = db.conn.Call("transaction", js.Global().Get("Array").New(recordsStore, metaStore), mode) })
	if err != nil {
		db.disconnect() // browsers drop connections, so the next try makes a new one
	}
	return tx, err
}

func askRevision(tx js.Value) (request js.Value) {
	return tx.Call("objectStore", metaStore).Call("get", revisionKey)
}

func revisionOf(request js.Value) (revision float64, ok bool) {
	result := request.Get("result")
	if result.Type() != js.TypeNumber {
		return 0, result.IsUndefined()
	}
	return result.Float(), true
}

// load returns all the records.
func (db *database) load() (map[string][]byte, error) {
	tx, err := db.transaction("readonly")
	if err != nil {
		return nil, err
	}
	store := tx.Call("objectStore", recordsStore)
	request, keys, values := askRevision(tx), store.Call("getAllKeys"), store.Call("getAll")
	if err := await(tx, "oncomplete", "onabort"); err != nil {
		return nil, err
	}
	revision, ok := revisionOf(request)
	if !ok {
		return nil, errors.New("its revision is not a number")
	}
	db.revision, db.inDoubt = revision, false
	keys, values = keys.Get("result"), values.Get("result")
	records := make(map[string][]byte, keys.Length())
	for i := range keys.Length() {
		key, value := keys.Index(i).String(), values.Index(i)
		if !value.InstanceOf(js.Global().Get("Uint8Array")) {
			return nil, fmt.Errorf("load %s: damaged record: it is not a Uint8Array", key)
		}
		records[key] = make([]byte, value.Length())
		js.CopyBytesToGo(records[key], value)
	}
	return records, nil
}

// commit begins a transaction in which write changes the store of records, and returns
// the channel of its outcome.
func (db *database) commit(write func(store js.Value)) <-chan error {
	outcome := make(chan error, 1)
	tx, err := db.transaction("readwrite")
	if err != nil {
		outcome <- err
		return outcome
	}
	// The step is random, so that two tabs do not give one number to different changes.
	next := slices.Max(append(db.underWay, db.revision)) + float64(1+rand.IntN(1<<16))
	db.underWay = append(db.underWay, next)
	var refusal error
	fill := func() error {
		return try(func() {
			write(tx.Call("objectStore", recordsStore))
			tx.Call("objectStore", metaStore).Call("put", next, revisionKey)
			if tx.Get("commit").Truthy() {
				tx.Call("commit") // or the browser would wait for the page to hear each answer
			}
		})
	}
	abortIf := func(err error) {
		if refusal = err; err != nil {
			_ = try(func() { tx.Call("abort") }) // it fails only if it has aborted already
		}
	}
	stopChecking := func() {}
	if db.holdsLock && !db.inDoubt {
		abortIf(fill())
	} else {
		request := askRevision(tx)
		stopChecking = handle(request, "onsuccess", func() {
			if stored, ok := revisionOf(request); !ok || stored != db.revision {
				abortIf(errStale)
				return
			}
			db.inDoubt = false
			abortIf(fill())
		})
	}
	whenDone(tx, "oncomplete", "onabort", func(err error) {
		stopChecking()
		db.underWay = slices.DeleteFunc(db.underWay, func(r float64) bool { return r == next })
		if err == nil {
			db.revision = next
		}
		if err == nil && len(db.underWay) == 0 {
			db.dropSpare()
		}
		outcome <- cmp.Or(refusal, err)
	})
	return outcome
}

// remove deletes records, and writes nothing: not even the revision, for which there may be
// no room.
func (db *database) remove(keys []string) error {
	tx, err := db.transaction("readwrite")
	if err != nil {
		return err
	}
	for _, key := range keys {
		tx.Call("objectStore", recordsStore).Call("delete", key)
	}
	return await(tx, "oncomplete", "onabort")
}

// put stores records, and deletes those that are nil.
func put(store js.Value, records map[string][]byte) {
	for key, value := range records {
		if value == nil {
			store.Call("delete", key)
			continue
		}
		array := js.Global().Get("Uint8Array").New(len(value))
		js.CopyBytesToJS(array, value)
		store.Call("put", array, key)
	}
}
