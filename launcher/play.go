package launcher

import (
	"context"
	"errors"
	"fmt"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/goroutine"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/launcher/internal/reload"
	"github.com/gopsp/gopsp/launcher/internal/session"
	"github.com/gopsp/gopsp/launcher/internal/shell"
)

// play runs the game from Create to Destroy, and reports a crash.
func (l *launch) play(ctx context.Context) error {
	drive, end := func() error { return l.driveHeadless(ctx) }, l.run.Close
	if l.host != nil {
		drive = l.driveOnHost(ctx)
	}
	if hasTool && l.reload != nil {
		end = l.reload.End
	}
	game := goroutine.Current() // not the main goroutine, if the window has taken that
	l.watchdog.gameBegins(func() { l.reportHang(game) })
	err := l.run.Start()
	if err == nil {
		l.started = true
		err = drive()
	}
	l.watchdog.gameEnds()
	l.warnOfUnmadeFiles()
	l.inputLeft = l.run.FramesToPlay() > 0 && !l.run.Stopped().Has(run.Finished)
	closeErr := end()
	l.failure = errors.Join(l.run.Err(), closeErr)
	if err = errors.Join(err, closeErr); err != nil {
		return l.explainFailure(err, closeErr != nil)
	}
	return l.refreshRecording()
}

// explainFailure adds advice to the error that ended the play. It saves a crash report, unless
// the game is not at fault or the user already has the input that shows the failure.
func (l *launch) explainFailure(err error, closeFailed bool) error {
	switch {
	case l.failure == nil: // the game is not at fault
		return err
	case l.run.CatchingUp():
		return fmt.Errorf("the new build cannot replay the %d frames so far, which are kept for the next save: %w", l.run.Target(), err)
	case l.input.IsRecording || l.flags.traceOnly || run.IsMiss(err) && !closeFailed:
		return &crash{err, l.run.Explain()}
	}
	l.captures.wait()
	saved := l.saveCrashReport(crashReport{recording: (*run.Run).Recording, picture: l.run.Device().Screen().Image()})
	if l.build.shipped {
		return &crash{err, saved}
	}
	return &crash{err, l.run.Explain() + "\n\n" + saved}
}

// refreshRecording brings the recording that was replayed up to date, if the user has asked for that.
func (l *launch) refreshRecording() error {
	news, err := l.run.Refresh()
	if news != "" {
		fmt.Println(news)
	}
	return err
}

func (l *launch) driveHeadless(ctx context.Context) error {
	defer l.progress.clear()
	err := session.PlayOut(ctx, l.run, l.flags.frames > 0)
	l.interrupted = l.run.Stopped() == 0 && (l.run.Playing() || l.flags.frames > 0)
	return err
}

// driveOnHost puts a session around the run and the shell around the host, and returns the
// function that plays the session on the shell.
func (l *launch) driveOnHost(ctx context.Context) (drive func() error) {
	var inShell *shell.Shell
	stepper := session.New(l.run, session.Config{
		Held:   func() []handheld.Event { return inShell.Held() },
		Notify: l.console.notify, Progress: l.console.notices.SetStatus, Failed: l.console.fail,
	})
	inShell = shell.New(l.host, shell.Config{
		Keymap: l.keymap, Defaults: l.defaultKeys, Bare: l.flags.bare, Touch: hasOnlyTouch(), Editing: l.reload != nil,
		Session: stepper, Notices: &l.console.notices,
		Notify: l.console.notify, OnHotkey: l.captures.watch(l.run), OnRebind: l.rebind, Extra: l.homeItem(),
	})
	var host handheld.Host = inShell
	if hasTool && l.reload != nil {
		l.reload.Host, l.reload.Failed = inShell, l.console.fail
		l.reload.Window, _ = l.host.(reload.Window)
		host = l.reload
	}
	if !l.reload.Follows() {
		fmt.Println(inShell.Help())
	}
	return func() error {
		defer stepper.StopRewind()
		err := engine.Drive(ctx, stepper, host, engine.Config{Loop: l.flags.loop})
		l.interrupted = stepper.Interrupted()
		if l.run.Err() != nil || !errors.Is(err, ctx.Err()) {
			return err
		}
		return nil // a signal is a clean end
	}
}

// rebind puts the player's new keymap to use, and saves it.
func (l *launch) rebind(m *buttons.Keymap) {
	l.keymap = m
	l.run.SetKeymap(m)
	err := errReplayWrites
	if l.flags.keymap != "" || !l.input.IsRecording {
		err = l.keymapFile.Save(m)
	}
	if err != nil {
		l.console.fail(fmt.Errorf("the new controls work, but are not saved: %w", err))
	}
}
