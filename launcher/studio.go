package launcher

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/internal/capture"
	"github.com/gopsp/gopsp/internal/hostfile"
	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
)

// maxGitHubGIF is the size in bytes of the largest GIF that GitHub shows.
const maxGitHubGIF = 10_000_000

// scriptFiles returns the commands of the script whose files are to be made. Under "gopsp trace"
// there are none, since they would replace those that were made with other flags.
func (l *launch) scriptFiles() script.List {
	if l.flags.traceOnly {
		return nil
	}
	return l.input.Files
}

// openStudio sets l.studio, and checks that the script's files can be made.
func (l *launch) openStudio() error {
	folder, err := filepath.Abs(l.flags.out) // the game may change its folder
	if err != nil && len(l.scriptFiles()) > 0 {
		return fmt.Errorf("-out: %w", err)
	}
	l.studio = capture.NewStudio(l.run, capture.Config{
		Look: l.flags.look, Folder: folder, GIFRate: l.flags.gifRate, Saved: l.announce,
		Failing: func(path string) {
			l.progress.clear()
			l.console.fail(fmt.Errorf("cannot save %s", filepath.Base(path))) // the cause is reported when the run ends
		},
	})
	if err := l.checkClashes(); err != nil {
		return err
	}
	if len(l.scriptFiles()) == 0 && l.flags.gif == "" && l.flags.video == "" {
		return nil // with no observer, frames cost nothing more
	}
	l.run.Observe(func(e run.Event) error {
		switch {
		case !e.Command.Op.Captures():
			return l.studio.Observe(e)
		case l.flags.traceOnly:
			return nil
		}
		return l.whileSaving(cmp.Or(e.Command.Text, l.studio.Filming()), func() error { return l.studio.Observe(e) })
	})
	if l.flags.traceOnly {
		return nil
	}
	return l.studio.Check(l.input)
}

// checkClashes refuses a film or a script's file that would replace another file of this run.
// Two other flags that name one file get only a warning, since a command that worked with an
// earlier release must go on working.
func (l *launch) checkClashes() error {
	flagOf := map[string]string{}
	for _, f := range []struct{ flag, path string }{
		{"-record", l.flags.record}, {"-screenshot", l.flags.screenshot}, {"-gif", l.flags.gif}, {"-trace", l.flags.trace}, {"-video", l.flags.video},
	} {
		if f.path == "" {
			continue
		}
		path, _ := filepath.Abs(f.path) // openOutputs reports a failure
		switch other := flagOf[path]; {
		case other == "":
		case f.flag == "-video":
			return usageError{fmt.Errorf("-video and %s both name %s", other, f.path)}
		case !hostfile.IsDevice(path):
			warn(fmt.Sprintf("warning: %s does nothing, since %s names %s too", other, f.flag, f.path))
		}
		flagOf[path] = f.flag
	}
	for c := range l.scriptFiles().All {
		if other := flagOf[l.studio.Path(c)]; other != "" {
			return usageError{fmt.Errorf("%s:%d: %s names %s too", l.input.Name, c.Line, other, c.Text)}
		}
	}
	return nil
}

// warnOfUnmadeFiles says where an interrupted script that makes files has stopped.
func (l *launch) warnOfUnmadeFiles() {
	if l.interrupted && l.run.Err() == nil && len(l.scriptFiles()) > 0 {
		if miss := l.run.Unreached(); miss != nil {
			warn("warning: " + miss.Error())
		}
	}
}

// announce tells of a file that has been saved.
func (l *launch) announce(path string) {
	l.progress.clear()
	fmt.Println("Saved", path)
	if info, err := os.Stat(path); err == nil && script.Extension(path) == ".gif" && info.Size() > maxGitHubGIF {
		warn(fmt.Sprintf("warning: %s is %.1f MB, and GitHub shows a GIF of at most %d MB: make it a film that is shorter, or has less -zoom or a lower -gifrate",
			filepath.Base(path), float64(info.Size())/1e6, maxGitHubGIF/1_000_000))
	}
}

func (l *launch) beginScreenshot(out *output) error {
	out.save = func() error {
		if d, ok := errors.AsType[*run.Divergence](l.run.Err()); ok { // the replay may have gone on past it
			return picture.Save(out.path, l.flags.look.Still(d.Picture, buttons.State{}))
		}
		return picture.Save(out.path, l.flags.look.Still(l.run.Device().Screen().Image(), l.run.Input()))
	}
	return hostfile.Check(out.path)
}

func (l *launch) beginGIF(out *output) error {
	film, err := l.studio.LargeGIF(out.path)
	if err == nil {
		out.save, out.discard = film.Save, film.Discard
	}
	return err
}

func (l *launch) beginVideo(out *output) error {
	film, err := l.studio.Film(out.path)
	if err == nil {
		*out = filmOutput(out.name, film)
	}
	return err
}

// uncutFilm returns the film that the script has begun and that ends with the run, if there is one.
func (l *launch) uncutFilm() outputs {
	if film := l.studio.TakeUncut(); film != nil {
		return outputs{filmOutput("film", film)}
	}
	return nil
}

func filmOutput(name string, f *capture.Film) output {
	return output{name: name, path: f.Path(), save: f.Save, discard: f.Discard, needsWholeRun: true}
}
