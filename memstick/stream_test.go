package memstick_test

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/iotest"

	"github.com/gopsp/gopsp/internal/alloctest"
	"github.com/gopsp/gopsp/memstick"
)

func create(t *testing.T, s *memstick.Stick, path, data string) *memstick.Writer {
	t.Helper()
	w, err := s.Create(path)
	must(t, err)
	_, err = io.WriteString(w, data)
	must(t, err)
	return w
}

// stream writes a file in parts of a size.
func stream(s *memstick.Stick, path string, data []byte, size int) error {
	w, err := s.Create(path)
	if err != nil {
		return err
	}
	defer w.Discard()
	for part := range slices.Chunk(data, size) {
		if _, err := w.Write(part); err != nil {
			return err
		}
	}
	return w.Close()
}

func TestReaderSeeksAndKeepsTheContentsItOpened(t *testing.T) {
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		data := bytes.Repeat([]byte("0123456789"), 30)
		must(t, stream(s, "a", data, 64))
		r, err := s.Open(`ms0:\A`)
		must(t, err)
		play(t, s, "write a other", "remove a")
		must(t, iotest.TestReader(r, data))
		_, err = r.Seek(-1, io.SeekStart)
		wantCause(t, "seek", err, fs.ErrInvalid)
		one := make([]byte, 1)
		_, err = r.ReadAt(one, -1)
		wantCause(t, "read before the start", err, fs.ErrInvalid)
		s.SetCondition(memstick.Ejected)
		_, err = r.ReadAt(one, 0)
		wantCause(t, "ejected", err, memstick.ErrEjected)
		must(t, r.Close())
		s.SetCondition(memstick.OK)
		if _, err = r.ReadAt(one, 0); err == nil || err.Error() != "read ms0:/A: file is closed" {
			t.Errorf("after Close: %v", err)
		}
	})
}

func TestOpenDoesNotLoadTheFile(t *testing.T) {
	const size = 64 << 20
	dir := t.TempDir()
	put(t, dir, "big", "")
	must(t, os.Truncate(filepath.Join(dir, "big"), size))
	s := open(t, dir)
	used := alloctest.Measure(func() {
		f, err := s.FS().Open("big")
		must(t, err)
		_, err = io.CopyN(io.Discard, f, 100)
		must(t, err)
	})
	if used.Allocated > 64<<10 {
		t.Errorf("reading 100 bytes allocated %d", used.Allocated)
	}
}

func TestCreatedFileAppearsAtCloseOrNotAtAll(t *testing.T) {
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		kept, given := create(t, s, "psp/save.bin", "new"), create(t, s, "b", "1")
		wantTree(t, s.FS(), seeded)
		given.Discard()
		wantCause(t, "Close after Discard", given.Close(), fs.ErrClosed)
		must(t, kept.Close())
		kept.Discard()
		_, err := kept.Write(nil)
		wantCause(t, "Write after Close", err, fs.ErrClosed)
		wantTree(t, s.FS(), "PSP/ PSP/Game/ PSP/Save.bin=new")
	})
}

func TestCloseMeetsTheStickAsItIsThen(t *testing.T) {
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		twin, taken, homeless := create(t, s, "a", "2"), create(t, s, "b", "2"), create(t, s, "PSP/Game/c", "2")
		play(t, s, "write A 1", "mkdir B", "remove PSP/Game", "mkdir PSP/Game")
		must(t, twin.Close())
		wantCause(t, "a folder took the name", taken.Close(), fs.ErrInvalid)
		wantCause(t, "its folder was removed", homeless.Close(), fs.ErrNotExist)
		wantTree(t, s.FS(), "A=2 B/ "+seeded)
	})
}

func TestWriterThatWasRefusedNeverLeavesAFileWithAGap(t *testing.T) {
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		for condition, cause := range map[memstick.Condition]error{
			memstick.Full: memstick.ErrFull, memstick.Ejected: memstick.ErrEjected, memstick.Protected: memstick.ErrProtected,
		} {
			w, finished := create(t, s, "PSP/Save.bin", "n"), create(t, s, "PSP/Save.bin", "old")
			s.SetCondition(condition)
			_, err := s.Create("a")
			wantCause(t, "Create", err, cause)
			_, err = io.WriteString(w, "e")
			wantCause(t, "Write", err, cause)
			if err := finished.Close(); condition != memstick.Full {
				wantCause(t, "Close", err, cause)
			}
			s.SetCondition(memstick.OK)
			_, err = io.WriteString(w, "w")
			wantCause(t, "the next Write", err, cause)
			wantCause(t, "Close afterwards", w.Close(), cause)
			wantTree(t, s.FS(), seeded)
		}
	})
}

func TestClosingTheStickGivesUpItsWriters(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	w := create(t, s, "a", "1")
	must(t, s.Close())
	wantCause(t, "Close", w.Close(), fs.ErrClosed)
	wantTree(t, os.DirFS(dir), "")
}
