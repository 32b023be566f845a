package memstick_test

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/memstick"
)

var spellings = []string{
	"ms0:/PSP/Save.bin", "ms0:PSP/Save.bin", "MS0:/psp/SAVE.BIN", "  ms0:/PSP/Save.bin",
	"fatms0:/PSP/Save.bin", "fatms:PSP/Save.bin", "pfat0:/PSP/Save.bin",
	"/PSP/Save.bin", "PSP/Save.bin", `ms0:\PSP\Save.bin`, ".//PSP/./Save.bin/",
	"missing/../PSP/Save.bin", "ms0:/../../PSP/Save.bin", "PSP. /Save.bin.. ",
}

var badPaths = []string{
	`a"`, "a*", "ms0:/a:b", "a<", "a>", "a?", "a|", "a\x00", "a\n", "a\xff", "...", " ", ".. /a",
	"disc0:/a", `C:\a`, ":a", "ms0:ms0:a", "NUL", "con.txt", "Com1", "lpt9 .a",
	".gopsp-tmp-a", ".GOPSP-TMP-a", strings.Repeat("a", 256), strings.Repeat("é", 128), strings.Repeat("a/", 513),
}

func TestEverySpellingFindsTheFile(t *testing.T) {
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		for _, path := range spellings {
			wantFile(t, s, path, "old")
		}
	})
}

func TestBadPathsAreRefused(t *testing.T) {
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		for _, path := range badPaths {
			wantCause(t, "write "+path, s.WriteFile(path, nil), fs.ErrInvalid)
			wantCause(t, "mkdir "+path, s.MkdirAll(path), fs.ErrInvalid)
		}
		wantTree(t, s.FS(), seeded)
	})
}

func TestUnusualNamesAreAllowed(t *testing.T) {
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		for _, name := range []string{".hidden", " a b", "a..b", "COM", "COM10", "console", "△○×□", strings.Repeat("a", 255)} {
			must(t, s.WriteFile(name, []byte(name)))
			wantFile(t, s, name, name)
		}
	})
}

func FuzzAPathIsRefusedOrListedAndRead(f *testing.F) {
	for _, path := range append(spellings, badPaths...) {
		f.Add(path)
	}
	f.Fuzz(func(t *testing.T, path string) {
		s := memstick.InMemory()
		err := s.MkdirAll(path + "/..")
		if err == nil {
			err = s.WriteFile(path, []byte("?"))
		}
		if err != nil {
			wantCause(t, path, err, fs.ErrInvalid)
			return
		}
		wantFile(t, s, path, "?")
		if got := tree(s.FS()); strings.Count(got, "=?") != 1 {
			t.Errorf("wrote %q, but the stick lists %q", path, got)
		}
	})
}
