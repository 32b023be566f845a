package planted

import (
	"fmt"
	"strings"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/font"
	"github.com/gopsp/gopsp/gametest"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// Deep returns games with faults that only a guided search finds. If mended is true, the games lack
// their faults, and the same searches must pass.
func Deep(mended bool) []Fault {
	inHall := func(a engine.App, _ *engine.Engine) bool { m, ok := a.(*Maze); return ok && m.Room == 0 }
	distance := func(a engine.App, _ *engine.Engine) float64 { return float64(a.(*hurdles).frames) }
	of := func(name string, app func() engine.App) engine.Game { return engine.Game{Name: name, New: app} }
	return []Fault{{
		Game:   of("soft-lock", func() engine.App { return &Maze{Oubliette: !mended} }),
		Search: gametest.Search{Escape: inHall},
		Cause:  `stuck after`, Shortest: Way(oublietteDoor) + "tap select",
	}, {
		Game:   of("crash after the last hurdle", func() engine.App { return &hurdles{mended: mended} }),
		Search: gametest.Search{Progress: distance},
		Cause:  "index out of range",
	}, {
		Game:   of("save that breaks the next start", func() engine.App { return &diary{takesEmpty: mended, checksPair: true} }),
		Search: gametest.Search{Restarts: true},
		Cause:  "index out of range", Shortest: "tap start; restart",
	}, {
		Game:   of("power cut between two files", func() engine.App { return &diary{takesEmpty: true, checksPair: mended} }),
		Search: gametest.Search{Restarts: true},
		Cause:  "slice bounds out of range", Shortest: "tap cross; memstick powercut 2; tap start; restart",
	}}
}

// Rooms are those of a [Maze], in their order.
var Rooms = strings.Fields("Hall Pantry Library Cellar Chapel Armoury Gallery Kitchen Stables Tower Garden Crypt Attic Treasury")

var (
	doors = []buttons.Button{buttons.Up, buttons.Down, buttons.Left, buttons.Right, buttons.Cross, buttons.Circle, buttons.Square, buttons.Triangle}

	oublietteDoor = 9 // the room in which Select opens the oubliette
)

func wayOn(room int) buttons.Button { return doors[(room*room+3*room/2+1)%len(doors)] }

// Way returns the shortest script to a room of a [Maze].
func Way(room int) (script string) {
	for i := range room {
		script += fmt.Sprintf("tap %v; ", wayOn(i))
	}
	return script
}

// A Maze is rooms in a row. In each, one button of eight leads on, and the others lead back to
// the first. It shows the room's name.
type Maze struct {
	engine.Base
	Room int // or -1, in the oubliette

	Oubliette bool // the tenth room has a trapdoor, which Select opens, and no button leads out
}

// Update implements [engine.App].
func (m *Maze) Update(e *engine.Engine) error {
	in, before := e.Input(), m.Room
	for _, b := range doors {
		if in.Clicked(b) && before >= 0 {
			if m.Room = 0; in.Buttons() == wayOn(before) {
				m.Room = min(before+1, len(Rooms)-1)
			}
		}
	}
	if m.Oubliette && m.Room == oublietteDoor && in.Clicked(buttons.Select) {
		m.Room = -1
	}
	return nil
}

// Render implements [engine.App].
func (m *Maze) Render(s *screen.Screen) {
	name := "Oubliette"
	if m.Room >= 0 {
		name = Rooms[m.Room]
	}
	s.Clear(screen.Black)
	font.Default().Draw(s, name, 240, 130, font.Center)
}

// hurdles is a race on three lanes, of which two are blocked at each of thirty hurdles. A
// runner who hits one slides on past the next two, and starts again. It shows no text, and
// has no medal for the finish.
type hurdles struct {
	base
	mended        bool
	frames, lane  int
	sliding, laps int
	medals        []int
}

func (h *hurdles) Update(e *engine.Engine) error {
	const apart, finish, slide = 30, 900, 60
	switch in := e.Input(); {
	case h.sliding > 0:
		if h.sliding--; h.sliding == 0 {
			h.frames = 0
		}
	case h.frames == finish && h.mended:
		h.medals, h.frames = []int{h.laps}, 0
	case h.frames == finish:
		h.medals[h.laps]++
	case in.Clicked(buttons.Up):
		h.lane = max(h.lane-1, 0)
	case in.Clicked(buttons.Down):
		h.lane = min(h.lane+1, 2)
	}
	h.frames++
	if n := h.frames / apart; h.sliding == 0 && h.frames%apart == apart/2 && h.lane != (n*n/3+n/2+1)%3 {
		h.sliding = slide
	}
	h.frames = min(h.frames, finish)
	return nil
}

// A diary adds a letter for Cross, and saves for Start: its length in one file, and then its text
// in another.
type diary struct {
	base
	takesEmpty bool // it can load an empty text
	checksPair bool // it notices that the two files do not belong together

	text    []byte
	initial byte
}

func (d *diary) Create(e *engine.Engine) error {
	length, err := e.MemStick().ReadFile("ms0:/length")
	if err != nil {
		return nil // nothing has been saved
	}
	text, _ := e.MemStick().ReadFile("ms0:/text")
	if d.checksPair && int(length[0]) != len(text) {
		return nil
	}
	if d.text = text[:length[0]:len(text)]; len(d.text) > 0 || !d.takesEmpty {
		d.initial = d.text[0]
	}
	return nil
}

func (d *diary) Update(e *engine.Engine) error {
	switch in := input(e); {
	case in.Clicked(buttons.Cross) && len(d.text) < 20:
		d.text = append(d.text, 'a')
	case in.Clicked(buttons.Start):
		if err := e.MemStick().WriteFile("ms0:/length", []byte{byte(len(d.text))}); err != nil {
			return err
		}
		return e.MemStick().WriteFile("ms0:/text", d.text)
	}
	return nil
}
