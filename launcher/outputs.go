package launcher

import (
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"path/filepath"

	"github.com/gopsp/gopsp/launcher/internal/capture"
)

// outputs holds the files that flags ask for. They are made before the game starts,
// so that a bad path does not cost a whole run.
type outputs struct {
	files  []output
	movie  *capture.GIF    // for -gif
	recent *capture.Recent // for the hotkey, in a window
}

type output struct {
	flag   string
	file   *os.File
	finish func(io.Writer) error
}

func (l *launch) openOutputs() error {
	if _, err := l.create("record", l.record, func(w io.Writer) error {
		_, err := io.WriteString(w, l.recording())
		return err
	}); err != nil {
		return err
	}
	if _, err := l.create("screenshot", l.screenshot, func(w io.Writer) error {
		return png.Encode(w, l.player.Device().Screen().Image())
	}); err != nil {
		return err
	}
	f, err := l.create("gif", l.gif, func(io.Writer) error { return l.movie.Close() })
	if f != nil {
		l.movie = capture.NewGIF(f)
	}
	return err
}

// create makes the file of a flag, unless path is empty.
func (l *launch) create(flag, path string, finish func(io.Writer) error) (f *os.File, err error) {
	if path == "" {
		return nil, nil
	}
	if err = os.MkdirAll(filepath.Dir(path), 0o777); err == nil {
		f, err = os.Create(path)
	}
	if err != nil {
		return nil, fmt.Errorf("-%s: %w", flag, err)
	}
	l.files = append(l.files, output{flag, f, finish})
	return f, nil
}

// capture passes the frame that has just run to the GIFs.
func (l *launch) capture() {
	s, seconds := l.player.Device().Screen(), l.player.Engine().Delta()
	if l.recent != nil {
		l.recent.Add(s, seconds)
	}
	if l.movie != nil {
		l.movie.Add(s, seconds)
	}
}

func (l *launch) finishOutputs() error {
	var errs []error
	for _, o := range l.files {
		if err := errors.Join(o.finish(o.file), o.file.Close()); err != nil {
			errs = append(errs, fmt.Errorf("-%s: %w", o.flag, err))
		} else {
			say("Saved " + absolute(o.file.Name()))
		}
	}
	return errors.Join(errs...)
}
