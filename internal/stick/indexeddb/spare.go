//go:build js

package indexeddb

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"
	"syscall/js"
)

// A spare is a copy of a page's last commit, for the next page to make again. Browsers may
// drop a transaction whose page has gone, but not a write to localStorage.
//
// Its first line is the revisions that the database may have if the commit was dropped. Each
// other line is a record's key, a tab and its value in base64. No key has a control character,
// and only a deleted record is empty.

// maxSpare is the most bytes of records that a spare holds. The localStorage that all of a
// site's games share holds about five times as much.
const maxSpare = 1 << 20

func revisionText(revision float64) string { return strconv.FormatFloat(revision, 'f', -1, 64) }

// inLocalStorage calls a method of localStorage on the database's item. It returns undefined
// if the browser refuses; then there is just no spare.
func (db *database) inLocalStorage(method string, text ...string) (result js.Value) {
	_ = try(func() {
		storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
		if storage.Truthy() {
			result = storage.Call(method, db.name, strings.Join(text, ""))
		}
	})
	return result
}

// keepSpare keeps records that are about to be committed, unless they are too big.
func (db *database) keepSpare(records map[string][]byte) {
	text := []string{revisionText(db.revision)}
	for _, revision := range db.underWay {
		text = append(text, " ", revisionText(revision))
	}
	size := 0
	for key, value := range records {
		if size += len(key) + len(value); size > maxSpare {
			return
		}
		text = append(text, "\n", key, "\t", base64.StdEncoding.EncodeToString(value))
	}
	db.inLocalStorage("setItem", text...)
}

func (db *database) dropSpare() { db.inLocalStorage("removeItem") }

// spare returns the records of the last page's last commit, if the database lacks it and has
// had no other since.
func (db *database) spare() map[string][]byte {
	item := db.inLocalStorage("getItem")
	if item.Type() != js.TypeString {
		return nil
	}
	lines := strings.Split(item.String(), "\n")
	if !slices.Contains(strings.Fields(lines[0]), revisionText(db.revision)) {
		db.dropSpare()
		return nil
	}
	records := map[string][]byte{}
	for _, line := range lines[1:] {
		key, text, _ := strings.Cut(line, "\t")
		value, err := base64.StdEncoding.DecodeString(text)
		if err != nil {
			return nil
		}
		if records[key] = value; len(value) == 0 {
			records[key] = nil
		}
	}
	return records
}
