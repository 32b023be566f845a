package gametest_test

import (
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/engine/scene"
	"github.com/gopsp/gopsp/gametest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A register asks for a name, and then greets it.
type register struct {
	engine.Base
	keyboard gui.Keyboard
	done     bool
}

var registerGame = engine.Game{New: func() engine.App { return new(register) }}

func (r *register) Update(e *engine.Engine) error {
	if !r.done {
		event := r.keyboard.Update(e.Input())
		r.done = event == gui.Chosen || event == gui.Canceled
	}
	return nil
}

func (r *register) Render(s *screen.Screen) {
	if s.Clear(screen.Black); r.done {
		say(s, "Hello, "+r.keyboard.Text+"!", 0, 0)
	} else {
		r.keyboard.Draw(s)
	}
}

func TestTypingIsRecordedAndReplays(t *testing.T) {
	p := gametest.Start(t, registerGame)
	p.Type(`D"; #é`)
	before := p.Snapshot()
	p.Type("lost")
	p.Restore(before)
	p.Type("x\b\n")
	p.Expect(`Hello, D"; #é!`)
	if p.Frame() != 10 {
		t.Errorf("%d frames ran, want one to show the keyboard and one for each character", p.Frame())
	}

	file := recorded(t, p)
	gametest.Replay(t, registerGame, file).Expect(`Hello, D"; #é!`)
	gametest.Reach(t, registerGame, gametest.Search{From: file}, func(a engine.App, _ *engine.Engine) bool {
		return a.(*register).keyboard.Text == `D"; #é`
	})
}

func TestEditingKeysWorkTheKeyboard(t *testing.T) {
	for last, want := range map[string]string{"Enter": "Hello, Dav!", "Escape": "Hello, !"} {
		p := gametest.Start(t, registerGame)
		p.Type("Dave")
		p.TapKey("Backspace")
		p.TapKey(last)
		p.Expect(want)
	}
}

func TestTypeNeedsAKeyboard(t *testing.T) {
	wantFailure(t, func(t testing.TB) { gametest.Start(t, dinerGame(nil)).Type("Sam") },
		`type "Sam": no on-screen keyboard is open`, `"Soup"`)
	wantFailure(t, func(t testing.TB) { gametest.Start(t, registerGame).Play(`type "Sam\nSue"`) },
		`script:1: type "Sam\nSue": the on-screen keyboard closed with "Sue" still to type`)
}

func TestKeyThatHasAButtonStillPressesIt(t *testing.T) {
	p := gametest.Start(t, registerGame, gametest.WithKeymap(buttons.MustParseKeymap(`circle = "Backspace"`)))
	p.Wait(1)
	p.TapKey("A")         // Square, which types the middle cell's "m"
	p.TapKey("Backspace") // Circle, which types its "n"
	p.TapKey("Enter")
	p.Expect("Hello, mn!")
}

func TestAMissDuringAFadeSaysSo(t *testing.T) {
	g := engine.Game{New: func() engine.App { return new(fader) }}
	for _, miss := range []func(*gametest.Player){
		func(p *gametest.Player) { p.Choose("Play") },
		func(p *gametest.Player) { p.Type("Sam") },
	} {
		wantFailure(t, func(t testing.TB) {
			p := gametest.Start(t, g)
			p.Wait(3)
			miss(p)
		}, `the screen shows "Play" (is a fade or a dialogue still under way?)`)
	}
}

// A fader shows a menu, and begins to fade it out in its second frame.
type fader struct {
	engine.Base
	scenes scene.Stack[*fader]
}

func (f *fader) Update(e *engine.Engine) error {
	f.scenes.Update(f, e)
	switch e.Frame() {
	case 0:
		f.scenes.Push(playMenu{})
	case 1:
		f.scenes.Fade(1, screen.Black)
	}
	return nil
}

func (f *fader) Render(s *screen.Screen) { f.scenes.Draw(f, s) }

type playMenu struct{}

func (playMenu) Update(*fader, *engine.Engine)   {}
func (playMenu) Draw(_ *fader, s *screen.Screen) { gui.NewMenu("Play").Draw(s, 240, 136) }
