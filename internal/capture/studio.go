// Package capture makes the pictures and films of a run: enlarged, in the casing, and with
// sound. It needs no window, and the same frames always give the same bytes.
package capture

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/gopsp/gopsp/internal/hostfile"
	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
)

// Config says what a [Studio] makes.
type Config struct {
	Look
	Folder  string // for the files that scripts name
	GIFRate int    // frames a second, unless a script gives them; 0 is the default

	Saved   func(path string) // is told of each file that a script's command has saved
	Failing func(path string) // is told at once of a file that will not be saved; may be nil
}

// A Studio films a run, and carries out the commands screenshot, film and cut. Have the run
// call [Studio.Observe]. A file that fails does not stop the run: see [Studio.TakeErr].
type Studio struct {
	run      *run.Run
	config   Config
	films    []*Film
	scripted *Film // the one that a script has begun and not cut
	err      error
}

// NewStudio returns a studio for r.
func NewStudio(r *run.Run, c Config) *Studio { return &Studio{run: r, config: c} }

// Check reports why a file that a script names cannot be made, and creates the folders of the files.
func (s *Studio) Check(commands *script.Script) error {
	checked := map[string]bool{".png": true}
	for c := range commands.Files.All {
		var err error
		switch extension := script.Extension(c.Text); {
		case !filepath.IsLocal(c.Text) || hostfile.IsDevice(s.Path(c)): // as NUL.png on Windows
			err = fmt.Errorf("%s is a device or a pipe, not a plain file", s.Path(c))
		case !checked[extension]:
			checked[extension], err = true, checkFilm(extension, s.config.Look)
		}
		if err == nil {
			err = hostfile.Check(s.Path(c))
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", commands.Name, c.Line, err)
		}
	}
	return nil
}

// Path returns where the file of a script's command goes.
func (s *Studio) Path(c script.Command) string { return filepath.Join(s.config.Folder, c.Text) }

// Film begins a film of the frames to come, whose path ends in one of [script.FilmExtensions].
// The caller saves or discards it.
func (s *Studio) Film(path string) (*Film, error) {
	extension := script.Extension(path)
	if extension != ".gif" && hostfile.IsDevice(path) {
		return nil, fmt.Errorf("%s is a device or a pipe, which can take only a GIF", path)
	}
	if err := checkFilm(extension, s.config.Look); err != nil {
		return nil, err
	}
	return s.begin(path, 0)
}

// LargeGIF is [Studio.Film] for a GIF with no budget of bytes and no limit of length. The path
// may have any extension.
func (s *Studio) LargeGIF(path string) (*Film, error) {
	if err := checkWidth(s.config.Look); err != nil {
		return nil, err
	}
	draft, err := hostfile.Create(path)
	if err != nil {
		return nil, err
	}
	f := &Film{path: path, draft: draft, encoder: newGIF(draft, s.config.Look, s.config.GIFRate, 0), anyLength: true}
	s.films = append(s.films, f)
	return f, nil
}

func (s *Studio) begin(path string, gifRate int) (*Film, error) {
	f, err := beginFilm(path, s.config.Look, cmp.Or(gifRate, s.config.GIFRate))
	if err == nil {
		s.films = append(s.films, f)
	}
	return f, err
}

// Observe is a [run.Observer].
func (s *Studio) Observe(e run.Event) error {
	switch {
	case e.Kind == run.Frame && len(s.films) > 0:
		s.addFrame()
	case e.Kind == run.Change && e.Command.Op.Captures():
		s.perform(e.Command)
	}
	return nil
}

func (s *Studio) addFrame() {
	d := s.run.Device()
	f := &frame{screen: d.Screen(), speaker: d.Speaker(), input: s.run.Input(), seconds: s.run.Engine().Delta()}
	for _, film := range s.films {
		if film.add(f) != nil && s.config.Failing != nil {
			s.config.Failing(film.path)
		}
	}
}

func (s *Studio) perform(c script.Command) {
	switch path := s.Path(c); c.Op {
	case script.Screenshot:
		s.finish(path, picture.Save(path, s.config.Still(s.run.Device().Screen().Image(), s.run.Input())))
	case script.Film:
		var err error
		if s.scripted, err = s.begin(path, c.Rate); err != nil {
			s.finish(path, fmt.Errorf("%s is not saved: %w", path, err))
		}
	case script.Cut:
		s.Cut()
	}
}

// Cut saves the film that a script has begun, if there is one.
func (s *Studio) Cut() {
	if f := s.TakeUncut(); f != nil {
		s.finish(f.path, f.Save())
	}
}

// TakeUncut stops filming what a script has begun and not cut, and returns it for the caller to
// save or discard. It returns nil if there is no such film.
func (s *Studio) TakeUncut() *Film {
	f := s.scripted
	s.scripted, s.films = nil, slices.DeleteFunc(s.films, func(other *Film) bool { return other == f })
	return f
}

// Filming returns the path of the latest film that is being made, or "".
func (s *Studio) Filming() string {
	if len(s.films) == 0 {
		return ""
	}
	return s.films[len(s.films)-1].path
}

// finish takes the outcome of saving the file of a script's command.
func (s *Studio) finish(path string, err error) {
	if s.err = errors.Join(s.err, err); err == nil {
		s.config.Saved(path)
	}
}

// TakeErr returns why files of scripts have not been saved since the last call.
func (s *Studio) TakeErr() error {
	err := s.err
	s.err = nil
	return err
}
