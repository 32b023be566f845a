package launcher

import (
	"context"
	"errors"
	"fmt"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/launcher/internal/capture"
	"github.com/gopsp/gopsp/launcher/internal/keymapfile"
	"github.com/gopsp/gopsp/launcher/internal/reload"
	"github.com/gopsp/gopsp/launcher/internal/session"
	"github.com/gopsp/gopsp/launcher/internal/shell"
	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/replay"
)

// A launch is a game and all that its flags wire it to.
type launch struct {
	*options
	game       engine.Game
	input      *replay.Script
	config     replay.Config
	keymapFile *keymapfile.File

	host    *shell.Shell // nil if headless
	notices shell.Notices
	player  *replay.Player
	session *session.Session
	platform
	outputs
	hotkeys
	reloads
}

// run plays a game to the end, as its flags ask.
func run(ctx context.Context, g engine.Game, o *options) (err error) {
	l := &launch{options: o, game: g}
	ctx, leave, err := l.joinTool(ctx)
	defer leave()
	if err != nil {
		return fmt.Errorf("cannot reach gopsp run: %w", err)
	}
	if err := l.readInput(); err != nil {
		return err
	}
	if l.config.MemStick, err = l.openMemStick(); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, l.config.MemStick.Close()) }()
	if err := l.loadKeymap(); err != nil {
		return err
	}
	if !o.headless {
		if err := l.openWindow(); err != nil {
			return fmt.Errorf("%w; use -headless to run without a window", err)
		}
		defer func() { err = errors.Join(err, l.host.Close()) }()
		defer l.saving.Wait()
	}
	if err := l.newPlayer(); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, l.finishOutputs()) }()
	if err := l.openOutputs(); err != nil {
		return err
	}
	return l.play(ctx)
}

func (l *launch) readInput() (err error) {
	if err := l.check(); err != nil {
		return usageError{err}
	}
	if l.input, err = l.loadScript(); err != nil {
		return err
	}
	l.config.Seed, err = l.chooseSeed(l.input)
	return err
}

// openMemStick opens the real memory stick, or a stand-in if this is a replay, whose
// player has its own.
func (l *launch) openMemStick() (*memstick.Stick, error) {
	if l.input.IsRecording() {
		return memstick.InMemory(), nil
	}
	return l.openOwnMemStick()
}

func (l *launch) openFolderStick() (*memstick.Stick, error) {
	dir, err := l.memStickFolder()
	if err != nil {
		return nil, err
	}
	return memstick.Open(dir)
}

func (l *launch) openWindow() error {
	w, err := l.openHost()
	if err != nil {
		return err
	}
	l.config.Layout = w.KeyLabel
	l.host = l.newShell(w)
	l.recent = capture.NewRecent()
	if !l.reloaded() {
		say(l.host.Help())
	}
	return nil
}

func (l *launch) newPlayer() error {
	l.config.OnScreenshot = l.saved
	if l.reloadable() {
		if err := l.resume(); err != nil || l.resumed {
			return err
		}
	}
	if l.input.IsRecording() {
		l.player = replay.Replay(l.game, l.input)
		return nil
	}
	l.player = replay.NewPlayer(l.game, l.config)
	return l.player.Begin(l.input)
}

// play runs the game from Create to Destroy.
func (l *launch) play(ctx context.Context) error {
	if err := l.player.Start(); err != nil && l.resumed {
		return reload.Failed(l.player, err)
	} else if err != nil {
		return l.crashed(err)
	}
	l.session = session.New(l.player, session.Config{
		Frames: l.frames, EndAtScript: l.input.IsRecording(), AfterFrame: l.capture, Rewind: l.rewind(),
	})
	if l.reloadable() {
		return l.playReloadable(ctx)
	}
	err := l.drive(ctx, l.host)
	return l.ended(err, l.player.Close())
}

// drive runs the session's frames, on h unless the launch is headless.
func (l *launch) drive(ctx context.Context, h handheld.Host) error {
	if l.headless {
		return l.session.PlayOut(ctx)
	}
	defer l.session.StopRewind()
	err := engine.Drive(ctx, l.session, h, engine.Config{Loop: l.loop})
	if l.session.Err() == nil && errors.Is(err, ctx.Err()) {
		return nil
	}
	return err
}

// ended joins the errors of driving the game and of closing it.
func (l *launch) ended(err, closeErr error) error {
	if err = errors.Join(err, closeErr); l.session.Err() != nil || closeErr != nil {
		return l.crashed(err)
	}
	return err
}

func (l *launch) saved(path string) {
	l.notify("Saved " + realPath(l.config.MemStick, path))
	l.offer(l.config.MemStick, path)
}
