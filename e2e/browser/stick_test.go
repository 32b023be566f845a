package browser_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

const saver = "./internal/saver"

// stickScript gives a page inStick, which returns the result of a request to the
// saver's records, and receipt, which returns the count that is stored.
const stickScript = `
var inStick = (ask, version) => new Promise((resolve, reject) => {
	const request = indexedDB.open("gopsp-memstick:Saver", version)
	request.onerror = () => reject(request.error)
	request.onsuccess = () => {
		const tx = request.result.transaction("records", "readwrite"), answer = ask(tx.objectStore("records"))
		tx.oncomplete = () => resolve(answer.result)
		tx.onabort = () => reject(tx.error)
		request.result.close()
	}
})
var receipt = () => inStick((s) => s.get("ms0:/receipt.txt")).then((v) => Number(new TextDecoder().decode(v?.slice(9))))`

// startSaver returns once the saver has loaded that count and run a frame.
func startSaver(t *testing.T, url string, count int, scripts ...string) *tab {
	t.Helper()
	b := open(t, url, append(scripts, stickScript)...)
	b.expect(fmt.Sprintf("loaded %d ", count))
	b.expect("running")
	return b
}

// save makes the saver save that count, and returns the time of the file.
func (b *tab) save(count int) string {
	b.t.Helper()
	b.tap("KeyZ")
	return b.expect(fmt.Sprintf("saved %d ", count))
}

func (b *tab) untilStored(count int) {
	b.t.Helper()
	eventually(b.t, func() error {
		if got := eval[int](b, "receipt()"); got != count {
			return fmt.Errorf("the stored count is %d, want %d\nThe page printed %q", got, count, b.printed())
		}
		return nil
	})
}

// untilNotice waits for the one notice that holds text.
func (b *tab) untilNotice(text string) {
	b.t.Helper()
	eventually(b.t, func() error {
		if n := strings.Count(strings.Join(b.printed(), "\n"), text); n != 1 {
			return fmt.Errorf("%q is shown %d times in %q", text, n, b.printed())
		}
		return nil
	})
}

func TestSaveAndItsTimeSurviveAReload(t *testing.T) {
	b := startSaver(t, serve(t, saver), 0)
	for count := 1; count <= 2; count++ { // the second shows that a reloaded page gets the lock
		saved := b.save(count)
		b.untilStored(count)
		b.do(chromedp.Reload())
		if loaded := b.expect(fmt.Sprintf("loaded %d ", count)); loaded != saved {
			t.Errorf("saved at %s, but the file is now from %s", saved, loaded)
		}
		b.expect("running")
	}
}

func TestEndingTheGameStoresItsLastSaveAndFreesTheStick(t *testing.T) {
	url := serve(t, saver)
	first := startSaver(t, url, 0)
	first.tap("Enter")
	first.expect("saved 1 ")
	startSaver(t, url, 1).save(2)
}

func TestSecondTabIsReadOnly(t *testing.T) {
	url := serve(t, saver)
	first := startSaver(t, url, 0)
	first.save(1)
	first.untilStored(1)
	second := startSaver(t, url, 1)
	second.untilNotice("the memory stick is read-only here")
	second.tap("KeyZ")
	if got := second.expect("refused "); !strings.Contains(got, "write-protected") {
		t.Errorf("the save was refused with %q", got)
	}
	dir := second.downloads()
	second.tap("F12")
	decodePNG(t, awaitFile(t, dir, "screenshot.png"))
	first.close()
	second.do(chromedp.Reload())
	second.expect("running")
	second.save(2)
	second.untilStored(2)
}

func TestWithoutWebLocksTheFirstTabToWriteKeepsTheStick(t *testing.T) {
	const noLocks = "delete Navigator.prototype.locks"
	url := serve(t, saver)
	late := startSaver(t, url, 0, noLocks)
	early := startSaver(t, url, 0, noLocks)
	early.save(1)
	early.save(2)
	early.untilStored(2)
	early.close()
	late.save(1)
	late.untilNotice("Not saved: the memory stick changed outside this tab")
	late.untilStored(2)
}

func TestWithoutIndexedDBTheGamePlaysAndSaysSo(t *testing.T) {
	for name, getter := range map[string]string{"missing": "", "forbidden": `throw new DOMException("no", "SecurityError")`} {
		t.Run(name, func(t *testing.T) {
			b := startSaver(t, serve(t, saver), 0, `Object.defineProperty(window, "indexedDB", {get() {`+getter+`}})`)
			b.untilNotice("Saves last only until this page closes")
			b.save(1)
		})
	}
}

func TestWriteOverTheQuotaShowsANoticeAndIsMadeGood(t *testing.T) {
	url := serve(t, saver)
	b := open(t, url+"missing", stickScript) // Chromium remembers the quota that it first sees
	origin, _, _ := strings.Cut(url, "/some/")
	call(b, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin, QuotaSize: new(float64(1 << 20))})
	b.do(chromedp.Navigate(url))
	b.expect("running")
	b.save(1)
	b.tap("KeyX")
	const notice = "Not saved: the browser's storage is full"
	b.untilNotice(notice)
	b.save(2)
	b.untilStored(1) // the second save would fit, but not without the write before it

	call(b, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin})
	b.untilNotice("Saving works again")
	b.untilNotice(notice)
	b.untilStored(2)
	if size := eval[int](b, `inStick((s) => s.get("ms0:/noise.bin")).then((v) => v.length - 9)`); size != 2<<20 {
		t.Errorf("the write that failed is stored with %d bytes", size)
	}
}

func TestStickThatCannotBeReadIsRefusedAndKept(t *testing.T) {
	b := startSaver(t, serve(t, saver), 0)
	b.save(1)
	b.untilStored(1)
	for _, test := range []struct{ spoil, want string }{
		{`inStick((s) => s.put(new Uint8Array(3), "ms0:/x"))`, "ms0:/x: damaged record: it is cut off"},
		{`inStick((s) => s.put(null, "ms0:/x"))`, "ms0:/x: damaged record: it is not a Uint8Array"},
		{`inStick((s) => s.delete("ms0:/x"), 2)`, "a newer version of the game stored it"},
	} {
		const all = `inStick((s) => s.getAll()).then(JSON.stringify)`
		before := eval[string](b, test.spoil+".then(() => "+all+")")
		b.do(chromedp.Reload())
		b.until(fmt.Sprintf("document.body.innerText.includes(%q)", test.want))
		if after := eval[string](b, all); after != before {
			t.Errorf("after %s the records changed from %.200s to %.200s", test.spoil, before, after)
		}
	}
}
