package stick

import "strconv"

// A Condition is a memstick.Condition.
type Condition uint8

// The conditions of a stick.
const (
	OK Condition = iota
	Full
	Ejected
	Protected
)

func (c Condition) String() string {
	if c > Protected {
		return "Condition(" + strconv.Itoa(int(c)) + ")"
	}
	return [...]string{OK: "ok", Full: "full", Ejected: "ejected", Protected: "protected"}[c]
}

// Refuses returns the error that op meets in condition c, if any.
func (c Condition) Refuses(op Op) error {
	grows := op == OpWrite || op == OpMkdir || op == OpCreate || op == OpWritePart
	switch {
	case c == Ejected:
		return ErrEjected
	case c == Full && grows:
		return ErrFull
	case c == Protected && (grows || op == OpRemove || op == OpRename || op == OpCommit):
		return ErrProtected
	}
	return nil
}
