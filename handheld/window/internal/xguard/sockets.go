//go:build !headless && ((linux && !android) || (freebsd && cgo))

package xguard

import (
	"strings"

	"golang.org/x/sys/unix"

	"github.com/gopsp/gopsp/handheld/window/internal/driver"
)

// Sockets are a program's connections to a local X server. Xlib may never learn that one has
// broken: Mesa's software EGL then loops for ever inside a call.
type Sockets struct{ fds []unix.PollFd }

// FindSockets returns the connections that are open now.
func FindSockets() (s Sockets) {
	const searched = 1024 // a new file gets the lowest free number
	for fd := range searched {
		peer, _ := unix.Getpeername(fd)
		if peer, ok := peer.(*unix.SockaddrUnix); ok && strings.Contains(peer.Name, "/.X11-unix/") {
			s.fds = append(s.fds, unix.PollFd{Fd: int32(fd)})
		}
	}
	return s
}

// Check notes a loss if the server has hung up on one of them.
func (s Sockets) Check() {
	_, _ = unix.Poll(s.fds, 0) // after an interruption, the next check will tell
	for _, fd := range s.fds {
		if fd.Revents&unix.POLLHUP != 0 {
			driver.Lose(new(driver.Loss))
		}
	}
}
