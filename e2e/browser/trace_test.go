package browser_test

import (
	"encoding/json"
	"fmt"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/trace"
	"github.com/gopsp/gopsp/internal/trace/tracetest"
	"github.com/gopsp/gopsp/memstick"
)

// A viewer is a tab with the trace of a run of tracetest.Game.
type viewer struct {
	*tab
	sums []uint64 // the game's, after each count of frames
}

// A tracedTest is what a viewer shows.
type tracedTest struct {
	script  string
	config  run.Config
	details trace.Details
	poke    func(*tracetest.App) // before the first frame, if not nil
}

// spy notes errors, and whatever the page asks for that its policy forbids. It stands in for the
// clipboard too, which a test must not touch.
const spy = `window.troubles = [];
	addEventListener("error", e => troubles.push(e.message));
	addEventListener("unhandledrejection", e => troubles.push(String(e.reason)));
	addEventListener("securitypolicyviolation", e => troubles.push(e.blockedURI));
	navigator.clipboard.writeText = async text => { window.copied = text };`

func openTrace(t *testing.T, test tracedTest) *viewer {
	t.Helper()
	requireChromium(t)
	v, r := new(viewer), run.New(tracetest.Game, test.config)
	must(t, r.Start())
	note := func(e run.Event) error {
		if e.Kind == run.Frame {
			v.sums = append(v.sums, r.App().(*tracetest.App).Sum)
		}
		return nil
	}
	r.Observe(note)
	if must(t, note(run.Event{Kind: run.Frame})); test.poke != nil {
		test.poke(r.App().(*tracetest.App))
	}
	commands, err := script.Parse("test", test.script)
	must(t, err)
	for err = r.Begin(commands); err == nil && r.Playing(); {
		err = r.Step(script.Fixed)
	}
	recording, err := script.Parse("recording", r.Recording())
	must(t, err)
	test.details.Last = r.Device().Screen().Image()
	var html strings.Builder
	must(t, trace.Replay(&html, tracetest.Game, recording, test.details))
	path := filepath.Join(t.TempDir(), "trace.html")
	must(t, os.WriteFile(path, []byte(html.String()), 0o666))

	v.tab = open(t, "file://"+path, spy)
	call(v.tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: 1280, Height: 800, DeviceScaleFactor: 1})
	v.until(`innerWidth == 1280 && document.querySelector("#moment").textContent`)
	t.Cleanup(func() {
		if got := eval[[]string](v.tab, `troubles.concat(performance.getEntriesByType("resource").map(r => r.name))`); len(got) > 0 {
			t.Errorf("the page failed, or asked for something: %q", got)
		}
	})
	return v
}

// press presses keys, which have their names of KeyboardEvent.key.
func (v *viewer) press(keys ...string) {
	v.t.Helper()
	for _, key := range keys {
		key, shift := strings.CutPrefix(key, "Shift+")
		event := input.DispatchKeyEventParams{Key: key, WindowsVirtualKeyCode: map[string]int64{"Tab": 9, "Escape": 27, " ": 32}[key]}
		if shift {
			event.Modifiers = int64(chromedp.ModifierShift)
		}
		for _, event.Type = range []input.DispatchKeyEventType{input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp} {
			call(v.tab, input.DispatchKeyEvent, event)
		}
	}
}

// mouse sends an event to the middle height of an element, some way across it from 0 to 1.
func (v *viewer) mouse(kind input.DispatchMouseEventType, button input.MouseButton, selector string, across float64) {
	v.t.Helper()
	at := eval[[]float64](v.tab, fmt.Sprintf(`(r => [r.x + r.width * %v, r.y + r.height / 2])(document.querySelector(%q).getBoundingClientRect())`, across, selector))
	call(v.tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: at[0], Y: at[1], Button: button, ClickCount: 1})
}

func (v *viewer) drag(selector string, from, to float64) {
	v.t.Helper()
	v.mouse(input.DispatchMouseEventTypeMousePressed, input.MouseButtonLeft, selector, from)
	v.mouse(input.DispatchMouseEventTypeMouseMoved, input.MouseButtonLeft, selector, to)
	v.mouse(input.DispatchMouseEventTypeMouseReleased, input.MouseButtonLeft, selector, to)
}

// want checks that what can be seen of an element holds a text.
func (v *viewer) want(selector, text string) {
	v.t.Helper()
	got := eval[string](v.tab, fmt.Sprintf(`(e => e?.checkVisibility() ? e.innerText : "(unseen)")(document.querySelector(%q))`, selector))
	if !strings.Contains(got, text) {
		v.t.Errorf("%s shows %q, want %q", selector, got, text)
	}
}

func (v *viewer) moment() int {
	return eval[int](v.tab, `document.querySelector("#scrubber").valueAsNumber`)
}

// wantRed checks the corner of the picture that is shown.
func (v *viewer) wantRed(red int) {
	v.t.Helper()
	if got := eval[int](v.tab, `(async () => {
		const picture = document.querySelector("#picture"), pen = new OffscreenCanvas(1, 1).getContext("2d");
		await picture.decode();
		pen.drawImage(picture, 0, 0);
		return pen.getImageData(0, 0, 1, 1).data[0];
	})()`); got != red {
		v.t.Errorf("the picture has red %d, want %d", got, red)
	}
}

// copyAt returns the Go test of a moment.
func (v *viewer) copyAt(moment int) string {
	v.t.Helper()
	v.press("Home")
	for range moment {
		v.press("ArrowRight")
	}
	v.press("c")
	v.want("#go", "is on the clipboard")
	v.press("Escape")
	return eval[string](v.tab, "copied")
}

func TestTraceOpensAtTheFailureAndIsWorkedByKeys(t *testing.T) {
	v := openTrace(t, tracedTest{script: "wait 199; tap square; wait 99", details: trace.Details{Title: "TestJump", Error: "no jump", FailedAt: []int{200, 290}}})
	v.want("header", "TestJump")
	v.want("#error", "no jump")
	v.want("#moment", "After 200 of 300 frames")
	v.want("#held", "square")
	v.want("#sounds .now", "beep")
	for _, c := range []struct {
		key             string
		moment, picture int
	}{
		{"ArrowLeft", 199, 199}, {"Shift+ArrowLeft", 189, 189}, {"PageUp", 129, 120}, {"p", 120, 120}, {"n", 130, 130},
		{"ArrowRight", 131, 130}, {"PageDown", 191, 191}, {"f", 200, 200}, {"f", 290, 290}, {"End", 300, 300}, {"ArrowRight", 300, 300},
	} {
		v.press(c.key)
		v.want("#moment", fmt.Sprint("After ", c.moment, " "))
		v.want("#texts", fmt.Sprint("frame ", c.moment, " "))
		v.wantRed(c.picture % 256)
		if c.picture == c.moment {
			v.want("#caption", "of this frame, exact")
		} else {
			v.want("#caption", fmt.Sprint("earlier, after ", c.picture))
		}
	}
	v.press("Home")
	v.want("#caption", "No frame has run")
	v.press(" ")
	v.until(`document.querySelector("#scrubber").value > 5`)
	v.press("?")
	v.want("#keys", "Play or stop")
}

func TestTraceIsScrubbedWithTheMouse(t *testing.T) {
	v := openTrace(t, tracedTest{script: "wait 200"})
	v.drag("#scrubber", 0.9, 0.25)
	v.want("#texts", "frame 50 ")
	v.wantRed(50)
	v.drag("#lanes", 0.2, 0.53) // the names of the lanes take 6% of the width
	if got := v.moment(); got < 99 || got > 102 {
		t.Errorf("the middle of the lanes is moment %d of 200", got)
	}
}

func TestTraceLanesShowEachButtonWhileItIsHeld(t *testing.T) {
	v := openTrace(t, tracedTest{script: "wait 25; hold cross 50; wait 24"})
	// The extent of the pixels with the colour of Cross, in frames.
	got := eval[[]float64](v.tab, `(async () => {
		await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
		const canvas = document.querySelector("#lanes"), xs = [];
		new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)
			.forEach((pixel, i) => pixel == 0xffffa87f && xs.push(i % canvas.width));
		return [Math.min(...xs), Math.max(...xs)].map(x => Math.round(100 * (x - 76) / (canvas.width - 78)));
	})()`)
	if fmt.Sprint(got) != "[25 75]" {
		t.Errorf("the bar is over %v, want [25 75]", got)
	}
}

func TestTraceListsStepsTextsAndCalls(t *testing.T) {
	file := filepath.Join(t.TempDir(), "menu_test.go")
	must(t, os.WriteFile(file, []byte("package main\n\tp.Tap(open)\n\tp.Expect(label)\n\tp.Play(rest)\n"), 0o666))
	steps := []trace.Step{{Frame: 0, Call: "Tap(start)", File: file, Line: 2}}
	for i := range 500 {
		steps = append(steps, trace.Step{Frame: 2, Call: fmt.Sprint("Expect ", i), File: file, Line: 3})
	}
	steps = append(steps, trace.Step{Frame: 2, Call: "Play", File: file, Line: 4})
	v := openTrace(t, tracedTest{script: "tap start; tap down; tap triangle", details: trace.Details{Steps: steps}})
	v.want("#steps .now.failed", "menu_test.go:4\u2003p.Play(rest)")
	v.want("#focus", "Quit")
	v.want("#calls", "write ms0:/save.txt")
	v.press("ArrowUp", "ArrowUp")
	v.want("#steps .now", "Expect 498")
	v.want("#moment", "After 2 ")
	v.want("#focus", "Resume")
	v.press("ArrowLeft")
	v.want("#steps .now", "p.Tap(open)")

	const box = `(([box, all]) => [box.x - all.x, box.y - all.y, box.width, box.height].map(n => Math.round(480 * n / all.width)).join())(
		["#box", "#picture"].map(id => document.querySelector(id).getBoundingClientRect())) == "48,68,240,34"`
	v.mouse(input.DispatchMouseEventTypeMouseMoved, input.MouseButtonNone, "#texts li", 0.5)
	v.until(box)
	v.mouse(input.DispatchMouseEventTypeMouseMoved, input.MouseButtonNone, "h1", 0.5)
	v.want("#box", "(unseen)")
	v.press("Tab", "Tab", "Tab", "Tab") // past two buttons and the steps
	v.until(box)
	v.press("ArrowDown")
	v.want("#texts li:focus", "Resume")
}

func TestTraceKeepsHostileTextAsText(t *testing.T) {
	const hostile = tracetest.Hostile
	v := openTrace(t, tracedTest{script: "set r 1", details: trace.Details{Title: hostile, Error: hostile, Steps: []trace.Step{{Call: hostile}}}})
	shown := strings.ToValidUTF8(hostile, "\uFFFD")
	for _, selector := range []string{"#error", "#texts", "#sounds", "#steps"} {
		v.want(selector, shown)
	}
	v.want("h1", shown[:20])
	v.until(`!document.querySelector("#markup")`)
}

func TestTraceOfAReplayThatWentDifferentlySaysSo(t *testing.T) {
	v := openTrace(t, tracedTest{script: "wait 20", poke: func(a *tracetest.App) { a.Frames = 100 }})
	v.want("#difference", "a replay that went differently")
	v.want("#caption", "The true last picture")
	v.wantRed(120)
	v.drag("#swap", 0.5, 0.5)
	v.want("#caption", "The replay's picture")
	v.wantRed(20)
}

func TestCopiedTestSaysWhatItLacks(t *testing.T) {
	stick := memstick.InMemory()
	must(t, stick.WriteFile("level.txt", []byte("1")))
	v := openTrace(t, tracedTest{script: "tap l+r", config: run.Config{MemStick: stick}})
	v.want("#moment", "In frame 0, which failed")
	code := v.copyAt(1)
	for _, want := range []string{"gametest.WithMemStick", `"ms0:/level.txt"`, "The game fails in the last of these frames"} {
		if !strings.Contains(code, want) {
			t.Errorf("want %q in\n%s", want, code)
		}
	}
}

func TestCopiedTestCompilesAndGetsToExactlyItsFrame(t *testing.T) {
	source := filepath.Join(t.TempDir(), "a_test.go")
	must(t, os.WriteFile(source, []byte("package tracetest_test"), 0o666))
	v := openTrace(t, tracedTest{
		script: "char \"S\"; wait 1; char \"`\"; press up; hold cross+down 3; nub 0 9; wait 2; pause; press l; resume; " +
			"set r 2; tap start; delta 9ms; tap down; restart; set left 2; pause",
		config: run.Config{Seed: 1<<64 - 1}, details: trace.Details{Steps: []trace.Step{{File: source}}},
	})
	// The tests are put in the game's package by an overlay.
	folder, err := filepath.Abs("../../internal/trace/tracetest")
	must(t, err)
	dir, overlay := t.TempDir(), map[string]string{}
	add := func(name, code string) {
		overlay[filepath.Join(folder, name)] = filepath.Join(dir, name)
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(code), 0o666))
	}
	for moment, sum := range v.sums {
		code := v.copyAt(moment)
		if formatted, err := format.Source([]byte(code)); err != nil || string(formatted) != code || strings.Contains(code, "p.Expect(") != (moment > 0) {
			t.Errorf("the test is not formatted, or its Expect is amiss: %v\n%s", err, code)
		}
		if moment == len(v.sums)-1 {
			sum++ // by the last pause
		}
		add(fmt.Sprint("copy", moment, "_test.go"), fmt.Sprintf("%s\tcheck(t, p, %d, %d)\n}\n", strings.TrimSuffix(code, "}\n"), moment, sum))
	}
	add("game_test.go", `package tracetest_test
		import ("testing"; "github.com/gopsp/gopsp/gametest"; "github.com/gopsp/gopsp/internal/trace/tracetest")
		var game = tracetest.Game
		func check(t *testing.T, p *gametest.Player, frames int, sum uint64) {
			if p.Frame() != frames || p.App().(*tracetest.App).Sum != sum { t.Error("not the run's state, after", p.Frame()) }
		}`)
	text, err := json.Marshal(map[string]map[string]string{"Replace": overlay})
	must(t, err)
	must(t, os.WriteFile(filepath.Join(dir, "overlay.json"), text, 0o666))
	test := exec.CommandContext(t.Context(), "go", "test", "-v", "-count=1", "-vet=off", "-overlay", filepath.Join(dir, "overlay.json"))
	test.Dir = folder
	if out, err := test.CombinedOutput(); err != nil || strings.Count(string(out), "--- PASS") != len(v.sums) || len(v.sums) < 15 {
		t.Errorf("of %d tests: %v\n%s", len(v.sums), err, out)
	}
}
