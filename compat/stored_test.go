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
	const want = "b60e0db60fa204a6cba8d4cb3cd8f407fddd799e9645f013b25c42e5150c0476"
	sum := sha256.New()
	must(t, fs.WalkDir(os.DirFS("testdata/v1"), ".", func(name string, d fs.DirEntry, err error) error {
		// A failed golden leaves a picture, and file managers leave hidden files.
		if err == nil && !d.IsDir() && !strings.HasSuffix(name, ".diff.png") && !strings.HasPrefix(d.Name(), ".") {
			fmt.Fprintf(sum, "%s %x\n", name, stored(t, name))
		}
		return err
	}))
	if got := fmt.Sprintf("%x", sum.Sum(nil)); got != want {
		t.Errorf("testdata/v1 has checksum %s, want %s: restore it, and put new files in a new folder", got, want)
	}
}

func stored(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/v1/" + name)
	must(t, err)
	return data
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
