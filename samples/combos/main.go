// Combos is Fox Dojo, a fighting-game trainer, and the sample for testing button logic.
//
// Read recogniser.go, which turns buttons into moves, beside moves_test.go, which enters
// each move and measures each window. moves.go is the move list, fighter.go performs it
// and keeps a move that is entered early, and dummy.go takes the blows. The rest is
// pictures and sound.
package main

import (
	"slices"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/launcher"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

var game = engine.Game{Name: "Fox Dojo", New: func() engine.App { return new(trainer) }}

func main() { launcher.Main(game) }

const resetButton = buttons.Select

// A trainer is the game: a fighter, a dummy, and a list on which each move is ticked off once the
// player has made it.
type trainer struct {
	engine.Base
	recogniser recogniser
	history    history
	fighter    fighter
	dummy      dummy
	ember      projectile
	ticked     [moveCount]bool
	shout      shout
	style      gui.Style
	frame      int
}

func (t *trainer) Create(e *engine.Engine) error {
	t.style = gui.Style{Text: cream, Dim: dusk, Focus: gold, FocusText: ink, Panel: ink, Border: dusk, Prompt: e.Prompt}
	t.fighter = newFighter()
	e.Speaker().LoopMusic(music)
	return nil
}

func (t *trainer) Update(e *engine.Engine) error {
	in, out := e.Input(), e.Speaker()
	if in.Clicked(resetButton) {
		*t = trainer{style: t.style, fighter: newFighter(), frame: t.frame}
	}
	t.frame++
	t.shout.age++
	t.history.add(directionOf(in), in.Buttons())

	entered := t.recogniser.read(in)
	if m := t.fighter.update(entered, directionOf(in)); m != noMove {
		t.comeOut(m, out)
	}
	t.dummy.update()
	if t.fighter.connects() {
		t.dummy.takeBlow(t.fighter.move, out)
	}
	if t.ember.update() {
		t.dummy.takeBlow(ember, out)
	}
	return nil
}

// comeOut announces a move whose wind-up is over, and ticks it off.
func (t *trainer) comeOut(m move, out *speaker.Speaker) {
	out.Play(sounds().moves[m])
	t.shout = shout{move: m}
	if m == ember {
		t.ember.launch(t.fighter.x)
	}
	if !t.ticked[m] {
		if t.ticked[m] = true; t.trained() {
			out.Play(sounds().fanfare)
		}
	}
}

func (t *trainer) trained() bool { return !slices.Contains(t.ticked[firstMove:], false) }

func (t *trainer) Render(s *screen.Screen) {
	drawStage(s, t.frame)
	t.dummy.draw(s)
	t.fighter.draw(s, t.frame)
	t.ember.draw(s)
	t.dummy.drawBurst(s)
	t.drawHUD(s)
}
