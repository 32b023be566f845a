// Package watch tells when the sources or the assets of a program have been saved.
package watch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

// quiet is how long the files must rest before a save is taken to be complete.
const quiet = 80 * time.Millisecond

// A Change is one save, which may be of many files.
type Change struct {
	Paths []string // sorted; empty if the system lost track of them
	Err   error    // why further changes may be missed
}

// A Watcher watches the files of a [Set]. It watches their folders, so it sees a file
// that is replaced as well as one that is written to.
type Watcher struct {
	system  *fsnotify.Watcher
	changes chan Change

	mu  sync.Mutex
	set Set
}

// New returns a watcher of nothing.
func New() (*Watcher, error) {
	system, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch files: %w", explainLimit(err))
	}
	w := &Watcher{system: system, changes: make(chan Change)}
	go w.gather()
	return w, nil
}

// Changes returns the channel of saves. Those that wait to be received are merged.
func (w *Watcher) Changes() <-chan Change { return w.changes }

// Close stops the watching.
func (w *Watcher) Close() error { return w.system.Close() }

// Watch replaces the set of files. After an error, some of them are still watched.
func (w *Watcher) Watch(s Set) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.set = s
	dirs := slices.Clone(s.Packages)
	for _, file := range s.Files {
		dirs = append(dirs, filepath.Dir(file))
	}
	for _, tree := range s.Trees {
		folders, _ := w.walk(tree)
		dirs = append(dirs, folders...)
	}
	return w.add(dirs)
}

func (w *Watcher) add(dirs []string) error {
	slices.Sort(dirs)
	for _, dir := range slices.Compact(dirs) {
		if err := w.system.Add(dir); err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			return fmt.Errorf("cannot watch %s: %w", dir, explainLimit(err))
		}
	}
	return nil
}

// walk returns root and what is under it, as far as the set covers them.
func (w *Watcher) walk(root string) (folders, files []string) {
	if !w.set.covers(root) {
		return nil, nil
	}
	folders = []string{root}
	entries, _ := os.ReadDir(root) // the game cannot read the rest either
	for _, entry := range entries {
		if path := filepath.Join(root, entry.Name()); entry.IsDir() {
			moreFolders, moreFiles := w.walk(path)
			folders, files = append(folders, moreFolders...), append(files, moreFiles...)
		} else {
			files = append(files, path)
		}
	}
	return folders, files
}

// A burst is the files that have changed, each with whether it is new.
type burst map[string]bool

// lasting leaves out the files that came and went, as those of an atomic save do.
func (b burst) lasting() (paths []string) {
	for path, isNew := range b {
		if _, err := os.Lstat(path); err == nil || !isNew {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}

// gather turns the system's events into changes, until the watcher is closed.
func (w *Watcher) gather() {
	var (
		files   = burst{}
		change  Change
		rested  <-chan time.Time
		deliver chan<- Change // nil until there is a change and the files have rested
	)
	for {
		select {
		case event, ok := <-w.system.Events:
			if !ok {
				return
			}
			if counted, err := w.note(event, files); counted || err != nil {
				change.Err = errors.Join(change.Err, err)
				rested, deliver = time.After(quiet), nil
			}
		case err, ok := <-w.system.Errors:
			if !ok {
				return
			}
			change.Err = errors.Join(change.Err, err)
			rested, deliver = time.After(quiet), nil
		case <-rested:
			if change.Paths = files.lasting(); len(change.Paths) > 0 || change.Err != nil {
				deliver = w.changes
			} else {
				clear(files)
			}
		case deliver <- change:
			files, change, deliver = burst{}, Change{}, nil
		}
	}
}

// note adds the files of an event to b, and reports whether any counted.
func (w *Watcher) note(event fsnotify.Event, b burst) (counted bool, err error) {
	if event.Op == fsnotify.Chmod {
		return false, nil
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	paths := []string{event.Name}
	if info, statErr := os.Lstat(event.Name); statErr == nil && info.IsDir() {
		if !event.Has(fsnotify.Create) {
			return false, nil
		}
		paths, err = w.adopt(event.Name)
	}
	for _, path := range paths {
		if w.set.counts(path) {
			counted = true
			if _, seen := b[path]; !seen {
				b[path] = event.Has(fsnotify.Create)
			}
		}
	}
	return counted, err
}

// adopt watches a new folder and those in it, and returns their files. It looks again
// until it finds no more folders, since a copy may be filling them meanwhile.
func (w *Watcher) adopt(root string) ([]string, error) {
	var watched []string
	for {
		folders, files := w.walk(root)
		if slices.Equal(folders, watched) {
			return files, nil
		}
		if err := w.add(slices.Clone(folders)); err != nil {
			return files, err
		}
		watched = folders
	}
}
