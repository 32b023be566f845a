package shell_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestClickChoosesARowOfEveryKindOfMenu(t *testing.T) {
	for name, arrange := range map[string]func(*desk){
		"a column":           nil,
		"a row":              func(d *desk) { d.menu.Horizontal, d.menu.Items = true, d.menu.Items[1:] },
		"one with ends":      func(d *desk) { d.menu.NoWrap = true },
		"Circle confirms":    func(d *desk) { d.menu.Style.CircleConfirms = true },
		"on an offscreen":    func(d *desk) { d.offscreen = screen.NewOffscreen(480, 272) },
		"the game's own way": func(d *desk) { d.ownLook = true },
	} {
		t.Run(name, func(t *testing.T) {
			r := atDesk(t, "", arrange)
			for _, label := range []string{"Quit", "Locked", "Play", "Play again", "Play again"} {
				if r.game.desk.ownLook {
					label = "> " + strings.ToUpper(label)
				}
				r.clickText(label)
			}
			r.clickAt(geom.V(470, 5))
			r.wantAnswers("Quit", "Play", "Play again", "Play again")
		})
	}
}

func TestClickFindsTheScreenInAnyCasing(t *testing.T) {
	r := atDesk(t, "", nil)
	for _, size := range []image.Point{{1280, 800}, {390, 664}} {
		r.host.size = size
		r.turn()
		r.clickText("Quit", "Back")
	}
	r.tap("F2")
	r.clickText("Play")
	r.wantAnswers("Quit", "Back", "Quit", "Back", "Play")
}

func TestClickNeverChoosesAnotherRow(t *testing.T) {
	r := atDesk(t, "", func(d *desk) { d.deaf, d.menu.Focus = true, 2 })
	r.clickText("Quit")
	r.wantAnswers()
}

func TestClickReachesOnlyTheTopmostMenuAndItsArrowsScroll(t *testing.T) {
	r := atDesk(t, "", nil)
	under := r.find("Back").Center()
	r.clickText("Ask")
	r.clickAt(under)
	text := r.shell.Texts()[len(r.shell.Texts())-3]
	r.clickAt(geom.V(240, text.Box.Max.Y+4))
	if now := r.shell.Texts()[len(r.shell.Texts())-3].Text; !strings.HasPrefix(text.Text, "First") || !strings.HasSuffix(now, "Last") {
		t.Errorf("the box showed %q, and then %q", text.Text, now)
	}
	r.clickText("No")
	r.wantAnswers("No")
}

func TestMouseAloneEntersAName(t *testing.T) {
	r := atDesk(t, "", nil)
	r.clickText("Name", "Shift", "D", "a", "x", "←", "v", "e", "Space")
	r.click(buttons.L)
	r.clickText("Q", "123", "7", "abc")
	// Two clicks between two frames both count.
	r.turn(slices.Concat(r.clickOn(r.find("!").Center()), r.clickOn(r.find("z").Center()))...)
	r.wait(10)
	r.clickText("Done")
	r.clickText("Name")
	r.click(buttons.L, buttons.Square, buttons.Square)
	r.find("Q7!zMm")
	r.clickText("Cancel")
	r.wantAnswers("Chosen:Dave Q7!z", "Canceled:Dave Q7!z")
}

func TestMouseAlonePicksAChineseCharacter(t *testing.T) {
	r := atDesk(t, "", func(d *desk) {
		d.keyboard.Pinyin = func(string) (string, string) { return "a", "一二三四五六七八" }
	})
	r.clickText("Name", "拼音", "a", "三", "a")
	r.clickAt(r.find("六").Center().Add(geom.V(26, 0)))
	r.clickText("八", "Done")
	r.wantAnswers("Chosen:三八")
}

func TestMouseAloneWorksHome(t *testing.T) {
	r := newRig(t, "", "")
	r.click(homeButton)
	r.clickText("Screenshot", "Controls")
	for range 2 { // the arrow under the rows
		r.clickAt(geom.V(240, r.find("Back").Min.Y-8))
	}
	r.clickText("Reset to defaults")
	r.find("Choose it again to reset every control")
	r.clickText("Back", "Resume")
	r.want("pause resume")
	if !slices.Equal(r.hotkeys, []buttons.Hotkey{buttons.HotkeyScreenshot}) {
		t.Errorf("the hotkeys were %v", r.hotkeys)
	}
}

func TestHomesHintsNameTheCapsOfButtonsThatWork(t *testing.T) {
	r := newRig(t, "cross = 'P'", "")
	for _, b := range []buttons.Button{buttons.Cross, buttons.Circle, buttons.Start} {
		r.click(homeButton)
		r.find(fmt.Sprintf("× [%s] Choose", r.shell.KeyCap(buttons.Cross)))
		r.find(fmt.Sprintf("○ [%s] Resume", r.shell.KeyCap(buttons.Circle)))
		r.click(b)
		r.wait(2)
		r.want("pause resume")
	}
}
