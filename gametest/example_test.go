package gametest_test

import (
	"errors"
	"fmt"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A pistol has a bug: it fires when it is empty.
type pistol struct {
	engine.Base
	bullets int
}

func (p *pistol) Update(e *engine.Engine) error {
	if e.Input().Clicked(buttons.Cross) {
		p.bullets--
	}
	if p.bullets < 0 {
		return errors.New("fired with no bullets")
	}
	return nil
}

func (*pistol) Render(*screen.Screen) {}

// Explore finds the bug with random input, and cuts that down to what matters.
func ExampleExplore() {
	game := engine.Game{New: func() engine.App { return &pistol{bullets: 1} }}
	if f := gametest.Explore(game, gametest.Search{}); f != nil {
		fmt.Println(f.Err)
		fmt.Println(f.Script)
	}
	// Output:
	// frame 2: fired with no bullets
	// seed 0
	// tap cross
	// tap cross
}

// A snapshot lets a test try each choice from the same moment.
func ExamplePlayer_Snapshot() {
	t := new(exampleT) // in a test, its own *testing.T
	defer t.end()
	p := gametest.Start(t, engine.Game{New: func() engine.App { return &pistol{bullets: 6} }})
	p.Play("tap cross; tap cross")
	twoFired := p.Snapshot()
	for b, want := range map[buttons.Button]int{buttons.Cross: 3, buttons.Circle: 4} {
		p.Restore(twoFired)
		p.Tap(b)
		if got := p.App().(*pistol).bullets; got != want {
			t.Errorf("%v leaves %d bullets, want %d", b, got, want)
		}
	}
	p.Restore(twoFired)
	fmt.Println(p.App().(*pistol).bullets, "bullets after", p.Frame(), "frames")
	// Output: 4 bullets after 4 frames
}
