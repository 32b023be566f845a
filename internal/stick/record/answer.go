package record

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"
	"time"

	"github.com/gopsp/gopsp/internal/stick"
)

// answeredOps are the operations that tell a game something. The others cannot fail.
var answeredOps = []stick.Op{
	stick.OpStat, stick.OpRead, stick.OpList, stick.OpWrite, stick.OpMkdir, stick.OpRemove, stick.OpRename,
	stick.OpOpen, stick.OpReadPart, stick.OpCreate, stick.OpWritePart, stick.OpCommit, stick.OpCondition,
}

func hasAnswer(op stick.Op) bool { return slices.Contains(answeredOps, op) }

// onlyLooks reports whether op only looks at a path.
func onlyLooks(op stick.Op) bool {
	return op == stick.OpStat || op == stick.OpRead || op == stick.OpList || op == stick.OpOpen
}

// A failure is an error as a recording keeps it. The zero value is success.
type failure struct {
	kind     string // a key of failureKinds, or otherKind
	text     string
	atTarget bool // it is about the new name of a rename
}

const otherKind = "other"

// failureKinds are the causes that a game can test for. No error is two of them.
var failureKinds = map[string]error{
	"missing": fs.ErrNotExist, "exists": fs.ErrExist, "invalid": fs.ErrInvalid,
	"denied": fs.ErrPermission, "closed": fs.ErrClosed, "full": stick.ErrFull,
	"ejected": stick.ErrEjected, "protected": stick.ErrProtected, "powercut": stick.ErrPowerCut,
}

// unrecorded is the failure to read a file of which only the size is known.
var unrecorded = failure{kind: otherKind, text: "the file's contents are not in the recording"}

func failureOf(cause error) failure {
	for word, kind := range failureKinds {
		if errors.Is(cause, kind) {
			return failure{kind: word, text: cause.Error()}
		}
	}
	return failure{kind: otherKind, text: cause.Error()}
}

func (f failure) failed() bool    { return f.kind != "" }
func (f failure) isMissing() bool { return f.kind == "missing" }

// cause undoes failureOf.
func (f failure) cause() error {
	switch kind := failureKinds[f.kind]; {
	case kind == nil:
		return errors.New(f.text)
	case f.text == kind.Error(): // it was not explained, so a game may test it with ==
		return kind
	default:
		return stick.Explain(kind, f.text)
	}
}

// An answer is all that a game can see of one call's outcome. Its slices are never
// changed once a Fact or a predictor holds them. The answer to an OpOpen may have Data.
type answer struct {
	failure
	stick.Result
}

// answerOf returns what a stick's reply to req shows. It shares res.Data.
func answerOf(req stick.Request, res stick.Result, err error) (a answer) {
	if target, ok := errors.AsType[*fs.PathError](err); ok {
		a.failure = failureOf(target.Err)
		a.atTarget = target.Path != req.Route.String()
		return a
	}
	if err != nil {
		return answer{failure: failureOf(err)}
	}
	a.Data, a.Condition, a.Entry = res.Data, res.Condition, recordable(res.Entry)
	for _, e := range res.Entries {
		a.Entries = append(a.Entries, recordable(e))
	}
	return a
}

// reply undoes answerOf. It shares a.Data.
func (a answer) reply(req stick.Request) (stick.Result, error) {
	switch {
	case a.atTarget:
		return stick.Result{}, req.Op.Fail(req.To.String(), a.cause())
	case a.failed():
		return stick.Result{}, a.cause()
	}
	return a.Result, nil
}

// replyWithCopy is reply for an answer whose data is shared, so the game gets a copy.
func (a answer) replyWithCopy(req stick.Request) (stick.Result, error) {
	if req.Op == stick.OpRead {
		a.Data = append([]byte{}, a.Data...)
	} else {
		a.Data = req.Data[:copy(req.Data, a.Data)]
	}
	return a.reply(req)
}

// recordable returns e with a time that RFC 3339 can spell.
func recordable(e stick.Entry) stick.Entry {
	if year := e.ModTime.Year(); year < 0 || year > 9999 {
		e.ModTime = time.Time{}
	}
	return e
}

func sameEntry(a, b stick.Entry) bool {
	return a.Name == b.Name && a.Size == b.Size && a.IsDir == b.IsDir && a.ModTime.Equal(b.ModTime)
}

func (a answer) equal(b answer) bool {
	return a.failure == b.failure && a.Condition == b.Condition && sameEntry(a.Entry, b.Entry) &&
		bytes.Equal(a.Data, b.Data) && slices.EqualFunc(a.Entries, b.Entries, sameEntry)
}

// isDoubtful reports whether a may come of knowing too little. Such an answer to
// the first call on a topic is always noted, so a replay that meets one without
// a fact can tell that the game has changed.
func (a answer) isDoubtful(op stick.Op) bool {
	return a.foundNothing(op) || !op.IsStep() && a.isMissing() || op == stick.OpList && !a.failed()
}

// foundNothing reports whether a is a look that found no file, or not its contents.
func (a answer) foundNothing(op stick.Op) bool {
	return onlyLooks(op) && (a.isMissing() || a.failure == unrecorded)
}
