package gametest_test

import (
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/gametest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestKeysAndPadsGoThroughTheKeymap(t *testing.T) {
	m := buttons.DefaultKeymap()
	d, err := buttons.ParseKey("D")
	must(t, err)
	m.Bind(d, buttons.Right)
	m.Assign(buttons.PadRightStickRight, buttons.Action{Buttons: buttons.Right})
	p := gametest.Start(t, dotGame, gametest.WithKeymap(m))

	p.TapKey("D")
	p.KeyDown("Right")
	p.Wait(10)
	p.KeyUp("Right")
	p.Wait(5)
	p.SetPad(3, buttons.Pad{RightX: 1})
	p.Wait(100)
	p.SetPad(3, buttons.Pad{})
	p.Wait(5)
	p.TapKey("Enter")
	if x := state(p).x; x != 111 || !p.Done() {
		t.Errorf("x = %d and Done() = %t, want 111 and true", x, p.Done())
	}
}

func TestUnknownKeyFailsTheTest(t *testing.T) {
	wantFailure(t, func(t testing.TB) { gametest.Start(t, dotGame).KeyDown("Entre") }, `did you mean "Enter"?`)
}

// A hinter shows the key for Cross, and counts its clicks.
type hinter struct {
	engine.Base
	hint   string
	clicks int
}

func (h *hinter) Update(e *engine.Engine) error {
	if h.hint = "Press " + e.Prompt(buttons.Cross); e.Input().Clicked(buttons.Cross) {
		h.clicks++
	}
	return nil
}

func (h *hinter) Render(s *screen.Screen) {
	s.Clear(screen.Black)
	font.Default().Draw(s, h.hint, 10, 10, font.Left)
}

// hinterGame returns a game whose own key for Cross is the one named, if one is.
func hinterGame(key string) engine.Game {
	g := engine.Game{New: func() engine.App { return new(hinter) }}
	if key != "" {
		g.Keymap = buttons.MustParseKeymap("cross = '" + key + "'")
	}
	return g
}

func TestAGamesOwnKeysLastThroughSnapshotsAndRestarts(t *testing.T) {
	g := hinterGame("P")
	p := gametest.Start(t, g)
	*g.Keymap = *buttons.DefaultKeymap() // the run has a copy
	saved, app := p.Snapshot(), p.App()
	p.TapKey("P")
	if p.Restore(saved); p.App() != app {
		t.Error("the snapshot was not whole, and the game was replayed")
	}
	for _, name := range []string{"a restore", "a restart"} {
		p.TapKey("Z")
		p.TapKey("Z")
		p.TapKey("P")
		p.Expect("Press P")
		if clicks := p.App().(*hinter).clicks; clicks != 1 {
			t.Errorf("after %s there were %d clicks, want 1", name, clicks)
		}
		p.Restart()
	}
}

func TestARecordingKeepsItsPromptsWhateverKeysTheGameHasNow(t *testing.T) {
	for _, c := range []struct {
		name, then, now string
		player          *buttons.Keymap
		want            string
	}{
		{"the same keys", "P", "P", nil, "Press P"},
		{"the game has gained keys", "", "P", nil, "Press Z"},
		{"it has changed them", "P", "O", nil, "Press P"},
		{"it has lost them", "P", "", nil, "Press P"},
		{"the player had the usual ones", "P", "P", buttons.DefaultKeymap(), "Press Z"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := gametest.Start(t, hinterGame(c.then), gametest.WithKeymap(c.player))
			p.Play("tap cross; restart; tap cross")
			gametest.Replay(t, hinterGame(c.now), recorded(t, p)).Expect(c.want)
		})
	}
}
