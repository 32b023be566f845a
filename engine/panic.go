package engine

import (
	"fmt"
	"runtime/debug"
)

// A PanicError is a panic in one of a game's methods.
type PanicError struct {
	Err   error  // the value of the panic, or its text if it was no error
	Stack []byte // as from [debug.Stack]
}

func (p *PanicError) Error() string { return "panic: " + p.Err.Error() }
func (p *PanicError) Unwrap() error { return p.Err }

// protect calls f, and turns a panic into a *PanicError.
func protect(f func() error) (err error) {
	defer func() {
		switch v := recover().(type) {
		case nil:
		case error:
			err = &PanicError{v, debug.Stack()}
		default:
			err = &PanicError{fmt.Errorf("%v", v), debug.Stack()}
		}
	}()
	return f()
}
