package engine_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A toolkitHost is a handheld.Host on a window of some other toolkit.
type toolkitHost struct{ win *toolkitWindow }

func (h toolkitHost) Poll() (events []handheld.Event, err error) {
	for _, k := range h.win.KeyChanges() {
		if key, err := buttons.ParseKey(k.Code); err == nil {
			events = append(events, handheld.KeyEvent{Key: key, Down: k.Down})
		}
	}
	if h.win.ShouldClose {
		events = append(events, handheld.CloseEvent{})
	}
	return events, nil
}

func (h toolkitHost) Present(picture *image.RGBA) error { return h.win.Show(picture) }

func (h toolkitHost) Close() error { return h.win.Destroy() }

// This puts a game on another toolkit, by writing a Host.
func ExampleRun_anotherToolkit() {
	game := engine.Game{Name: "Lamp", New: func() engine.App { return new(crossLamp) }}
	win := &toolkitWindow{keys: []toolkitKey{{Code: "KeyZ", Down: true}}}

	err := engine.Run(context.Background(), game, toolkitHost{win}, engine.Config{})
	if err != nil {
		log.Fatal(err)
	}
	// Output: (480,272) {255 255 255 255}
}

// A toolkitWindow stands in for the toolkit. Its user closes it after one picture.
type toolkitWindow struct {
	ShouldClose bool
	keys        []toolkitKey
}

type toolkitKey struct {
	Code string
	Down bool
}

func (w *toolkitWindow) KeyChanges() (keys []toolkitKey) {
	keys, w.keys = w.keys, nil
	return keys
}

func (w *toolkitWindow) Show(picture *image.RGBA) error {
	if !w.ShouldClose {
		fmt.Println(picture.Rect.Size(), picture.RGBAAt(0, 0))
	}
	w.ShouldClose = true
	return nil
}

func (w *toolkitWindow) Destroy() error { return nil }

// A crossLamp is white while Cross is held.
type crossLamp struct {
	engine.Base
	lit bool
}

func (l *crossLamp) Update(e *engine.Engine) error {
	l.lit = e.Input().Held(buttons.Cross)
	return nil
}

func (l *crossLamp) Render(s *screen.Screen) {
	s.Clear(screen.Black)
	if l.lit {
		s.Clear(screen.White)
	}
}
