package compat_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"image"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/compat/internal/lantern"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/internal/stick/archive"
	"github.com/gopsp/gopsp/replay"
	"github.com/gopsp/gopsp/speaker"
	"github.com/gopsp/gopsp/speaker/audiofile"
)

func TestSecondScriptGivesItsGoldens(t *testing.T) {
	t.Setenv("GOPSP_UPDATE", "")
	p := gametest.Start(t, lantern.Game, gametest.WithSeed(3))
	p.Play(string(stored(t, "v2/script.txt")))
	p.GoldenIn("v2/region", image.Rect(40, 60, 240, 200))
	p.GoldenWithout("v2/masked", image.Rect(0, 0, 200, 20), image.Rect(400, 200, 500, 300))
}

func TestFormat2RecordingsReplay(t *testing.T) {
	t.Setenv("GOPSP_UPDATE", "")
	for name, want := range map[string]struct {
		text string
		ends bool
	}{
		"recording.txt":      {"Hello, Al! keep it up", true},
		"host.txt":           {"Hello, Zoëy!", true},
		"run.unfinished.log": {"Rings 1", false},
	} {
		t.Run(name, func(t *testing.T) {
			// Replay holds the game to the recording's play and check lines.
			p := gametest.Replay(t, lantern.Game, "testdata/v2/"+name)
			if p.Expect(want.text); p.Done() != want.ends {
				t.Errorf("the game has ended: %t, want %t", p.Done(), want.ends)
			}
		})
	}
}

func TestEachPlayLineIsStillChecked(t *testing.T) {
	recording := string(stored(t, "v2/recording.txt"))
	for _, aspect := range []string{"random", "texts", "sounds", "writes", "ends"} {
		sum := strings.LastIndex(recording, " "+aspect+" ") + len(aspect) + 2
		changed, err := replay.Parse(aspect, recording[:sum]+"12345678"+recording[sum+8:])
		must(t, err)
		if err := playToTheEnd(replay.Replay(lantern.Game, changed)); !errors.Is(err, replay.ErrDiverged) {
			t.Errorf("with another checksum of %s, the replay ended with %v", aspect, err)
		}
	}
}

func TestCrashReportFailsAgain(t *testing.T) {
	recording, err := replay.Load("testdata/v2/crash.txt")
	must(t, err)
	if err := playToTheEnd(replay.Replay(lantern.Game, recording)); !errors.Is(err, lantern.ErrPlanted) || errors.Is(err, replay.ErrDiverged) {
		t.Errorf("the replay ended with %v, want %v", err, lantern.ErrPlanted)
	}
}

// exportedStick returns the files of the memory stick that HOME's Export gave.
func exportedStick(t *testing.T) fs.FS {
	t.Helper()
	file := stored(t, "v2/stick.zip")
	files, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	must(t, err)
	return files
}

func TestExportedStickIsImportedWhole(t *testing.T) {
	root, err := archive.Read(stored(t, "v2/stick.zip"))
	must(t, err)
	files, found := exportedStick(t), 0
	must(t, fs.WalkDir(files, ".", func(path string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		node := root
		for name := range strings.SplitSeq(path, "/") {
			node = node.Child(name)
		}
		want, err := fs.ReadFile(files, path)
		if found++; node == nil || !bytes.Equal(node.Data, want) {
			t.Errorf("%s is missing or has changed", path)
		}
		return err
	}))
	if found != 6 {
		t.Errorf("the stick has %d files, want a save of four and two keymaps", found)
	}
}

// The file is half a second long, with a tone in its middle third. Its tags loop a part of the tone.
func TestOggKeepsItsLoop(t *testing.T) {
	const start, length = 8000, 6000
	music, err := audiofile.LoadMusic(os.DirFS("testdata/v2"), "theme.ogg")
	must(t, err)
	p := gametest.Start(t, witnessGame)
	p.Engine().Speaker().LoopMusic(music)
	heard := p.Listen(60)
	isLoud := func(s speaker.Sample) bool { return s.Left > 10_000 }
	first, later := heard[start:][:length], heard[start+4*length:][:length]
	if slices.ContainsFunc(heard[:6000], isLoud) || !slices.ContainsFunc(first, isLoud) || !slices.Equal(first, later) {
		t.Error("want a silent introduction, and then the same tone again and again")
	}
}
