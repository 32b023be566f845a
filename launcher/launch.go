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
	"github.com/gopsp/gopsp/internal/handover"
	"github.com/gopsp/gopsp/internal/keymaps"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/launcher/internal/keymapfile"
	"github.com/gopsp/gopsp/launcher/internal/reload"
	"github.com/gopsp/gopsp/memstick"
)

// hasTool is whether the gopsp tool can have started this program, which it cannot in a browser.
// As a constant, it lets the linker leave reloading out of a web page.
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
	inputLeft   bool  // the run stopped before its script or recording was over
	interrupted bool  // a signal or the player cut the script or the frames short
	failure     error // of the game, its script or its replay
}

// main opens everything, plays the game to its end, and closes everything.
func (l *launch) main(ctx context.Context) (err error) {
	if hasTool {
		var link *handover.Link
		link, ctx, err = handover.Join(ctx)
		if link != nil {
			defer link.Leave()
			if !l.flags.headless {
				l.reload = &reload.Reload{Tool: link}
				l.reload.Before, err = link.State()
			}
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
	if err := l.loadKeymap(); err != nil {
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
	for _, text := range l.flagWarnings() {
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
	return errors.Join(err, l.studio.TakeErr(), l.saveOutputs(append(files, l.uncutFilm()...)))
}

// loadKeymap sets l.keymapFile and l.keymap, and prints the file's warnings.
func (l *launch) loadKeymap() error {
	l.keymapFile = l.keymapFileOn(l.stick)
	keymap, warnings, err := l.keymapFile.Load(l.defaultKeys)
	for _, w := range warnings {
		warn("warning: " + w)
	}
	l.keymap = keymap
	return err
}

// keymapFileOn returns the player's keymap file, which is on stick unless -keymap names one. A
// game with keys of its own has a file to itself, since changes to those keys would make no
// sense in another game.
func (l *launch) keymapFileOn(stick *memstick.Stick) *keymapfile.File {
	switch {
	case l.flags.keymap != "":
		return keymapfile.OnHost(l.flags.keymap)
	case l.game.Keymap != nil:
		return keymapfile.OfGame(stick, cmp.Or(l.game.ID, l.game.Name))
	}
	return keymapfile.Shared(stick)
}

// explainNoHost adds advice for the game's author to an error of openHost, unless the game is shipped.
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
	if l.host, err = l.ownHost(l.game.Name); err != nil {
		return err
	}
	if l.host == nil {
		return errors.New("the game's OpenHost function returned nil")
	}
	if h, ok := l.host.(handheld.FullScreener); ok && l.flags.fullScreen && !h.FullScreen() {
		h.ToggleFullScreen()
	}
	return nil
}

// runConfig returns what the flags and the host ask of a run. The run keeps a history, or times
// its frames, only if the player has the hotkey that needs it.
func (l *launch) runConfig() run.Config {
	hasHotkey := func(h buttons.Hotkey) bool { return l.host != nil && keymaps.Disabled(l.defaultKeys)&h == 0 }
	c := run.Config{
		Seed: l.input.Seed, MemStick: l.stick, Keymap: l.keymap, OnScreenshot: l.captures.saved,
		MaxFrames:     l.flags.frames,
		EndWithScript: l.input.IsRecording,
		Rewindable:    hasHotkey(buttons.HotkeyRewind) && !l.input.IsRecording,
		Timed:         hasHotkey(buttons.HotkeyStats),
		Refresh:       run.Updating() && l.inputFile != nil,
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

// newRun returns the run that the flags ask for, or after a reload the previous build's.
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
