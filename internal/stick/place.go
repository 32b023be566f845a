package stick

import (
	"errors"
	"io/fs"
)

// A place is how far a route leads in the storage.
type place struct {
	Entry          // what is at path
	path    string // the last file or folder on the route that exists, spelled as stored
	missing Route  // the rest of the route
}

// locate follows r as far as it exists. With an error, it returns how far it got.
func (f *FileSystem) locate(r Route) (place, error) {
	if len(r) == 0 {
		root, err := f.Storage.Find(".", ".")
		return place{Entry: root, path: "."}, err
	}
	at := place{Entry: Entry{IsDir: true}, path: ".", missing: r}
	for !at.exists() && at.IsDir {
		e, err := f.Storage.Find(at.path, at.missing[0])
		if errors.Is(err, fs.ErrNotExist) {
			break
		}
		if err != nil {
			return at, err
		}
		at = place{Entry: e, path: Join(at.path, e.Name), missing: at.missing[1:]}
	}
	return at, nil
}

func (p place) exists() bool { return len(p.missing) == 0 }

// target returns the stored path of a file that is to be at r, whose folder must exist.
func (f *FileSystem) target(r Route) (string, error) {
	p, err := f.locate(r)
	switch {
	case err != nil:
		return "", err
	case p.exists() && p.IsDir:
		return "", ErrIsFolder
	case p.exists():
		return p.path, nil
	case !p.IsDir:
		return "", p.notFolder(fs.ErrNotExist)
	}
	next := Join(p.path, p.missing[0])
	if len(p.missing) > 1 {
		return "", Explain(fs.ErrNotExist, "folder "+Root+next+" does not exist")
	}
	return next, nil
}

func (p place) notFolder(kind error) error {
	return Explain(kind, Root+p.path+" "+ErrNotFolder.Error())
}
