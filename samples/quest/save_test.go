package main

import (
	"testing"

	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/memstick/savedata"
)

func TestContinueKeepsTheDeedsAndANewGameAsksFirst(t *testing.T) {
	p := newGame(t)
	p.playUntil("5. Pick")
	p.Restart()
	p.Play(`until "New game" 1; choose "New game"; choose "Keep it"; choose "Continue"`)
	p.UntilText("5. Pick", 60)
	p.Expect("Mossy Wood")
	p.Play(`tap start; choose "Save and quit"; until "New game" 60; choose "New game"; choose "Start anew"`)
	p.UntilText("1. Talk", 60)
}

func TestFullStickIsReportedAndPlayGoesOn(t *testing.T) {
	p := newGame(t)
	p.Play("memstick full")
	p.playUntil("2. Ask")
	p.Expect("memory stick is full")
	p.Play(`tap start; choose "Save and quit"; until "New game" 60; choose "Continue"`)
	p.UntilText("2. Ask", 60)
}

func TestClosingSavesWhatTheStickLacks(t *testing.T) {
	p := newGame(t)
	p.Play("memstick ejected")
	p.playUntil("2. Ask")
	p.Play(`memstick ok; restart; until "Continue" 1; choose "Continue"; until "2. Ask" 60`)
	p.Play(`tap start; choose "Options"; tap left; restart; until "Options" 1; choose "Options"`)
	p.Expect("Music 6")
}

func TestSaveThatCouldNotBeReadIsLeftAlone(t *testing.T) {
	p := newGame(t)
	p.playUntil("2. Ask")
	p.Play(`memstick ejected; restart; until "nothing will be saved" 200; tap circle; memstick ok; choose "New game"`)
	p.UntilText("Not saved", 60)
	p.Play(`restart; until "Continue" 1; choose "Continue"`)
	p.UntilText("2. Ask", 60)
}

func TestOddSavesAreExplainedOrMended(t *testing.T) {
	for _, c := range []struct {
		save         savedata.Save
		script, want string
	}{
		{savedata.Save{Version: 2, Data: []byte("{}")}, "wait 1", "newer version"},
		{savedata.Save{Version: 1, Data: []byte("{")}, "wait 1", "nothing will be saved"},
		{savedata.Save{Version: 1, Data: []byte(`{"Story": {"Map": "moon", "Deeds": ["promise"]}}`)}, `wait 1; choose "Continue"`, "2. Ask"},
	} {
		p := gametest.Start(t, game)
		store, err := savedata.New(p.MemStick(), "LASTLAMP", "")
		if err == nil {
			err = store.Save("GAME", c.save)
		}
		if err != nil {
			t.Fatal(err)
		}
		p.Restart()
		p.Play(c.script)
		p.UntilText(c.want, 300)
	}
}
