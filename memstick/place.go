package memstick

import (
	"errors"
	"io/fs"
)

// A place is how far a route leads in the storage.
type place struct {
	path    string // the last file or folder on the route that exists, spelled as stored
	entry   entry  // what is at path
	missing route  // the rest of the route
}

// locate follows r as far as it exists. With an error, it returns how far it got.
func (s *Stick) locate(r route) (place, error) {
	at := place{path: ".", entry: entry{isDir: true}, missing: r}
	if len(r) == 0 {
		var err error
		at.entry, err = s.store.root()
		return at, err
	}
	for !at.exists() && at.entry.isDir {
		e, err := s.store.find(at.path, at.missing[0])
		if errors.Is(err, fs.ErrNotExist) {
			break
		}
		if err != nil {
			return at, err
		}
		at = place{path: join(at.path, e.name), entry: e, missing: at.missing[1:]}
	}
	return at, nil
}

func (p place) exists() bool { return len(p.missing) == 0 }

// target returns the stored path of a file at p, whose folder must exist.
func (p place) target() (string, error) {
	switch {
	case p.exists():
		return p.path, nil
	case !p.entry.isDir:
		return "", p.notFolder(fs.ErrNotExist)
	}
	next := join(p.path, p.missing[0])
	if len(p.missing) > 1 {
		return "", explain(fs.ErrNotExist, "folder "+route{next}.String()+" does not exist")
	}
	return next, nil
}

// fileTarget is target for a file that is to be written.
func (p place) fileTarget() (string, error) {
	if p.exists() && p.entry.isDir {
		return "", errIsFolder
	}
	return p.target()
}

// checkReadable reports why p, which exists, cannot be read as a file.
func (p place) checkReadable() error {
	switch {
	case p.entry.isDir:
		return errIsFolder
	case p.entry.size > maxFileSize:
		return errTooBig
	}
	return nil
}

func (p place) notFolder(kind error) error {
	return explain(kind, route{p.path}.String()+" "+errNotFolder.Error())
}
