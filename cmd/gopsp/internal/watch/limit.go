package watch

import (
	"errors"
	"runtime"
	"syscall"
)

// explainLimit rewords an error that stands for a limit of Linux's inotify. The system's own
// messages for those speak of a full disk and of open files.
func explainLimit(err error) error {
	switch {
	case runtime.GOOS != "linux":
	case errors.Is(err, syscall.ENOSPC):
		return errors.New("the limit on watched folders is reached: close an editor, or raise it with" +
			" sudo sysctl fs.inotify.max_user_watches=524288")
	case errors.Is(err, syscall.EMFILE):
		return errors.New("the limit on programs that watch files, or on open files, is reached: close an editor, or raise the first with" +
			" sudo sysctl fs.inotify.max_user_instances=1024")
	}
	return err
}
