package launcher

import (
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/gopsp/gopsp/launcher/internal/reload"
	"github.com/gopsp/gopsp/replay"
)

// reloads holds what a launch needs only under "gopsp run".
type reloads struct {
	reload  *reload.Reload
	window  reload.Window
	resumed bool // the player takes up the run of the build before
}

// noTool lets the linker leave all this out of a web page.
const noTool = runtime.GOOS == "js"

// joinTool returns a context that also ends when "gopsp run" wants the game to, and a
// function to call last of all.
func (l *launch) joinTool(ctx context.Context) (_ context.Context, leave func(), err error) {
	if !noTool {
		l.reload, ctx, err = reload.Join(ctx)
	}
	if noTool || l.reload == nil {
		return ctx, func() {}, err
	}
	return ctx, l.reload.Leave, err
}

// reloadable reports whether a new build may take this one's place.
func (l *launch) reloadable() bool { return !noTool && l.reload != nil && !l.headless }

// reloaded reports whether this build takes the place of another.
func (l *launch) reloaded() bool { return l.reloadable() && l.reload.Follows() }

// resume makes a player of the run that the build before left, if it left one.
func (l *launch) resume() error {
	recording, err := l.reload.Recording()
	if err != nil {
		l.notifyFailure(fmt.Sprint("starting afresh, since this build cannot read ", err))
	}
	if l.resumed = recording != nil; l.resumed {
		l.config.Seed, _ = recording.Seed()
		l.player = replay.Resume(l.game, recording, -1, l.config)
	}
	return l.reload.Opened()
}

// playReloadable is the rest of play for a game that has started.
func (l *launch) playReloadable(ctx context.Context) error {
	g := reload.Game{
		Host: l.host, Window: l.window, Session: l.session, FromStart: l.input.IsRecording(),
		Player:   func() *replay.Player { return l.player },
		Progress: l.notices.SetStatus,
	}
	if l.resumed {
		if caughtUp, err := l.reload.CatchUp(ctx, g); !caughtUp || err != nil {
			return errors.Join(err, l.reload.End(err != nil))
		}
		l.notify(fmt.Sprint("Reloaded at frame ", l.player.Engine().Frame()))
	}
	host, err := l.reload.Play(g)
	if err == nil {
		err = l.drive(ctx, host)
	}
	return l.ended(err, l.reload.End(l.session.Err() != nil))
}
