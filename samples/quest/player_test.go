package main

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/gametest"
)

// These tests know nothing of the game but its Game, what it shows and sounds, and its buttons.

// A reading is what the top of the screen says.
type reading struct {
	hearts, errand int // 0 if it is not shown
	metres         int
	beyond         bool // the metres are to another map
	strength       int  // of the Gloom
	arrow          buttons.Button
}

var arrows = map[string]buttons.Button{
	"North": buttons.Up, "North-east": buttons.Up | buttons.Right, "East": buttons.Right, "South-east": buttons.Down | buttons.Right,
	"South": buttons.Down, "South-west": buttons.Down | buttons.Left, "West": buttons.Left, "North-west": buttons.Up | buttons.Left,
}

func read(texts []gametest.Text) (r reading) {
	for _, t := range texts {
		first, rest, _ := strings.Cut(t.Text, " ")
		switch n := number(first); {
		case strings.HasPrefix(rest, "heart"):
			r.hearts = n
		case n > 0 && strings.HasSuffix(first, "."):
			r.errand = n
		case rest == "m", strings.HasPrefix(rest, "m to "):
			r.metres, r.beyond = n, rest != "m"
		case first == "Strength":
			r.strength = number(rest)
		}
		r.arrow |= arrows[t.Text]
	}
	return r
}

func number(word string) int {
	n, _ := strconv.Atoi(strings.TrimSuffix(word, "."))
	return n
}

// A player follows the guide's arrow, swings as he goes, and hears everybody out.
type player struct {
	*gametest.Player
	t testing.TB
}

func newGame(t testing.TB, options ...gametest.Option) player {
	p := player{gametest.Start(t, game, options...), t}
	p.UntilText("New game", 1)
	p.Choose("New game")
	p.UntilText("1. Talk", 60)
	return p
}

// playUntil plays on until the screen shows a text.
func (p player) playUntil(text string) {
	p.t.Helper()
	p.playWhile(text, func() bool { return !p.Sees(text) })
}

// playTo plays on until the hero comes to a map. Its title must be a whole text, because the
// guide names the map too, in "12 m to ...".
func (p player) playTo(title string) {
	p.t.Helper()
	p.playWhile(title, func() bool {
		return !slices.ContainsFunc(p.Texts(), func(t gametest.Text) bool { return t.Text == title })
	})
}

// playWhile follows the arrow, and clicks a button in every eighth frame. The goal names the
// condition in a failure.
func (p player) playWhile(goal string, notThere func() bool) {
	p.t.Helper()
	for start := p.Frame(); notThere(); {
		if p.Frame() > start+80_000 {
			p.t.Fatalf("the guide does not lead to %q", goal)
		}
		r := read(p.Texts())
		press := r.arrow
		switch near := r.metres <= 2 && !r.beyond; {
		case p.Frame()%8 != 0:
		case p.Sees("× [") && !near: // Cross would talk to a passer-by, so swing with Square
			press |= buttons.Square
		default:
			press |= buttons.Cross
		}
		p.Set(press, 1)
	}
	p.Set(0, 1)
}

func (p player) heard(file string) bool {
	return slices.ContainsFunc(p.Sounds(), func(s gametest.Sound) bool { return s.Name == file })
}
