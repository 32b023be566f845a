package stick

import (
	"errors"
	"io/fs"
)

// The causes of failure. Recordings depend on their words: see package record.
var (
	ErrFull      = errors.New("memory stick is full")
	ErrEjected   = errors.New("memory stick is ejected")
	ErrProtected = errors.New("memory stick is write-protected")
	ErrPowerCut  = errors.New("memory stick lost power")

	ErrOffset     = Explain(fs.ErrInvalid, "not a position in the file")
	ErrFileClosed = Explain(fs.ErrClosed, "file is closed")
	ErrIsFolder   = Explain(fs.ErrInvalid, "is a folder, not a file")
	ErrNotFolder  = Explain(fs.ErrInvalid, "is a file, not a folder")
	ErrNotEmpty   = Explain(fs.ErrExist, "folder is not empty")
	ErrClosed     = Explain(fs.ErrClosed, "memory stick is closed")
	ErrForeign    = Explain(fs.ErrPermission, "does not lead to a file or folder inside the memory stick")
	errRoot       = Explain(fs.ErrInvalid, "is the root of the memory stick")
	errIntoItself = Explain(fs.ErrInvalid, "cannot move a folder into itself")
	errTooBig     = Explain(fs.ErrInvalid, "file is too big (it must be under 4 GiB)")
)

// Explain returns an error of the given kind, in more helpful words.
func Explain(kind error, text string) error { return &explained{kind, text} }

type explained struct {
	kind error
	text string
}

func (e *explained) Error() string { return e.text }
func (e *explained) Unwrap() error { return e.kind }
