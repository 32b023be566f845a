package record

import (
	"bytes"
	"errors"

	"github.com/gopsp/gopsp/internal/stick"
)

// A reader keeps its contents when its file is replaced or removed. If the predictor has only
// pieces of them, the rest is only in the real stick's open file. So while the game goes back in
// time that file is parked: it stays open, and goes back to the same reader afterwards.

var errFileChanged = errors.New("the file has changed since it was opened, before the game was resumed")

// A version tells a file from others that have had its path.
type version struct {
	path          string
	size, modTime int64
}

func (st *stream) version() version {
	return version{st.route.String(), st.size, st.modTime.UnixNano()}
}

func (st *stream) needsItsFile() bool { return !st.writing && !st.hasContents() }

// parkReaders parks the files that the game's readers need, so that link.reset does not close them.
func (v *View) parkReaders() {
	if v.known == nil {
		return
	}
	for h, st := range v.known.streams {
		if file := v.link.handles[h]; file != 0 && st.needsItsFile() && v.parked[st.version()] == 0 {
			v.parked[st.version()] = file
			delete(v.link.handles, h)
		}
	}
}

// unpark gives each reader that was begun privately its file, if that file is parked.
func (l *link) unpark(parked map[version]stick.Handle) {
	for h, st := range l.begun {
		if file := parked[st.version()]; file != 0 && st.needsItsFile() && l.handles[h] == 0 {
			l.handles[h] = file
			delete(parked, st.version())
		}
	}
}

// closeParked closes the parked files.
func (l *link) closeParked(parked map[version]stick.Handle) {
	for _, file := range parked {
		stick.Release(l.real, file)
	}
	clear(parked)
}

// TakeReaders gives v, which has handed over, the open files of old, a view of the same
// stick that is about to be detached.
func (v *View) TakeReaders(old *View) {
	v.mu.Lock()
	defer v.mu.Unlock()
	old.mu.Lock()
	defer old.mu.Unlock()
	old.parkReaders()
	v.link.unpark(old.parked)
}

// isSameFile reports whether the reader h can go on in the file e, which has just been opened
// again for it. The file must be untouched, or still hold all that the game has read of it.
func (l *link) isSameFile(h stick.Handle, e stick.Entry) bool {
	st := l.begun[h]
	if e.Size != st.size {
		return false
	}
	if e.ModTime.Equal(st.modTime) {
		return true
	}
	path, buffer := st.route.String(), make([]byte, blockSize)
	for at, p := range l.pieces {
		if at.path != path {
			continue
		}
		res, err := l.ask(stick.Request{Op: stick.OpReadPart, Handle: l.handles[h], Offset: p.offset, Data: buffer[:len(p.data)], Peek: true})
		if err != nil || !bytes.Equal(res.Data, p.data) {
			return false
		}
	}
	return true
}
