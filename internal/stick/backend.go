// Package stick is what lies behind a memstick.Stick, which turns each call into
// a [Request] for its [Backend].
//
// One backend is the [FileSystem]. It holds the stick's rules, and keeps the bytes
// in a [Storage]: a [Memory], which package mirror can copy to a database, or a
// folder of the host (package folder). The other is in package record.
package stick

import "io/fs"

// A Backend answers for a stick. It is safe for use by several goroutines.
type Backend interface {
	// Do carries out one request. Its error is a cause with no path, except that
	// one about the new name of a rename is an [*fs.PathError].
	Do(Request) (Result, error)
	// HostPath returns where a file is on the host, if it has a place there.
	HostPath(Route) (string, bool)
	// Close gives up the open files. Closing again does nothing.
	Close() error
}

// NoSync is a [Backend] whose changes do not wait for the disk. It gives the same
// answers, and a killed program loses nothing by it. But a loss of power may undo a change,
// unless a synced change in the same folder came after it, and may leave a file with only
// part of its data.
type NoSync struct{ Backend }

// Do implements [Backend].
func (b NoSync) Do(req Request) (Result, error) {
	req.NoSync = true
	return b.Backend.Do(req)
}

// WithGist is a [Backend] for writing a file that holds art, such as a save with an icon. The gist
// is the part of the file that matters to the play. A recording checks the gist in place of the
// file's bytes, so that the art may change.
type WithGist struct {
	Backend
	Gist []byte // not nil
}

// Do implements [Backend].
func (b WithGist) Do(req Request) (Result, error) {
	req.Gist = b.Gist
	return b.Backend.Do(req)
}

// A Door is embedded in a memstick.Stick. It holds the stick's backend, and gives the stick an
// unexported method by which [Of] and [Plug] reach that backend.
type Door struct {
	own     FileSystem // the backend until another is plugged in; closed in the zero stick
	plugged Backend
}

func (d *Door) door() *Door { return d }

// A Front is a *memstick.Stick.
type Front interface{ door() *Door }

// Of returns the backend of s.
func Of(s Front) Backend {
	if b := s.door().plugged; b != nil {
		return b
	}
	return &s.door().own
}

// Plug makes b the backend of s, which must not be in use yet, and returns s.
func Plug[S Front](s S, b Backend) S {
	s.door().plugged = b
	return s
}

// An Op is one of the few things that a stick can do, named as in errors.
type Op string

// The operations on a path, the steps of an open file, and those on the stick's state.
const (
	OpStat   Op = "stat"
	OpRead   Op = "read"
	OpList   Op = "readdir"
	OpWrite  Op = "write"
	OpMkdir  Op = "mkdir"
	OpRemove Op = "remove"
	OpRename Op = "rename"
	OpOpen   Op = "open"
	OpCreate Op = "create"

	OpReadPart  Op = "read part"
	OpWritePart Op = "write part"
	OpCommit    Op = "close"
	OpRelease   Op = "release"

	OpCondition    Op = "condition"
	OpSetCondition Op = "set condition"
	OpSetCapacity  Op = "set capacity"
	OpCutPower     Op = "cut power"
	OpPowerOn      Op = "power on"
)

// IsStep reports whether op is a step of an open file.
func (op Op) IsStep() bool {
	return op == OpReadPart || op == OpWritePart || op == OpCommit || op == OpRelease
}

// Fail returns the error that a game gets when op fails on path.
func (op Op) Fail(path string, cause error) error {
	if op == OpWritePart {
		op = OpWrite
	}
	return &fs.PathError{Op: string(op), Path: path, Err: cause}
}

// A Request is one call on a stick.
type Request struct {
	Op        Op
	Route     Route
	To        Route     // for OpRename
	Data      []byte    // for OpWrite and OpWritePart; for OpReadPart, the buffer to fill
	Handle    Handle    // for a step
	Offset    int64     // for OpReadPart
	Condition Condition // for OpSetCondition
	Bytes     int64     // for OpSetCapacity and OpCutPower
	Claim     bool      // for OpCreate: no file is begun; see [Claim]
	NoSync    bool      // the change need not wait for the disk: see [NoSync]
	Gist      []byte    // for OpWrite, unless it is nil: see [WithGist]

	FromView bool // the request was passed on by a record.View
	Peek     bool // a view reads for itself, so the call is not counted as the game's
}

// A Result is the outcome of a request that succeeded.
type Result struct {
	Entry     Entry     // of OpStat and OpOpen
	Entries   []Entry   // of OpList, sorted by name; not to be changed
	Data      []byte    // of OpRead and OpReadPart
	Handle    Handle    // of OpOpen and OpCreate
	Condition Condition // of OpCondition
}

// A Handle names an open file. Handles count up from 1.
type Handle uint64
