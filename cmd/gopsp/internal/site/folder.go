package site

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// fileNames lists a site's files. The page is first, since its mark vouches for the rest.
var fileNames = [...]string{"index.html", "loader.js", "wasm_exec.js", "game.wasm", "game.wasm.gz", "font-notices.txt"}

const mark = `<meta name="generator" content="gopsp">`

// checkOwner fails if writing a site in dir would replace somebody else's file.
func checkOwner(dir string) error {
	if index, err := os.ReadFile(filepath.Join(dir, fileNames[0])); err == nil && bytes.Contains(index, []byte(mark)) {
		return nil
	}
	for _, name := range fileNames {
		path := filepath.Join(dir, name)
		if _, err := os.Lstat(path); err == nil {
			return fmt.Errorf("%s is not part of a site that gopsp wrote: move it, or choose another folder", path)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// install writes all the files before it replaces any, so that a full disk leaves
// the old site whole.
func install(dir string, contents [len(fileNames)][]byte) (err error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	stage, err := os.MkdirTemp(dir, ".gopsp-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(stage)) }()
	for i, name := range fileNames {
		if err := os.WriteFile(filepath.Join(stage, name), contents[i], 0o666); err != nil {
			return err
		}
	}
	for _, name := range fileNames {
		if err := os.Rename(filepath.Join(stage, name), filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return nil
}
