package memstick

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"
)

// A Mirror is a key-value store, such as a browser's database, that keeps a copy
// of a stick: see [Mirrored]. Its methods are called one at a time, from a
// goroutine of the stick's, and must not use the stick.
type Mirror interface {
	// Commit stores the records and deletes those that are nil, all or nothing.
	Commit(records map[string][]byte) error

	// Report is told the first error of a run of failed commits, and nil when
	// a commit has made them good.
	Report(err error)

	// Close follows the last commit.
	Close() error
}

// Mirrored returns a stick in memory that starts from the records stored in m,
// which it keeps, and writes its changes to m in the background. It is for
// hosts that have no folders. If m is nil the stick is [Protected] for good.
//
// Each operation is one commit, in order. When m falls far behind or fails,
// several are joined in one, and what failed is tried again. So m may lack the
// newest changes, but always holds a state that the stick has been in.
// [Stick.Close] waits for m, and fails if changes are lost.
//
// A record's key is the ms0:/ path of a file or folder. Its value is 'f' or 'd',
// the modification time as a big-endian int64 of Unix nanoseconds, and a file's
// contents. If stored holds anything else, Mirrored fails and does not use m.
func Mirrored(stored map[string][]byte, m Mirror) (*Stick, error) {
	mem := newMemory()
	for _, key := range slices.Sorted(maps.Keys(stored)) { // a folder sorts before what it holds
		if err := mem.restore(key, stored[key]); err != nil {
			return nil, &fs.PathError{Op: "load", Path: key, Err: explain(fs.ErrInvalid, "damaged record: "+err.Error())}
		}
	}
	if m == nil {
		return &Stick{store: mem, condition: Protected, locked: true}, nil
	}
	mem.backlog = newBacklog(m)
	return &Stick{store: mem, backlog: mem.backlog}, nil
}

// The parts of a record's value.
const (
	fileRecord   = 'f'
	folderRecord = 'd'
	recordHeader = 1 + 8
)

func recordKey(path string) string {
	if path == "." {
		return route{}.String()
	}
	return route{path}.String()
}

func recordValue(e entry, data []byte) []byte {
	value := append(make([]byte, 0, recordHeader+len(data)), fileRecord)
	if e.isDir {
		value[0] = folderRecord
	}
	return append(binary.BigEndian.AppendUint64(value, uint64(e.modTime.UnixNano())), data...)
}

// recordNode undoes recordValue.
func recordNode(value []byte) (*node, error) {
	if len(value) < recordHeader {
		return nil, errors.New("it is cut off")
	}
	n := &node{data: value[recordHeader:]}
	n.size, n.isDir = int64(len(n.data)), value[0] == folderRecord
	n.modTime = time.Unix(0, int64(binary.BigEndian.Uint64(value[1:]))).UTC()
	if value[0] != fileRecord && (!n.isDir || n.size > 0) {
		return nil, errors.New("it is neither a file nor a folder")
	}
	return n, nil
}

// restore adds a record, whose folder has been restored.
func (m *memory) restore(key string, value []byte) error {
	n, err := recordNode(value)
	switch root := recordKey("."); {
	case err != nil:
		return err
	case !strings.HasPrefix(key, root):
		return errors.New("its path is not under " + root)
	case key == root && !n.isDir:
		return errors.New("the root is not a folder")
	case key == root:
		m.top.modTime = n.modTime
		return nil
	}
	r, parent := routeOf(key), &m.top
	for _, name := range r[:len(r)-1] {
		if parent = parent.children[fold(name)]; parent == nil || !parent.isDir || parent.name != name {
			return fmt.Errorf("its folder %q is missing", name)
		}
	}
	if n.name = r[len(r)-1]; n.name == "" {
		return errors.New("it has no name")
	}
	if twin := parent.children[fold(n.name)]; twin != nil {
		return fmt.Errorf("its name is taken by %q", twin.name)
	}
	parent.add(n)
	return checkName(n.name)
}
