package engine_test

import (
	"slices"
	"testing"

	"github.com/gopsp/gopsp/engine"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A monitor keeps each state that it is put in.
type monitor []bool

func (m *monitor) FullScreen() bool  { return len(*m)%2 == 1 }
func (m *monitor) ToggleFullScreen() { *m = append(*m, !m.FullScreen()) }

type asker struct{ engine.Base }

func (asker) Render(*screen.Screen) {}

func (asker) Update(e *engine.Engine) error {
	e.SetFullScreen(false)
	e.SetFullScreen(true)
	e.SetFullScreen(true)
	e.ToggleFullScreen()
	return nil
}

func TestGameAsksForFullScreen(t *testing.T) {
	var m monitor
	for _, c := range []engine.Config{{}, {Display: &m}} {
		r, err := engine.Start(engine.Game{New: func() engine.App { return asker{} }}, c)
		if err == nil {
			err = r.Step()
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if want := (monitor{true, false}); !slices.Equal(m, want) {
		t.Errorf("the display became %v, want %v", m, want)
	}
}
