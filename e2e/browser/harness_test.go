package browser_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// The tests share one Chromium and build each game once. They do not run in parallel.
var (
	scratch  string
	chromium context.Context // nil if there is none
	sites    = map[string]string{}
)

// title is the name of every site, and would be markup if it did not stay text.
const title = `Probe </title><b id="markup">&amp;`

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "gopsp-browser-"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // the system clears what is left
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		options := []chromedp.ExecAllocatorOption{chromedp.ExecPath(path), chromedp.UserDataDir(filepath.Join(scratch, "profile"))}
		for flag := range strings.FieldsSeq(`headless disable-gpu disable-quic no-first-run
			disable-background-networking disable-component-update disable-sync`) {
			options = append(options, chromedp.Flag(flag, true))
		}
		allocator, stop := chromedp.NewExecAllocator(context.Background(), append(options, chromedp.Flag("no-sandbox", os.Getuid() == 0))...)
		defer stop()
		var quit context.CancelFunc
		chromium, quit = chromedp.NewContext(allocator)
		defer quit()
		break
	}
	m.Run()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func requireChromium(t testing.TB) {
	t.Helper()
	switch {
	case chromium != nil:
		must(t, chromedp.Do(chromium))
	case os.Getenv("GOPSP_REQUIRE_DESKTOP") == "1":
		t.Fatal("this test needs chromium, which is not installed")
	default:
		t.Skip("this test needs chromium, which is not installed")
	}
}

// eventually fails the test unless check returns nil soon.
func eventually(t testing.TB, check func() error) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		if err := check(); err == nil {
			return
		} else if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

// runIn runs a command in a folder, and returns what it prints.
func runIn(t testing.TB, dir, name string, args ...string) string {
	t.Helper()
	cmd := exec.Command(name, args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return string(out)
}

func goRun(t testing.TB, args ...string) {
	t.Helper()
	runIn(t, ".", "go", append([]string{"run"}, args...)...)
}

// build returns the folder of a game's site.
func build(t testing.TB, pkg string) string {
	t.Helper()
	requireChromium(t)
	if sites[pkg] == "" {
		dir := filepath.Join(scratch, fmt.Sprint("site", len(sites)))
		goRun(t, "github.com/gopsp/gopsp/cmd/gopsp/internal/site/testdata/build", pkg, dir, title)
		sites[pkg] = dir
	}
	return sites[pkg]
}

// serve returns the address of a game's site. Its origin, and so its storage, is new.
func serve(t testing.TB, pkg string) string {
	t.Helper()
	return serveWith(t, http.FileServer(http.Dir(build(t, pkg))))
}

// serveWith plays a careless host: the site is under a path, and only the page has
// the right type.
func serveWith(t testing.TB, files http.Handler) string {
	server := httptest.NewServer(http.StripPrefix("/some/game", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" {
			w.Header().Set("Content-Type", "text/plain")
		}
		files.ServeHTTP(w, r)
	})))
	t.Cleanup(server.Close)
	return server.URL + "/some/game/"
}

// A tab is an open page, and what it has printed.
type tab struct {
	t     testing.TB
	ctx   context.Context
	close context.CancelFunc

	mu    sync.Mutex
	lines []string
	read  int // how many expect has passed
}

// open loads a page in a new window, after running the scripts in it.
func open(t testing.TB, url string, scripts ...string) *tab {
	t.Helper()
	requireChromium(t)
	b := &tab{t: t}
	b.ctx, b.close = chromedp.NewContext(chromium)
	t.Cleanup(b.close)
	b.do()
	console := chromedp.Console(b.ctx)
	go func() {
		for message, err := range console {
			if err != nil {
				return
			}
			b.print(message.Text)
		}
	}()
	for _, script := range scripts {
		call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	}
	b.do(chromedp.Navigate(url))
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must(b.t, chromedp.Do(b.ctx, steps...))
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	must(b.t, err)
	return result
}

// eval returns the value of a JavaScript expression, or of the promise that it is.
func eval[T any](b *tab, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	must(b.t, err)
	return value
}

// until waits for a JavaScript expression, or the promise that it is, to be true. The
// page may load anew meanwhile.
func (b *tab) until(expression string) {
	b.t.Helper()
	eventually(b.t, func() error {
		ok, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Promise.resolve("+expression+").then(Boolean)", chromedp.EvalAwaitPromise))
		if err == nil && !ok {
			err = fmt.Errorf("never true: %s\nThe page printed %q", expression, b.printed())
		}
		return err
	})
}

func (b *tab) print(text string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.lines = append(b.lines, strings.Split(text, "\n")...)
}

func (b *tab) printed() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.lines)
}

// expect waits for a line with this prefix, after the last one expected, and
// returns the rest of it.
func (b *tab) expect(prefix string) (rest string) {
	b.t.Helper()
	eventually(b.t, func() error {
		lines := b.printed()[b.read:]
		for i, line := range lines {
			if after, ok := strings.CutPrefix(line, prefix); ok {
				b.read, rest = b.read+i+1, after
				return nil
			}
		}
		return fmt.Errorf("the page did not print %q, only %q", prefix, lines)
	})
	return rest
}

// key moves the key with a W3C code, such as "KeyZ".
func (b *tab) key(code string, down bool, modifiers ...chromedp.Modifier) {
	b.t.Helper()
	event := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Code: code}
	if down {
		event.Type = input.DispatchKeyEventTypeKeyDown
	}
	for _, m := range modifiers {
		event.Modifiers |= int64(m)
	}
	call(b, input.DispatchKeyEvent, event)
}

func (b *tab) tap(code string, modifiers ...chromedp.Modifier) {
	b.t.Helper()
	b.key(code, true, modifiers...)
	b.key(code, false, modifiers...)
}
