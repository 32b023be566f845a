package site

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/archive"
	"github.com/gopsp/gopsp/cmd/gopsp/internal/licenses"
)

// pageFiles lists the files that every version of the tool writes. They are taken to be the
// tool's if index.html holds the mark.
var pageFiles = []string{"index.html", "loader.js", "wasm_exec.js", "game.wasm", "game.wasm.gz", "font-notices.txt"}

const mark = `<meta name="generator" content="gopsp">`

// checkOwner fails if writing a site in dir would replace somebody else's file. Older sites
// have no file of licences, so that file must show by its own heading that the tool wrote it.
func checkOwner(dir string) error {
	if err := checkMark(dir, mark, pageFiles...); err != nil {
		return err
	}
	return checkMark(dir, licenses.Heading, licenses.FileName)
}

// checkMark fails if any of the files exists, unless the first holds the mark.
func checkMark(dir, mark string, names ...string) error {
	if first, err := os.ReadFile(filepath.Join(dir, names[0])); err == nil && bytes.Contains(first, []byte(mark)) {
		return nil
	}
	for _, name := range names {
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
func install(dir string, files []archive.File) (err error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	stage, err := os.MkdirTemp(dir, ".gopsp-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(stage)) }()
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(stage, f.Name), f.Data, 0o666); err != nil {
			return err
		}
	}
	for _, f := range files {
		if err := os.Rename(filepath.Join(stage, f.Name), filepath.Join(dir, f.Name)); err != nil {
			return err
		}
	}
	return nil
}
