package shell_test

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/casing"
	"github.com/gopsp/gopsp/internal/keymaps"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/launcher/internal/session"
	"github.com/gopsp/gopsp/launcher/internal/shell"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

// A host has every optional method, and keeps what it is given.
type host struct {
	pending  []handheld.Event
	size     image.Point
	full     bool
	casing   handheld.Casing
	shown    *image.RGBA
	presents int
	sound    []speaker.Sample
	typing   bool
}

func (h *host) Poll() ([]handheld.Event, error) {
	events := h.pending
	h.pending = nil
	return events, nil
}

func (h *host) Present(picture *image.RGBA) error {
	h.presents++
	copy(h.shown.Pix, picture.Pix)
	return nil
}

func (*host) Close() error                  { return nil }
func (h *host) Size() (int, int)            { return h.size.X, h.size.Y }
func (h *host) SetCasing(c handheld.Casing) { h.casing = c }
func (h *host) ToggleFullScreen()           { h.full = !h.full }
func (h *host) FullScreen() bool            { return h.full }
func (h *host) SetTyping(on bool)           { h.typing = on }
func (*host) PadName(id int) string {
	return [...]string{"Wireless Controller", "Xbox 360 Controller"}[id]
}
func (h *host) PlaySound(s []speaker.Sample) { h.sound = append(h.sound, s...) }

// A spy is a game that notes what happens to it.
type spy struct {
	engine.Base
	saw        []string
	prompt     string
	debugCalls int
	onDone     chan bool     // prevents snapshots, unless it is nil
	desk       *desk         // may be nil
	takes      time.Duration // for each frame
}

func (g *spy) Create(e *engine.Engine) error {
	e.SetDebugLine(func() string { g.debugCalls++; return "wave 3, 14 enemies" })
	return nil
}

func (g *spy) Update(e *engine.Engine) error {
	for b := buttons.Select; b <= buttons.Square; b <<= 1 {
		if e.Input().Clicked(b) {
			g.saw = append(g.saw, "+"+b.String())
		}
		if e.Input().Released(b) {
			g.saw = append(g.saw, "-"+b.String())
		}
	}
	time.Sleep(g.takes)
	g.prompt = e.Prompt(buttons.Cross)
	if g.desk != nil {
		g.desk.update(e)
	}
	return nil
}

func (g *spy) Render(s *screen.Screen) {
	s.Clear(0xFF3070A0)
	s.FillRect(0, 190, screen.Width, 82, 0xFF50A050)
	font.Default().Draw(s, g.prompt, 400, 40, font.Left)
	if g.desk != nil {
		g.desk.draw(s)
	}
}

func (g *spy) Pause(*engine.Engine)  { g.saw = append(g.saw, "pause") }
func (g *spy) Resume(*engine.Engine) { g.saw = append(g.saw, "resume") }

// A rig is a shell between a host and a spy, wired as the launcher does it.
type rig struct {
	testing.TB
	host    *host
	game    *spy
	session *session.Session
	shell   *shell.Shell
	picture *image.RGBA

	notices shell.Notices
	told    []string
	hotkeys []buttons.Hotkey // that went down
	keymap  *buttons.Keymap
}

func (r *rig) must(err error) {
	if err != nil {
		r.Helper()
		r.Fatal(err)
	}
}

func newRig(t testing.TB, keymap, commands string) *rig {
	t.Helper()
	return newRigWith(t, keymap, commands, nil)
}

// newRigWith is newRig with an extra item in HOME.
func newRigWith(t testing.TB, keymap, commands string, extra *shell.Choice) *rig {
	t.Helper()
	return newRigOver(t, buttons.DefaultKeymap(), keymap, commands, extra)
}

// newRigOver is newRigWith for a game that has its own default keys.
func newRigOver(t testing.TB, defaults *buttons.Keymap, keymap, commands string, extra *shell.Choice) *rig {
	t.Helper()
	return newRigOf(t, new(spy), defaults, keymap, commands, extra)
}

func newRigOf(t testing.TB, g *spy, defaults *buttons.Keymap, keymap, commands string, extra *shell.Choice) *rig {
	t.Helper()
	r := &rig{TB: t, game: g, picture: screen.New().Image()}
	r.host = &host{size: image.Pt(casing.Width, casing.Height), shown: screen.New().Image()}
	var err error
	r.keymap, _, err = keymaps.ReadOver(defaults, "keymap", strings.NewReader(keymap))
	r.must(err)
	s, err := script.Parse("script", commands)
	r.must(err)
	game := run.New(engine.Game{New: func() engine.App { return r.game }}, run.Config{Keymap: r.keymap, Rewindable: true})
	r.must(game.Begin(s))
	r.must(game.Start())
	r.session = session.New(game, session.Config{
		Held: func() []handheld.Event { return r.shell.Held() }, Notify: r.notices.Add, Progress: r.notices.SetStatus, Failed: r.must,
	})
	r.shell = shell.New(r.host, shell.Config{
		Keymap: r.keymap, Defaults: defaults, Notices: &r.notices, Session: r.session, Extra: extra,
		Notify:   func(text string) { r.told = append(r.told, text); r.notices.Add(text) },
		OnRebind: func(m *buttons.Keymap) { r.keymap = m; r.session.SetKeymap(m) },
		OnHotkey: func(h buttons.Hotkey) { r.hotkeys = append(r.hotkeys, h) },
	})
	r.turn()
	return r
}

// turn is one turn of engine.Drive, in which the host reports the events.
func (r *rig) turn(events ...handheld.Event) {
	r.host.pending = events
	passed, err := r.shell.Poll()
	r.must(err)
	for _, e := range passed {
		r.session.Handle(e)
	}
	if !r.session.Done() && !r.session.Paused() {
		r.must(r.session.Step())
		r.session.Device().Screen().CopyTo(r.picture)
		r.must(r.shell.Present(r.picture))
	}
}

func (r *rig) key(name string, down bool) handheld.Event {
	k, err := buttons.ParseKey(name)
	r.must(err)
	return handheld.KeyEvent{Key: k, Down: down}
}

// tap taps each of the keys, whose names have spaces between them.
func (r *rig) tap(keys string) {
	for name := range strings.FieldsSeq(keys) {
		r.turn(r.key(name, true))
		r.turn(r.key(name, false))
	}
}

func pad(b buttons.PadButton) handheld.Event { return handheld.PadEvent{Pad: buttons.Pad{Buttons: b}} }

func (r *rig) tapPad(each ...buttons.PadButton) {
	for _, b := range each {
		r.turn(pad(b))
		r.turn(pad(0))
	}
}

// homeButton stands for the casing's HOME, which is not one of the game's buttons.
const homeButton buttons.Button = 0

// places has a point on the drawn control that holds each button, and on homeButton.
var places = sync.OnceValue(func() map[buttons.Button]handheld.PointerEvent {
	found := map[buttons.Button]handheld.PointerEvent{}
	c := casing.New(casing.Width, casing.Height, func(buttons.Action) string { return "" })
	for y := 0.0; y < casing.Height; y += 6 {
		for x := 0.0; x < casing.Width; x += 6 {
			e := handheld.PointerEvent{X: x, Y: y, Down: true}
			if got := c.Touch(e); got.Buttons != 0 || got.Home {
				found[got.Buttons] = e
			}
			c.ReleaseAll()
		}
	}
	return found
})

func (*rig) finger(b buttons.Button, down bool) handheld.Event {
	e := places()[b]
	e.ID, e.Down = int(b), down
	return e
}

func (r *rig) click(each ...buttons.Button) {
	for _, b := range each {
		r.turn(r.finger(b, true), r.finger(b, false))
		r.turn()
	}
}

// want checks what the game has seen since the last check.
func (r *rig) want(saw string) {
	r.Helper()
	r.turn()
	if got := strings.Join(r.game.saw, " "); got != saw {
		r.Fatalf("the game saw %q, want %q", got, saw)
	}
	r.game.saw = nil
}

// overlaid reports whether the host shows more than the game drew.
func (r *rig) overlaid() bool { return !bytes.Equal(r.host.shown.Pix, r.picture.Pix) }

func (r *rig) casingPixels() []byte { return slices.Clone(r.host.casing.Picture.Pix) }
