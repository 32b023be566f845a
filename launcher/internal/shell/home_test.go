package shell_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/keymaps"
	"github.com/gopsp/gopsp/replay"
)

const toControls = "Escape Down Down Enter "

func TestHomePausesAndLeaksNoPress(t *testing.T) {
	for name, work := range map[string]func(*rig){
		"Esc":          func(r *rig) { r.tap("Escape Down Up S Escape") },
		"Enter":        func(r *rig) { r.tap("Escape Enter") },
		"Cross's key":  func(r *rig) { r.tap("Escape Z") },
		"Circle's key": func(r *rig) { r.tap("Escape X") },
		"Guide":        func(r *rig) { r.tapPad(buttons.PadGuide, buttons.PadNorth, buttons.PadGuide) },
		"South":        func(r *rig) { r.tapPad(buttons.PadGuide, buttons.PadSouth) },
		"drawn HOME":   func(r *rig) { r.click(homeButton, buttons.Square, homeButton) },
		"drawn Cross":  func(r *rig) { r.click(homeButton, buttons.Cross) },
		"focus changes": func(r *rig) {
			r.tap("Escape")
			r.turn(handheld.FocusEvent{}, handheld.FocusEvent{Focused: true})
			r.tap("S Enter")
		},
		"South held as the stick trembles": func(r *rig) {
			r.tapPad(buttons.PadGuide)
			for i := range 5 {
				r.turn(handheld.PadEvent{Pad: buttons.Pad{Buttons: buttons.PadSouth, LeftX: float64(i) / 100}})
			}
			r.turn(pad(0))
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, "", "")
			work(r)
			r.want("pause resume")
			if r.overlaid() {
				t.Error("the menu is still shown")
			}
			r.tap("Z")
			r.want("+cross -cross")
		})
	}
}

func TestWhatIsHeldAcrossHomeIsNoClick(t *testing.T) {
	r := newRig(t, "", "")
	r.turn(pad(buttons.PadSouth))
	r.turn(pad(buttons.PadSouth | buttons.PadGuide))
	r.turn(pad(buttons.PadSouth))
	r.turn(pad(0), r.key("Right", true))
	r.want("+cross pause")
	r.tap("Escape")
	r.want("resume -cross")
	r.turn(r.key("Right", false))
	r.want("-right")
}

func TestHomeIsRedrawnWhenItChangesAndOnlyThen(t *testing.T) {
	r := newRig(t, "", "")
	r.tap(toControls)
	r.turn(r.key("Down", true))
	presents, shown := r.host.presents, slices.Clone(r.host.shown.Pix)
	for range 31 { // the key repeats once
		r.turn()
	}
	if n := r.host.presents - presents; n != 1 || bytes.Equal(shown, r.host.shown.Pix) {
		t.Errorf("%d pictures were presented, want one with a new focus", n)
	}
}

func TestHomeHoldsUpAScript(t *testing.T) {
	r := newRig(t, "", "wait 1; tap cross; wait 100")
	r.tap("Escape Down Up")
	r.want("")
	r.tap("Escape")
	r.turn()
	r.want("+cross -cross")
}

func TestHomeWorksWhateverTheKeymap(t *testing.T) {
	const hostile = `up = []
down = []
circle = ["Down", "pad:south"]
cross = ["Up", "pad:down"]
freeze = "Enter"
home = ["H", "pad:guide"]`
	for name, work := range map[string]func(*rig){
		"keys": func(r *rig) { r.tap("H Down Enter Down Down Enter") },
		"pad": func(r *rig) {
			r.tapPad(buttons.PadGuide, buttons.PadDown, buttons.PadSouth, buttons.PadUp, buttons.PadUp, buttons.PadSouth)
		},
		"drawn buttons": func(r *rig) { r.click(homeButton, buttons.Down, buttons.Cross, buttons.Up, buttons.Up, buttons.Cross) },
	} {
		r := newRig(t, hostile, "")
		work(r)
		if got := slices.DeleteFunc(r.hotkeys, func(h buttons.Hotkey) bool { return h == buttons.HotkeyHome }); !r.session.Done() ||
			!slices.Equal(got, []buttons.Hotkey{buttons.HotkeyScreenshot}) {
			t.Errorf("by %s: hotkeys %v and done: %t, want a screenshot and the end", name, got, r.session.Done())
		}
	}
}

func TestControlsPageBindsSwapsCancelsAndResets(t *testing.T) {
	const defaults = "[Z pad:south] [S pad:north] [Enter pad:start Space] [F12] [Escape pad:guide]"
	for _, c := range []struct {
		name, keys string
		then       func(*rig)
		want       string // the inputs of Cross, Triangle, Start, the screenshot and HOME
	}{
		{"a free key", "Enter P", nil, "[pad:south P] [S pad:north] [Enter pad:start Space] [F12] [Escape pad:guide]"},
		{"a taken key swaps", "Enter S", nil, "[pad:south S] [pad:north Z] [Enter pad:start Space] [F12] [Escape pad:guide]"},
		{"a spare key moves", "Enter Enter", nil, "[pad:south Enter] [S pad:north] [pad:start Space] [F12] [Escape pad:guide]"},
		{"a hotkey swaps", "Enter F12", nil, "[pad:south F12] [S pad:north] [Enter pad:start Space] [Z] [Escape pad:guide]"},
		{"a gamepad button", "Enter", func(r *rig) { r.tapPad(buttons.PadNorth) }, "[Z pad:north] [S pad:south] [Enter pad:start Space] [F12] [Escape pad:guide]"},
		{"a trigger", "Enter", func(r *rig) {
			r.turn(handheld.PadEvent{Pad: buttons.Pad{RightTrigger: 0.2}}, handheld.PadEvent{Pad: buttons.Pad{LeftTrigger: 1}}, pad(0))
		},
			"[Z pad:left-trigger] [S pad:north] [Enter pad:start Space] [F12] [Escape pad:guide]"},
		{"Esc backs out", "Enter Escape P", nil, defaults},
		{"Guide backs out", "Enter", func(r *rig) { r.tapPad(buttons.PadGuide, buttons.PadNorth) }, defaults},
		{"the drawn Circle backs out", "Enter", func(r *rig) { r.click(buttons.Circle); r.tap("P") }, defaults},
		{"a reset", "Enter S Up Enter Enter", nil, defaults},
		{"a reset that is not confirmed", "Enter P Up Enter Up Down Enter", nil, "[pad:south P] [S pad:north] [Enter pad:start Space] [F12] [Escape pad:guide]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, "dead_zone = 0.3", "")
			if r.tap(toControls + c.keys); c.then != nil {
				c.then(r)
			}
			m := r.keymap
			got := fmt.Sprint(m.Inputs(buttons.Action{Buttons: buttons.Cross}), m.Inputs(buttons.Action{Buttons: buttons.Triangle}),
				m.Inputs(buttons.Action{Buttons: buttons.Start}), m.Inputs(buttons.Action{Hotkey: buttons.HotkeyScreenshot}),
				m.Inputs(buttons.Action{Hotkey: buttons.HotkeyHome}))
			if got != c.want || m.DeadZone != 0.3 || len(r.hotkeys) != 1 {
				t.Errorf("got  %s\nwant %s\ndead zone %v, hotkeys %v", got, c.want, m.DeadZone, r.hotkeys)
			}
			r.tap("Escape")
			r.want("pause")
			r.tap("Escape")
			r.want("resume")
		})
	}
}

func TestRebindTakesEffectAtOnceAndReplays(t *testing.T) {
	r := newRig(t, "", "")
	before := r.casingPixels()
	var burst []handheld.Event
	for _, name := range []string{"Escape", "Down", "Down", "Enter", "Enter", "P", "Escape", "Escape"} {
		burst = append(burst, r.key(name, true), r.key(name, false))
	}
	r.turn(burst...)
	r.tap("Z P")
	r.want("pause resume +cross -cross")
	if r.game.prompt != "P" || bytes.Equal(before, r.casingPixels()) {
		t.Errorf("the prompt is %q, or the casing has the old key", r.game.prompt)
	}

	recording, err := replay.Parse("run", r.session.Recording())
	r.must(err)
	again := new(spy)
	p := replay.Replay(engine.Game{New: func() engine.App { return again }}, recording)
	r.must(p.Start())
	r.must(p.Step())
	first := again.prompt
	for p.Playing() {
		r.must(p.Step())
	}
	if first != "Z" || again.prompt != "P" {
		t.Errorf("the replay's prompts are %q and then %q", first, again.prompt)
	}
}

func TestResetGoesBackToTheGamesOwnKeys(t *testing.T) {
	r := newRigOver(t, buttons.MustParseKeymap("cross = 'P'"), "cross = 'O'", "", nil)
	r.tap(toControls + "Up Enter Enter Escape Escape O Z P")
	r.want("pause resume +cross -cross")
	if r.game.prompt != "P" {
		t.Errorf("the prompt is %q, want P", r.game.prompt)
	}
}

func TestControlsLeaveOutDisabledHotkeys(t *testing.T) {
	defaults := buttons.DefaultKeymap()
	keymaps.Disable(defaults, buttons.HotkeyStats|buttons.HotkeyFreeze|buttons.HotkeyStep|buttons.HotkeyFastForward|buttons.HotkeyRewind)
	r := newRigOver(t, defaults, "", "", nil)
	r.tap(toControls + "Up Up Up Enter Tab") // the last control but HOME
	if got := fmt.Sprint(r.keymap.Inputs(buttons.Action{Hotkey: buttons.HotkeyBare})); got != "[Tab]" {
		t.Errorf("%s hides the casing, want Tab", got)
	}
}

func TestControlsListEveryHotkey(t *testing.T) {
	r := newRig(t, "", "")
	var rows strings.Builder
	for _, keys := range []string{toControls + "Up", strings.Repeat("Up ", 12)} {
		r.tap(keys)
		for _, text := range r.shell.Texts() {
			rows.WriteString(text.Text)
		}
	}
	for h := buttons.Hotkey(1); h != 0; h <<= 1 {
		for _, in := range r.keymap.Inputs(buttons.Action{Hotkey: h}) {
			if _, isKey := in.(buttons.Key); isKey && !strings.Contains(rows.String(), " "+in.String()+" ") {
				t.Errorf("%v is not listed in %q", h, rows.String())
			}
		}
	}
}

func TestHomesOwnKeyCanBeChangedAndBroughtBack(t *testing.T) {
	r := newRig(t, "", "")
	r.tap(toControls + "Up Up Enter H H Escape")
	r.want("pause resume")
	r.tap("H Down Down Enter Up Up Enter Escape Escape Escape H Escape Escape")
	r.want("pause resume pause resume")
}
