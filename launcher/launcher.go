// Package launcher is the front door for a game's main function. It gives every
// game the same flags, a window or none, and a memory stick.
package launcher

import (
	"flag"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
)

// Options changes how [MainWith] shows a game. The zero value is what [Main] uses.
type Options struct {
	// Bare starts the game without the casing. The player can still ask for it, with
	// -bare=false or the hotkey.
	Bare bool

	// OpenHost opens the host to play on, in place of this platform's window. It is called
	// at most once, on the goroutine that called MainWith, and not with -headless. The
	// launcher closes the host.
	//
	// HOME, the hotkeys, rewind and crash reports work on any host. Sound, the casing, full
	// screen, typing and the names of the keys need the optional interfaces of package handheld.
	OpenHost func(title string) (handheld.Host, error)

	// Keep names the author's hotkeys that players are to have too. A game that is built with
	// the tag "shipped", as the packages of "gopsp build" are, otherwise has no
	// [buttons.HotkeyRewind], [buttons.HotkeyFreeze], [buttons.HotkeyStep],
	// [buttons.HotkeyFastForward] or [buttons.HotkeyStats]. Other builds have them all.
	Keep buttons.Hotkey
}

// Main runs g and exits; call it from main. It parses [flag.CommandLine], so a game
// can define flags of its own beforehand. Run a game with -help for the list.
//
// The exit status is 0 on a clean end, which includes closing the window or the
// terminal, Ctrl+C and SIGTERM; 1 when the game fails or hangs, or a file or a replay fails;
// and 2 for a wrong call.
func Main(g engine.Game) { MainWith(g, Options{}) }

// MainWith is [Main] with options.
func MainWith(g engine.Game, o Options) { thisBuild().main(g, o) }

// main is [MainWith] in a program that was built as b says.
func (b build) main(g engine.Game, o Options) {
	l := &launch{
		game: g, build: b, defaultKeys: b.defaultKeys(g, o),
		flags: defineFlags(flag.CommandLine, o.Bare), ownHost: o.OpenHost,
	}
	l.parseFlags()
	play := func() { l.exit(l.main(l.watchdog.watch())) }
	if l.flags.headless || l.ownHost != nil {
		play()
	} else {
		windowMain(play)
	}
}
