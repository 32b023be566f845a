package browser_test

// These benchmarks compare today's source with the release. "make bench-release" runs them.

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

// A round measures one and then the other, and the best round of each counts.
const rounds = 3

// BenchmarkReplay replays the shooter's won game on this machine's own processor.
func BenchmarkReplay(b *testing.B) {
	var folders, programs, printed [2]string
	for i, tree := range trees(b) {
		folders[i], programs[i] = filepath.Join(tree, "samples", "shooter"), filepath.Join(b.TempDir(), "shooter.exe")
		runIn(b, folders[i], "go", "test", "-c", "-tags", "headless", "-o", programs[i])
	}
	for b.Loop() {
		for range 3 * rounds {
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
		for range rounds {
			for i, url := range urls {
				page := open(b, url)
				page.expect("PASS")
				page.close()
				printed[i] += strings.Join(page.printed(), "\n") + "\n"
			}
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

// BenchmarkShooter plays the released shooter's won game in real time, with sound and in the
// casing, from its first wave into the fight with the boss. It gives processor time: that of the game
// and host, and that of the page's whole thread, which with no GPU includes painting the canvas.
// The two play at the same time, since a shared machine's speed changes by half within seconds.
func BenchmarkShooter(b *testing.B) {
	const firstFrame, lastFrame, stretch = 600, 8400, 600
	const commands = 390 // enough for those frames, and few enough for Go's room for arguments
	requireChromium(b)
	sources := trees(b)
	recording, err := os.ReadFile(filepath.Join(sources[then], "samples", "shooter", "testdata", "won-game.txt"))
	must(b, err)
	input := regexp.MustCompile(`(?m)^(tap|press|release|nub|wait) .*`).FindAllString(string(recording), commands)
	var folders [2]string
	for i, tree := range sources {
		folders[i] = b.TempDir()
		runIn(b, tree, "go", "run", "./cmd/gopsp/internal/site/testdata/build", "./samples/shooter", folders[i], "Shooter")
	}
	var usages [2][]usage
	for b.Loop() {
		var pages [2]*tab
		for i, folder := range folders {
			pages[i], usages[i] = open(b, serveWith(b, http.FileServer(http.Dir(folder))), fmt.Sprintf(scriptedPage, strings.Join(input, ";"))), nil
			pages[i].do(chromedp.EmulateViewport(1440, 800))
			call(pages[i], performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
			pages[i].until("presented > 0")
			pages[i].tap("KeyZ") // allows sound
		}
		for frame := firstFrame; frame <= lastFrame; frame += stretch {
			for i, page := range pages {
				usages[i] = append(usages[i], usageAt(page, frame))
			}
		}
		pages[then].close()
		pages[now].close()
	}
	last := len(usages[now]) - 1
	perFrame := func(tree, from, to int, name string) float64 {
		before, after := usages[tree][from], usages[tree][to]
		return 1000 * (after[name] - before[name]) / (after["Frames"] - before["Frames"])
	}
	b.ReportMetric(0, "ns/op")
	for _, m := range []struct{ unit, name string }{{"script", "ScriptDuration"}, {"thread", "TaskDuration"}} {
		var ratios []float64
		for i := range last {
			ratios = append(ratios, perFrame(now, i, i+1, m.name)/perFrame(then, i, i+1, m.name))
		}
		b.Logf("%s: %.2f ms a frame then, %.2f now; every ten seconds, %.2f", m.unit, perFrame(then, 0, last, m.name), perFrame(now, 0, last, m.name), ratios)
		b.ReportMetric(perFrame(now, 0, last, m.name)/perFrame(then, 0, last, m.name), m.unit+"-now/then")
	}
	packed, err := os.Stat(filepath.Join(folders[now], "game.wasm.gz"))
	must(b, err)
	b.ReportMetric(1000/perFrame(now, 0, last, "Timestamp"), "frames/s")
	b.ReportMetric(float64(packed.Size())/1e6, "download-MB")
}

// A usage is a page's measures of itself, by name.
type usage map[string]float64

// usageAt waits for a frame, and returns the usage so far. The page looks for the
// frame only twice a second, since that is work for its thread too.
func usageAt(b *tab, frame int) usage {
	eval[bool](b, fmt.Sprintf(`new Promise(function look(done, fail, before) {
		if (presented >= %d) done(true);
		else if (presented === before) fail(new Error("the game has stopped"));
		else setTimeout(look, 500, done, fail, presented);
	})`, frame))
	metrics := make(usage)
	for _, m := range call(b, performance.GetMetrics, cdp.Empty{}).Metrics {
		metrics[m.Name] = m.Value
	}
	metrics["Frames"] = eval[float64](b, "presented")
	return metrics
}
