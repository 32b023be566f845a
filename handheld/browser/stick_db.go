//go:build js

package browser

import (
	"errors"
	"fmt"
	"syscall/js"
)

// The layout of a stick's database.
const (
	stickLayout  = 1         // the database's version
	recordsStore = "records" // the records of memstick.Mirrored, as Uint8Arrays
	metaStore    = "meta"
	revisionKey  = "revision" // in metaStore: the number of commits, missing before the first
)

var (
	errNewerStick  = errors.New("a newer version of the game stored it; reload the page to get that version")
	errStaleStick  = errors.New("the memory stick changed outside this tab; reload the page")
	errStorageFull = errors.New("the browser's storage is full")
)

// A stickDB is the IndexedDB database of one stick. A commit goes through only
// on the revision that this page loaded or last wrote, so that two tabs never
// mix their changes, even without a lock.
type stickDB struct {
	name     string
	conn     js.Value // undefined when there is no connection
	revision js.Value
	unlisten func()
}

// connect opens the database, and makes it if it is missing.
func (db *stickDB) connect() (err error) {
	defer catchThrown(&err)
	// Get would crash where reading the property throws, as in a sandboxed frame.
	factory := js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB")
	if !factory.Truthy() {
		return errors.New("the browser has no IndexedDB")
	}
	request := factory.Call("open", db.name, stickLayout)
	defer handleDB(request, "onupgradeneeded", func() {
		request.Get("result").Call("createObjectStore", recordsStore)
		request.Get("result").Call("createObjectStore", metaStore)
	})()
	if err := awaitDB(request, "onsuccess", "onerror"); err != nil {
		return err
	}
	db.conn = request.Get("result")
	db.unlisten = handleDB(db.conn, "onversionchange", db.disconnect) // or a newer page would wait for ever
	return nil
}

func (db *stickDB) disconnect() {
	if db.conn.Truthy() {
		db.unlisten()
		db.conn.Call("close")
		db.conn = js.Undefined()
	}
}

// begin starts a transaction, and asks it for the revision.
func (db *stickDB) begin(mode string) (tx, revision js.Value) {
	tx = db.conn.Call("transaction", js.Global().Get("Array").New(recordsStore, metaStore), mode)
	return tx, tx.Call("objectStore", metaStore).Call("get", revisionKey)
}

// load returns all the records.
func (db *stickDB) load() (_ map[string][]byte, err error) {
	defer catchThrown(&err)
	tx, revision := db.begin("readonly")
	store := tx.Call("objectStore", recordsStore)
	keys, values := store.Call("getAllKeys"), store.Call("getAll")
	if err := awaitDB(tx, "oncomplete", "onabort"); err != nil {
		return nil, err
	}
	if db.revision = revision.Get("result"); !db.revision.IsUndefined() && db.revision.Type() != js.TypeNumber {
		return nil, errors.New("its revision is not a number")
	}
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

// Commit makes one transaction. After a failure it connects anew, since
// browsers drop connections.
func (db *stickDB) Commit(records map[string][]byte) error {
	if !db.conn.Truthy() {
		if err := db.connect(); err != nil {
			return err
		}
	}
	err := db.transact(records)
	if err != nil {
		db.disconnect()
	}
	return err
}

func (db *stickDB) transact(records map[string][]byte) (err error) {
	defer catchThrown(&err)
	next := js.ValueOf(1)
	if db.revision.Truthy() {
		next = js.ValueOf(db.revision.Float() + 1)
	}
	tx, revision := db.begin("readwrite")
	var refusal error
	defer handleDB(revision, "onsuccess", func() {
		if refusal = errStaleStick; revision.Get("result").Equal(db.revision) {
			refusal = putRecords(tx, records, next)
		}
		if refusal != nil {
			abortDB(tx)
		}
	})()
	err = awaitDB(tx, "oncomplete", "onabort")
	if refusal != nil {
		return refusal
	}
	if err == nil {
		db.revision = next
	}
	return err
}

func putRecords(tx js.Value, records map[string][]byte, revision js.Value) (err error) {
	defer catchThrown(&err)
	store := tx.Call("objectStore", recordsStore)
	for key, value := range records {
		if value == nil {
			store.Call("delete", key)
			continue
		}
		array := js.Global().Get("Uint8Array").New(len(value))
		js.CopyBytesToJS(array, value)
		store.Call("put", array, key)
	}
	tx.Call("objectStore", metaStore).Call("put", revision, revisionKey)
	return nil
}

func abortDB(tx js.Value) {
	defer catchThrown(new(error)) // it has aborted already
	tx.Call("abort")
}

// handleDB makes f a handler of target, such as "onsuccess", until stop is called.
func handleDB(target js.Value, handler string, f func()) (stop func()) {
	fn := js.FuncOf(func(js.Value, []js.Value) any {
		f()
		return nil
	})
	target.Set(handler, fn)
	return func() {
		target.Set(handler, js.Null())
		fn.Release()
	}
}

// awaitDB waits until a request or a transaction calls one of two handlers.
func awaitDB(target js.Value, success, failure string) error {
	done := make(chan error, 1)
	defer handleDB(target, success, func() { done <- nil })()
	defer handleDB(target, failure, func() { done <- dbError(target.Get("error")) })()
	return <-done
}

// catchThrown, when deferred, turns a JavaScript exception into *err.
func catchThrown(err *error) {
	switch thrown := recover().(type) {
	case nil:
	case js.Error:
		*err = dbError(thrown.Value)
	default:
		panic(thrown)
	}
}

func dbError(exception js.Value) error {
	if exception.Type() != js.TypeObject {
		return errors.New("the browser gave up the transaction")
	}
	switch exception.Get("name").String() {
	case "VersionError":
		return errNewerStick
	case "QuotaExceededError":
		return errStorageFull
	}
	return errors.New(exception.Call("toString").String())
}
