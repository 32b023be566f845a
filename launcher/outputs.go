package launcher

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gopsp/gopsp/internal/hostfile"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
)

// An output is a file that a flag asks for, or a film that a script has left uncut. It is begun
// early, so that a bad path does not cost a whole run, and replaces an older file only at the end.
type output struct {
	name, path string // the name is that of the flag, with its dash
	save       func() error
	discard    func()

	alwaysReplaces bool // it is there to show a failure, so even a failed run replaces an older file
	needsWholeRun  bool // a run that failed or was interrupted does not replace an older file
	quiet          bool // the user is not told that it was saved
}

// outputs is a list of outputs that have been begun.
type outputs []output

// openOutputs begins the files that the flags ask for.
func (l *launch) openOutputs() (all outputs, err error) {
	for _, want := range []struct {
		output
		begin func(*output) error
	}{
		{output{name: "-record", path: l.flags.record}, l.beginRecording},
		{output{name: "-screenshot", path: l.flags.screenshot}, l.beginScreenshot},
		{output{name: "-gif", path: l.flags.gif}, l.beginGIF},
		{output{name: "-video", path: l.flags.video}, l.beginVideo},
		{output{name: "-trace", path: l.flags.trace}, l.beginTrace},
	} {
		if want.path == "" {
			continue
		}
		want.discard = func() {}
		if want.path, err = filepath.Abs(want.path); err == nil { // the game may change its folder
			err = want.begin(&want.output)
		}
		if err != nil {
			all.discard()
			return nil, fmt.Errorf("%s: %w", want.name, err)
		}
		all = append(all, want.output)
	}
	return all, nil
}

func (all outputs) discard() {
	for _, out := range all {
		out.discard()
	}
}

// saveOutputs saves each file, unless it should not replace the one that is there.
func (l *launch) saveOutputs(all outputs) error {
	var errs []error
	for _, out := range all {
		if why := l.whyKeepOldFile(out); why != "" {
			out.discard()
			warn(fmt.Sprintf("%s: %s is left as it was, since %s", out.name, out.path, why))
			continue
		}
		if err := l.whileSaving(out.path, out.save); err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", out.name, err))
		} else if !out.quiet {
			l.announce(out.path)
		}
	}
	return errors.Join(errs...)
}

// whileSaving calls save, which may take long, and lets the user and the watchdog know.
func (l *launch) whileSaving(path string, save func() error) error {
	l.watchdog.saving.Store(true)
	defer l.watchdog.saving.Store(false)
	l.progress.show("Saving " + filepath.Base(path))
	defer l.progress.clear()
	return save()
}

// whyKeepOldFile returns why out must not replace the file at its path, or "" if it may.
func (l *launch) whyKeepOldFile(out output) string {
	switch old, err := os.Stat(out.path); {
	case err != nil || out.alwaysReplaces || hostfile.IsDevice(out.path):
		return ""
	case errors.Is(l.run.Err(), run.ErrDiverged):
		return "the replay diverged"
	case !l.started:
		return "the game did not start"
	case l.run.CatchingUp():
		return "the game had not caught up"
	case l.inputLeft && os.SameFile(old, l.inputFile):
		return "it was not played to its end"
	case out.needsWholeRun && l.failedEarly():
		return "the run failed"
	case out.needsWholeRun && l.interrupted:
		return "the run was interrupted"
	}
	return ""
}

// failedEarly reports whether a failure has cut the run short. That is not so for a recording
// that fails in its last frame, as a crash report does.
func (l *launch) failedEarly() bool {
	return l.run.Err() != nil && (l.inputLeft || !l.input.IsRecording)
}

// beginRecording begins the file of -record. It keeps a journal beside that file, so that the run
// is not lost if the program dies.
func (l *launch) beginRecording(out *output) error {
	write := func() error {
		text, err := l.recording((*run.Run).Recording)
		if err != nil {
			return err
		}
		return hostfile.Write(out.path, []byte(text))
	}
	out.save = write
	if err := hostfile.Check(out.path); err != nil || hostfile.IsDevice(out.path) {
		return err
	}
	failed := func(err error) {
		l.console.fail(fmt.Errorf("-record: the run will be saved only if it ends well: %w", err))
	}
	path, err := reserveJournal(out.path)
	if err != nil {
		failed(err)
		return nil
	}
	journal := &script.Journal{Path: path, Comment: l.argumentsComment(), Failed: failed}
	l.run.Keep(journal)
	out.discard = journal.Remove
	out.save = func() error {
		err := write()
		if frames := journal.Close(); err != nil && frames > 0 {
			return fmt.Errorf("%w\nThe first %d frames are recorded in %s", err, frames, path)
		}
		journal.Remove()
		return err
	}
	return nil
}

// reserveJournal creates an empty file for the journal of a recording, such as
// run.unfinished.log for run.txt. Every version of "gopsp run" ignores changes to a ".log".
func reserveJournal(recording string) (string, error) {
	stem := strings.TrimSuffix(recording, filepath.Ext(recording)) + ".unfinished"
	for n, path := 2, stem+".log"; ; n, path = n+1, fmt.Sprint(stem, n, ".log") {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			return path, file.Close()
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
	}
}
