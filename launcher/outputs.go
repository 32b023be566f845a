package launcher

import (
	"cmp"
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
	flag, path string
	finish     func(io.Writer) error
	file       *os.File
}

func (o *outputs) open(f *flags, r *run.Run) (err error) {
	var movie *capture.GIF
	for _, out := range []output{
		{flag: "record", path: f.record, finish: func(w io.Writer) error {
			_, err := io.WriteString(w, recording(r, f.gameArguments()))
			return err
		}},
		{flag: "screenshot", path: f.screenshot, finish: func(w io.Writer) error { return png.Encode(w, r.Device().Screen().Image()) }},
		{flag: "gif", path: f.gif, finish: func(io.Writer) error { return movie.Close() }},
	} {
		if out.path == "" {
			continue
		}
		if err = os.MkdirAll(filepath.Dir(out.path), 0o777); err == nil {
			out.file, err = os.Create(out.path)
		}
		if err != nil {
			return fmt.Errorf("-%s: %w", out.flag, err)
		}
		*o = append(*o, out)
		if out.flag == "gif" {
			movie = capture.NewGIF(out.file)
			film(r, movie.Add)
		}
	}
	return nil
}

func (o *outputs) finish() error {
	var errs []error
	for _, out := range *o {
		if err := errors.Join(out.finish(out.file), out.file.Close()); err != nil {
			errs = append(errs, fmt.Errorf("-%s: %w", out.flag, err))
		} else {
			abs, _ := filepath.Abs(out.path)
			fmt.Println("Saved", cmp.Or(abs, out.path))
		}
	}
	return errors.Join(errs...)
}
