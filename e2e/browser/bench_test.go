package browser_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
)

const shooter = "github.com/gopsp/gopsp/samples/shooter"

// frameCounter counts the pictures presented, each of which waits for the display once.
const frameCounter = `
var presented = 0;
const request = requestAnimationFrame;
window.requestAnimationFrame = (f) => (presented++, request(f));`

// weave flies up and down for a while.
func weave(b *tab, d time.Duration) {
	for end, i := time.Now().Add(d), 0; time.Now().Before(end); i++ {
		key := []string{"ArrowUp", "ArrowDown", "ArrowDown", "ArrowUp"}[i%4]
		b.key(key, true)
		time.Sleep(400 * time.Millisecond)
		b.key(key, false)
	}
}

// usage returns the frames presented so far, and the page's measures of itself.
func usage(b *tab) (frames float64, metrics map[string]float64) {
	metrics = make(map[string]float64)
	for _, m := range call(b, performance.GetMetrics, cdp.Empty{}).Metrics {
		metrics[m.Name] = m.Value
	}
	return eval[float64](b, "presented"), metrics
}

// BenchmarkShooter plays in real time, so run it with -benchtime 1x. It gives processor
// time, which other programs disturb less than the clock's: that of the game and host,
// and that of the page's whole thread, which with no GPU includes painting the canvas.
func BenchmarkShooter(b *testing.B) {
	page := open(b, serve(b, shooter), frameCounter)
	page.do(chromedp.EmulateViewport(1440, 800))
	call(page, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
	page.until("presented > 30")
	page.tap("KeyZ")
	page.until("presented > 90")
	page.key("KeyZ", true)
	weave(page, 10*time.Second)
	first, before := usage(page)
	weave(page, 10*time.Second)
	last, after := usage(page)

	perFrame := func(name string) float64 { return 1000 * (after[name] - before[name]) / (last - first) }
	packed, err := os.Stat(filepath.Join(build(b, shooter), "game.wasm.gz"))
	must(b, err)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(perFrame("ScriptDuration"), "game-ms/frame")
	b.ReportMetric(perFrame("TaskDuration"), "thread-ms/frame")
	b.ReportMetric((last-first)/(after["Timestamp"]-before["Timestamp"]), "frames/s")
	b.ReportMetric(float64(packed.Size())/1e6, "download-MB")
}
