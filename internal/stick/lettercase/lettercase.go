// Package lettercase finds the names of a host's folders in any letter case, where
// the host tells cases apart. Paths are those of a [stick.Storage].
package lettercase

import (
	"cmp"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/gopsp/gopsp/internal/stick"
)

const (
	// coarsestTick is the longest that a host's file times stand still: FAT's.
	coarsestTick = 2 * time.Second

	// An unsettled index is rebuilt after one lookup for every namesPerLookup of its names, which
	// keeps the average cost of a lookup constant.
	namesPerLookup = 32

	maxIndexes = 1024
)

// A Cache holds an index of each folder that it is asked about.
type Cache struct {
	host    *os.Root
	indexes map[string]*index // by path
	watcher watcher
}

// New returns a cache of the folders under host.
func New(host *os.Root) *Cache { return &Cache{host: host, indexes: make(map[string]*index)} }

// An index holds the names of one folder, so that a lookup need not scan it. It is
// dropped when the folder's modification time shows another program's change.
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
	credit  int  // namesPerLookup for each lookup since the scan
}

func (x *index) add(name string) {
	key := stick.Fold(name)
	if other, ok := x.names[key]; ok && other != name {
		x.twins = true
		name = min(name, other)
	}
	x.names[key] = name
}

// due counts one lookup and reports whether to scan again first.
func (x *index) due() bool {
	x.credit += namesPerLookup
	if x.settled {
		return false
	}
	return !x.watched || x.credit >= len(x.names) || time.Since(x.scanned) > coarsestTick
}

// Spelling returns how name is stored in dir, or [fs.ErrNotExist].
func (c *Cache) Spelling(dir, name string) (stored string, err error) {
	x := c.current(dir)
	if x == nil || x.due() {
		if x, err = c.scan(dir); err != nil {
			return "", err
		}
	}
	stored, ok := x.names[stick.Fold(name)]
	if !ok {
		return "", fs.ErrNotExist
	}
	return stored, nil
}

// SweepTemps calls sweep with the path of each temporary file that a scan of dir
// saw, until sweep reports that it is done with that file.
func (c *Cache) SweepTemps(dir string, sweep func(path string) bool) {
	x := c.current(dir)
	if x == nil {
		x, _ = c.scan(dir) // a folder that cannot be read is not swept
	}
	if x != nil {
		x.temps = slices.DeleteFunc(x.temps, func(name string) bool { return sweep(stick.Join(dir, name)) })
	}
}

// Change calls act, which takes the path gone from the host and adds the path made,
// and keeps the indexes of their folders. Either path may be empty.
func (c *Cache) Change(gone, made string, act func() error) error {
	goneDir, goneName := stick.Split(cmp.Or(gone, made))
	madeDir, madeName := stick.Split(cmp.Or(made, gone))
	from, to := c.current(goneDir), c.current(madeDir)
	if err := act(); err != nil {
		return err
	}
	c.Forget(gone)
	if from != nil && gone != "" {
		delete(from.names, stick.Fold(goneName))
		if from.twins {
			c.Forget(goneDir) // only a scan can tell whether a twin is left
		}
	}
	if to != nil && made != "" && !stick.IsTemp(madeName) {
		to.add(madeName)
	}
	for dir, x := range map[string]*index{goneDir: from, madeDir: to} {
		if x != nil {
			x.stamp, _ = c.host.Stat(dir) // without one, the index is not current
			x.settled = false
		}
	}
	return nil
}

// Forget drops the index of dir.
func (c *Cache) Forget(dir string) { delete(c.indexes, dir) }

// Reset drops every index, and releases what the cache holds of the host.
func (c *Cache) Reset() {
	clear(c.indexes)
	c.watcher.stop()
}

// current returns the index of dir, or nil if there is none that is up to date.
func (c *Cache) current(dir string) *index {
	c.readEvents()
	if x := c.indexes[dir]; x != nil {
		now, err := c.host.Stat(dir)
		if err != nil || !os.SameFile(now, x.stamp) || !now.ModTime().Equal(x.stamp.ModTime()) {
			c.Forget(dir)
		}
	}
	return c.indexes[dir]
}

func (c *Cache) scan(dir string) (*index, error) {
	now := time.Now()
	stamp, err := c.host.Stat(dir)
	if err != nil {
		return nil, err
	}
	if len(c.indexes) >= maxIndexes {
		c.Reset()
	}
	c.readEvents()
	names, err := c.names(dir)
	old := c.indexes[dir]
	wasWatched := old != nil && old.watched && os.SameFile(stamp, old.stamp)
	if err == nil && len(names) > namesPerLookup && !wasWatched {
		c.Forget(c.watcher.watch(c.host, dir))
		names, err = c.names(dir) // with those added before the watch began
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
		if stick.IsTemp(name) {
			x.temps = append(x.temps, name)
		} else if stick.CheckName(name) == nil {
			x.add(name)
		}
	}
	c.indexes[dir] = x
	return x, nil
}

// names returns all that dir holds on the host, in any order.
func (c *Cache) names(dir string) ([]string, error) {
	d, err := c.host.Open(dir)
	if err != nil {
		return nil, err
	}
	defer func() { _ = d.Close() }()
	return d.Readdirnames(-1)
}

// readEvents drops the indexes that lack a name which the watcher has seen added.
func (c *Cache) readEvents() {
	complete := c.watcher.drain(func(dir, name string) {
		if x := c.indexes[dir]; x != nil && stick.CheckName(name) == nil && x.names[stick.Fold(name)] != name {
			c.Forget(dir)
		}
	})
	if !complete {
		clear(c.indexes)
	}
}
