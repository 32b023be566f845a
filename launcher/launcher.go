// Package launcher is the front door for a game's main function. It gives every
// game the same flags, a window or none, and a memory stick.
package launcher

import (
	"context"
	"flag"
	"os"
	"os/signal"
	"syscall"

	"github.com/gopsp/gopsp/engine"
)

// Main runs g and exits; call it from main. It parses [flag.CommandLine], so a game
// can define flags of its own beforehand. Run a game with -help for the list.
//
// The exit status is 0 on a clean end, which includes closing the window, Ctrl-C
// and SIGTERM; 1 when the game, a file or a replay fails; and 2 for a wrong call.
func Main(g engine.Game) {
	o := defineFlags(flag.CommandLine)
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal kills a game that hangs
	err := run(ctx, g, o)
	stop()
	os.Exit(report(err))
}
