package memstick

import (
	"errors"
	"fmt"
	"io/fs"
)

// The causes of failure that come from the stick's [Condition]. A host disk
// that is full gives ErrFull too, and one that is read-only ErrProtected.
var (
	ErrFull      = errors.New("memory stick is full")
	ErrEjected   = errors.New("memory stick is ejected")
	ErrProtected = errors.New("memory stick is write-protected")
)

// ErrPowerCut is the cause of failure once the power is cut: see [Stick.CutPowerAfter].
var ErrPowerCut = errors.New("memory stick lost power")

var (
	errOffset     = explain(fs.ErrInvalid, "not a position in the file")
	errFileClosed = explain(fs.ErrClosed, "file is closed")
	errIsFolder   = explain(fs.ErrInvalid, "is a folder, not a file")
	errNotFolder  = explain(fs.ErrInvalid, "is a file, not a folder")
	errRoot       = explain(fs.ErrInvalid, "is the root of the memory stick")
	errIntoItself = explain(fs.ErrInvalid, "cannot move a folder into itself")
	errTooBig     = explain(fs.ErrInvalid, "file is too big (it must be under 4 GiB)")
	errNotEmpty   = explain(fs.ErrExist, "folder is not empty")
	errClosed     = explain(fs.ErrClosed, "memory stick is closed")
	errReadOnly   = explain(fs.ErrPermission, "file is read-only")
	errForeign    = explain(fs.ErrPermission, "does not lead to a file or folder inside the memory stick")
)

// An explained error is one of io/fs's errors in more helpful words.
type explained struct {
	kind error
	text string
}

func explain(kind error, text string) error { return &explained{kind, text} }

func (e *explained) Error() string { return e.text }
func (e *explained) Unwrap() error { return e.kind }

func badName(name, why string) error {
	return explain(fs.ErrInvalid, fmt.Sprintf("name %q %s", name, why))
}
