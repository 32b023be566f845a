package memstick

import (
	"io"
	"io/fs"

	"github.com/gopsp/gopsp/internal/stick"
)

// A Reader is a file open for reading, made by [Stick.Open]. Only its ReadAt is
// safe for use by several goroutines.
type Reader struct {
	stick   *Stick
	handle  stick.Handle
	path    string // for errors
	entry   stick.Entry
	section *io.SectionReader
}

// Open opens a file to be read in parts, without loading it whole. The reader
// keeps the old contents if the stick replaces or removes the file, and follows
// the stick's condition. Close it when done.
func (s *Stick) Open(path string) (*Reader, error) {
	r, res, err := s.doPath(stick.OpOpen, path, nil)
	if err != nil {
		return nil, err
	}
	return newReader(s, r.String(), res), nil
}

func newReader(s *Stick, path string, opened stick.Result) *Reader {
	r := &Reader{stick: s, handle: opened.Handle, path: path, entry: opened.Entry}
	r.section = io.NewSectionReader(r, 0, r.entry.Size)
	return r
}

// Read implements [io.Reader].
func (r *Reader) Read(p []byte) (int, error) { return r.section.Read(p) }

// ReadAt implements [io.ReaderAt].
func (r *Reader) ReadAt(p []byte, offset int64) (int, error) {
	res, err := stick.Of(r.stick).Do(stick.Request{Op: stick.OpReadPart, Handle: r.handle, Offset: offset, Data: p})
	if err != nil {
		return 0, stick.OpRead.Fail(r.path, err)
	}
	if len(res.Data) < len(p) {
		err = io.EOF
	}
	return len(res.Data), err
}

// Seek implements [io.Seeker].
func (r *Reader) Seek(offset int64, whence int) (int64, error) {
	at, err := r.section.Seek(offset, whence)
	if err != nil {
		return 0, &fs.PathError{Op: "seek", Path: r.path, Err: stick.ErrOffset}
	}
	return at, nil
}

// Stat describes the file as it was when it was opened.
func (r *Reader) Stat() (fs.FileInfo, error) { return info{r.entry}, nil }

// Close releases the file. It never fails, and closing again does nothing.
func (r *Reader) Close() error {
	_, err := r.stick.do(stick.Request{Op: stick.OpRelease, Handle: r.handle})
	return err
}

// A Writer is a file being written, made by [Stick.Create].
type Writer struct {
	stick  *Stick
	handle stick.Handle
	route  stick.Route
}

// Create begins a file that is written in parts, in a folder that must exist.
// The file appears whole at [Writer.Close], replacing any of that name, or not
// at all. Defer [Writer.Discard] to give it up on an early return.
func (s *Stick) Create(path string) (*Writer, error) {
	r, res, err := s.doPath(stick.OpCreate, path, nil)
	if err != nil {
		return nil, err
	}
	return &Writer{stick: s, handle: res.Handle, route: r}, nil
}

// Write adds p to the file. A failure gives the file up, and later calls of
// Write and Close fail with the same cause.
func (w *Writer) Write(p []byte) (int, error) {
	if err := w.step(stick.OpWritePart, p); err != nil {
		return 0, err
	}
	return len(p), nil
}

// Close puts the file in place and on the disk. If it fails, as it does when
// called again or after Discard, nothing has changed.
func (w *Writer) Close() error { return w.step(stick.OpCommit, nil) }

// Discard gives the file up. After Close it does nothing.
func (w *Writer) Discard() { _ = w.step(stick.OpRelease, nil) }

func (w *Writer) step(op stick.Op, data []byte) error {
	_, err := w.stick.do(stick.Request{Op: op, Route: w.route, Handle: w.handle, Data: data})
	return err
}
