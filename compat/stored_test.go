package compat_test

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"
)

func TestStoredFilesNeverChange(t *testing.T) {
	for folder, want := range map[string]string{
		"testdata/v1":               "b60e0db60fa204a6cba8d4cb3cd8f407fddd799e9645f013b25c42e5150c0476",
		"testdata/v2":               "8b888e24c5aa29b1e6d55499ca88d5e1c565989f5d22e92578ac670cb4c292fd",
		"internal/lantern/res":      "707baf3ad89ce078ece445716e473c0bd5302bd9be669767e8e34257108f9060",
		"internal/lantern/testdata": "a962f105e5a354927d06358c6a6f2bc6277ca3d35a4c9b8b944b80293a0e403f",
	} {
		files, sum := os.DirFS(folder), sha256.New()
		must(t, fs.WalkDir(files, ".", func(name string, d fs.DirEntry, err error) error {
			// A failed golden leaves a picture, and file managers leave hidden files.
			if err != nil || d.IsDir() || strings.HasSuffix(name, ".diff.png") || strings.HasPrefix(d.Name(), ".") {
				return err
			}
			data, err := fs.ReadFile(files, name)
			fmt.Fprintf(sum, "%s %x\n", name, data)
			return err
		}))
		if got := fmt.Sprintf("%x", sum.Sum(nil)); got != want {
			t.Errorf("%s has checksum %s, want %s: restore it, and put new files in a new folder", folder, got, want)
		}
	}
}

// stored returns a file under testdata.
func stored(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	must(t, err)
	return data
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
