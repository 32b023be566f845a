package memstick

import "strconv"

// A Condition is a state that a test or script puts the stick in, to see how a
// game copes. An operation that it refuses changes nothing.
type Condition uint8

// The conditions of a stick.
const (
	OK        Condition = iota // everything works
	Full                       // writing a file or making a folder fails with ErrFull
	Ejected                    // every operation fails with ErrEjected
	Protected                  // every change fails with ErrProtected
)

// String returns "ok", "full", "ejected" or "protected".
func (c Condition) String() string {
	switch c {
	case OK:
		return "ok"
	case Full:
		return "full"
	case Ejected:
		return "ejected"
	case Protected:
		return "protected"
	}
	return "Condition(" + strconv.Itoa(int(c)) + ")"
}

// refuses returns the error that op meets in condition c, if any.
func (c Condition) refuses(op operation) error {
	grows := op == opWrite || op == opMkdir || op == opCreate || op == opWritePart
	switch {
	case c == Ejected:
		return ErrEjected
	case c == Full && grows:
		return ErrFull
	case c == Protected && (grows || op == opRemove || op == opRename || op == opCommit):
		return ErrProtected
	}
	return nil
}

// SetCondition puts the stick in condition c until the next call. [OK] also
// undoes [Stick.CutPowerAfter]; the capacity stays.
func (s *Stick) SetCondition(c Condition) {
	s.set(request{op: opSetCondition, condition: c})
}

// Condition returns the condition last set, at first [OK].
func (s *Stick) Condition() Condition {
	res, _ := s.do(request{op: opCondition}) // a failure leaves OK
	return res.condition
}

// set carries out a setting, which cannot fail.
func (s *Stick) set(req request) { _, _ = s.do(req) }

func (op operation) isSetting() bool {
	return op == opSetCondition || op == opSetCapacity || op == opCutPower
}
