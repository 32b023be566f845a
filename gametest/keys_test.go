package gametest_test

import (
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/gametest"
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
