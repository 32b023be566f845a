package memstick

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"
	"time"
)

// A failure is an error as a recording keeps it. The zero value is success.
type failure struct {
	kind     string // a word of failureKinds, or otherKind
	text     string
	atTarget bool // it is about the new name of a rename
}

const otherKind = "other"

type failureKind struct {
	word string
	err  error
}

func failureKinds() [9]failureKind {
	return [...]failureKind{
		{"missing", fs.ErrNotExist}, {"exists", fs.ErrExist}, {"invalid", fs.ErrInvalid},
		{"denied", fs.ErrPermission}, {"closed", fs.ErrClosed}, {"full", ErrFull},
		{"ejected", ErrEjected}, {"protected", ErrProtected}, {"powercut", ErrPowerCut},
	}
}

func failureOf(cause error) failure {
	for _, k := range failureKinds() {
		if errors.Is(cause, k.err) {
			return failure{kind: k.word, text: cause.Error()}
		}
	}
	return failure{kind: otherKind, text: cause.Error()}
}

func (f failure) failed() bool { return f.kind != "" }

// cause undoes failureOf.
func (f failure) cause() error {
	for _, k := range failureKinds() {
		switch {
		case k.word != f.kind:
		case k.err.Error() == f.text:
			return k.err
		default:
			return explain(k.err, f.text)
		}
	}
	return errors.New(f.text)
}

// An answer is all that a game can see of one call's outcome. Its slices are
// never changed once a Fact or a shadow holds them.
type answer struct {
	failure
	entry     entry   // of opStat and opOpen
	entries   []entry // of opList
	data      []byte  // of opRead and opReadPart, and in some facts of opOpen
	condition Condition
}

// answerOf returns what a stick's reply to req shows. It shares res.data.
func answerOf(req request, res result, err error) answer {
	if err != nil {
		atTarget := false
		if e, ok := errors.AsType[*fs.PathError](err); ok {
			err, atTarget = e.Err, req.op == opRename && e.Path != req.route.String()
		}
		a := answer{failure: failureOf(err)}
		a.atTarget = atTarget
		return a
	}
	a := answer{data: res.data, condition: res.condition}
	if req.op == opStat || req.op == opOpen {
		a.entry = res.entry.recordable()
	}
	for _, d := range res.entries {
		if e, ok := d.(entry); ok {
			a.entries = append(a.entries, e.recordable())
		}
	}
	return a
}

// recordable returns e with a time that RFC 3339 can spell.
func (e entry) recordable() entry {
	if year := e.modTime.Year(); year < 0 || year > 9999 {
		e.modTime = time.Time{}
	}
	return e
}

func (e entry) equal(o entry) bool {
	return e.name == o.name && e.size == o.size && e.isDir == o.isDir && e.modTime.Equal(o.modTime)
}

func (a answer) equal(b answer) bool {
	return a.failure == b.failure && a.condition == b.condition && a.entry.equal(b.entry) &&
		bytes.Equal(a.data, b.data) && slices.EqualFunc(a.entries, b.entries, entry.equal)
}

// reply undoes answerOf, and shares nothing with a.
func (a answer) reply(req request, h handle) (result, error) {
	switch {
	case a.atTarget:
		return result{}, req.op.fail(req.to.String(), a.cause())
	case a.failed():
		return result{}, a.cause()
	}
	res := result{entry: a.entry, handle: h, condition: a.condition}
	switch req.op {
	case opRead:
		res.data = append([]byte{}, a.data...)
	case opReadPart:
		res.data = req.data[:copy(req.data, a.data)]
	case opList:
		res.entries = make([]fs.DirEntry, len(a.entries))
		for i, e := range a.entries {
			res.entries[i] = e
		}
	}
	return res, nil
}
