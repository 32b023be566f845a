package browser_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const shooter = "github.com/gopsp/gopsp/samples/shooter"

// stopwatch notes, for each frame presented, the milliseconds spent in Go and in what
// it calls. The loader makes its Go only after wasm_exec.js has run.
const stopwatch = `
var times = [], spent = 0, depth = 0, presented = false;
const request = requestAnimationFrame;
window.requestAnimationFrame = (f) => { presented = true; return request(f) };
addEventListener("DOMContentLoaded", () => {
	const resume = Go.prototype._resume;
	Go.prototype._resume = function () {
		const start = performance.now();
		depth++;
		resume.call(this);
		if (--depth > 0) return;
		spent += performance.now() - start;
		if (presented) times.push(spent), spent = 0, presented = false;
	};
});`

// playShooter starts a game, and then weaves and fires for a while.
func playShooter(b *tab, d time.Duration) {
	b.until("times.length > 30")
	b.tap("KeyZ")
	b.until("times.length > 120")
	b.key("KeyZ", true)
	for end, i := time.Now().Add(d), 0; time.Now().Before(end); i++ {
		key := []string{"ArrowUp", "ArrowDown", "ArrowDown", "ArrowUp"}[i%4]
		b.key(key, true)
		time.Sleep(400 * time.Millisecond)
		b.key(key, false)
	}
}

// BenchmarkShooter plays in real time, so run it with -benchtime 1x.
func BenchmarkShooter(b *testing.B) {
	page := open(b, serve(b, shooter), stopwatch)
	page.do(chromedp.EmulateViewport(1600, 900))
	playShooter(page, 25*time.Second)
	times := eval[[]float64](page, "times.slice(-900)")
	slices.Sort(times)
	packed, err := os.Stat(filepath.Join(build(b, shooter), "game.wasm.gz"))
	must(b, err)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2], "median-ms/frame")
	b.ReportMetric(times[len(times)*95/100], "p95-ms/frame")
	b.ReportMetric(float64(packed.Size())/1e6, "download-MB")
}
