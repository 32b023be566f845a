package hostfile

import (
	"errors"
	"runtime"
	"syscall"
	"time"
)

// How long, and how often, a call is tried on a file that another program has open.
const (
	patience   = 500 * time.Millisecond
	retryEvery = 10 * time.Millisecond
)

// Windows error codes. Windows also gives accessDenied for replacing an open file, or moving its folder.
const (
	accessDenied     syscall.Errno = 5
	sharingViolation syscall.Errno = 32
	lockViolation    syscall.Errno = 33
)

// IsBusy reports whether err may mean that another program has the file open. Windows refuses
// calls on such a file, and virus scanners, indexers and backup programs open each new one for
// a moment.
func IsBusy(err error) bool {
	code, _ := errors.AsType[syscall.Errno](err)
	return runtime.GOOS == "windows" && (code == accessDenied || code == sharingViolation || code == lockViolation)
}

// Retry makes a call again, for a short while, as long as its error [IsBusy].
func Retry(call func() error) error {
	for deadline := time.Now().Add(patience); ; time.Sleep(retryEvery) {
		if err := call(); !IsBusy(err) || time.Now().After(deadline) {
			return err
		}
	}
}
