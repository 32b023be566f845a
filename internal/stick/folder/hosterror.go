package folder

import (
	"errors"
	"io/fs"
	"runtime"
	"syscall"

	"github.com/gopsp/gopsp/internal/stick"
)

// Windows error codes that package syscall does not name.
const (
	windowsWriteProtect   syscall.Errno = 19
	windowsHandleDiskFull syscall.Errno = 39
	windowsDiskFull       syscall.Errno = 112
)

// hostCause returns the cause of an error from package os, without the host's
// path and in the stick's own terms where it has some. It keeps nil.
func hostCause(err error) error {
	onWindows := func(code syscall.Errno) bool { return runtime.GOOS == "windows" && errors.Is(err, code) }
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT),
		onWindows(windowsDiskFull), onWindows(windowsHandleDiskFull):
		return stick.ErrFull
	case errors.Is(err, syscall.EROFS), onWindows(windowsWriteProtect):
		return stick.ErrProtected
	}
	for _, kind := range []error{fs.ErrNotExist, fs.ErrExist, fs.ErrPermission} {
		if errors.Is(err, kind) {
			return kind
		}
	}
	if cause := errors.Unwrap(err); cause != nil {
		return hostCause(cause)
	}
	return err
}
