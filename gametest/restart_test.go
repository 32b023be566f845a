package gametest_test

import (
	"errors"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestRestartKeepsTheStickAndNothingElse(t *testing.T) {
	g := dinerGame(nil)
	p := gametest.Start(t, g, gametest.WithSeed(3))
	luck, first := *p.Engine().RandSource(), p.App()
	p.Choose("Tea")
	p.Press(buttons.L)
	p.Restart()
	if p.App() == first || p.Engine().Frame() != 0 || p.Frame() != 5 || len(p.Texts()) != 0 || *p.Engine().RandSource() != luck {
		t.Errorf("the engine is at frame %d and the player at %d, with %v", p.Engine().Frame(), p.Frame(), p.Texts())
	}
	if p.Wait(1); p.Focused() != "Soup" || p.Engine().Input().Buttons() != 0 {
		t.Errorf("the focus is on %q, with %v down", p.Focused(), p.Engine().Input().Buttons())
	}
	// It does not matter how the game has ended.
	p.Play(`choose "Soup"; choose "Leave"; expect "Bill"; wait 60; restart; choose "Tea"; choose "Leave"`)
	p.Restart()
	p.Choose("Teacake")
	p.Quit()
	p.Restart()
	p.UntilText("Bill: Tea Soup Tea Teacake.", 1)

	again := gametest.Replay(t, g, recorded(t, p))
	if again.Expect("Bill: Tea Soup Tea Teacake."); again.Recording() != p.Recording() {
		t.Errorf("the replay's recording is\n%s\nand not\n%s", again.Recording(), p.Recording())
	}
}

func TestRestoreGoesAcrossARestart(t *testing.T) {
	for _, arrange := range []func(*diner){nil, func(d *diner) { d.obstacle = func() { d.bill = "" } }} {
		p := gametest.Start(t, dinerGame(arrange))
		p.Choose("Tea")
		before := p.Snapshot()
		p.Play(`choose "Leave"; restart; choose "Soup"`)
		after, recording := p.Snapshot(), p.Recording()
		for range 2 {
			p.Restore(before)
			p.Play(`choose "Teacake"; restart; until "Bill: Tea Teacake." 1`)
			p.Restore(after)
			if p.Expect("Bill: Tea Soup."); p.Recording() != recording {
				t.Errorf("the recording is\n%s\nand was\n%s", p.Recording(), recording)
			}
		}
	}
}

func TestRestartThatFailsStopsTheTest(t *testing.T) {
	wantFailure(t, func(t testing.TB) { gametest.Start(t, dinerGame(nil)).Play("memstick full; wait 1; restart") }, "destroy: ", "full")
	bricked := hookedGame(func(_ *hooked, method string, e *engine.Engine) error {
		if _, err := e.MemStick().Stat("save"); method == "create" && err == nil {
			panic("bad save")
		}
		return e.MemStick().WriteFile("save", nil)
	})
	wantFailure(t, func(t testing.TB) { gametest.Start(t, bricked).Play("wait 3; restart") }, "restart after 3 frames: create: panic: bad save", "wait 3\nrestart\n")
}

// A ledger writes two equal files when Start is clicked and in Destroy, and fails if it cannot.
// Its Create fails if they differ.
type ledger struct {
	engine.Base
	careful bool // its Create accepts files that differ
	entries byte
}

var errUnbalanced = errors.New("the books do not balance")

func ledgerGame(careful bool) engine.Game {
	return engine.Game{New: func() engine.App { return &ledger{careful: careful} }}
}

func (l *ledger) Create(e *engine.Engine) error {
	debit, _ := e.MemStick().ReadFile("ms0:/debit")
	credit, _ := e.MemStick().ReadFile("ms0:/credit")
	if string(debit) != string(credit) && !l.careful {
		return errUnbalanced
	}
	return nil
}

func (l *ledger) Update(e *engine.Engine) error {
	if !e.Input().Clicked(buttons.Start) {
		return nil
	}
	l.entries++
	return l.Destroy(e)
}

func (l *ledger) Destroy(e *engine.Engine) error {
	return errors.Join(e.MemStick().WriteFile("ms0:/debit", []byte{l.entries}), e.MemStick().WriteFile("ms0:/credit", []byte{l.entries}))
}

func (*ledger) Render(*screen.Screen) {}

func TestRestartBringsBackThePowerAndForgivesWhatItsLackDid(t *testing.T) {
	for _, cut := range []string{"memstick powercut 2; tap start; wait 5; restart", "wait 3; memstick powercut 2; restart"} {
		wantFailure(t, func(t testing.TB) { gametest.Start(t, ledgerGame(false)).Play(cut) }, errUnbalanced.Error())

		p := gametest.Start(t, ledgerGame(true))
		p.Play(cut + "; wait 700; tap start")
		if credit, err := p.MemStick().ReadFile("ms0:/credit"); err != nil || credit[0] != 1 {
			t.Errorf("after %q the stick has %v, %v", cut, credit, err)
		}
		if again := gametest.Replay(t, ledgerGame(true), recorded(t, p)); again.Frame() != p.Frame() {
			t.Errorf("the replay of %q has %d frames, want %d", cut, again.Frame(), p.Frame())
		}
	}
	wantFailure(t, func(t testing.TB) { gametest.Start(t, ledgerGame(true)).Play("memstick powercut 2; tap start") }, "lost power")
	wantFailure(t, func(t testing.TB) { gametest.Start(t, ledgerGame(true)).Play("memstick full; restart") }, "is full")
}
