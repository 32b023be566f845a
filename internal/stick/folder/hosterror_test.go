package folder

import (
	"errors"
	"os"
	"syscall"
	"testing"

	"github.com/gopsp/gopsp/internal/stick"
)

func TestHostErrorsBecomeTheSticksOwn(t *testing.T) {
	for errno, want := range map[syscall.Errno]error{
		syscall.ENOSPC: stick.ErrFull,
		syscall.EDQUOT: stick.ErrFull,
		syscall.EROFS:  stick.ErrProtected,
		syscall.EIO:    syscall.EIO,
	} {
		got := hostCause(&os.LinkError{Op: "rename", Old: "a", New: "b", Err: errno})
		if got.Error() != want.Error() || !errors.Is(got, want) {
			t.Errorf("%v became %v, want %v", errno, got, want)
		}
	}
}
