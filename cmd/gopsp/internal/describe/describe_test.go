package describe_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"image"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/describe"
	"github.com/gopsp/gopsp/internal/handover"
	"github.com/gopsp/gopsp/internal/picture"
)

// The tests describe their own binary, which then stands in for a game.
func TestMain(m *testing.M) {
	path := os.Getenv(handover.DescribeVariable)
	if path == "" {
		m.Run()
		return
	}
	flag.Bool("headless", false, "")
	stick, screenshot, act := flag.String("memstick", "", ""), flag.String("screenshot", "", ""), flag.String("act", "", "")
	flag.Parse()
	switch *act {
	case "old":
		return
	case "crash":
		fmt.Print(strings.Repeat("chatter\n", 1e5))
		log.Fatal("last words")
	case "hang":
		time.Sleep(time.Hour)
	case "load":
		if _, err := os.ReadFile("level.txt"); err != nil {
			log.Fatal(err)
		}
	}
	around, _ := os.ReadDir(".")
	description, err := json.Marshal(handover.Description{Name: fmt.Sprintf("%d files%s", len(around), os.Getenv("GOPSP_UPDATE"))})
	err = errors.Join(err, os.Mkdir(*stick, 0o777), os.WriteFile(path, description, 0o666),
		picture.Save(*screenshot, image.NewRGBA(image.Rect(0, 0, 48, 27))))
	if err != nil {
		log.Fatal(err)
	}
}

// run describes the stand-in, and checks that nothing of it is left.
func run(t *testing.T, act string, limit time.Duration) (describe.Report, error) {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	workDir, temp := t.TempDir(), t.TempDir()
	program, err := os.ReadFile(self)
	if err := errors.Join(err, os.WriteFile(filepath.Join(workDir, "level.txt"), nil, 0o666)); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TMPDIR", temp)
	t.Setenv("GOPSP_UPDATE", "1")
	report, err := describe.Game(t.Context(), describe.Run{
		Program: program, Play: []string{"-act=" + act}, Limit: limit, WorkDirs: []string{temp, workDir},
	})
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
	return report, err
}

func TestAGameRunsInAnEmptyFolderWithoutTheAuthorsSettings(t *testing.T) {
	r, err := run(t, "", time.Minute)
	if err != nil || r.Name != "0 files" || r.EmptyDirErr != nil || r.Screenshot.Bounds().Dx() != 48 {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestAGameThatRunsOnlyInItsOwnFolderIsDescribedThere(t *testing.T) {
	r, err := run(t, "load", time.Minute)
	if err != nil || r.Name != "1 files" || !strings.Contains(fmt.Sprint(r.EmptyDirErr), "level.txt") {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestFailuresSayWhatHappened(t *testing.T) {
	for _, c := range []struct {
		act   string
		limit time.Duration
		want  string
	}{
		{"old", time.Minute, "go get github.com/gopsp/gopsp@latest"},
		{"crash", time.Minute, "last words"},
		{"hang", time.Second / 10, "still running after 100ms"},
	} {
		t.Run(c.act, func(t *testing.T) {
			_, err := run(t, c.act, c.limit)
			if text := fmt.Sprint(err); !strings.Contains(text, c.want) || len(text) > 20_000 {
				t.Errorf("got %d bytes, %.300q; want %q", len(text), text, c.want)
			}
		})
	}
}
