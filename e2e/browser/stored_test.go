package browser_test

import (
	"fmt"
	"os"
	"testing"
)

// restoreSite is a function that fills a site's IndexedDB and localStorage from a copy of them.
// The copy has each Uint8Array as {"bytes": BASE64}.
const restoreSite = `async ({databases, items}) => {
	for (const {name, version, stores} of databases) {
		const request = indexedDB.open(name, version)
		request.onupgradeneeded = () => {
			for (const [storeName, records] of Object.entries(stores)) {
				const store = request.result.createObjectStore(storeName)
				for (const [key, value] of Object.entries(records)) {
					store.put(value.bytes ? Uint8Array.fromBase64(value.bytes) : value, key)
				}
			}
		}
		await new Promise((resolve, reject) => Object.assign(request, {onsuccess: resolve, onerror: reject}))
		request.result.close()
	}
	Object.assign(localStorage, items)
	return true
}`

// The file is what a browser held for a site with two games. See package compat.
func TestSavesOfTheSecondReleaseOpen(t *testing.T) {
	site, err := os.ReadFile("../../compat/testdata/v2/browser.json")
	must(t, err)
	url := serve(t, saver)
	eval[bool](open(t, url+"missing"), fmt.Sprintf("(%s)(%s)", restoreSite, site))

	// This game saved under its old name, and only the register leads from its ID to that.
	visit(t, url, 2, release("Renamed", "first"))
	// This one always had an ID. Its page closed before its second save was stored, so that
	// save is only in localStorage.
	visit(t, url, 2, release("Another", "second"))
}
