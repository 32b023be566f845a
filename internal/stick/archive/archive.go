// Package archive turns the files of a memory stick into a zip file, and back.
package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/gopsp/gopsp/internal/stick"
)

// The limits of a zip file that is read.
const (
	MaxSize    = 256 << 20 // bytes, packed or unpacked
	maxEntries = 20_000    // files and folders
)

// landmark is the folder by which the root of a stick is found in a zip file.
const landmark = "PSP"

// ErrTooBig is the error of a zip file past [MaxSize].
var ErrTooBig = fmt.Errorf("it holds more than %d MiB, which is the limit", MaxSize>>20)

var errTooMany = fmt.Errorf("it holds more than %d files and folders, which is the limit", maxEntries)

// Write returns a zip file of all that the root folder of a stick holds, with a PSP folder
// even if the stick has none.
func Write(root *stick.Node) ([]byte, error) {
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	var err error
	if root.Child(landmark) == nil {
		_, err = w.CreateHeader(&zip.FileHeader{Name: landmark + "/", Modified: root.ModTime})
	}
	err = errors.Join(err, writeFolder(w, "", root), w.Close())
	return file.Bytes(), err
}

func writeFolder(w *zip.Writer, prefix string, folder *stick.Node) error {
	for _, key := range slices.Sorted(maps.Keys(folder.Children)) {
		n := folder.Children[key]
		header := &zip.FileHeader{Name: prefix + n.Name, Modified: n.ModTime, Method: zip.Deflate}
		if n.IsDir {
			header.Name += "/"
		}
		contents, err := w.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := contents.Write(n.Data); err != nil {
			return err
		}
		if err := writeFolder(w, header.Name, n); err != nil {
			return err
		}
	}
	return nil
}

// An entry is a file or folder in a zip file.
type entry struct {
	*zip.File
	route stick.Route
	isDir bool
}

// Read returns the root folder of the stick in a zip file. That is the folder, nearest the
// top, that holds one called PSP. What lies outside it is left out, and so is what Windows
// and macOS add to folders. Anything else that a stick cannot hold is an error.
func Read(file []byte) (*stick.Node, error) {
	entries, err := list(file)
	if err != nil {
		return nil, err
	}
	top, err := findRoot(entries)
	if err != nil {
		return nil, err
	}
	t := tree{root: stick.NewMemory().Root}
	for _, e := range entries {
		if len(e.route) <= len(top) || !slices.Equal(e.route[:len(top)], top) {
			continue
		}
		e.route = e.route[len(top):]
		if err := t.add(e); errors.Is(err, errTooMany) {
			return nil, err
		} else if err != nil {
			return nil, fmt.Errorf("%.100q: %w", strings.Join(e.route, "/"), err)
		}
	}
	return &t.root, nil
}

// list returns the entries of a zip file that is within the limits, without any that isLitter names.
func list(file []byte) (entries []entry, _ error) {
	r, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, errors.New("it is not a zip file, or it is cut off")
	}
	if len(r.File) > maxEntries {
		return nil, errTooMany
	}
	var size uint64
	for _, f := range r.File {
		if size += min(f.UncompressedSize64, MaxSize+1); size > MaxSize {
			return nil, ErrTooBig
		}
		name := f.Name
		if !utf8.ValidString(name) { // the format's own encoding, which Windows writes
			name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a letter
		}
		name = strings.ReplaceAll(name, `\`, "/") // as PowerShell writes it
		route := slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool { return part == "" || part == "." })
		if !slices.ContainsFunc(route, isLitter) {
			entries = append(entries, entry{f, route, strings.HasSuffix(name, "/") || f.Mode().IsDir()})
		}
	}
	return entries, nil
}

// isLitter reports whether name is that of an unfinished write, or of a file that a desktop adds to folders.
func isLitter(name string) bool {
	return stick.IsTemp(name) || slices.Contains([]string{"__MACOSX", ".DS_STORE", "THUMBS.DB", "DESKTOP.INI"}, stick.Fold(name))
}

// findRoot returns the route of the stick's root folder.
func findRoot(entries []entry) (stick.Route, error) {
	var roots []stick.Route
	for _, e := range entries {
		folders := e.route
		if !e.isDir {
			folders = e.route.Parent()
		}
		for i, name := range folders {
			if stick.Fold(name) == landmark {
				roots = append(roots, folders[:i])
				break
			}
		}
	}
	if len(roots) == 0 {
		return nil, errors.New("it has no PSP folder, so it is not a memory stick")
	}
	top := slices.MinFunc(roots, func(a, b stick.Route) int { return len(a) - len(b) })
	for _, r := range roots {
		if len(r) == len(top) && !slices.Equal(r, top) {
			return nil, fmt.Errorf("it holds two memory sticks, %.50q and %.50q", strings.Join(top, "/"), strings.Join(r, "/"))
		}
	}
	return top, nil
}

// A tree is the files that have been read so far.
type tree struct {
	root  stick.Node
	nodes int
}

// add adds e, and the folders on the way to it.
func (t *tree) add(e entry) error {
	if len(e.route.String()) > stick.MaxPath {
		return fmt.Errorf("the path is longer than %d bytes", stick.MaxPath)
	}
	if err := e.route.Check(); err != nil {
		return err
	}
	n := &t.root
	for i, name := range e.route {
		parent, isDir := n, e.isDir || i < len(e.route)-1
		if n = parent.Child(name); n != nil {
			if !isDir || !n.IsDir {
				return fmt.Errorf("the name %q is there twice, and a memory stick ignores letter case", name)
			}
			continue
		}
		if t.nodes++; t.nodes > maxEntries {
			return errTooMany
		}
		n = &stick.Node{Entry: stick.Entry{Name: name, IsDir: isDir, ModTime: e.Modified.In(time.UTC)}}
		parent.Set(name, n)
	}
	if e.isDir {
		return nil
	}
	var err error
	n.Data, err = contents(e.File)
	n.Size = int64(len(n.Data))
	return err
}

func contents(f *zip.File) ([]byte, error) {
	const encrypted = 1 // a bit of the flags
	switch {
	case f.Flags&encrypted != 0:
		return nil, errors.New("it has a password")
	case !f.Mode().IsRegular():
		return nil, errors.New("it is a link or a device, not a file")
	}
	r, err := f.Open()
	if err != nil {
		return nil, fmt.Errorf("it cannot be unpacked (%w)", err)
	}
	data, err := io.ReadAll(r) // which fails past the size that the entry states
	if err := errors.Join(err, r.Close()); err != nil {
		return nil, fmt.Errorf("it is damaged (%w)", err)
	}
	return data, nil
}
