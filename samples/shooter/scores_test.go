package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/memstick/savedata"
)

// giveUpWith plays from the title to the name, with a score.
func (p player) giveUpWith(points int) {
	p.Play("tap cross")
	p.battle().Score = points
	p.Play("tap start; tap down; tap cross")
}

func (p player) wantMessage(text string) {
	p.t.Helper()
	if p.app.message == nil || !strings.Contains(p.app.message.Text, text) {
		p.t.Fatalf("the message is %+v, want one with %q", p.app.message, text)
	}
}

// wantSaved checks the points that a new game finds on p's stick.
func (p player) wantSaved(want ...int) {
	p.t.Helper()
	var got []int
	for _, s := range start(p.t, gametest.WithMemStick(p.MemStick())).app.scores.best {
		got = append(got, s.Points)
	}
	if !slices.Equal(got, want) {
		p.t.Errorf("saved %v, want %v", got, want)
	}
}

func TestTheBestEightAreSaved(t *testing.T) {
	p := start(t)
	for _, points := range []int{5, 9, 1, 7, 3, 10, 8, 2, 6, 4} {
		p.giveUpWith(points)
		p.Play("tap start; tap circle")
	}
	p.wantSaved(10, 9, 8, 7, 6, 5, 4, 3)
}

func TestABadStickGetsAMessageAndAnotherTry(t *testing.T) {
	for condition, text := range map[string]string{"full": "is full", "ejected": "no memory stick", "protected": "write-protected"} {
		t.Run(condition, func(t *testing.T) {
			p := start(t)
			p.giveUpWith(700)
			p.Play("memstick " + condition + "; tap start")
			p.wantMessage(text)
			p.Play("tap cross")
			p.wantMessage(text)
			p.Play("memstick ok; tap cross")
			p.wantSaved(700)
		})
	}
}

func TestADamagedSaveGetsAMessageAndIsReplaced(t *testing.T) {
	stick := memstick.InMemory()
	board, err := newScoreboard(stick, nil)
	if err != nil {
		t.Fatal(err)
	}
	if err := board.store.Save(scoresSlot, savedata.Save{Data: []byte("[{")}); err != nil {
		t.Fatal(err)
	}
	p := start(t, gametest.WithMemStick(stick))
	p.wantMessage("damaged")
	p.Play("tap cross")
	p.giveUpWith(700)
	p.Play("tap start")
	p.wantSaved(700)
}

func TestClosingTheWindowAddsTheScoreToThoseOnTheStick(t *testing.T) {
	first := start(t)
	second := launch(t, gametest.WithMemStick(first.MemStick()))
	first.giveUpWith(700)
	first.Quit()
	second.battle().Score = 300
	second.Quit()
	second.wantSaved(700, 300)
}

func TestAPauseKeepsTheScoreSoFarOnce(t *testing.T) {
	const giveUp = "tap down; tap cross"
	for _, then := range []string{"pause", giveUp + "; pause", giveUp + "; tap square; tap start"} {
		p := launch(t)
		p.battle().Score = 300
		p.Play("pause; resume")
		p.battle().Score = 700
		p.Play(then)
		p.wantSaved(700)
	}
}

func TestASecondCopyLeavesAPausedBattleAlone(t *testing.T) {
	p := launch(t)
	p.battle().Score = 300
	p.Play("pause")
	gametest.Start(t, game, gametest.WithMemStick(p.MemStick())).Quit()
	p.Play("resume")
	p.battle().Score = 700
	p.Quit()
	p.wantSaved(700)
}

// The recording is of a build that did not save in a pause.
func TestSavingInAPauseLeavesOlderRecordingsAsTheyWere(t *testing.T) {
	t.Setenv("GOPSP_UPDATE", "") // a refresh would make it one of this build
	gametest.Replay(t, game, "testdata/paused-and-scored.txt")
}

func TestCancelKeepsTheScoreButNoHalfTypedName(t *testing.T) {
	p := launch(t)
	p.Press(buttons.Cross)
	p.UntilText("Your call sign", 20_000)
	p.Type("Dav")
	p.Expect("Dav")
	p.Tap(buttons.Select)
	if best := p.app.scores.best; len(best) != 1 || best[0].Name != "" {
		t.Errorf("the scores are %v", best)
	}
}
