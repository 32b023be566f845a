package trace_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/trace"
	"github.com/gopsp/gopsp/internal/trace/tracetest"
	"github.com/gopsp/gopsp/memstick"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parse(t testing.TB, text string) *script.Script {
	t.Helper()
	s, err := script.Parse("test", text)
	must(t, err)
	return s
}

// play plays a script, until it is over or the game fails.
func play(t testing.TB, r *run.Run, commands string) {
	t.Helper()
	for err := r.Begin(parse(t, commands)); err == nil && r.Playing(); {
		err = r.Step(script.Fixed)
	}
}

func played(t testing.TB, g engine.Game, commands string) *run.Run {
	t.Helper()
	r := run.New(g, run.Config{})
	must(t, r.Start())
	play(t, r, commands)
	return r
}

func last(r *run.Run) *image.RGBA { return r.Device().Screen().Image() }

func replay(t testing.TB, g engine.Game, recording string, d trace.Details) string {
	t.Helper()
	var html strings.Builder
	must(t, trace.Replay(&html, g, parse(t, recording), d))
	return html.String()
}

func written(t testing.TB, tracer *trace.Tracer) string {
	t.Helper()
	var html strings.Builder
	must(t, tracer.Write(&html, trace.Details{}))
	return html.String()
}

func wantExact(t *testing.T, got []tracetest.Picture, want *image.RGBA) {
	t.Helper()
	if len(got) != 1 {
		t.Fatalf("the moment has %d pictures, want 1", len(got))
	}
	img, exact := got[0].Decode(t)
	if diff := picture.Compare(want, img); !exact || diff.Pixels > 0 {
		t.Errorf("exact: %v; %v", exact, diff)
	}
}

// wantCounted checks that some moments have the picture and the text of the counting game.
func wantCounted(t *testing.T, p *tracetest.Page, from, to int) {
	t.Helper()
	for moment := from; moment <= to; moment++ {
		if len(p.Pictures[moment]) != 1 || len(p.Texts[moment]) != 1 {
			t.Fatalf("moment %d has %d pictures and %d screens of text", moment, len(p.Pictures[moment]), len(p.Texts[moment]))
		}
		img, _ := p.Pictures[moment][0].Decode(t)
		red, _, _, _ := img.At(0, 0).RGBA()
		if text := p.Texts[moment][0].Texts[0].Text; uint8(red) != uint8(moment) || !strings.HasPrefix(text, fmt.Sprint("frame ", moment, " ")) {
			t.Fatalf("moment %d has red %d and the text %q", moment, uint8(red), text)
		}
	}
}

func TestEveryFrameAroundAFailureIsKept(t *testing.T) {
	t.Parallel()
	r := played(t, tracetest.Game, "wait 900")
	p := tracetest.Read(t, replay(t, tracetest.Game, r.Recording(), trace.Details{FailedAt: []int{203, 9999}, Last: last(r)}))
	wantCounted(t, p, 143, 223)
	wantCounted(t, p, 840, 900)
	if p.Difference != "" || p.Last != "" || !slices.Equal(p.FailedAt, []int{203, 900}) || len(p.Pictures) > 250 {
		t.Errorf("difference %q, failures at %v, %d pictures", p.Difference, p.FailedAt, len(p.Pictures))
	}
}

func TestSoundsCallsAndTheFocusAreAtTheirMoments(t *testing.T) {
	t.Parallel()
	r := played(t, tracetest.Game, "tap square; tap triangle; tap start; tap down; restart; wait 3")
	p := tracetest.Read(t, replay(t, tracetest.Game, r.Recording(), trace.Details{}))
	for _, c := range []struct{ got, want string }{
		{fmt.Sprintf("%s", p.Sounds[1]), `"name":"beep"`},
		{fmt.Sprintf("%s", p.Calls[3]), "write ms0:/save.txt (5 bytes)"},
		{fmt.Sprintf("%s", p.Calls[11]), "in Destroy: write ms0:/last.txt"},
		{p.Texts[6][0].Focus, "Resume"},
		{p.Texts[7][0].Focus, "Quit"},
		{p.Texts[11][0].Texts[0].Text, "frame 3 "},
	} {
		if !strings.Contains(c.got, c.want) {
			t.Errorf("got %s, want %s", c.got, c.want)
		}
	}
}

func TestFrameThatFailsIsAMomentOfItsOwn(t *testing.T) {
	t.Parallel()
	r := played(t, tracetest.Game, "wait 5; tap l+r")
	p := tracetest.Read(t, replay(t, tracetest.Game, r.Recording(), trace.Details{FailedAt: []int{r.Frames()}, Last: last(r)}))
	if p.Frames != 6 || !p.Unfinished || p.FailedAt[0] != 6 || p.Difference != "" || !strings.Contains(p.Error, "L and R") {
		t.Errorf("%d frames, unfinished: %v, at %v, difference %q, error %q", p.Frames, p.Unfinished, p.FailedAt, p.Difference, p.Error)
	}
	wantExact(t, p.Pictures[6], last(r))
}

// A fussy game fails a test if it gets beyond some frames.
type fussy struct {
	tracetest.App
	t    *testing.T
	most int
}

func (f *fussy) Update(e *engine.Engine) error {
	if e.Frame() >= f.most {
		f.t.Errorf("frame %d was played", e.Frame())
	}
	return f.App.Update(e)
}

func TestFrameThatHangsIsNotPlayed(t *testing.T) {
	t.Parallel()
	for _, frames := range []int{0, 1, 8} {
		g := engine.Game{New: func() engine.App {
			if frames == 0 {
				t.Error("the game was made, though its Create hangs")
			}
			return &fussy{t: t, most: frames - 1}
		}}
		recording := played(t, tracetest.Game, fmt.Sprint("wait ", frames)).HungRecording()
		p := tracetest.Read(t, replay(t, g, recording, trace.Details{Hung: true}))
		if !p.Hung || p.Frames != frames || p.Unfinished != (frames > 0) || p.Difference != "" {
			t.Errorf("of %d frames: %d, unfinished: %v, difference %q", frames, p.Frames, p.Unfinished, p.Difference)
		}
		wantCounted(t, p, 1, frames-1)
	}
}

func TestReplayThatGoesDifferentlyShowsTheTrueLastPicture(t *testing.T) {
	t.Parallel()
	for rest, want := range map[string]string{"wait 2": "diverged", "wait 200": "diverged", "wait 1; tap l+r": "picture is not the true one"} {
		r := played(t, tracetest.Game, "wait 5")
		r.App().(*tracetest.App).Frames = 100
		play(t, r, rest)
		p := tracetest.Read(t, replay(t, tracetest.Game, r.Recording(), trace.Details{Last: last(r)}))
		if !strings.Contains(p.Difference, want) {
			t.Fatalf("%s: the difference is %q, want %q", rest, p.Difference, want)
		}
		wantExact(t, []tracetest.Picture{p.Last}, last(r))
	}
}

func TestReplayOfAGameThatCannotStartStillHasTheInput(t *testing.T) {
	t.Parallel()
	broken := engine.Game{New: func() engine.App { panic("no art") }}
	p := tracetest.Read(t, replay(t, broken, played(t, tracetest.Game, "wait 5").Recording(), trace.Details{}))
	if p.Frames != 5 || !strings.Contains(p.Difference, "no art") {
		t.Errorf("%d frames, difference %q", p.Frames, p.Difference)
	}
}

func TestOnlyWhatANewStickLacksIsWarnedOf(t *testing.T) {
	t.Parallel()
	for file, want := range map[string][]string{"level.txt": {`"ms0:/level.txt"`}, "unread.txt": nil} {
		stick := memstick.InMemory()
		must(t, stick.WriteFile(file, []byte("1")))
		r := run.New(tracetest.Game, run.Config{MemStick: stick})
		must(t, r.Start())
		play(t, r, "tap triangle")
		if got := tracetest.Read(t, replay(t, tracetest.Game, r.Recording(), trace.Details{})).StickPaths; !slices.Equal(got, want) {
			t.Errorf("with %s: %q, want %q", file, got, want)
		}
	}
}

// The viewer copies the script into a raw string of Go.
func TestScriptOfATypedBackquoteFitsInARawString(t *testing.T) {
	recording := played(t, tracetest.Game, "char \"`\"; wait 1").Recording()
	text := tracetest.Read(t, replay(t, tracetest.Game, recording, trace.Details{})).Script[0].Text
	if c, _ := parse(t, text).Commands.Next(); c.Text != "`" || !strconv.CanBackquote(text) {
		t.Errorf("the script begins with %s", text)
	}
}

func TestStepsHaveTheirSourceLinesEvenUnderTrimpath(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("a_test.go", []byte("// About.\r\npackage mine_test\r\n\tp.Wait(3)\r\n"), 0o666))
	path, err := filepath.Abs("a_test.go")
	must(t, err)
	recording := played(t, tracetest.Game, "wait 3").Recording()
	for _, c := range []struct {
		file        string
		line        int
		source, pkg string
	}{
		{path, 3, "p.Wait(3)", "mine_test"},
		{"example.com/mine/a_test.go", 3, "p.Wait(3)", "mine_test"},
		{path, 99, "", "mine_test"},
		{"gone.go", 1, "", "main"},
		{"", 0, "", "main"},
	} {
		p := tracetest.Read(t, replay(t, tracetest.Game, recording, trace.Details{Steps: []trace.Step{{Call: "Wait(3)", File: c.file, Line: c.line}}}))
		if p.Places[0].Source != c.source || p.Package != c.pkg {
			t.Errorf("%s:%d is %q in package %s, want %q in %s", c.file, c.line, p.Places[0].Source, p.Package, c.source, c.pkg)
		}
	}
}

func TestWhatARewindTakesBackIsNotInTheTrace(t *testing.T) {
	t.Parallel()
	for after, frames := range map[string]int{"wait 0": 80, "wait 30": 110} {
		r := run.New(tracetest.Game, run.Config{Rewindable: true})
		tracer := trace.Follow(r)
		must(t, r.Start())
		play(t, r, "tap square; wait 88; tap square; tap triangle; wait 106")
		for rewind, done := r.Rewind(2*time.Second), false; !done; {
			var err error
			_, done, err = rewind.Advance()
			must(t, err)
		}
		play(t, r, after)
		must(t, r.Close())
		p := tracetest.Read(t, written(t, tracer))
		wantCounted(t, p, 80, frames)
		if p.Frames != frames || len(p.Texts) != frames || len(p.Sounds) != 1 || p.Calls[93] != nil || p.Pictures[120] != nil {
			t.Errorf("%s: %d frames, %d with texts, %d with sounds; at 93, calls %s", after, p.Frames, len(p.Texts), len(p.Sounds), p.Calls[93])
		}
	}
}

func TestFollowedReplayKeepsTheFramesAroundItsDivergence(t *testing.T) {
	t.Parallel()
	recorded := played(t, tracetest.Game, "wait 250")
	recorded.App().(*tracetest.App).Sum++ // which changes a text, and no pixel
	play(t, recorded, "wait 1000")
	r := run.Replay(tracetest.Game, parse(t, recorded.Recording()), run.Config{})
	tracer := trace.Follow(r)
	for err := r.Start(); err == nil && r.Playing(); {
		err = r.Step(script.Fixed)
	}
	at := r.DivergedAt()
	if at <= 250 || at > 1000 || r.Frames() != 1250 {
		t.Fatalf("it diverged at %d, and ran %d frames", at, r.Frames())
	}
	p := tracetest.Read(t, written(t, tracer))
	wantCounted(t, p, at-60, at+20)
	wantCounted(t, p, 1190, 1250)
}
