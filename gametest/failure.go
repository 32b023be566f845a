package gametest

import (
	"fmt"
	"strings"
)

// A Failure is input that breaks a game.
type Failure struct {
	// Err is what playing Script gives. It wraps an [*engine.PanicError] for a panic, and its text
	// holds the stack of a hang.
	//
	// A guided search has two more kinds of failure, and playing their Script gives no error. If
	// Escape cannot be reached, Script leads to where the player is stuck. If one of Sometimes was
	// never true, Script leads to the furthest place that the search found.
	Err error

	Seed   uint64 // the game's, for [WithSeed]
	Script string // with its seed line and the search's Prefix
}

// String returns the cause, the stack if there is one, and the script to paste.
func (f *Failure) String() string {
	cause := strings.TrimSpace(describe(f.Err))
	if f.Script == "" {
		return cause
	}
	literal := "`\n" + f.Script + "`"
	if strings.Contains(f.Script, "`") { // in a comment of the Prefix
		literal = fmt.Sprintf("%q", f.Script)
	}
	return fmt.Sprintf("%s\n\nTo get there again, give this script to the game's -do or -script, or paste:\n\n"+
		"gametest.Start(t, game, gametest.WithSeed(%d)).Play(%s)", cause, f.Seed, literal)
}

// inLog is String for a test's log. It leaves out a guided search's script if that is long: it may
// have thousands of lines, and they are in the recording that the test saves.
func (f *Failure) inLog(guided bool) string {
	if lines := strings.Count(f.Script, "\n"); guided && lines > maxLoggedLines {
		return fmt.Sprintf("%s\n\nThe script that gets there has %d lines. It is in the recording.", strings.TrimSpace(describe(f.Err)), lines)
	}
	return f.String()
}

func (x *searcher) failure(a attempt) *Failure {
	return &Failure{Err: a.err, Seed: a.seed, Script: x.text(a)}
}
