package gametest_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/internal/trace/tracetest"
)

func TestFilesOfAFailureAreArtifactsNamedAfterTheTest(t *testing.T) {
	if os.Getenv("GAMETEST_FAIL") != "" {
		t.Run("two/players: <é>", func(t *testing.T) {
			gametest.Start(t, dotGame)
			gametest.Start(t, dotGame).Tap(buttons.L)
		})
		return
	}
	self, err := os.Executable()
	must(t, err)
	dir := t.TempDir()
	cmd := exec.CommandContext(t.Context(), self, "-test.run=^"+t.Name()+"$", "-test.artifacts", "-test.outputdir="+dir)
	cmd.Env = append(os.Environ(), "GAMETEST_FAIL=1")
	out, _ := cmd.CombinedOutput()
	var ends []string
	must(t, filepath.WalkDir(dir, func(path string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && strings.Contains(string(out), path) {
			ends = append(ends, strings.TrimPrefix(d.Name(), t.Name()+"_two_players"))
		}
		return err
	}))
	if want := []string{"-2.last.png", "-2.recording.txt", "-2.trace.html", ".last.png", ".recording.txt", ".trace.html"}; !slices.Equal(ends, want) {
		t.Errorf("the files that it names end in %q, want %q:\n%s", ends, want, out)
	}
}

// traceOf returns the trace of a test that must fail and say want.
func traceOf(t *testing.T, test func(testing.TB), want string) *tracetest.Page {
	t.Helper()
	log := wantFailure(t, test, want)
	path := regexp.MustCompile(`(?m)^trace: (.*)`).FindStringSubmatch(log)
	if path == nil {
		t.Fatalf("no trace in\n%s", log)
	}
	return tracetest.Read(t, textOf(t, path[1]))
}

func TestTraceOfATestHasItsStepsAndOpensWhereItFirstFailed(t *testing.T) {
	page := traceOf(t, func(t testing.TB) {
		p := gametest.Start(t, dinerGame(nil))
		p.Choose("Tea")
		t.Error("the test's own")
		p.Wait(500)
		p.Expect("Pie")
	}, `expect "Pie"`)
	var sources []string
	for _, place := range page.Places {
		sources = append(sources, place.File+": "+place.Source)
	}
	slices.Sort(sources)
	if want := `artifacts_test.go: p.Choose("Tea")|artifacts_test.go: p.Expect("Pie")|artifacts_test.go: p.Wait(500)`; strings.Join(sources, "|") != want {
		t.Errorf("the steps are %q", sources)
	}
	if !slices.Equal(page.FailedAt, []int{5, 505}) || !strings.Contains(page.Error, `expect "Pie"`) || page.Difference != "" || page.Texts[5][0].Focus != "Tea" {
		t.Errorf("it failed at %v with %q, differs by %q, and has the texts %v", page.FailedAt, page.Error, page.Difference, page.Texts[5])
	}
}

func TestSearchThatFailsHasATrace(t *testing.T) {
	page := traceOf(t, func(t testing.TB) { gametest.Monkey(t, dotGame, gametest.Search{Prefix: "wait 7", Buttons: buttons.R}) }, "  r        .......#")
	if page.Frames != 8 || !page.Unfinished || !strings.Contains(page.Error, "R is broken") {
		t.Errorf("it has %d frames, and the error %q", page.Frames, page.Error)
	}
}

func TestSearchThatHangsHasATrace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		forever := make(chan struct{})
		defer close(forever)
		stuck := hookedGame(func(_ *hooked, method string, e *engine.Engine) error {
			if method == "update" && e.Frame() == 3 {
				<-forever
			}
			return nil
		})
		page := traceOf(t, func(t testing.TB) { gametest.Monkey(t, stuck, gametest.Search{Runs: 1}) }, "hang after 3 frames")
		if page.Frames != 4 || !page.Hung {
			t.Errorf("it has %d frames, and Hung is %t", page.Frames, page.Hung)
		}
	})
}

func TestTraceOfATestThatFailsByItselfPointsToTheLog(t *testing.T) {
	page := traceOf(t, func(t testing.TB) {
		gametest.Start(t, dinerGame(nil)).Wait(1)
		t.Error("the test's own")
	}, "the test's own")
	if want := "in the test's log"; !strings.Contains(page.Error, want) {
		t.Errorf("the error is %q, want it to say %q", page.Error, want)
	}
}
