package browser_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

// expectText waits until the player can read all of the texts.
func (b *tab) expectText(texts ...string) {
	b.t.Helper()
	for _, text := range texts {
		b.until(fmt.Sprintf("document.body.innerText.includes(%q)", text))
	}
}

// serveProbe lets a host answer for the program's files. It returns false to leave
// the request to a plain file server.
func serveProbe(t *testing.T, host func(w http.ResponseWriter, r *http.Request) bool) string {
	files := http.FileServer(http.Dir(build(t, probe)))
	return serveWith(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.URL.Path, "/game.wasm") || !host(w, r) {
			files.ServeHTTP(w, r)
		}
	}))
}

func TestOnlyTheCompressedProgramIsFetched(t *testing.T) {
	for _, encoding := range []string{"identity", "gzip"} {
		var plain atomic.Bool
		open(t, serveProbe(t, func(w http.ResponseWriter, r *http.Request) bool {
			plain.CompareAndSwap(false, r.URL.Path == "/game.wasm")
			w.Header().Set("Content-Encoding", encoding)
			return false
		})).expectHeld(0)
		if plain.Load() {
			t.Errorf("with Content-Encoding %s, the plain program was fetched", encoding)
		}
	}
}

func TestHostThatRefusesGzipFilesStillServes(t *testing.T) {
	open(t, serveProbe(t, func(w http.ResponseWriter, r *http.Request) bool {
		refuse := strings.HasSuffix(r.URL.Path, ".gz")
		if refuse {
			w.WriteHeader(http.StatusForbidden)
		}
		return refuse
	})).expectHeld(0)
}

func TestLoadingShowsProgressThenWhyItFailed(t *testing.T) {
	seen := make(chan struct{})
	b := open(t, serveProbe(t, func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == "/game.wasm" {
			http.NotFound(w, r)
			return true
		}
		_, _ = w.Write(make([]byte, 100_000))
		_ = http.NewResponseController(w).Flush()
		select {
		case <-seen:
		case <-r.Context().Done():
		}
		return true
	}))
	b.until(`bar.checkVisibility() && bar.position > 0 && bar.position < 1`)
	close(seen)
	b.expectText(title, "could not be loaded", "game.wasm: the server answered 404")
	if got := eval[string](b, "document.title"); got != title {
		t.Errorf("the title is %q, want %q", got, title)
	}
}

func TestEndedGameCanBePlayedAgain(t *testing.T) {
	b := startProbe(t)
	b.tap("Enter")
	b.expectText("The game has ended.")
	b.do(chromedp.Click("#again"))
	b.expectHeld(0)
}

func TestEndedGameLeavesNoErrorAndNoPicture(t *testing.T) {
	b := startProbe(t, `var errors = []
		for (const kind of ["error", "unhandledrejection"]) addEventListener(kind, (e) => errors.push(String(e.error ?? e.reason)))`)
	b.tap("Enter")
	b.until(`document.activeElement.id == "again"`) // a second later, when every timer of the game's is due
	if errors := eval[[]string](b, "errors"); len(errors) > 0 {
		t.Errorf("uncaught: %q", errors)
	}
	page := b.look()
	for x, y := 0, page.Bounds().Dy()*3/4; x < page.Bounds().Dx(); x++ { // a row under the text
		if page.At(x, y) != page.At(0, 0) {
			t.Fatalf("at %d,%d the game shows through: %v", x, y, page.At(x, y))
		}
	}
}

func TestErrorThatGoCannotReportStopsTheGame(t *testing.T) {
	for text, thrown := range map[string]string{
		"RuntimeError: trap":   `new WebAssembly.RuntimeError("trap")`,
		"RangeError: stack":    `new RangeError("stack")`,
		"InternalError: stack": `Object.assign(new Error("stack"), {name: "InternalError"})`, // as in Firefox
	} {
		b := startProbe(t)
		eval[bool](b, `dispatchEvent(new ErrorEvent("error", {error: `+thrown+`}))`)
		b.expectText("stopped because of an error", text)
	}
}
