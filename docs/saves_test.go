package docs_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/memstick/savedata"
	screen "github.com/gopsp/gopsp/screen480x272"
)

type miner struct {
	engine.Base
	saves    *savedata.Store
	progress struct{ Gold int }
	message  string
}

func (m *miner) Create(e *engine.Engine) (err error) {
	if m.saves, err = savedata.New(e.MemStick(), "MINER", "Gold Mine"); err != nil {
		return err
	}
	save, err := m.saves.Load("00")
	switch {
	case errors.Is(err, fs.ErrNotExist): // a new game
		return nil
	case errors.Is(err, savedata.ErrRecovered): // save is the one before
		m.message = "Your last save was damaged."
	case err != nil:
		m.message = "Your save could not be loaded."
		return nil
	}
	return json.Unmarshal(save.Data, &m.progress)
}

func (m *miner) save() {
	data, err := json.Marshal(m.progress)
	if err == nil {
		err = m.saves.Save("00", savedata.Save{Title: "The mine", Data: data})
	}
	if err != nil {
		m.message = "The game could not be saved."
	}
}

func (m *miner) Update(e *engine.Engine) error {
	if e.Input().Clicked(buttons.Cross) {
		m.progress.Gold++
		m.save()
	}
	return nil
}

func (m *miner) Render(s *screen.Screen) {
	s.Clear(screen.Black)
	font.Default().Draw(s, fmt.Sprint("Gold ", m.progress.Gold), 8, 8, font.Left)
	font.Default().Draw(s, m.message, 8, 250, font.Left)
}

func TestGoldIsKept(t *testing.T) {
	game := gameOf[miner]("hello")
	p := gametest.Start(t, game)
	p.Tap(buttons.Cross)
	p.Restart()
	p.UntilText("Gold 1", 1)

	p.MemStick().SetCondition(memstick.Full)
	p.Tap(buttons.Cross)
	p.Expect("could not be saved")
}

func saveScores(e *engine.Engine, scores []byte) error {
	stick := e.MemStick()
	if err := stick.MkdirAll("ms0:/PSP/GAME/STARS"); err != nil {
		return err
	}
	return stick.WriteFile("ms0:/PSP/GAME/STARS/scores.txt", scores)
}

func TestScoresReachTheStick(t *testing.T) {
	p := gametest.Start(t, game)
	must(t, saveScores(p.Engine(), []byte("12")))
	if got, err := p.MemStick().ReadFile("ms0:/PSP/GAME/STARS/scores.txt"); string(got) != "12" {
		t.Errorf("read %q, %v; want 12", got, err)
	}
}
