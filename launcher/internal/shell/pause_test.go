package shell_test

import (
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/handheld"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestPauseHasASignAndItsClickChoosesNothing(t *testing.T) {
	r := atDesk(t, "", func(d *desk) { d.menu.Style = gui.Style{Focus: screen.White} })
	quit := r.find("Quit").Center()
	for _, back := range [][]handheld.Event{{handheld.FocusEvent{Focused: true}}, nil} {
		r.turn(handheld.FocusEvent{})
		r.golden(t, "paused")
		r.turn(back...)
		r.clickAt(quit)
		if r.want("pause resume"); r.overlaid() {
			t.Error("the sign stays")
		}
	}
	r.clickAt(quit)
	r.wantAnswers("Quit")
}

func TestAPauseShowsTheLastFrameWhateverIsDrawnSince(t *testing.T) {
	r := newRig(t, "", "")
	r.turn(handheld.FocusEvent{})
	r.turn()
	before, presents := r.host.shown.RGBAAt(0, 271), r.host.presents
	r.session.Device().Screen().Clear(screen.RGB(255, 0, 0))
	r.turn(handheld.FocusEvent{})
	if got := r.host.shown.RGBAAt(0, 271); got != before || got.G == 0 || r.host.presents == presents {
		t.Errorf("after %d more pictures, the corner has gone from %v to %v", r.host.presents-presents, before, got)
	}
}

func TestScriptIsNeitherClickedNorSaidToBePaused(t *testing.T) {
	g := &spy{desk: &desk{menu: *gui.NewMenu("Play", "Quit")}}
	r := newRigOf(t, g, buttons.DefaultKeymap(), "", "wait 20", nil)
	r.turn(r.clickOn(r.find("Quit").Center())...)
	r.turn(handheld.FocusEvent{})
	if r.turn(); r.overlaid() {
		t.Error("a sign says that it is paused")
	}
	r.wait(50)
	r.wantAnswers()
}
