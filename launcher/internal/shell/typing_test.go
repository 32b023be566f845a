package shell_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gopsp/gopsp/handheld"
)

// typeOn presses keys that type a text, as a host reports that.
func (r *rig) typeOn(keys, text string) {
	for i, name := range strings.Fields(keys) {
		events := []handheld.Event{r.key(name, true)}
		if r.host.typing {
			events = append(events, handheld.TextEvent{Text: string([]rune(text)[i])})
		}
		r.turn(append(events, r.key(name, false))...)
	}
}

func TestKeysTypeOnlyWhileAKeyboardIsOpen(t *testing.T) {
	r := atDesk(t, "cross = ['Z', 'LeftShift']\nscreenshot = 'E'", nil)
	r.tap("Z")
	r.want("+cross -cross")
	r.turn(r.key("LeftShift", true))
	r.typeOn("D", "D")
	r.turn(r.key("LeftShift", false))
	r.typeOn("A V E Space Q", "ave ä")
	r.tap("Backspace Backspace")
	r.want("")
	r.tap("Enter")
	r.want("+start -start")
	r.typeOn("X", "x")
	r.wait(2)
	if r.wantAnswers("Chosen:Dave", "Back"); r.host.typing || len(r.hotkeys) > 0 {
		t.Errorf("the host is typing: %t; the hotkeys were %v", r.host.typing, r.hotkeys)
	}
}

func TestEscapeCancelsAndOnlyThenOpensHome(t *testing.T) {
	r := atDesk(t, "", func(d *desk) { d.keyboard.Text = "Al" })
	r.tap("Z")
	r.typeOn("B", "b")
	r.click(homeButton) // in HOME the keys are its own
	r.tap("Z")
	r.want("+cross -cross pause resume")
	r.tap("LeftAlt")
	r.turn(r.key("LeftAlt", true), r.key("Enter", true), r.key("Enter", false), r.key("LeftAlt", false))
	r.tap("Escape")
	r.want("+select -select")
	r.tap("Escape")
	r.want("pause")
	if r.wantAnswers("Canceled:Al"); !r.host.full {
		t.Error("Alt+Enter did not ask for full screen")
	}
}

func TestKeyThatIsStillHeldFromPlayTypesNothing(t *testing.T) {
	r := atDesk(t, "", nil)
	r.turn(r.key("Z", true))
	r.turn(handheld.TextEvent{Text: "z"})
	r.turn(r.key("Z", false))
	r.typeOn("A", "a")
	r.tap("Enter")
	r.wantAnswers("Chosen:a")
}

func TestKeyboardThatIsOnlyShownLeavesTheKeysAlone(t *testing.T) {
	r := atDesk(t, "", func(d *desk) { d.naming, d.deaf = true, true })
	r.wait(3)
	r.clickText("a")
	r.tap("X Escape")
	r.want("+circle -circle pause")
}

func TestHeldBackspaceRepeats(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := atDesk(t, "", func(d *desk) { d.keyboard.Text = "abcdefgh" })
		r.tap("Z")
		r.turn(r.key("Backspace", true))
		for range 60 { // at once, and after 500, 550 and 600 ms
			time.Sleep(10 * time.Millisecond)
			r.turn()
		}
		r.turn(r.key("Backspace", false))
		time.Sleep(time.Second)
		r.tap("Enter")
		r.wantAnswers("Chosen:abcd")
	})
}

func TestRewindGoesBackIntoTheTyping(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := atDesk(t, "", nil)
		r.tap("Z")
		r.wait(20)
		r.typeOn("A B", "ab")
		r.wait(30)
		r.typeOn("C", "c")
		r.tap("Enter")
		r.wait(45)
		r.tap("Backspace")
		r.wait(5)
		r.find("START [Enter] Done")
		r.typeOn("D", "d")
		r.tap("Enter")
		r.wantAnswers("Chosen:abd")
	})
}
