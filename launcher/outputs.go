package launcher

import (
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"path/filepath"

	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/launcher/internal/capture"
)

// outputs holds the files that flags ask for. They are made before the game starts,
// so that a bad path does not cost a whole run.
type outputs []output

type output struct {
	flag   string
	file   *os.File
	finish func(io.Writer) error
}

func (o *outputs) open(f *flags, r *run.Run) error {
	if _, err := o.create("record", f.record, func(w io.Writer) error {
		_, err := io.WriteString(w, recording(r, f.gameArguments()))
		return err
	}); err != nil {
		return err
	}
	if _, err := o.create("screenshot", f.screenshot, func(w io.Writer) error {
		return png.Encode(w, r.Device().Screen().Image())
	}); err != nil {
		return err
	}
	var movie *capture.GIF
	file, err := o.create("gif", f.gif, func(io.Writer) error { return movie.Close() })
	if file != nil {
		movie = capture.NewGIF(file)
		film(r, movie.Add)
	}
	return err
}

// create makes the file of a flag, unless path is empty.
func (o *outputs) create(flag, path string, finish func(io.Writer) error) (f *os.File, err error) {
	if path == "" {
		return nil, nil
	}
	if err = os.MkdirAll(filepath.Dir(path), 0o777); err == nil {
		f, err = os.Create(path)
	}
	if err != nil {
		return nil, fmt.Errorf("-%s: %w", flag, err)
	}
	*o = append(*o, output{flag, f, finish})
	return f, nil
}

func (o *outputs) finish() error {
	var errs []error
	for _, out := range *o {
		if err := errors.Join(out.finish(out.file), out.file.Close()); err != nil {
			errs = append(errs, fmt.Errorf("-%s: %w", out.flag, err))
		} else {
			say("Saved " + absolute(out.file.Name()))
		}
	}
	return errors.Join(errs...)
}
