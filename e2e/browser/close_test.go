package browser_test

import (
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const (
	// noPause keeps the game from hearing that the player has turned away, so that only
	// Destroy can save it.
	noPause = `for (const kind of ["blur", "visibilitychange"]) addEventListener(kind, (e) => e.stopImmediatePropagation(), true)`

	noLocks = "delete Navigator.prototype.locks"

	// wouldAsk is true while the page would ask before it closed.
	wouldAsk = `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`
)

func (b *tab) throttle(rate float64) {
	b.t.Helper()
	call(b, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: rate})
}

// answer gives one answer whenever the page asks before closing, and adds "asked" to
// what the page has printed.
func (b *tab) answer(leave bool) {
	questions := chromedp.Events(b.ctx, page.JavascriptDialogOpening)
	go func() {
		for _, err := range questions {
			if err != nil {
				return
			}
			// The tab may be gone by now.
			_, _ = chromedp.Call(b.ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: leave})
			b.print("asked")
		}
	}()
}

// holdStorage keeps the game's writes waiting until the page sets released.
func (b *tab) holdStorage() {
	b.t.Helper()
	eval[bool](b, `new Promise((held) => inStick((store) => {
		const spin = () => Object.assign(store.count(), {onsuccess: () => (held(true), window.released || spin())})
		return spin()
	}))`)
}

// closeAndRestart closes the tab, and opens the game in a new one. It returns once all that
// the new one has is stored.
func closeAndRestart(t *testing.T, b *tab, url string, scripts ...string) *tab {
	t.Helper()
	b.close()
	b = open(t, url+"missing", blocksScripts(scripts)...)
	// The old page has gone once its lock has or, with no locks, once it has stored something.
	b.until(`navigator.locks?.query().then(({held}) => held.length == 0) ??
		records().then((all) => Object.keys(all).length + localStorage.length)`)
	b.do(chromedp.Navigate(url))
	b.until("cover.hidden && !" + wouldAsk)
	return b
}

func TestTwentyClosesStraightAfterASaveAllKeepIt(t *testing.T) {
	// The page tells of the frame that saves as soon as that is drawn.
	const tell = `!addEventListener("keydown", () => {
		const request = requestAnimationFrame
		requestAnimationFrame = (f) => (console.log("saved"), request(f))
	})`
	url := serve(t, blocks)
	b := startBlocks(t, url, noPause)
	var before string
	lost := 0
	for range 20 {
		b.press(newGame + " " + toPause + " ArrowDown")
		eval[bool](b, tell)
		lines := chromedp.Console(b.ctx)
		b.throttle(4)
		b.key("KeyZ", true) // back to the title, where Destroy has nothing to save
		for line, err := range lines {
			if must(t, err); line.Text == "saved" {
				break
			}
		}
		b = closeAndRestart(t, b, url, noPause)
		now := string(b.records()["ms0:/PSP/SAVEDATA/LANTERNGAME/DATA.BIN"]) // with its time
		if now == before {
			lost++
		}
		before = now
	}
	if lost > 0 {
		t.Errorf("%d of 20 saves were lost", lost)
	}
	b.untilSuspended()
}

func TestASaveIsOneTransaction(t *testing.T) {
	b := startBlocks(t, serve(t, blocks))
	for want := 1; want <= 2; want++ { // the second makes a backup too
		b.press(newGame + " " + suspend)
		b.untilSuspended()
		if got := eval[int](b, "writes"); got != want {
			t.Fatalf("%d saves took %d transactions", want, got)
		}
	}
}

func TestPageAsksBeforeClosingOnlyWhileASaveWaits(t *testing.T) {
	url := serve(t, blocks)
	b := startBlocks(t, url)
	b.answer(false)
	b.holdStorage()
	b.press(newGame + " " + suspend + " " + newGame + " " + suspend)
	if got := eval[int](b, "writes"); got != 2 {
		t.Errorf("%d transactions have begun, want the second save not to wait for the first", got)
	}
	call(b, page.Close, cdp.Empty{})
	b.expect("asked")

	// The player has stayed, so the game goes on.
	eval[bool](b, "released = true")
	b.score()
	b.press(suspend)
	if b.untilSuspended().Game.Score == 0 {
		t.Error("the game did not save again")
	}
	b.until("!" + wouldAsk)
}

func TestLeavingInPlayKeepsTheGame(t *testing.T) {
	// Browsers now and then drop a transaction whose page has gone. This one always does.
	const dropsTheLast = `addEventListener("pagehide", () => (IDBTransaction.prototype.commit = IDBTransaction.prototype.abort))`
	for name, script := range map[string]string{"reload": dropsTheLast, "close": "", "close without Web Locks": noLocks} {
		t.Run(name, func(t *testing.T) {
			url := serve(t, blocks)
			b := startBlocks(t, url, noPause, script)
			b.score()
			if name == "reload" {
				b.do(chromedp.Reload())
			} else {
				b = closeAndRestart(t, b, url, script)
			}
			if b.untilSuspended().Game.Score == 0 {
				t.Error("the game is kept without its points")
			}
			b.until("localStorage.length == 0")
		})
	}
}

func TestHidingThePageKeepsTheGameThoughNothingRunsAfter(t *testing.T) {
	// A phone may run no more timers once it has hidden a page, and then kill it.
	const phone = `
	addEventListener("blur", (e) => e.stopImmediatePropagation(), true)
	addEventListener("visibilitychange", () => {
		for (let id = setTimeout(""); id; id--) clearTimeout(id)
		setTimeout = () => 0
	}, true)
	addEventListener("pagehide", (e) => e.stopImmediatePropagation(), true)`
	url := serve(t, blocks)
	b := startBlocks(t, url, phone)
	b.score()
	b.setWindowState(browser.WindowStateMinimized)
	b.until("records().then((all) => Object.keys(all).length)")
	b = closeAndRestart(t, b, url)
	if b.press(newGame + " " + suspend); b.untilSuspended().Game.Score == 0 { // it is Continue
		t.Error("the game is kept without its points")
	}
}

func TestClosingAtTheNameScreenKeepsTheScore(t *testing.T) {
	url := serve(t, blocks)
	b := startBlocks(t, url, noPause)
	b.score()
	b.press(giveUp)
	b.key("Tab", true) // fast-forwards past "GAME OVER"
	b.waitPictures(30)
	b.key("Tab", false)
	b.typeKey("KeyA", "a")
	b.waitPictures(2)
	scores, err := loadSlot[[]struct{ Name string }](closeAndRestart(t, b, url).stored(), "SCORES")
	if err != nil || len(scores) != 1 || scores[0].Name == "" {
		t.Errorf("the scores are %v, %v; want one, with a name", scores, err)
	}
}

func TestPageFromTheBackForwardCacheStartsAgainFromItsSave(t *testing.T) {
	// A page that holds a Web Lock is never cached.
	const tell = `addEventListener("pageshow", (e) => e.persisted && (sessionStorage.cached = true))`
	url := serve(t, blocks)
	b := startBlocks(t, url, noPause, noLocks, tell)
	b.score()
	b.do(chromedp.Navigate(url + "elsewhere"))
	eval[bool](b, "!history.back()")
	b.until(`sessionStorage.cached && performance.getEntriesByType("navigation")[0].type == "reload" && window.cover?.hidden`)
	if b.untilSuspended().Game.Score == 0 {
		t.Error("the game is kept without its points")
	}
}
