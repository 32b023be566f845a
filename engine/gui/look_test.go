package gui_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/engine/gui"
	"github.com/gopsp/gopsp/engine/gui/pinyin"
	"github.com/gopsp/gopsp/gametest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A widget is a message box, a dialogue, a keyboard or a centred menu.
type widget interface {
	Update(buttons.State) gui.Event
	Draw(*screen.Screen)
}

type centred struct{ *gui.Menu }

func (m centred) Draw(s *screen.Screen) { m.Menu.Draw(s, 240, 136) }

// A stage is a game that shows one widget and notes its events.
type stage struct {
	engine.Base
	widget
	events []gui.Event
}

func (st *stage) Update(e *engine.Engine) error {
	if event := st.widget.Update(e.Input()); event != gui.None {
		st.events = append(st.events, event)
	}
	return nil
}

func (st *stage) Render(s *screen.Screen) {
	s.Clear(0xFF3A6078)
	st.Draw(s)
}

func gameOf(newWidget func() widget) engine.Game {
	return engine.Game{Name: "gui", New: func() engine.App { return &stage{widget: newWidget()} }}
}

func start(t *testing.T, w widget) *gametest.Player {
	t.Helper()
	return gametest.Start(t, gameOf(func() widget { return w }))
}

// play runs a script on w, and returns the events with spaces between them.
func play(t *testing.T, w widget, script string) string {
	t.Helper()
	p := start(t, w)
	p.Play(script)
	return eventsOf(p)
}

func eventsOf(p *gametest.Player) string {
	return strings.Trim(fmt.Sprint(p.App().(*stage).events), "[]")
}

func pauseMenu() *gui.Menu {
	m := gui.NewMenu("Resume", "Load", "Options", "Quit")
	m.Title, m.ConfirmHint, m.CancelHint = "Paused", "OK", "Back"
	m.Items[1].Disabled = true
	return m
}

func levelMenu(horizontal bool) *gui.Menu {
	m := &gui.Menu{Title: "Level", Horizontal: horizontal}
	for i := range 40 {
		m.Items = append(m.Items, gui.Item{Label: fmt.Sprint("Level ", i+1)})
	}
	return m
}

// swatch returns a square of one colour, with a lighter rim.
func swatch(side int, c screen.Color) screen.Quad {
	s := screen.NewOffscreen(side, side)
	s.FillRoundRect(0, 0, float64(side), float64(side), 4, c.Mix(screen.White, 0.5))
	s.FillRoundRect(2, 2, float64(side-4), float64(side-4), 2, c)
	return s.Quad()
}

func options() *gui.Menu {
	m := &gui.Menu{Title: "Options", Items: []gui.Item{
		gui.Slider("Music", 7, 10), gui.Switch("Shake", true), gui.Choice("Text", 0, "Slow", "Normal", "Fast"),
		gui.Switch("Rumble", false), {Label: "Back"},
	}}
	m.Items[0].Icon, m.Items[1].Icon = swatch(12, 0xFF30A050), swatch(10, 0xFFC04040).WithHotSpot(5, 5).Scaled(2, 2)
	return m
}

func request() *gui.Dialogue {
	d := gui.NewDialogue("The lamp is out.\n\nThe boats will not find the harbour tonight unless somebody fetches a new ember. Will you go?", "I will", "Not now")
	d.Title, d.Portrait = "Keeper", swatch(32, 0xFF8060C0).Scaled(2, 2)
	d.Style.PanelArt, d.Style.PanelCorner = swatch(12, 0xFF402818), 4
	return d
}

func longBox() *gui.MessageBox {
	b := gui.NewMessageBox(strings.Repeat("Rows that are full are cleared, and what was above them falls. 填满的一行会消失，上面的方块落下来。\n", 9))
	b.Title = "How to play"
	return b
}

func paper() gui.Style {
	return gui.Style{
		Font: font.Default().Scaled(2), CircleConfirms: true,
		Text: 0xFF302820, Dim: 0xFF887C68, Focus: 0xFFB03A2E, FocusText: screen.White, Panel: 0xFFF4ECD8, Border: 0xFFC8B898,
	}
}

func TestLooks(t *testing.T) {
	prompt := new(buttons.Controller).Prompt
	restyled := pauseMenu()
	restyled.Style = paper()
	restyled.Style.Prompt = prompt
	wide := levelMenu(false)
	wide.Items[20].Label = strings.Repeat("A very long name. ", 9)
	question := gui.NewMessageBox("There is a suspended game on the memory stick. Starting a new one will replace it.", "Keep it", "Start anew")
	question.Title, question.ConfirmHint, question.CancelHint = "New game", "OK", "Back"

	for _, tt := range []struct {
		name   string
		widget widget
		script string
	}{
		{"menu", centred{pauseMenu()}, "tap down"},
		{"menu-restyled", centred{restyled}, "wait 1"},
		{"menu-scrolled", centred{wide}, "hold down 150"},
		{"menu-row", centred{levelMenu(true)}, "hold right 80"},
		{"menu-values", centred{options()}, "tap down; tap down; tap right"},
		{"dialogue", request(), "tap cross; tap cross; wait 120"},
		{"box", question, "tap right"},
		{"box-scrolled", longBox(), "tap down"},
		{"keyboard", &gui.Keyboard{Title: "Your name", Text: "Ada", Limit: 12, Style: gui.Style{Prompt: prompt}}, "tap left"},
		{"keyboard-pinyin", &gui.Keyboard{Text: "你", Mode: gui.Chinese, Pinyin: pinyin.Lookup, Style: gui.Style{Prompt: prompt}}, typing("ha") + "tap down; tap right"},
		{"keyboard-restyled", &gui.Keyboard{Title: "名字", Text: strings.Repeat("0123456789", 5), Mode: gui.Chinese, Pinyin: pinyin.Lookup, Style: paper()}, typing("zho") + "nub 0 255; press l; wait 1"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			p := start(t, tt.widget)
			p.Play(tt.script)
			p.Golden(tt.name)
		})
	}
}

func TestHintsKeepAPromptOfTheGamesOwn(t *testing.T) {
	m := pauseMenu()
	m.Style.Prompt = func(b buttons.Button) string { return strings.ToUpper(b.String()[:1]) + b.String()[1:] }
	play(t, &gui.MessageBox{Menu: *m}, `wait 1; expect "× [Cross] OK"`)
}

func TestSteadyFramesDoNotAllocate(t *testing.T) {
	spelling := &gui.Keyboard{Title: "Name", Text: "你好", Limit: 1000, Mode: gui.Chinese, Pinyin: pinyin.Lookup}
	play(t, spelling, typing("shi")+"tap down")
	prompted := &gui.Keyboard{Style: gui.Style{Prompt: new(buttons.Controller).Prompt}}
	for name, w := range map[string]widget{"menu": centred{pauseMenu()}, "box": longBox(), "options": centred{options()}, "dialogue": request(), "candidates": spelling, "keyboard": prompted} {
		s := screen.New()
		allocs := testing.AllocsPerRun(50, func() {
			w.Update(buttons.State{})
			s.Clear(screen.Black)
			w.Draw(s)
		})
		if allocs != 0 {
			t.Errorf("%s: %v allocations a frame", name, allocs)
		}
	}
}
