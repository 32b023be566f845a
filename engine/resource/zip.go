package resource

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/gopsp/gopsp/internal/snapshot"
	"github.com/gopsp/gopsp/internal/textfile"
)

// The limits of a pack.
const (
	maxPack      = 128 << 20 // bytes as stored
	maxEntries   = 20_000
	maxName      = 512       // bytes
	maxEntry     = 128 << 20 // bytes of one file, unpacked
	maxUnpacked  = 512 << 20 // bytes of all files
	maxDirectory = 8 << 20   // bytes of a zip's list of files
)

// LoadZip reads a zip file into memory, and returns its contents with names
// that match as in [FS]. There is nothing to close. JGE's packs keep their files
// under "Res", which [fs.Sub] selects.
//
// It refuses, without unpacking anything, a zip that has a password, is larger
// than 128 MiB, has over 20,000 entries or a name of over 512 bytes, or would
// unpack to more than 128 MiB in one file or 512 MiB in all.
func LoadZip(fsys fs.FS, name string) (fs.FS, error) {
	data, err := textfile.ReadFile(FS(fsys), name, maxPack)
	if err != nil {
		return nil, err
	}
	pack, err := openZip(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return pack, nil
}

func openZip(data []byte) (fs.FS, error) {
	source := &meteredReader{ReaderAt: bytes.NewReader(data), metering: true}
	r, err := zip.NewReader(source, int64(len(data)))
	if err != nil {
		return nil, err
	}
	source.metering = false

	var total tally
	for _, f := range r.File {
		f.Name = decodeName(f.Name)
		if err := total.add(f.Name, f.UncompressedSize64); err != nil {
			return nil, err
		}
		const encrypted = 1
		if f.Flags&encrypted != 0 {
			return nil, fmt.Errorf("%q has a password; pack it again without one", f.Name)
		}
		if f.Method != zip.Store && f.Method != zip.Deflate {
			return nil, fmt.Errorf("%q uses compression method %d; pack it again with Deflate", f.Name, f.Method)
		}
	}

	// archive/zip will not list a folder that has a name twice. The later file is the newer.
	seen := map[string]bool{}
	slices.Reverse(r.File)
	r.File = slices.DeleteFunc(r.File, func(f *zip.File) bool {
		name := cleanName(f.Name)
		drop := seen[name] || name == "."
		seen[name] = true
		return drop
	})
	return FS(&loadedZip{r, snapshot.Leaf{Bytes: len(data)}}), nil
}

// A loadedZip is a zip file in memory, which never changes.
type loadedZip struct {
	fs.FS
	leaf snapshot.Leaf
}

// decodeName returns an entry's name with slashes. It reads one that is not
// UTF-8 as GBK, which is JGE's encoding.
func decodeName(name string) string {
	if !utf8.ValidString(name) {
		// The decoder replaces what it cannot read, and never fails.
		name, _ = simplifiedchinese.GB18030.NewDecoder().String(name)
	}
	return strings.ReplaceAll(name, `\`, "/")
}

// A tally holds the entries of a pack to the limits.
type tally struct {
	entries int
	bytes   uint64
}

func (t *tally) add(name string, size uint64) error {
	t.entries++
	t.bytes += size
	switch {
	case t.entries > maxEntries:
		return fmt.Errorf("more entries than the limit of %d", maxEntries)
	case len(name) > maxName:
		return fmt.Errorf("the name %.40q... is longer than the limit of %d bytes", name, maxName)
	case size > maxEntry:
		return fmt.Errorf("%q unpacks to more than the limit of %d MiB", name, maxEntry>>20)
	case t.bytes > maxUnpacked:
		return fmt.Errorf("the files unpack to more than the limit of %d MiB in all", maxUnpacked>>20)
	}
	return nil
}

// A meteredReader cuts short the reading of a zip's directory, which archive/zip
// would follow for millions of entries before they could be counted.
type meteredReader struct {
	io.ReaderAt
	metering bool
	read     int
}

func (m *meteredReader) ReadAt(p []byte, offset int64) (int, error) {
	if m.metering {
		if m.read += len(p); m.read > maxDirectory {
			return 0, fmt.Errorf("the list of entries is larger than the limit of %d MiB", maxDirectory>>20)
		}
	}
	return m.ReaderAt.ReadAt(p, offset)
}
