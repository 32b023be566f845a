package capture

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/gopsp/gopsp/internal/hostfile"
	"github.com/gopsp/gopsp/internal/script"
)

const (
	maxHours = 6    // a WAV file holds little more
	maxWidth = 4096 // in pixels; phones play nothing wider
)

// An encoder writes one kind of film into a draft.
type encoder interface {
	add(f *frame) error

	// finish makes the draft whole.
	finish() error

	// release frees all but the draft, and may follow finish.
	release()
}

// A Film is a file that is being made of the frames of a run. It replaces an older file only
// when it is saved.
type Film struct {
	path    string
	draft   *hostfile.Draft
	encoder encoder // nil once the film has failed, or is saved or discarded
	err     error   // why the film has failed

	frames    int
	seconds   float64
	anyLength bool // the film may have no frames, or be over maxHours, as -gif allows
}

// checkFilm reports why no film with this extension can be made in a look.
func checkFilm(extension string, l Look) error {
	switch extension {
	case ".wav":
		return nil
	case ".gif":
		return checkWidth(l)
	}
	return cmp.Or(checkWidth(l), checkVideo(extension))
}

func checkWidth(l Look) error {
	if width := l.size().X; width > maxWidth {
		return fmt.Errorf("a film can be %d pixels wide, and this would be %d: the most zoom for it is %d", maxWidth, width, maxWidth*l.Zoom/width)
	}
	return nil
}

// beginFilm begins a film that has passed checkFilm.
func beginFilm(path string, l Look, gifRate int) (*Film, error) {
	draft, err := hostfile.Create(path)
	if err != nil {
		return nil, err
	}
	f := &Film{path: path, draft: draft}
	switch script.Extension(path) {
	case ".gif":
		f.encoder = newSmallGIF(draft, l, gifRate)
	case ".wav":
		f.encoder = newWAV(draft)
	default:
		f.encoder, err = newVideo(path, draft, l)
	}
	if err != nil {
		draft.Discard()
		return nil, err
	}
	return f, nil
}

// Path returns the path of the film's file.
func (f *Film) Path() string { return f.path }

// add adds a frame. It returns an error only for the frame at which the film fails.
func (f *Film) add(next *frame) error {
	if f.encoder == nil {
		return nil
	}
	f.frames++
	f.seconds += next.seconds
	if f.seconds > maxHours*60*60 && !f.anyLength {
		f.err = fmt.Errorf("the film is longer than the limit of %d hours", maxHours)
	} else {
		f.err = f.encoder.add(next)
	}
	if f.err != nil {
		f.Discard()
	}
	return f.err
}

// Save ends the film and puts its file in place, or returns why it has failed.
func (f *Film) Save() error {
	defer f.Discard()
	if f.err == nil && f.frames == 0 && !f.anyLength {
		f.err = errors.New("no frame ran while it was filmed")
	}
	if f.err == nil {
		f.err = f.encoder.finish()
	}
	if f.err != nil {
		return fmt.Errorf("%s is not saved: %w", f.path, f.err)
	}
	return f.draft.Commit()
}

// Discard gives the film up. After Save it does nothing.
func (f *Film) Discard() {
	if f.encoder != nil {
		f.encoder.release()
		f.encoder = nil
		f.draft.Discard()
	}
}
