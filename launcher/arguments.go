package launcher

import (
	"cmp"
	"errors"
	"flag"
	"os"
	"strings"
)

// parseFlags parses the command line, or exits.
func (l *launch) parseFlags() {
	f, arguments := l.flags, os.Args[1:]
	// The Finder may put a process serial number first.
	if len(arguments) > 0 && strings.HasPrefix(arguments[0], "-psn_") {
		arguments = arguments[1:]
	}
	if l.build.messageBox == nil {
		_ = f.set.Parse(arguments) // as flag.Parse does: the set deals with its errors
	} else {
		l.parseWithoutConsole(arguments)
	}
	l.gameArguments = f.gameArguments()
	// Steam sets this for all that it starts on a Steam Deck.
	if l.build.shipped && os.Getenv("SteamDeck") == "1" {
		f.preferFullScreen()
	}
}

// parseWithoutConsole parses arguments in a program that has no console. It shows a mistake
// in a message box, unless the run is headless.
func (l *launch) parseWithoutConsole(arguments []string) {
	set := l.flags.set
	set.Init(set.Name(), flag.ContinueOnError)
	err := set.Parse(arguments)
	switch {
	case err == nil:
		return
	case errors.Is(err, flag.ErrHelp):
		os.Exit(0)
	}
	for _, argument := range arguments { // parsing may have stopped before it came to -headless
		if name, value, _ := strings.Cut(strings.TrimLeft(argument, "-"), "="); name == "headless" {
			_ = set.Set(name, cmp.Or(value, "true")) // a wrong value is no worse than the error in hand
		}
	}
	if !l.flags.headless {
		l.alert(err)
	}
	os.Exit(2)
}

// preferFullScreen makes the game start bare and in full screen, unless -bare, -fullscreen or
// -scale says otherwise.
func (f *flags) preferFullScreen() {
	f.bare = f.bare || !f.given("bare")
	if !f.given("fullscreen") {
		f.fullScreen = f.bare && !f.given("scale")
	}
}
