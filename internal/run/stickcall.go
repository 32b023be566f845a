package run

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/internal/stick"
)

// A StickCall is one thing that a game asked of its memory stick.
type StickCall struct {
	op       stick.Op
	path, to stick.Route
	bytes    int // that were written or read
	err      error

	// Checksum covers all of the game's writes up to this call, and this one.
	Checksum uint32
}

// String says what was asked, and how it failed if it did.
func (c StickCall) String() string {
	text := fmt.Sprint(c.op, " ", c.path)
	switch {
	case c.op == stick.OpRename:
		text += " to " + c.to.String()
	case c.bytes > 0:
		text += fmt.Sprintf(" (%d bytes)", c.bytes)
	}
	if c.err != nil {
		text += ": " + c.err.Error()
	}
	return text
}

// SameCall reports whether c and other ask the same of the same files, whatever their bytes.
func (c StickCall) SameCall(other StickCall) bool {
	return c.op == other.op && slices.Equal(c.path, other.path) && slices.Equal(c.to, other.to)
}

// Written returns how many bytes c has given to a file.
func (c StickCall) Written() int {
	if c.err != nil || c.op != stick.OpWrite && c.op != stick.OpWritePart {
		return 0
	}
	return c.bytes
}

// Writes reports whether c changed a file that is part of the play. Picture files, such as a
// screenshot or the icon of a save, are not: they change with the game's art.
func (c StickCall) Writes() bool {
	changes := []stick.Op{stick.OpWrite, stick.OpWritePart, stick.OpCommit, stick.OpRemove, stick.OpRename}
	return c.err == nil && slices.Contains(changes, c.op) && !isPicture(c.path) && !isPicture(c.to)
}

func isPicture(r stick.Route) bool {
	return len(r) > 0 && slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif"}, strings.ToLower(path.Ext(r[len(r)-1])))
}

// A watchedStick tells a recorder of a game's calls.
type watchedStick struct {
	stick.Backend
	recorder *recorder
}

func (w watchedStick) Do(req stick.Request) (stick.Result, error) {
	res, err := w.Backend.Do(req)
	if isFileCall(req) {
		call := StickCall{op: req.Op, path: req.Route, to: req.To, bytes: len(req.Data) + len(res.Data), err: err}
		written := req.Data
		if req.Gist != nil {
			written = req.Gist
		}
		w.recorder.addCall(call, written)
	}
	return res, err
}

// isFileCall reports whether req is about a file or a folder. Other requests are about the stick as
// a whole, or only claim and release a path.
func isFileCall(req stick.Request) bool {
	return req.Op == stick.OpList || len(req.Route) > 0 && req.Op != stick.OpRelease && !req.Claim
}
