// Package reload is a game's part in "gopsp run": it takes up the run that the build
// before it left, and leaves its own for the next.
package reload

import (
	"context"
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/handover"
	"github.com/gopsp/gopsp/launcher/internal/session"
	"github.com/gopsp/gopsp/replay"
)

// slow is how long a replay takes before its progress is worth showing.
const slow = 300 * time.Millisecond

// A Window is a host that has a place on the desktop.
type Window interface {
	Bounds() image.Rectangle
	FullScreen() bool
}

// A Game is how a [Reload] reaches what is running.
type Game struct {
	Host     Host
	Window   Window
	Session  *session.Session
	Player   func() *replay.Player // the current one
	Progress func(text string)     // shows how far a slow replay is, or with "" nothing

	// FromStart has the next build start afresh, as it must to play a recording.
	FromStart bool
}

// A Reload is one build's turn.
type Reload struct {
	link   *handover.Link
	before handover.State
	game   Game

	playing bool // it has caught up, so its run replaces the one before
	asleep  bool // it was left paused, and the player is not back yet
	turned  bool // the latest event was a change of focus
	quit    bool // the player closed it while it was catching up
}

// Join returns the Reload of a program that "gopsp run" started, and a context that
// ends when the tool wants the program to. For any other it returns nil and ctx.
func Join(ctx context.Context) (*Reload, context.Context, error) {
	link, ctx, err := handover.Join(ctx)
	if link == nil {
		return nil, ctx, err
	}
	before, err := link.State()
	return &Reload{link: link, before: before}, ctx, err
}

// Follows reports whether a build before this one has played.
func (r *Reload) Follows() bool { return r.before != handover.State{} }

// Place returns where the window of the build before was, and whether its game was
// paused, as it is while the player is in an editor.
func (r *Reload) Place() (position image.Rectangle, fullScreen, paused bool) {
	return r.before.Bounds, r.before.FullScreen, r.before.Paused
}

// Recording returns the run that the build before left, or nil if there is none.
func (r *Reload) Recording() (*replay.Script, error) {
	if r.before.Recording == "" {
		return nil, nil
	}
	return replay.Parse("the run so far", r.before.Recording)
}

// Opened tells the tool that the window is open, so that any failure from here on
// is one to wait for a fix of.
func (r *Reload) Opened() error { return r.link.SetPhase(handover.Replaying) }

// CatchUp plays the run so far into the player that resumes it, which has started. It
// reports whether the player got to the end, as it does not if it is told to stop.
func (r *Reload) CatchUp(ctx context.Context, g Game) (caughtUp bool, err error) {
	r.game, r.asleep = g, r.before.Paused
	p := g.Player()
	for began := time.Now(); ; {
		percent, err := session.CatchUp(p)
		if err != nil {
			return false, Failed(p, err)
		}
		if !p.Playing() {
			g.Progress("")
			g.Session.SetSuspended(r.asleep)
			return true, g.Host.Present(p.Device().Screen().Image()) // no frame may follow
		}
		if time.Since(began) > slow {
			g.Progress(fmt.Sprintf("Replaying: %d%%", percent))
		}
		events, err := g.Host.Poll()
		for _, event := range events {
			switch e := event.(type) {
			case handheld.CloseEvent:
				r.quit = true
			case handheld.FocusEvent:
				r.asleep = r.before.Paused || !e.Focused
			}
		}
		if err != nil || r.quit || ctx.Err() != nil {
			return false, err
		}
	}
}

// Failed words an error of a player that is catching up.
func Failed(p *replay.Player, err error) error {
	return fmt.Errorf("the new build cannot replay the %d frames so far, which are kept for the next save: %w", p.Target(), err)
}

// Play tells the tool that play goes on, and returns the host to drive g on. If the
// build before was paused, g is held until the player turns to it.
func (r *Reload) Play(g Game) (Host, error) {
	r.game, r.playing = g, true
	return &keeper{Host: g.Host, reload: r}, r.link.SetPhase(handover.Playing)
}

// End closes the game's player, and tells the tool how its turn ended. If another build
// is to carry on, the run is saved for it and what Destroy writes is discarded.
func (r *Reload) End(failed bool) error {
	p := r.game.Player()
	closed := r.quit || r.playing && r.game.Session.Done()
	if failed || r.link.Yielding() && !closed {
		return errors.Join(r.save(), p.Abandon())
	}
	err := p.Close()
	if err != nil && r.turned { // only Close tells of a panic in Pause or Resume
		return errors.Join(err, r.save())
	}
	return errors.Join(err, r.link.SetPhase(handover.Over))
}

// Leave must be called before the program exits.
func (r *Reload) Leave() { r.link.Leave() }

// save leaves the run so far for the next build. One that has not caught up has less
// of it than is there already.
func (r *Reload) save() error {
	if !r.playing {
		return nil
	}
	g := r.game
	state := handover.State{Bounds: g.Window.Bounds(), FullScreen: g.Window.FullScreen()}
	if !g.FromStart {
		state.Recording, state.Paused = g.Player().Recording(), g.Session.Paused()
	}
	if err := r.link.SetState(state); err != nil {
		return fmt.Errorf("cannot keep the run for the next build: %w", err)
	}
	return nil
}
