package main

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/memstick/savedata"
	"github.com/gopsp/gopsp/speaker"
)

// dismiss closes a message box, which must be there and hold text.
func (p player) dismiss(text string) {
	p.t.Helper()
	if len(p.app.dialogs) == 0 {
		p.t.Fatalf("no message box, want one with %q", text)
	}
	if got := p.app.dialogs[0].box.Text; !strings.Contains(got, text) {
		p.t.Errorf("the message is %q, want one with %q", got, text)
	}
	p.Tap(buttons.Circle)
}

// sameStick starts another game, with other luck, on p's memory stick.
func (p player) sameStick() player {
	return start(p.t, gametest.WithMemStick(p.MemStick()), gametest.WithSeed(99))
}

func (p player) canContinue() bool {
	return !at[*titleScene](p.sameStick()).menu.Items[itemContinue].Disabled
}

func TestAResumedGameGoesOnExactly(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(player){
		"suspended":          player.suspend,
		"closed":             player.Quit,
		"killed in a pause":  func(p player) { p.Play("pause") },
		"closed in the help": func(p player) { p.Play("tap start; tap down; tap down; tap cross"); p.Quit() },
	} {
		t.Run(name, func(t *testing.T) {
			unbroken, first := startPlaying(t), startPlaying(t)
			for _, p := range []player{unbroken, first} {
				for p.game().Clearing == 0 {
					p.playPiece()
				}
			}
			leave(first)
			second := first.sameStick()
			second.Tap(buttons.Cross)
			second.getReady()
			for range 30 { // several bags
				unbroken.playPiece()
				second.playPiece()
			}
			if got, want := second.game(), unbroken.game(); !reflect.DeepEqual(got, want) {
				t.Errorf("got\n%+v\nwant\n%+v", got, want)
			}
		})
	}
}

func TestASaveLastsUntilItsGameEnds(t *testing.T) {
	p := startPlaying(t)
	p.suspend()
	p.Play("tap down; tap cross")
	p.dismiss("You have a suspended game")
	p.Play("tap cross; tap cross")
	p.lose()
	if !p.canContinue() {
		t.Fatal("losing another game removed the save")
	}
	p = p.sameStick()
	p.Play("tap cross; tap start; tap up; tap cross; tap cross") // continue, and give up
	if !p.game().Over || p.canContinue() {
		t.Error("the game, or its save, outlived giving up")
	}
}

func TestAGameThatWasPausedLeavesNoSaveWhenItEnds(t *testing.T) {
	p := startPlaying(t)
	p.Play("pause; resume; tap start")
	if p.lose(); p.canContinue() {
		t.Error("a game that is over can be continued")
	}
}

func TestAPausedGameThatEndsLeavesTheSuspendedOne(t *testing.T) {
	p := startPlaying(t)
	p.Tap(buttons.Up)
	want := *p.game()
	p.suspend()
	p.Play("tap down; tap cross; tap cross; pause; resume; tap start; wait 60; pause")
	p.sameStick().Quit() // a second copy must leave the first one's paused game alone
	p.Play("resume; tap start")
	p.lose()
	p = p.sameStick()
	if p.Tap(buttons.Cross); !reflect.DeepEqual(*p.game(), want) {
		t.Errorf("got\n%+v\nwant\n%+v", *p.game(), want)
	}
}

func TestAPausedGameThatEndsWithTheStickOutGoesAtQuitting(t *testing.T) {
	p := startPlaying(t)
	p.Play("tap up; pause; resume; tap start; memstick ejected")
	p.lose()
	p.Play("memstick ok; tap start")
	if p.Quit(); p.canContinue() {
		t.Error("a game that is over can be continued")
	}
}

func TestAPausedGameYieldsToOneThatWasSuspendedElsewhere(t *testing.T) {
	p := startPlaying(t)
	other := p.sameStick()
	other.Play("tap cross; wait 60; tap up")
	want := *other.game()
	other.suspend()
	p.Play("pause")
	p = p.sameStick()
	if p.Tap(buttons.Cross); !reflect.DeepEqual(*p.game(), want) {
		t.Errorf("got\n%+v\nwant\n%+v", *p.game(), want)
	}
}

func TestAGameLeftInAPauseOutlivesANewOneThatEnds(t *testing.T) {
	p := startPlaying(t)
	p.Play("tap up; pause")
	want := *p.game()
	p = p.sameStick()
	p.Play("tap down; tap cross; tap cross; wait 60; pause; resume; tap start")
	p.lose()
	p = p.sameStick()
	if p.Tap(buttons.Cross); !reflect.DeepEqual(*p.game(), want) {
		t.Errorf("got\n%+v\nwant\n%+v", *p.game(), want)
	}
}

func TestAPauseAtTheNameKeepsTheScoreOnce(t *testing.T) {
	for script, name := range map[string]string{
		"pause": "",
		"pause; resume; " + signature + "; pause":     "Ada",
		"pause; resume; " + signature + "; tap start": "Ada",
	} {
		p := startPlaying(t)
		p.lose()
		p.Play(script)
		if got := p.sameStick().app.scores; len(got) != 1 || got[0].Name != name {
			t.Errorf("after %q the scores are %v, want one by %q", script, got, name)
		}
	}
}

func TestAFaultyStickLosesNothing(t *testing.T) {
	for condition, message := range map[string]string{"full": "is full", "ejected": "no memory stick", "protected": "write-protected"} {
		t.Run(condition, func(t *testing.T) {
			p := startPlaying(t)
			p.Play("tap up; memstick " + condition)
			points := p.game().Score
			p.suspend()
			p.dismiss(message)
			p.Play("tap cross; memstick ok; tap cross") // fail again, mend it, and try again
			at[*titleScene](p)
			if p.Wait(60); slices.Equal(p.Listen(10), make([]speaker.Sample, 10*speaker.SampleRate/60)) {
				t.Error("the title has no music after a pause")
			}
			if p.Tap(buttons.Cross); p.game().Score != points {
				t.Errorf("resumed with %d points, want %d", p.game().Score, points)
			}

			p.lose()
			p.Play("memstick " + condition + "; tap start")
			p.dismiss(message)
			p.Play("memstick ok")
			if p.Quit(); len(p.sameStick().app.scores) != 1 {
				t.Error("the score was not saved on the way out")
			}
		})
	}
}

func TestClosingWithNoStickSaysSo(t *testing.T) {
	var stderr strings.Builder
	p := gametest.Start(t, newGame(&stderr))
	p.Play("tap cross; memstick ejected")
	if p.Quit(); !strings.Contains(stderr.String(), "not saved") {
		t.Errorf("stderr has %q", stderr.String())
	}
}

func TestScoresFromWhileTheStickWasOutJoinTheOthers(t *testing.T) {
	p := startPlaying(t)
	p.lose()
	p.Play(signature + "; tap start")
	first := p.app.scores[0]
	if first.Name != "Ada" {
		t.Errorf("the name is %q, want Ada", first.Name)
	}

	p.MemStick().SetCondition(memstick.Ejected)
	p = p.sameStick()
	p.dismiss("no memory stick")
	p.Play("memstick ok; tap cross")
	p.lose()
	p.Tap(buttons.Start)
	if got := p.sameStick().app.scores; len(got) != 2 || got[0] != first && got[1] != first {
		t.Errorf("the scores are %v, want %v and one more", got, first)
	}
}

func TestADamagedSaveIsExplained(t *testing.T) {
	replace := func(save savedata.Save) func(player) error {
		return func(p player) error { return p.app.storage.store.Save(gameSlot, save) }
	}
	scribble := func(p player) error {
		return p.MemStick().WriteFile("ms0:/PSP/SAVEDATA/LANTERNGAME/DATA.BIN", []byte("scribble"))
	}
	for _, c := range []struct {
		name    string
		damage  func(player) error
		message string
		plays   bool
	}{
		{"scribbled on", scribble, "cannot be loaded", false},
		{"with an earlier save", func(p player) error { p.Tap(buttons.Cross); p.suspend(); return scribble(p) }, "one before it", true},
		{"not JSON", replace(savedata.Save{Data: []byte("{")}), "damaged", false},
		{"against the rules", replace(savedata.Save{Data: []byte(`{"Game":{"Piece":{"Shape":9}}}`)}), "damaged", false},
		{"newer", replace(savedata.Save{Version: saveVersion + 1}), "newer version", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := startPlaying(t)
			p.suspend()
			if err := c.damage(p); err != nil {
				t.Fatal(err)
			}
			p = p.sameStick()
			at[*titleScene](p).menu.Focus = itemContinue
			p.Tap(buttons.Cross)
			p.dismiss(c.message)
			if _, playing := p.app.scenes.Top().(*playScene); playing != c.plays {
				t.Errorf("the scene is a %T", p.app.scenes.Top())
			}
		})
	}
}

// The recording is of a build that did not save in a pause.
func TestSavingInAPauseLeavesOlderRecordingsAsTheyWere(t *testing.T) {
	t.Setenv("GOPSP_UPDATE", "") // a refresh would make it one of this build
	gametest.Replay(t, game, "testdata/paused-and-suspended.txt")
}
