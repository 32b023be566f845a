package shell_test

import (
	"slices"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
)

func TestCapsAndPromptsFollowTheDeviceLastUsed(t *testing.T) {
	r := atDesk(t, "l = 'pad:left-trigger'", nil)
	press := func(id int) []handheld.Event {
		return []handheld.Event{handheld.PadEvent{ID: id, Pad: buttons.Pad{Buttons: buttons.PadRightStickPress}}, handheld.PadEvent{ID: id}}
	}
	for _, tt := range []struct {
		events              []handheld.Event
		prompts, caps, hint string // of Circle, L and the nub
	}{
		{press(0), "Circle,L2,L stick", ",L2", "○ Back"},
		{press(1), "B,LT,L stick", "B,LT", "○ [B] Back"},
		{[]handheld.Event{handheld.PadEvent{Pad: buttons.Pad{LeftX: 0.1}}, r.key("LeftAlt", true), r.key("LeftAlt", false)}, "B,LT,L stick", "B,LT", "○ [B] Back"},
		{[]handheld.Event{r.key("M", true)}, "X,Q,I J K L", "X,Q", "○ [X] Back"},
		{[]handheld.Event{handheld.PointerEvent{Down: true, Touch: true}, handheld.PointerEvent{Touch: true}}, "Circle,L,the nub", ",", "○ Back"},
		{r.clickOn(r.find("Name").Center()), ",,", ",", "SELECT [Esc] Cancel"},
	} {
		casing, caps := r.casingPixels(), r.shell.KeyCap(buttons.Circle)+","+r.shell.KeyCap(buttons.L)
		r.turn(tt.events...)
		r.wait(4)
		r.find(tt.hint)
		e := r.session.Engine()
		if got := e.Prompt(buttons.Circle) + "," + e.Prompt(buttons.L) + "," + e.Prompt(buttons.NubKeys); got != tt.prompts {
			t.Errorf("after %v the prompts are %q, want %q", tt.events, got, tt.prompts)
		}
		if got := r.shell.KeyCap(buttons.Circle) + "," + r.shell.KeyCap(buttons.L); got != tt.caps {
			t.Errorf("after %v the caps are %q, want %q", tt.events, got, tt.caps)
		}
		if caps != tt.caps && slices.Equal(casing, r.casingPixels()) {
			t.Errorf("after %v the casing is not drawn again", tt.events)
		}
	}
}

func TestFingerKeepsItsButtonAndItsCasing(t *testing.T) {
	r := newRig(t, "", "")
	finger := places()[buttons.Cross]
	finger.Touch = true
	r.turn(finger)
	r.host.full = true
	r.want("+cross")
	if r.host.casing.Picture == nil {
		t.Error("full screen has taken the controls away")
	}
}

func TestPlayerWhoStartsInFullScreenWithAPadIsPromptedForThat(t *testing.T) {
	r := newRig(t, "", "")
	r.host.full = true
	if r.turn(); r.game.prompt != "Cross" {
		t.Errorf("before any input the prompt is %q", r.game.prompt)
	}
	if r.tap("M"); r.game.prompt != "Z" {
		t.Errorf("after a key the prompt is %q", r.game.prompt)
	}
}
