package launcher

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"sync"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/capture"
	"github.com/gopsp/gopsp/internal/goroutine"
	"github.com/gopsp/gopsp/internal/handover"
	"github.com/gopsp/gopsp/internal/keymaps"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/launcher/internal/keymapfile"
	"github.com/gopsp/gopsp/launcher/internal/reload"
	"github.com/gopsp/gopsp/launcher/internal/session"
	"github.com/gopsp/gopsp/launcher/internal/shell"
	"github.com/gopsp/gopsp/memstick"
)

// hasTool is whether "gopsp run" can exist here. As a constant, it lets the linker leave
// reloading out of a web page.
const hasTool = runtime.GOOS != "js"

// A launch wires a game to all that its flags ask for.
type launch struct {
	game          engine.Game
	build         build
	defaultKeys   *buttons.Keymap // the game's own, less the hotkeys that this build has off
	flags         *flags
	gameArguments []string
	ownHost       func(title string) (handheld.Host, error) // nil: this platform's
	console       console
	watchdog      watchdog

	icon       icon
	reload     *reload.Reload // nil unless "gopsp run" may replace this build
	input      *script.Script
	inputFile  fs.FileInfo // nil if the input is not from a file
	stick      *memstick.Stick
	keymapFile *keymapfile.File
	keymap     *buttons.Keymap
	host       handheld.Host // nil if headless
	captures   *captures
	run        *run.Run
	studio     *capture.Studio
	progress   progress
	traceHang  func(stack string) error // saves the trace of a game that hangs; nil without -trace

	started     bool  // the game's Create succeeded
	unplayed    bool  // the run stopped before its script or recording was over
	interrupted bool  // and neither the game nor -frames stopped it
	failure     error // of the game, its script or its replay
}

// main opens everything, plays the game to its end, and closes everything.
func (l *launch) main(ctx context.Context) (err error) {
	if hasTool {
		var link *handover.Link
		if link, ctx, err = handover.Join(ctx); link != nil {
			defer link.Leave()
		}
		if link != nil && !l.flags.headless {
			l.reload = &reload.Reload{Tool: link}
			l.reload.Before, err = link.State()
		}
		if err != nil {
			return fmt.Errorf("cannot reach gopsp run: %w", err)
		}
	}
	if l.input, err = l.flags.input(); err != nil {
		return err
	}
	if err := l.identify(); err != nil {
		return err
	}
	l.inputFile, _ = os.Stat(cmp.Or(l.flags.replay, l.flags.script))
	if l.input.IsRecording {
		l.stick = memstick.InMemory() // a stand-in: a replay has its own
	} else if l.stick, err = l.openMemStick(); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, l.stick.Close()) }()
	var warnings []string
	l.keymapFile = l.keymapInUse(l.stick)
	l.keymap, warnings, err = l.keymapFile.Load(l.defaultKeys)
	for _, w := range warnings {
		warn("warning: " + w)
	}
	if err != nil {
		return err
	}
	if !l.flags.headless {
		if err := l.openHost(); err != nil {
			return l.explainNoHost(err)
		}
		defer func() { err = errors.Join(err, l.host.Close()) }()
	}
	l.captures = &captures{game: l.game.Name, stick: l.stick, host: l.host, console: &l.console, replaying: l.input.IsRecording}
	defer l.captures.wait()
	if l.run, err = l.newRun(); err != nil {
		return err
	}
	if hasTool && l.reload != nil {
		l.reload.Run, l.reload.FromStart = l.run, l.input.IsRecording
		if err := l.reload.Begin(); err != nil {
			return err
		}
	}
	for _, text := range l.idleFlags() {
		warn("warning: " + text)
	}
	if err := l.openStudio(); err != nil {
		return err
	}
	files, err := l.openOutputs()
	if err != nil {
		return err
	}
	l.followProgress(len(files) > 0)
	err = l.play(ctx)
	return errors.Join(err, l.studio.TakeErr(), l.finish(append(files, l.uncutFilm()...)))
}

// keymapInUse returns the file that the player's changes go to. Those made in a game with keys
// of its own would make no sense in another, so such a game has a file to itself.
func (l *launch) keymapInUse(stick *memstick.Stick) *keymapfile.File {
	switch {
	case l.flags.keymap != "":
		return keymapfile.OnHost(l.flags.keymap)
	case l.game.Keymap != nil:
		return keymapfile.OfGame(stick, cmp.Or(l.game.ID, l.game.Name))
	}
	return keymapfile.Shared(stick)
}

// explainNoHost adds the way out to the error of openHost. A player has no use for it.
func (l *launch) explainNoHost(err error) error {
	if l.build.shipped {
		return err
	}
	return fmt.Errorf("%w; use -headless to run without a window", err)
}

// openHost sets l.host, unless it is open already.
func (l *launch) openHost() (err error) {
	if l.host != nil {
		return nil
	}
	if l.ownHost == nil {
		l.host, err = l.openWindow()
		return err
	}
	if l.host, err = l.ownHost(l.game.Name); err == nil && l.host == nil {
		err = errors.New("the game's OpenHost function returned nil")
	}
	if h, ok := l.host.(handheld.FullScreener); err == nil && ok && l.flags.fullScreen && !h.FullScreen() {
		h.ToggleFullScreen()
	}
	return err
}

// runConfig returns what the flags and the host ask of a run. It does no work for a hotkey that
// the player does not have.
func (l *launch) runConfig() run.Config {
	offers := func(h buttons.Hotkey) bool { return l.host != nil && keymaps.Disabled(l.defaultKeys)&h == 0 }
	c := run.Config{
		Seed: l.input.Seed, MemStick: l.stick, Keymap: l.keymap, OnScreenshot: l.captures.saved,
		MaxFrames: l.flags.frames, EndWithScript: l.input.IsRecording, Rewindable: offers(buttons.HotkeyRewind) && !l.input.IsRecording,
		Timed: offers(buttons.HotkeyStats), Refresh: run.Updating() && l.inputFile != nil,
	}
	var once sync.Once // a rewind may come to the limit again
	c.OnLimit = func(err error) {
		once.Do(func() { l.console.fail(fmt.Errorf("this run is too big to replay from here on\n%w", err)) })
	}
	if h, ok := l.host.(handheld.KeyLabeler); ok {
		c.Layout = h.KeyLabel
	}
	if h, ok := l.host.(handheld.FullScreener); ok {
		c.Display = display{h, l}
	}
	return c
}

// newRun returns the run that the flags ask for, or the one that the build before left.
func (l *launch) newRun() (*run.Run, error) {
	c := l.runConfig()
	if hasTool && l.reload != nil && l.reload.Before.Recording != "" {
		r, err := l.reload.Continue(l.game, c)
		if err == nil {
			return r, nil
		}
		l.console.fail(fmt.Errorf("starting afresh, since this build cannot read %w", err))
	}
	if l.input.Unfinished {
		fmt.Printf("%s was left by a run that did not end. It has %d frames.\n", l.input.Name, l.input.Frames)
	}
	if l.input.IsRecording {
		return run.Replay(l.game, l.input, c), nil
	}
	r := run.New(l.game, c)
	return r, r.Begin(l.input)
}

// play runs the game from Create to Destroy, and reports a crash.
func (l *launch) play(ctx context.Context) error {
	drive, end := func() error { return l.driveHeadless(ctx) }, l.run.Close
	if l.host != nil {
		drive = l.driveOnHost(ctx)
	}
	if hasTool && l.reload != nil {
		end = l.reload.End
	}
	game := goroutine.Current() // not the main one, if a window has taken that
	l.watchdog.gameBegins(func() { l.reportHang(game) })
	err := l.run.Start()
	if l.started = err == nil; l.started {
		err = drive()
	}
	l.watchdog.gameEnds()
	l.warnOfUnmadeFiles()
	l.unplayed = l.run.FramesToPlay() > 0 && !l.run.Stopped().Has(run.Finished)
	closeErr := end()
	l.failure = errors.Join(l.run.Err(), closeErr)
	switch err = errors.Join(err, closeErr); {
	case err == nil:
		return l.refresh()
	case l.run.Err() == nil && closeErr == nil:
		return err
	case l.run.CatchingUp():
		return fmt.Errorf("the new build cannot replay the %d frames so far, which are kept for the next save: %w", l.run.Target(), err)
	case l.input.IsRecording || l.flags.traceOnly || run.IsMiss(err) && closeErr == nil:
		return &crash{err, l.run.Explain()}
	}
	l.captures.wait()
	saved := l.saveWreck(wreck{recording: (*run.Run).Recording, picture: l.run.Device().Screen().Image()})
	if l.build.shipped {
		return &crash{err, saved}
	}
	return &crash{err, l.run.Explain() + "\n\n" + saved}
}

// refresh brings the recording that was replayed up to date, if the user has asked for that.
func (l *launch) refresh() error {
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
// function that plays the one on the other.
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
		host, l.reload.Host, l.reload.Failed = l.reload, inShell, l.console.fail
		l.reload.Window, _ = l.host.(reload.Window)
	}
	if !l.reload.Follows() {
		fmt.Println(inShell.Help())
	}
	return func() error {
		defer stepper.StopRewind()
		err := engine.Drive(ctx, stepper, host, engine.Config{Loop: l.flags.loop})
		if l.interrupted = stepper.Interrupted(); l.run.Err() != nil || !errors.Is(err, ctx.Err()) {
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
