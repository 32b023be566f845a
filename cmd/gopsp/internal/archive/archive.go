// Package archive writes zip files whose bytes depend on their contents alone.
package archive

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// A File is one file of an archive.
type File struct {
	Name       string // a path with slashes
	Data       []byte
	Executable bool
}

// modified is the time of every file. It is not 1980, the first that a zip can hold, because
// some time zones would shift that to 1979.
var modified = time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC)

// Zip returns an archive of the files and their folders, in the order of their names and
// with Unix's permissions.
func Zip(files []File) ([]byte, error) {
	entries := map[string]File{}
	for _, f := range files {
		if _, taken := entries[f.Name]; taken || !fs.ValidPath(f.Name) {
			return nil, fmt.Errorf("%q cannot be a file of the archive", f.Name)
		}
		entries[f.Name] = f
		for folder := path.Dir(f.Name); folder != "."; folder = path.Dir(folder) {
			entries[folder+"/"] = File{}
		}
	}
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: modified}
		switch {
		case strings.HasSuffix(name, "/"):
			header.SetMode(fs.ModeDir | 0o755)
		case entries[name].Executable:
			header.SetMode(0o755)
		default:
			header.SetMode(0o644)
		}
		entry, err := w.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(entries[name].Data); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return archive.Bytes(), err
}
