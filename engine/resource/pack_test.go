package resource_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/engine/resource"
)

type entry struct{ name, data string }

func writeZip(fill func(*zip.Writer)) []byte {
	var buf bytes.Buffer
	w := zip.NewWriter(&buf)
	fill(w)
	return must(&buf, w.Close()).Bytes()
}

func zipOf(entries ...entry) []byte {
	return writeZip(func(w *zip.Writer) {
		for _, e := range entries {
			must(io.WriteString(must(w.Create(e.name)), e.data))
		}
	})
}

// zipClaiming returns a zip of n entries that have a header and no contents.
func zipClaiming(n int, h zip.FileHeader) []byte {
	return writeZip(func(w *zip.Writer) {
		for _, h := range slices.Repeat([]zip.FileHeader{h}, n) {
			must(w.CreateRaw(&h))
		}
	})
}

func loadZip(data []byte) (fs.FS, error) {
	return resource.LoadZip(fstest.MapFS{"p.zip": {Data: data}}, "p.zip")
}

func loadMPK(data, index []byte) (fs.FS, error) {
	return resource.LoadMPK(fstest.MapFS{"p.mpk": {Data: data}, "p.idx": {Data: index}}, "p.mpk", "p.idx")
}

func record(name string, size, offset uint32) []byte {
	r := append([]byte(name), make([]byte, 56-len(name))...)
	return binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(r, size), offset)
}

func TestPacksGiveTheirFiles(t *testing.T) {
	for kind, pack := range map[string]fs.FS{
		"zip": must(loadZip(zipOf(entry{"./", ""}, entry{"art/a", "old"}, entry{"\xd6\xd0", "two"}, entry{`art\a`, "one"}))),
		"MPK": must(loadMPK([]byte("twoone"), append(record(`art\a`, 3, 3), record("\xd6\xd0", 3, 0)...))),
	} {
		for name, want := range map[string]string{"ART/A": "one", "中": "two"} {
			if got, err := fs.ReadFile(pack, name); string(got) != want {
				t.Errorf("%s: %s is %q, %v; want %q", kind, name, got, err, want)
			}
		}
	}
}

func TestZipIsRefusedWithItsCause(t *testing.T) {
	for want, data := range map[string][]byte{
		"not a valid zip file":                          zipOf(entry{"a", "b"})[:40],
		"more entries than the limit of 20000":          zipClaiming(20_001, zip.FileHeader{Name: "a"}),
		"entries is larger than the limit of 8 MiB":     zipClaiming(150, zip.FileHeader{Comment: strings.Repeat("c", 60_000)}),
		"longer than the limit of 512 bytes":            zipClaiming(1, zip.FileHeader{Name: strings.Repeat("a", 513)}),
		`"a" unpacks to more than the limit of 128 MiB`: zipClaiming(1, zip.FileHeader{Name: "a", UncompressedSize64: 128<<20 + 1}),
		"more than the limit of 512 MiB in all":         zipClaiming(5, zip.FileHeader{Name: "a", UncompressedSize64: 128 << 20}),
		`"a" has a password`:                            zipClaiming(1, zip.FileHeader{Name: "a", Flags: 1}),
		`"a" uses compression method 14`:                zipClaiming(1, zip.FileHeader{Name: "a", Method: 14}),
	} {
		_, err := loadZip(data)
		if got := fmt.Sprint(err); !strings.HasPrefix(got, "p.zip: ") || !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestBrokenMPKGivesTheOffset(t *testing.T) {
	for want, index := range map[string][]byte{
		"p.idx: offset 64: the file ends within a record of 64 bytes":  append(record("a", 1, 0), 0),
		`p.idx: offset 0: "a" ends at byte 5, but the data has only 4`: record("a", 2, 3),
	} {
		if _, err := loadMPK([]byte("data"), index); fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// checkPack wants an error that names the pack, or files that are no longer than they say.
func checkPack(t *testing.T, pack fs.FS, err error) {
	t.Helper()
	if err != nil {
		if !strings.HasPrefix(err.Error(), "p.") {
			t.Errorf("the error names no file: %v", err)
		}
		return
	}
	if info, err := fs.Stat(pack, "ART/A"); err == nil {
		if data, _ := fs.ReadFile(pack, "ART/A"); int64(len(data)) > info.Size() {
			t.Errorf("read %d bytes of a file of %d", len(data), info.Size())
		}
	}
}

func FuzzLoadZip(f *testing.F) {
	f.Add(zipOf(entry{"art/a", "one"}, entry{"b", ""}))
	f.Fuzz(func(t *testing.T, data []byte) {
		pack, err := loadZip(data)
		checkPack(t, pack, err)
	})
}

func FuzzLoadMPK(f *testing.F) {
	f.Add([]byte("one"), record("art/a", 3, 0))
	f.Fuzz(func(t *testing.T, data, index []byte) {
		pack, err := loadMPK(data, index)
		checkPack(t, pack, err)
	})
}
