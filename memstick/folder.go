package memstick

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// folder is the storage of a stick in a folder of the host.
type folder struct {
	host    *os.Root
	indexes map[string]*index // by path
	watcher watcher
}

func openFolder(dir string) (*folder, error) {
	if dir == "" {
		return nil, explain(fs.ErrInvalid, "no folder is named")
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, hostCause(err)
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, errNotFolder
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, hostCause(err)
	}
	host, err := os.OpenRoot(dir)
	if err != nil {
		return nil, hostCause(err)
	}
	return &folder{host: host, indexes: make(map[string]*index)}, nil
}

func (f *folder) root() (entry, error) {
	info, err := f.host.Stat(".")
	if err != nil {
		return entry{}, hostCause(err)
	}
	return f.describe(".", info)
}

func (f *folder) find(dir, name string) (entry, error) {
	info, err := f.host.Lstat(join(dir, name))
	if errors.Is(err, fs.ErrNotExist) || err == nil && f.ignoresCase(dir, name) {
		var stored string
		if stored, err = f.spelling(dir, name); err == nil {
			name = stored
			info, err = f.host.Lstat(join(dir, name))
		} else if info != nil {
			err = nil // the host knows the name, though the index does not
		}
	}
	if err != nil {
		return entry{}, hostCause(err)
	}
	return f.describe(join(dir, name), info)
}

// ignoresCase reports whether the host finds name, which exists, under another
// spelling as the same file, so that finding it says nothing of its spelling.
func (f *folder) ignoresCase(dir, name string) bool {
	other := fold(name)
	if other == name {
		other = strings.ToLower(name)
	}
	if other == name {
		return false
	}
	a, err := f.host.Lstat(join(dir, other))
	if err != nil {
		return false
	}
	b, err := f.host.Lstat(join(dir, name))
	return err == nil && os.SameFile(a, b)
}

// describe turns what Lstat says of path into an entry, following a link.
func (f *folder) describe(path string, info fs.FileInfo) (entry, error) {
	if info.Mode()&fs.ModeSymlink != 0 {
		var err error
		if info, err = f.host.Stat(path); err != nil {
			return entry{}, errForeign
		}
	}
	_, name := split(path)
	e := entry{name: name, modTime: info.ModTime().UTC(), isDir: info.IsDir()}
	switch {
	case info.Mode().IsRegular():
		e.size = info.Size()
	case !e.isDir:
		return entry{}, errForeign
	}
	return e, nil
}

func (f *folder) list(dir string) ([]entry, error) {
	d, err := f.host.Open(dir)
	if err != nil {
		return nil, hostCause(err)
	}
	defer func() { _ = d.Close() }()
	infos, err := d.Readdir(-1)
	if err != nil {
		return nil, hostCause(err)
	}
	entries := make([]entry, 0, len(infos))
	for _, info := range infos {
		if e, err := f.describe(join(dir, info.Name()), info); err == nil {
			entries = append(entries, e)
		}
	}
	return entries, nil
}

// names returns all that dir holds on the host, in any order.
func (f *folder) names(dir string) ([]string, error) {
	d, err := f.host.Open(dir)
	if err != nil {
		return nil, err
	}
	defer func() { _ = d.Close() }()
	return d.Readdirnames(-1)
}

func (f *folder) read(path string) ([]byte, error) {
	data, err := f.host.ReadFile(path)
	return data, hostCause(err)
}

func (f *folder) open(path string) (source, int64, error) {
	file, err := f.host.Open(path)
	if err != nil {
		return nil, 0, hostCause(err)
	}
	info, err := file.Stat()
	if err != nil {
		_ = file.Close()
		return nil, 0, hostCause(err)
	}
	return file, info.Size(), nil
}

// used leaves out links, and what the host does not let it see.
func (f *folder) used() (total int64) {
	_ = fs.WalkDir(f.host.FS(), ".", func(path string, d fs.DirEntry, err error) error {
		if err == nil && path != "." && !isTemp(d.Name()) && d.Type()&^fs.ModeDir == 0 {
			if info, err := d.Info(); err == nil {
				total += entry{size: info.Size(), isDir: info.IsDir()}.room()
			}
		}
		return nil
	})
	return total
}

func (f *folder) mkdir(path string) error {
	return f.change("", path, func() error { return f.host.Mkdir(path, 0o777) })
}

func (f *folder) remove(path string) error {
	if info, err := f.host.Lstat(path); err == nil && info.IsDir() {
		names, err := f.names(path)
		if err != nil {
			return hostCause(err)
		}
		if slices.ContainsFunc(names, func(name string) bool { return !isTemp(name) }) {
			return errNotEmpty
		}
		for _, name := range names {
			_ = f.host.Remove(join(path, name)) // if it stays, removing the folder fails
		}
	}
	return f.change(path, "", func() error { return f.host.Remove(path) })
}

func (f *folder) rename(from, to string) error {
	return f.change(from, to, func() error { return f.host.Rename(from, to) })
}

func (f *folder) close() error {
	f.watcher.stop()
	return hostCause(f.host.Close())
}

// change calls act, which takes away the path gone and adds the path made;
// either may be empty. It then syncs their folders and updates their indexes.
func (f *folder) change(gone, made string, act func() error) error {
	goneDir, goneName := split(gone)
	madeDir, madeName := split(made)
	var dirs []string
	if gone != "" {
		dirs = append(dirs, goneDir)
	}
	if made != "" && !slices.Contains(dirs, madeDir) {
		dirs = append(dirs, madeDir)
	}
	for _, dir := range dirs {
		f.dropIfChanged(dir)
	}
	if err := act(); err != nil {
		return hostCause(err)
	}
	for _, dir := range dirs {
		f.restamp(dir)
	}
	if gone != "" {
		f.noteGone(goneDir, goneName)
	}
	if x := f.indexes[madeDir]; x != nil && made != "" {
		x.add(madeName)
	}
	for _, dir := range dirs {
		f.syncDir(dir)
	}
	return nil
}

// syncDir puts dir's names on the disk, where the host can: Windows and some
// file systems cannot. The change is made by now, so it is not reported as failed.
func (f *folder) syncDir(dir string) {
	if d, err := f.host.Open(dir); err == nil {
		_ = d.Sync()
		_ = d.Close()
	}
}
