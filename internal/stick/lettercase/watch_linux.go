package lettercase

import (
	"encoding/binary"
	"os"
	"strconv"
	"strings"
	"syscall"
)

// A watcher learns from inotify of the names added to folders. The kernel queues
// an event before the change returns, so none is late. The zero value is ready.
type watcher struct {
	dirs   map[uint32]string // by watch descriptor; nil until fd is open
	fd     int
	events []byte
}

// watch starts to watch dir, if the host allows. The same folder may have been
// watched under another path, which is returned and is watched no more.
func (w *watcher) watch(host *os.Root, dir string) (displaced string) {
	if w.dirs == nil {
		fd, err := syscall.InotifyInit1(syscall.IN_CLOEXEC | syscall.IN_NONBLOCK)
		if err != nil {
			return ""
		}
		*w = watcher{dirs: make(map[uint32]string), fd: fd, events: make([]byte, 4096)}
	}
	d, err := host.Open(dir)
	if err != nil {
		return ""
	}
	defer func() { _ = d.Close() }()
	wd, err := syscall.InotifyAddWatch(w.fd, "/proc/self/fd/"+strconv.Itoa(int(d.Fd())), syscall.IN_CREATE|syscall.IN_MOVED_TO)
	if err != nil {
		return ""
	}
	displaced, w.dirs[uint32(wd)] = w.dirs[uint32(wd)], dir
	return displaced
}

// drain calls added for each name added since the last call. It reports false
// if some were lost.
func (w *watcher) drain(added func(dir, name string)) bool {
	complete := true
	for w.dirs != nil {
		n, err := syscall.Read(w.fd, w.events)
		if err != nil || n == 0 {
			break
		}
		for event := w.events[:n]; len(event) > 0; {
			wd, mask := binary.NativeEndian.Uint32(event), binary.NativeEndian.Uint32(event[4:])
			end := syscall.SizeofInotifyEvent + binary.NativeEndian.Uint32(event[12:])
			switch {
			case mask&syscall.IN_Q_OVERFLOW != 0:
				complete = false
			case mask&syscall.IN_IGNORED != 0:
				delete(w.dirs, wd)
			default:
				added(w.dirs[wd], strings.TrimRight(string(event[syscall.SizeofInotifyEvent:end]), "\x00"))
			}
			event = event[end:]
		}
	}
	return complete
}

// stop ends all watches.
func (w *watcher) stop() {
	if w.dirs != nil {
		_ = syscall.Close(w.fd)
		*w = watcher{}
	}
}
