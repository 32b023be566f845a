package memstick

import (
	"io/fs"
	"os"
	"time"
)

const (
	// coarsestTick is the longest that a host's file times stand still: FAT's.
	coarsestTick = 2 * time.Second

	// namesPerLookup is how many names of a rescan one lookup pays for.
	namesPerLookup = 32

	maxIndexes = 1024
)

// An index finds the names of one host folder in any letter case, so that a
// lookup need not scan the folder. It is dropped when the folder's modification
// time shows that another program has changed it.
//
// That time can hide a change: one in the same tick as the change before it, or
// during one of our own. An index that may have missed one is unsettled, and is
// rebuilt as often as a constant cost per lookup allows (every time, for a small
// folder) and at least every coarsestTick. A name spelled as it is stored is
// found without the index, so it is never missed. Nor is any name where a
// watcher works: it covers the folders too big to rebuild every time.
type index struct {
	names map[string]string // stored names, by folded name
	twins bool              // some names differ only in case
	temps []string          // temporary files that the scan saw

	stamp   fs.FileInfo // the folder, when names was last right
	scanned time.Time
	settled bool
	watched bool // the watcher was asked to watch the folder
	credit  int  // names that lookups have paid for since the scan
}

func (x *index) add(name string) {
	key := fold(name)
	if other, ok := x.names[key]; ok && other != name {
		x.twins = true
		name = min(name, other)
	}
	x.names[key] = name
}

// due counts one lookup and reports whether to scan again first.
func (x *index) due() bool {
	if x.settled {
		return false
	}
	if !x.watched {
		return true
	}
	x.credit += namesPerLookup
	return x.credit >= len(x.names) || time.Since(x.scanned) > coarsestTick
}

// spelling returns how name is stored in dir, or fs.ErrNotExist.
func (f *folder) spelling(dir, name string) (string, error) {
	f.dropIfChanged(dir)
	x := f.indexes[dir]
	if x == nil || x.due() {
		var err error
		if x, err = f.scan(dir); err != nil {
			return "", err
		}
	}
	stored, ok := x.names[fold(name)]
	if !ok {
		return "", fs.ErrNotExist
	}
	return stored, nil
}

func (f *folder) scan(dir string) (*index, error) {
	now := time.Now()
	stamp, err := f.host.Stat(dir)
	if err != nil {
		return nil, err
	}
	if len(f.indexes) >= maxIndexes {
		clear(f.indexes)
		f.watcher.stop()
	}
	f.catchUp()
	names, err := f.names(dir)
	if err == nil && len(names) > namesPerLookup && !f.isWatched(dir, stamp) {
		delete(f.indexes, f.watcher.watch(f.host, dir))
		names, err = f.names(dir) // with those added before the watch began
	}
	if err != nil {
		return nil, err
	}
	x := &index{
		names:   make(map[string]string, len(names)),
		stamp:   stamp,
		scanned: now,
		watched: len(names) > namesPerLookup,
		settled: now.Sub(stamp.ModTime()) > coarsestTick,
	}
	for _, name := range names {
		if isTemp(name) {
			x.temps = append(x.temps, name)
		} else if checkName(name) == nil {
			x.add(name)
		}
	}
	f.indexes[dir] = x
	return x, nil
}

func (f *folder) isWatched(dir string, now fs.FileInfo) bool {
	x := f.indexes[dir]
	return x != nil && x.watched && os.SameFile(now, x.stamp)
}

// catchUp drops the indexes that lack a name which the watcher has seen added.
func (f *folder) catchUp() {
	complete := f.watcher.drain(func(dir, name string) {
		if x := f.indexes[dir]; x != nil && checkName(name) == nil && x.names[fold(name)] != name {
			delete(f.indexes, dir)
		}
	})
	if !complete {
		clear(f.indexes)
	}
}

func (f *folder) dropIfChanged(dir string) {
	f.catchUp()
	x := f.indexes[dir]
	if x == nil {
		return
	}
	now, err := f.host.Stat(dir)
	if err != nil || !now.ModTime().Equal(x.stamp.ModTime()) || !os.SameFile(now, x.stamp) {
		delete(f.indexes, dir)
	}
}

// restamp keeps dir's index through a change of our own.
func (f *folder) restamp(dir string) {
	x := f.indexes[dir]
	if x == nil {
		return
	}
	var err error
	if x.stamp, err = f.host.Stat(dir); err != nil {
		delete(f.indexes, dir)
	}
	x.settled = false
}

func (f *folder) noteGone(dir, name string) {
	delete(f.indexes, join(dir, name))
	if x := f.indexes[dir]; x != nil && !x.twins {
		delete(x.names, fold(name))
	} else {
		delete(f.indexes, dir) // only a scan can tell whether a twin is left
	}
}
