//go:build darwin || dragonfly || freebsd || linux || netbsd || openbsd

package folder

import (
	"errors"
	"os"
	"syscall"
)

func tryLock(file *os.File) lockResult {
	switch err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); {
	case err == nil:
		return lockGot
	case errors.Is(err, syscall.EWOULDBLOCK):
		return lockTaken
	}
	return lockUnsupported
}
