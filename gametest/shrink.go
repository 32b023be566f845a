package gametest

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest/internal/moves"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// Shrinking is limited in frames, not in time, so that it ends alike everywhere.
const (
	shrinkFrames = 2_000_000
	startFrames  = 50 // what starting a game is charged
)

// shrink returns a shorter attempt that fails as a does, playing about budget frames at most.
func (x *searcher) shrink(a attempt, budget int) attempt {
	var cut []moves.Move
	if a.pastPrefix {
		cut = x.cut(a.moves, a.frames+1-a.prefixFrames)
	}
	if a.hung {
		a.moves = cut
		return a
	}
	want := signature(a.err)
	fails := func(ms []moves.Move) bool {
		b := x.try(a.seed, ms)
		if budget -= b.frames + startFrames; b.hung {
			budget = 0 // each hang costs a goroutine
		}
		if b.err == nil || b.hung || signature(b.err) != want {
			return false
		}
		a = b
		return true
	}
	if !fails(cut) && !fails(a.moves) {
		a.err = unrepeatable(a.err)
		return a
	}
	moves.Shrink(a.moves, x.input.Buttons, fails, func() bool { return budget <= 0 })
	return a
}

// unrepeatable adds advice to a failure that its own input did not bring about a second time.
func unrepeatable(err error) error {
	return fmt.Errorf("%w\nThe same input did not fail that way again: %s", err, unrepeatableAdvice)
}

const unrepeatableAdvice = "does the game or Check use package variables, the clock or the global rand? See gametest.Deterministic"

// blank is a game that does nothing.
type blank struct{ engine.Base }

func (blank) Update(*engine.Engine) error { return nil }
func (blank) Render(*screen.Screen)       {}

// cut returns as much of ms as runs in that many frames after the prefix. It
// leaves the counting to a player, which alone knows what each command takes.
func (x *searcher) cut(ms []moves.Move, frames int) []moves.Move {
	p := run.New(engine.Game{New: func() engine.App { return blank{} }}, run.Config{})
	err := p.Start()
	play := func(s *script.Script) {
		for err = p.Begin(s); err == nil && p.Playing(); {
			err = p.Step(script.Fixed)
		}
	}
	if err == nil {
		play(&script.Script{Commands: x.prefix.InputCommands().Without(script.Command.Looks)}) // it may leave buttons down
		frames += p.Frames()
	}
	for i := 0; err == nil; i++ {
		if over := p.Frames() - frames; over >= 0 {
			if ms = slices.Clone(ms[:i]); i > 0 {
				ms[i-1].Shorten(over)
			}
			break
		}
		if i == len(ms) {
			break
		}
		play(&script.Script{Commands: moves.Commands(ms[i : i+1])})
	}
	return ms
}

// numbers matches a number, or a list of them.
var numbers = regexp.MustCompile(`([-+]?(0x[0-9a-f]+|\d+(\.\d+)?(e[-+]\d+)?)[, ]*)+`)

// signature returns what two failures share if they are the same bug: the place of a
// panic, or else the error's text without its numbers.
func signature(err error) string {
	if p, ok := errors.AsType[*engine.PanicError](err); ok {
		if site := panicSite(string(p.Stack)); site != "" {
			return site
		}
	}
	return numbers.ReplaceAllString(err.Error(), "#")
}

// panicSite returns the file and line where the first panic in a stack began,
// passing over the standard library.
func panicSite(stack string) string {
	// Each call has two lines: the function, and a tab with "file:line +offset".
	lines := strings.Split(stack[strings.LastIndex(stack, "\npanic(")+1:], "\n")
	library := ""
	for i := 1; i < len(lines); i += 2 {
		place, _, _ := strings.Cut(strings.TrimSpace(lines[i]), " +0x")
		if i == 1 {
			if library, _, _ = strings.Cut(place, "runtime/panic.go"); library == "" {
				library = "runtime/" // built with -trimpath
			}
		}
		if !strings.HasPrefix(place, library) {
			return place
		}
	}
	return ""
}
