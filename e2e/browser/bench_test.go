package browser_test

// These benchmarks compare today's source with the release. Each turn of a loop measures one and
// then the other, and the best turn of each counts. "make bench-release" runs them.

import (
	"fmt"
	"math"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
)

// BenchmarkReplay replays the shooter's won game on this machine's own processor.
func BenchmarkReplay(b *testing.B) {
	var folders, programs, printed [2]string
	for i, tree := range trees(b) {
		folders[i], programs[i] = filepath.Join(tree, "samples", "shooter"), filepath.Join(b.TempDir(), "shooter.exe")
		runIn(b, folders[i], "go", "test", "-c", "-tags", "headless", "-o", programs[i])
	}
	for b.Loop() {
		for range 5 {
			for i, program := range programs {
				printed[i] += runIn(b, folders[i], program, "-test.run=^$", "-test.bench=ReplayAWonGame", "-test.benchtime=20x")
			}
		}
	}
	speed := func(i int) float64 { return slices.Max(figures(b, printed[i], "ReplayAWonGame", "x-real-time")) }
	b.Logf("%.0f times real time then, and %.0f now", speed(then), speed(now))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(speed(now)/speed(then), "times-as-fast")
}

// scenesPage runs the BenchmarkScene of package bench, on the scenes that match a pattern.
const scenesPage = `<script src="wasm_exec.js"></script><script>
const go = new Go();
go.argv = ["bench", "-test.run=^$", "-test.bench=Scene/^(%s)$", "-test.benchtime=40ms", "-test.count=5"];
fetch("bench.wasm").then((r) => r.arrayBuffer()).then((program) => WebAssembly.instantiate(program, go.importObject))
	.then(({ instance }) => go.run(instance));
</script>`

// BenchmarkScenes draws the nine basic scenes of bench/scenes.md in Chromium.
func BenchmarkScenes(b *testing.B) {
	requireChromium(b)
	scenes := strings.Fields("clear tiles sprites translucent tinted rotated particles rects text")
	glue, err := os.ReadFile(filepath.Join(strings.TrimSpace(runIn(b, ".", "go", "env", "GOROOT")), "lib", "wasm", "wasm_exec.js"))
	must(b, err)
	var urls, printed [2]string
	for i, tree := range trees(b) {
		dir := b.TempDir()
		runIn(b, tree, "env", "GOOS=js", "GOARCH=wasm", "go", "test", "-c", "-o", filepath.Join(dir, "bench.wasm"), "./bench")
		must(b, os.WriteFile(filepath.Join(dir, "wasm_exec.js"), glue, 0o666))
		must(b, os.WriteFile(filepath.Join(dir, "index.html"), fmt.Appendf(nil, scenesPage, strings.Join(scenes, "|")), 0o666))
		urls[i] = serveWith(b, http.FileServer(http.Dir(dir)))
	}
	for b.Loop() {
		for i, url := range urls {
			page := open(b, url)
			page.expect("PASS")
			page.close()
			printed[i] += strings.Join(page.printed(), "\n") + "\n"
		}
	}
	product := 1.0
	for _, scene := range scenes {
		micros := func(i int) float64 { return slices.Min(figures(b, printed[i], "Scene/"+scene, "ns/op")) / 1000 }
		b.Logf("%-12s %7.1f µs then, %7.1f now: %.2f", scene, micros(then), micros(now), micros(then)/micros(now))
		product *= micros(then) / micros(now)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(math.Pow(product, 1/float64(len(scenes))), "times-as-fast")
}

// scriptedPage gives a game a script to play, and counts the pictures presented, each of which
// waits for the display once.
const scriptedPage = `
Object.defineProperty(Object.prototype, "argv", { get: () => ["game", "-seed", "1", "-do", %q], set() {} });
var presented = 0;
const request = requestAnimationFrame;
window.requestAnimationFrame = (f) => (presented++, request(f));`

// BenchmarkShooter plays the start of the released shooter's won game in real time, with sound
// and in the casing, and measures its second ten seconds. It gives processor time, which other
// programs disturb less than the clock's: that of the game and host, and that of the page's
// whole thread, which with no GPU includes painting the canvas.
func BenchmarkShooter(b *testing.B) {
	requireChromium(b)
	sources := trees(b)
	recording, err := os.ReadFile(filepath.Join(sources[then], "samples", "shooter", "testdata", "won-game.txt"))
	must(b, err)
	input := regexp.MustCompile(`(?m)^(tap|press|release|nub|wait) .*`).FindAllString(string(recording), 100)
	var folders [2]string
	for i, tree := range sources {
		folders[i] = b.TempDir()
		runIn(b, tree, "go", "run", "./cmd/gopsp/internal/site/testdata/build", "./samples/shooter", folders[i], "Shooter")
	}
	var script, thread [2][]float64 // milliseconds a frame
	for b.Loop() {
		for i, folder := range folders {
			page := open(b, serveWith(b, http.FileServer(http.Dir(folder))), fmt.Sprintf(scriptedPage, strings.Join(input, ";")))
			page.do(chromedp.EmulateViewport(1440, 800))
			call(page, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
			page.until("presented > 0")
			page.tap("KeyZ") // allows sound
			before, after := usageAt(page, 600), usageAt(page, 1200)
			page.close()
			used := func(name string) float64 { return after[name] - before[name] }
			script[i] = append(script[i], 1000*used("ScriptDuration")/used("Frames"))
			thread[i] = append(thread[i], 1000*used("TaskDuration")/used("Frames"))
			b.Logf("%4s: script %.2f ms, thread %.2f ms, %.1f frames a second", [...]string{"then", "now"}[i],
				script[i][len(script[i])-1], thread[i][len(thread[i])-1], used("Frames")/used("Timestamp"))
		}
	}
	packed, err := os.Stat(filepath.Join(folders[now], "game.wasm.gz"))
	must(b, err)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(slices.Min(script[now])/slices.Min(script[then]), "script-now/then")
	b.ReportMetric(slices.Min(thread[now])/slices.Min(thread[then]), "thread-now/then")
	b.ReportMetric(float64(packed.Size())/1e6, "download-MB")
}

// usageAt waits for a frame, and returns the page's measures of itself. The page looks for the
// frame only twice a second, since that is work for its thread too.
func usageAt(b *tab, frame int) map[string]float64 {
	eval[bool](b, fmt.Sprintf(`new Promise(function look(done, fail, before) {
		if (presented >= %d) done(true);
		else if (presented === before) fail(new Error("the game has stopped"));
		else setTimeout(look, 500, done, fail, presented);
	})`, frame))
	metrics := make(map[string]float64)
	for _, m := range call(b, performance.GetMetrics, cdp.Empty{}).Metrics {
		metrics[m.Name] = m.Value
	}
	metrics["Frames"] = eval[float64](b, "presented")
	return metrics
}
