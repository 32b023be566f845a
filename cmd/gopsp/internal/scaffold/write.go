package scaffold

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// write adds all of files to dir, or none.
func write(dir string, files map[string][]byte) error {
	dir = filepath.Clean(dir)
	names := slices.Sorted(maps.Keys(files))
	if taken := inTheWay(dir, names); len(taken) > 0 {
		return fmt.Errorf("%s already has %s: nothing was written; name another folder", dir, strings.Join(taken, ", "))
	}
	var j journal
	for _, name := range names {
		if err := j.create(filepath.Join(dir, filepath.FromSlash(name)), files[name]); err != nil {
			return errors.Join(err, j.undo())
		}
	}
	return nil
}

// inTheWay returns those of names that exist in dir, and any other Go files there,
// which would become part of the game.
func inTheWay(dir string, names []string) (taken []string) {
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(dir, filepath.FromSlash(name))); err == nil {
			taken = append(taken, name)
		}
	}
	entries, _ := os.ReadDir(dir) // a folder that cannot be used fails when it is written to
	for _, e := range entries {
		if filepath.Ext(e.Name()) == ".go" && !slices.Contains(taken, e.Name()) {
			taken = append(taken, e.Name())
		}
	}
	return taken
}

// A journal lists the files and folders that it has made, oldest first.
type journal []string

func (j *journal) create(path string, data []byte) error {
	if err := j.mkdirAll(filepath.Dir(path)); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	*j = append(*j, path)
	_, err = f.Write(data)
	return errors.Join(err, f.Close())
}

func (j *journal) mkdirAll(dir string) error {
	info, err := os.Stat(dir)
	if err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file, not a folder", dir)
	}
	parent := filepath.Dir(dir)
	if !errors.Is(err, fs.ErrNotExist) || parent == dir {
		return err
	}
	if err := j.mkdirAll(parent); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o777); err != nil {
		return err
	}
	*j = append(*j, dir)
	return nil
}

func (j *journal) undo() (err error) {
	for _, path := range slices.Backward(*j) {
		err = errors.Join(err, os.Remove(path))
	}
	return err
}
