//go:build darwin || dragonfly || freebsd || linux || netbsd || openbsd

package hostfile

import (
	"errors"
	"os"
	"syscall"
)

// TryLock locks an open file against other programs, without waiting.
func TryLock(file *os.File) LockResult {
	switch err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); {
	case err == nil:
		return LockAcquired
	case errors.Is(err, syscall.EWOULDBLOCK):
		return LockHeldElsewhere
	}
	return LockUnsupported
}

// lock marks an open draft as in use until it is closed or the program dies. It reports
// false if another program has it, or has removed it.
func lock(file *os.File) bool {
	if TryLock(file) == LockHeldElsewhere {
		return false
	}
	opened, _ := file.Stat()
	named, err := os.Lstat(file.Name())
	return err == nil && os.SameFile(opened, named)
}

// removeIfAbandoned removes a draft unless a running program has locked it.
func removeIfAbandoned(path string) {
	if file, err := os.OpenFile(path, os.O_WRONLY|syscall.O_NONBLOCK, 0); err == nil {
		if lock(file) {
			_ = os.Remove(path) // if it stays, the next name is used
		}
		_ = file.Close()
	}
}

// closeAfter renames or removes a draft while it is still locked.
func closeAfter(file *os.File, act func() error) error { return errors.Join(act(), file.Close()) }
