package gametest_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/internal/picturetest"
	"github.com/gopsp/gopsp/memstick/savedata"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

// An arcade is a game that has every part of a play. Cross scores, with a sound, a random number,
// a save and a screenshot. From its second point on, it is changed in one way.
type arcade struct {
	engine.Base
	change  string
	score   int
	message int // frames left
}

func arcadeGame(change string) engine.Game {
	return engine.Game{Name: "Arcade", New: func() engine.App { return &arcade{change: change} }}
}

// with returns the usual value, or the changed one if that change has come into force.
func (a *arcade) with(change string, usual, changed int) int {
	if a.change == change && a.score >= 2 {
		return changed
	}
	return usual
}

func hum(name string, level int) *speaker.Sound {
	return speaker.NewSound(slices.Repeat([]speaker.Sample{{Left: int16(level)}}, 2000)).Named(name)
}

func (a *arcade) Create(e *engine.Engine) error {
	e.Speaker().SetMusicVolume(0.3)
	e.Speaker().LoopMusic(hum("theme", 9))
	return nil
}

func (a *arcade) Destroy(e *engine.Engine) error {
	return e.MemStick().WriteFile("last", []byte{byte(a.with("farewell", 0, 1))})
}

func (a *arcade) Update(e *engine.Engine) error {
	if a.message--; !e.Input().Clicked(buttons.Cross) {
		return nil
	}
	a.score, a.message = a.score+1, 5
	for range a.with("random", 1, 2) {
		e.Rand().Uint64()
	}
	e.Speaker().Play(hum("coin", a.with("samples", 100, 200))).SetPan(float64(a.with("pan", -7, 7)) / 10)
	store, err := savedata.New(e.MemStick(), "ARCADE", "Arcade")
	if err != nil {
		return err
	}
	icon := screen.NewOffscreen(144, 80)
	icon.Clear(screen.RGB(uint8(a.with("art", 0, 9)), 0, 0))
	if err := store.Save("SCORE", savedata.Save{Data: []byte{byte(a.with("save", a.score, 0))}, Icon: icon}); err != nil {
		return err
	}
	return e.Screenshot("shot.png")
}

func (a *arcade) Render(s *screen.Screen) {
	s.Clear(screen.Black)
	score, f := fmt.Sprint("Score ", a.score), plain.Tinted(screen.RGB(uint8(a.with("art", 255, 253)), 255, 255))
	if a.with("art", 0, 1) == 1 {
		say(s, score, 471, 1) // a shadow
	}
	f.Draw(s, score, float64(a.with("art", 0, 470)), 0, font.Left)
	if a.message > 0 {
		say(s, []string{"Well done", "Well don"}[a.with("text", 0, 1)], 0, 100)
	}
	if a.message == 1 && a.with("art", 0, 1) == 1 {
		s.FillRect(0, 0, screen.Width, screen.Height, screen.White) // a flash
	}
}

// arcadeScript scores in frames 10, 130 and 732.
const arcadeScript = "wait 10; tap cross; wait 118; tap cross; wait 600; tap cross; wait 100"

// recorded returns a file with p's recording.
func recorded(t testing.TB, p *gametest.Player) string { return fileOf(t, p.Recording()) }

func fileOf(t testing.TB, text string) string {
	path := filepath.Join(t.TempDir(), "run.txt")
	must(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func textOf(t testing.TB, path string) string {
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func arcadeRecording(t testing.TB) string {
	p := gametest.Start(t, arcadeGame(""), gametest.WithSeed(5))
	p.Play(arcadeScript)
	return p.Recording()
}

// inFormat1 returns a recording as the first release would have written it.
func inFormat1(recording string) string {
	return regexp.MustCompile(`(?m)^play .*\n`).ReplaceAllString(strings.Replace(recording, "recording 2", "recording 1", 1), "")
}

var playChanges = map[string]string{
	"random": "it took other amounts from Engine.Rand",
	"text":   "it drew other texts",
	"pan":    `it played other sounds ("coin" in frame 130 at volume 1 and pan 0.7)`,
	"save":   "it wrote other things to the memory stick (write ms0:/PSP/SAVEDATA/ARCADESCORE/",
}

func TestSoundsAreAllThatHaveStarted(t *testing.T) {
	p := gametest.Start(t, arcadeGame(""))
	want := []gametest.Sound{{Name: "theme", Volume: 0.3, Music: true}}
	check := func(when string) {
		t.Helper()
		if got := p.Sounds(); !slices.Equal(got, want) {
			t.Errorf("%s: got %+v, want %+v", when, got, want)
		}
	}
	check("before the first frame")
	p.Play("wait 3; tap cross")
	want = append(want, gametest.Sound{Name: "coin", Frame: 3, Volume: 1, Pan: -0.7})
	check("after a tap")
	snapshot := p.Snapshot()
	p.Restart()
	p.Restart()
	want = append(want, slices.Repeat([]gametest.Sound{{Name: "theme", Frame: 5, Volume: 0.3, Music: true}}, 2)...)
	check("after two restarts")
	p.Restore(snapshot)
	want = want[:2]
	check("after going back")
}

func TestReplaySaysWhatPartOfThePlayDiffers(t *testing.T) {
	recording := arcadeRecording(t)
	path := fileOf(t, recording)
	for _, update := range []string{"", "1"} {
		t.Setenv("GOPSP_UPDATE", update)
		for change, how := range playChanges {
			wantFailure(t, func(t testing.TB) { gametest.Replay(t, arcadeGame(change), path) },
				"run.txt:", "diverged between frames 120 and 180: the play differs: "+how, `After 180 frames the screen showed "Score 2"`)
		}
		gametest.Replay(t, arcadeGame("samples"), path)
	}
	if textOf(t, path) != recording {
		t.Errorf("the recording has become\n%s", textOf(t, path))
	}
}

func TestReplayNoticesWhatARestartOrAnEndWouldHide(t *testing.T) {
	game := func(numbers int, ends bool) engine.Game {
		return hookedGame(func(_ *hooked, method string, e *engine.Engine) error {
			for i := 0; i < numbers && method == "update" && e.Input().Clicked(buttons.Cross); i++ {
				e.Rand().Uint64()
			}
			if ends && e.Input().Clicked(buttons.Select) {
				e.End()
			}
			return nil
		})
	}
	p := gametest.Start(t, game(1, true))
	p.Play("tap cross; restart; wait 100; tap select")
	path := recorded(t, p)
	gametest.Replay(t, game(1, true), path)
	wantFailure(t, func(t testing.TB) { gametest.Replay(t, game(5, true), path) }, "between frames 0 and 60: the play differs: it took other")
	wantFailure(t, func(t testing.TB) { gametest.Replay(t, game(1, false), path) }, "between frames 60 and 103: the play differs: it did not end")
}

func TestRecordingOutlivesTheArt(t *testing.T) {
	const note = "# the bug that Monday's build had\n"
	recording := arcadeRecording(t)
	for old, wants := range map[string][]string{
		recording:            {"the pictures changed, the play is the same", `"Score 2" (cut off, from 470,0 to 512,16)`, "diverged picture: "},
		inFormat1(recording): {"the picture's checksum is"},
	} {
		path := fileOf(t, note+old)
		t.Setenv("GOPSP_UPDATE", "")
		wantFailure(t, func(t testing.TB) { gametest.Replay(t, arcadeGame("art"), path) }, append(wants, "between frames 0 and 600", "GOPSP_UPDATE=1")...)
		t.Setenv("GOPSP_UPDATE", "1")
		gametest.Replay(t, arcadeGame("art"), path)
		t.Setenv("GOPSP_UPDATE", "")
		gametest.Replay(t, arcadeGame("art"), path).Expect("Score 3")

		pictures := regexp.MustCompile(`(?m)^(check|end) .*\n`)
		if got, want := pictures.ReplaceAllString(textOf(t, path), ""), pictures.ReplaceAllString(recording, "")+note; got != want {
			t.Errorf("besides its pictures it has\n%s\nand not\n%s", got, want)
		}
	}
}

func TestUpdateGivesAnOldRecordingChecksOfThePlay(t *testing.T) {
	recording := arcadeRecording(t)
	path := fileOf(t, inFormat1(recording))
	t.Setenv("GOPSP_UPDATE", "1")
	wantFailure(t, func(t testing.TB) {
		gametest.Replay(t, hookedGame(func(_ *hooked, _ string, e *engine.Engine) error { e.End(); return nil }), path)
	}, "the game ended, and ran for 834 frames", "the recording is left as it is")
	if gametest.Replay(t, arcadeGame(""), path); textOf(t, path) != recording {
		t.Errorf("it has become\n%s", textOf(t, path))
	}
}

// The file was written by the first version that could, and must always replay.
func TestFormat2KeepsItsSums(t *testing.T) {
	path := fileOf(t, textOf(t, "testdata/format2.txt"))
	t.Setenv("GOPSP_UPDATE", "")
	gametest.Replay(t, arcadeGame(""), path).Expect("Score 3")
}

func TestCrashIsReachedThoughTheSavesDiffer(t *testing.T) {
	clock := 0
	g := hookedGame(func(_ *hooked, method string, e *engine.Engine) error {
		if clock++; method == "update" && e.Frame() == 200 {
			panic("the old bug")
		}
		return e.MemStick().WriteFile("time", fmt.Append(nil, clock))
	})
	var p *gametest.Player
	wantFailure(t, func(t testing.TB) { p = gametest.Start(t, g); p.Wait(300) }, "the old bug")
	path := recorded(t, p)
	wantFailure(t, func(t testing.TB) { gametest.Replay(t, g, path) }, "frame 200: panic: the old bug", "between frames 0 and 60: the play differs")
}

func TestRecordingIsInputWhereverAScriptIs(t *testing.T) {
	recording := arcadeRecording(t)
	p := gametest.Start(t, arcadeGame("art"), gametest.WithSeed(5))
	p.Play(recording)
	p.Expect("Score 3")
	gametest.Deterministic(t, arcadeGame("art"), recording)

	// It brings what it read from the memory stick.
	p = gametest.Start(t, dinerGame(nil), gametest.WithSeed(9))
	p.Play(`choose "Tea"; restart`)
	p = gametest.Start(t, dinerGame(nil), gametest.WithSeed(9), gametest.WithMemStick(p.MemStick()))
	p.Choose("Soup")
	p.Pause()
	f := gametest.Explore(dinerGame(nil), gametest.Search{Prefix: p.Recording(), Buttons: buttons.Cross, NoPauses: true, Check: func(app engine.App, _ *engine.Engine) error {
		if bill := app.(*diner).bill; bill == " Tea Soup Soup" {
			return errors.New("too much soup")
		}
		return nil
	}})
	if want := "\"ms0:/bill\" on the memory stick. This script needs it there too.\nseed 9\nwait 1\ntap cross\npause\nresume\ntap cross\n"; f == nil || !strings.HasSuffix(f.Script, want) {
		t.Errorf("got %v, want the script %q", f, want)
	}
}

func TestDeterministicSaysWhatDiffers(t *testing.T) {
	for change, want := range map[string]string{
		"text":     `frame 130: the pictures are not the same; the first showed "Well done" where the second showed "Well don"`,
		"pan":      `frame 130: the sounds are not the same: the first played "coin" in frame 130 at volume 1 and pan -0.7, and the second "coin"`,
		"samples":  "frame 130: the samples of the sound are not the same",
		"save":     "frame 130: the writes to the memory stick are not the same: write ms0:/PSP/SAVEDATA/ARCADESCORE/DATA.BIN",
		"farewell": "Destroy, after frame 833: the writes to the memory stick are not the same: write ms0:/last",
	} {
		wantFailure(t, func(t testing.TB) { gametest.Deterministic(t, secondTime(change), arcadeScript) }, "two runs first differ in "+want)
	}
}

// secondTime returns an arcade that is changed in every run but the first.
func secondTime(change string) engine.Game {
	next := ""
	return engine.Game{New: func() engine.App {
		defer func() { next = change }()
		return &arcade{change: next}
	}}
}

func TestDeterministicSavesBothPictures(t *testing.T) {
	log := wantFailure(t, func(t testing.TB) { gametest.Deterministic(t, secondTime("text"), arcadeScript) }, "frame 130")
	for name, change := range map[string]string{"first": "", "second": "text"} {
		path := regexp.MustCompile(name + ` picture: (.*TestDeterministicSavesBothPictures.*)`).FindStringSubmatch(log)
		if path == nil {
			t.Fatalf("no %s picture in\n%s", name, log)
		}
		p := gametest.Start(t, arcadeGame(change))
		p.Play("wait 10; tap cross; wait 118; set cross 1")
		if diff := picture.Compare(p.Image(), picturetest.Load(t, path[1])); diff.Pixels > 0 {
			t.Errorf("the %s picture: %v", name, diff)
		}
	}
}

func TestChecksOfAGameThatHasEndedDoNotPass(t *testing.T) {
	wantFailure(t, func(t testing.TB) { gametest.Deterministic(t, dotGame, "tap start; wait 4998") },
		"the game ended early: 1 frames ran, and 4998 more of the script were not compared")
	wantFailure(t, func(t testing.TB) { gametest.Deterministic(t, dotGame, "tap start; wait 4998; restart") }, "4998 more")
	wantFailure(t, func(t testing.TB) { gametest.Deterministic(t, dotGame, "pause; wait 5000") }, "no frame was compared")
	gametest.Deterministic(t, dotGame, "wait 9; tap start")
	wantFailure(t, func(t testing.TB) { gametest.Monkey(t, dinerGame(nil), gametest.Search{Prefix: `choose "Leave"`}) },
		"the search's Prefix ends the game, after 4 frames")
}
