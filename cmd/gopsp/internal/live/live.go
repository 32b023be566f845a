// Package live builds a game, runs it, and swaps in a new build whenever its files are
// saved. Keeping the player's place is the game's part: see package handover.
package live

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/toolkit"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/watch"
	"github.com/gopsp/gopsp/internal/handover"
)

// Config says what to run.
type Config struct {
	Package string   // as the go command takes it
	Args    []string // for the game

	// The game writes to both, and Run to Stderr, perhaps at the same time.
	Stdout, Stderr io.Writer
}

type runner struct {
	Config
	window  toolkit.Choice
	folder  handover.Folder
	watcher *watch.Watcher
	builds  chan build

	building bool
	outdated bool  // files were saved after the build began
	game     *game // nil while none is running
	started  bool  // some build has run
	opened   bool  // some build has had a window
	status   int   // of the last game
}

// A build is a program, or why there is none.
type build struct {
	program  string
	err      error
	watchErr error
	surveyed bool // the package was found, so a save may put things right
}

// Run runs a game until it is closed or ctx is done, and returns its exit status. It
// leaves no process or file behind. A headless game is built and run once.
func Run(ctx context.Context, c Config) (status int, err error) {
	r := &runner{Config: c, builds: make(chan build), status: 1}
	if err := r.chooseWindow(ctx); err != nil {
		return 1, err
	}
	if r.folder, err = handover.NewFolder(); err != nil {
		return 1, err
	}
	defer func() { err = errors.Join(err, r.folder.Remove()) }()
	var changes <-chan watch.Change
	if !headless(c.Args) {
		if r.watcher, err = watch.New(); err != nil {
			return 1, err
		}
		defer func() { err = errors.Join(err, r.watcher.Close()) }()
		changes = r.watcher.Changes()
	}

	ctx, cancel := context.WithCancel(ctx)
	err = r.loop(ctx, changes)
	cancel()
	r.stop(handover.Quit)
	if r.building {
		<-r.builds
	}
	return r.status, err
}

func (r *runner) loop(ctx context.Context, changes <-chan watch.Change) error {
	r.rebuild(ctx)
	for first := true; ; {
		var ended <-chan struct{}
		if r.game != nil {
			ended = r.game.ended
		}
		select {
		case <-ctx.Done():
			return nil
		case change := <-changes:
			r.announce(change)
			r.rebuild(ctx)
		case <-ended:
			if r.reap() || ctx.Err() != nil {
				return nil
			}
			r.say("the game failed; save a fix to carry on, or press Ctrl+C")
		case b := <-r.builds:
			r.building = false
			if ctx.Err() != nil {
				return nil
			}
			if b.err != nil && (r.watcher == nil || first && !b.surveyed) {
				return b.err
			}
			first = false
			if over, err := r.built(ctx, b); over || err != nil {
				return err
			}
		}
	}
}

// rebuild starts a build, or has one follow the build that is under way.
func (r *runner) rebuild(ctx context.Context) {
	if r.outdated = r.building; r.building {
		return
	}
	r.building = true
	go func() { r.builds <- r.build(ctx) }()
}

// build watches the files before it compiles them, so that no save is missed.
func (r *runner) build(ctx context.Context) build {
	p, err := r.survey(ctx)
	if err != nil {
		return build{err: err}
	}
	b := build{surveyed: true}
	if r.watcher != nil {
		b.watchErr = r.watcher.Watch(p.files)
	}
	b.program, b.err = r.compile(ctx, p.name)
	return b
}

// built acts on a build, and reports whether the player has ended the game meanwhile.
func (r *runner) built(ctx context.Context, b build) (over bool, err error) {
	if b.watchErr != nil {
		r.say("some changes will be missed: %v", b.watchErr)
	}
	switch {
	case r.outdated:
		if b.err == nil {
			discard(b.program)
		}
		r.rebuild(ctx)
	case b.err != nil && r.game != nil:
		r.say("the build failed, so the old one keeps running:\n%v", b.err)
	case b.err != nil:
		r.say("the build failed; save a fix, or press Ctrl+C:\n%v", b.err)
	default:
		r.stop(handover.Yield)
		switch phase := r.folder.Phase(); {
		case phase == handover.Over:
			return true, nil
		case phase == handover.Silent && r.started && !r.opened:
			r.say("this game does not answer, so it starts afresh; to keep its place, build it with this tool's version of gopsp")
		}
		r.started = true
		r.game, err = r.start(b.program)
	}
	return false, err
}

// stop ends the game, if one is running.
func (r *runner) stop(order handover.Order) {
	if r.game == nil {
		return
	}
	if r.game.stop(order) {
		r.say("the game hung, and was killed after %v", handover.Grace)
	}
	r.reap()
}

// reap takes note of a game that has ended, and reports whether that is final. It is
// not if the game failed in a way that a new build may put right. Failing before any
// window has opened is more likely a wrong flag or a missing display.
func (r *runner) reap() (final bool) {
	phase := r.folder.Phase()
	r.opened = r.opened || phase == handover.Replaying || phase == handover.Playing
	r.status, r.game = r.game.status(), nil
	return !r.opened || phase == handover.Over || phase == handover.Playing && r.status == 0
}

func (r *runner) announce(c watch.Change) {
	if c.Err != nil {
		r.say("some changes may be missed: %v", c.Err)
	}
	if len(c.Paths) == 0 {
		return
	}
	what := c.Paths[0]
	if here, err := os.Getwd(); err == nil && within(here, what) {
		what, _ = filepath.Rel(here, what) // within has tried it
	}
	if more := len(c.Paths) - 1; more > 0 {
		what += fmt.Sprintf(" and %d more", more)
	}
	r.say("%s changed; building", what)
}

func (r *runner) say(format string, args ...any) {
	fmt.Fprintf(r.Stderr, "gopsp: "+format+"\n", args...)
}
