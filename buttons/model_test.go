package buttons_test

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/gopsp/gopsp/buttons"
)

// Property tests are seeded, so that they fail or pass the same way each time.
// Pass -rapid.seed=0 to try new cases.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// A source is something that holds buttons down, and how to tell a controller so.
type source struct {
	holds buttons.Button
	set   func(c *buttons.Controller, down bool)
}

func sources(t *testing.T) []source {
	t.Helper()
	byKey := func(name string, b buttons.Button) source {
		k := key(t, name)
		return source{b, func(c *buttons.Controller, down bool) {
			map[bool]func(buttons.Key){true: c.KeyDown, false: c.KeyUp}[down](k)
		}}
	}
	byPad := func(id int) source {
		return source{cross, func(c *buttons.Controller, down bool) {
			c.SetPad(id, map[bool]buttons.Pad{true: {Buttons: buttons.PadSouth}}[down])
		}}
	}
	direct := source{cross | circle, func(c *buttons.Controller, down bool) {
		map[bool]func(buttons.Button){true: c.Press, false: c.Release}[down](cross | circle)
	}}
	return []source{byKey("Z", cross), byKey("X", circle), byKey("Enter", buttons.Start), byKey("Space", buttons.Start), byPad(0), byPad(1), direct}
}

// A model is the rules of input, on a list of what was down after each event.
type model struct {
	down    map[int]buttons.Button // by source
	waiting []buttons.Button
	held    buttons.Button
}

func (m *model) now() (b buttons.Button) {
	for holds := range maps.Values(m.down) {
		b |= holds
	}
	return b
}

func (m *model) frame() buttons.Button {
	var changed buttons.Button
	for len(m.waiting) > 0 && (m.held^m.waiting[0])&changed == 0 {
		changed |= m.held ^ m.waiting[0]
		m.held, m.waiting = m.waiting[0], m.waiting[1:]
	}
	return m.held
}

func (m model) backlog() (frames int) {
	for ; len(m.waiting) > 0; frames++ {
		m.frame()
	}
	return frames
}

// event gives c and m the same random event.
func (m *model) event(t *rapid.T, c *buttons.Controller, all []source) {
	i, down := rapid.IntRange(0, len(all)).Draw(t, "source"), rapid.Bool().Draw(t, "down")
	switch {
	case i == len(all):
		c.ReleaseAll()
		clear(m.down)
	case down:
		m.down[i] = all[i].holds
		all[i].set(c, true)
	default:
		delete(m.down, i)
		all[i].set(c, false)
	}
	m.waiting = append(m.waiting, m.now())
}

func TestControllerFollowsTheModel(t *testing.T) {
	all := sources(t)
	rapid.Check(t, func(t *rapid.T) {
		c, m := controller(nil), &model{down: map[int]buttons.Button{}}
		t.Repeat(map[string]func(*rapid.T){
			"events": func(t *rapid.T) {
				for n := rapid.IntRange(1, 12).Draw(t, "count"); n > 0 && m.backlog() < 6; n-- {
					m.event(t, c, all)
				}
			},
			"frame": func(t *rapid.T) {
				before := m.held
				s, want := c.Sample(), m.frame()
				if s.Buttons() != want || s.AnyClicked(buttons.All) != (want&^before != 0) {
					t.Fatalf("%v is down, want %v after %v", s.Buttons(), want, before)
				}
			},
		})
	})
}

func TestAnyFloodSettlesInSixFramesWithoutInventingClicks(t *testing.T) {
	all := sources(t)
	rapid.Check(t, func(t *rapid.T) {
		c, m := controller(nil), &model{down: map[int]buttons.Button{}}
		for range rapid.IntRange(0, 300).Draw(t, "events") {
			m.event(t, c, all)
		}
		var frames []buttons.Button
		for range 6 {
			frames = append(frames, c.Sample().Buttons())
		}
		if frames[5] != m.now() {
			t.Fatalf("%v is down after six frames, want %v", frames[5], m.now())
		}
		for _, b := range []buttons.Button{cross, circle, buttons.Start} {
			if got, most := edges(frames, b), edges(m.waiting, b); got > most {
				t.Fatalf("%v changed %d times in the frames, and only %d times in the events", b, got, most)
			}
		}
	})
}

func edges(states []buttons.Button, b buttons.Button) int {
	return len(slices.CompactFunc(append([]buttons.Button{0}, states...), func(x, y buttons.Button) bool { return x&b == y&b })) - 1
}
