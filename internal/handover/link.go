package handover

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"sync/atomic"
	"time"
)

// A Link is the game's side of the hand-over.
type Link struct {
	Folder
	yielding, orphaned atomic.Bool
}

// Join returns the link to the tool that started this program, and a context that the
// tool's orders cancel. With no tool it returns nil and ctx.
//
// It takes over the standard input. If the tool goes and the program is still
// running after [Grace], the program is ended.
func Join(ctx context.Context) (*Link, context.Context, error) {
	dir := os.Getenv(variable)
	if dir == "" {
		return nil, ctx, nil
	}
	l := &Link{Folder: Folder(dir)}
	nothing, err := os.Open(os.DevNull)
	// A program that the game starts is none of the tool's business.
	if err = errors.Join(err, os.Unsetenv(variable), l.SetPhase(Joined)); err != nil {
		return nil, ctx, err
	}
	orders := os.Stdin
	os.Stdin = nothing
	ctx, cancel := context.WithCancel(ctx)
	go l.listen(orders, cancel)
	return l, ctx, nil
}

func (l *Link) listen(orders io.Reader, cancel func()) {
	for lines := bufio.NewScanner(orders); lines.Scan(); {
		switch Order(lines.Text()) {
		case Yield:
			l.yielding.Store(true)
			cancel()
		case Quit:
			cancel()
		}
	}
	l.orphaned.Store(true)
	cancel()
	time.Sleep(Grace)
	l.Leave()
	os.Exit(1)
}

// Yielding reports whether the order [Yield] has come.
func (l *Link) Yielding() bool { return l.yielding.Load() }

// Leave removes the folder if the tool is no longer there to do it.
func (l *Link) Leave() {
	if l.orphaned.Load() {
		_ = l.Remove() // nobody is left to tell
	}
}
