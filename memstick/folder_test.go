package memstick_test

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gopsp/gopsp/memstick"
)

// put writes a file as another program would.
func put(t testing.TB, dir, name, data string) {
	t.Helper()
	path := filepath.Join(dir, name)
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(data), 0o666))
}

func link(t *testing.T, target, dir, name string) {
	t.Helper()
	if err := os.Symlink(target, filepath.Join(dir, name)); err != nil {
		t.Skip("no symbolic links here:", err)
	}
}

func crowdedFolder(t testing.TB, files int) string {
	t.Helper()
	dir := t.TempDir()
	for i := range files {
		put(t, dir, fmt.Sprint("file", i), "")
	}
	return dir
}

func TestOpenMakesTheFolderAndFilesOutliveTheStick(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "ms0")
	s := open(t, dir)
	play(t, s, "write a 1", "write A 2")
	must(t, s.Close())
	wantTree(t, os.DirFS(dir), "a=2")
	wantFile(t, open(t, dir), "A", "2")
	for _, notAFolder := range []string{"", filepath.Join(dir, "a")} {
		_, err := memstick.Open(notAFolder)
		wantCause(t, "Open "+notAFolder, err, fs.ErrInvalid)
	}
}

func TestHostFolderInSmallLettersGetsNoTwin(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "psp/savedata/a", "1")
	play(t, open(t, dir), "mkdir ms0:/PSP/SAVEDATA", "write ms0:/PSP/SAVEDATA/A 2")
	wantTree(t, os.DirFS(dir), "psp/ psp/savedata/ psp/savedata/a=2")
}

func TestHostTwinsAreEachReachable(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "AB", "1")
	put(t, dir, "ab", "2")
	if tree(os.DirFS(dir)) != "AB=1 ab=2" {
		t.Skip("this host ignores letter case")
	}
	s := open(t, dir)
	wantFile(t, s, "ab", "2")
	wantFile(t, s, "aB", "1")
	must(t, s.Remove("AB"))
	wantFile(t, s, "aB", "2")
}

func TestChangesFromOutsideAreSeen(t *testing.T) {
	for _, files := range []int{0, 200} {
		dir := crowdedFolder(t, files)
		long := time.Now().Add(-time.Hour)
		must(t, os.Chtimes(dir, long, long))
		s := open(t, dir)
		_, err := s.Stat("NEW")
		wantCause(t, "before", err, fs.ErrNotExist)
		put(t, dir, "new", "1")
		wantFile(t, s, "NEW", "1")
		must(t, os.Rename(filepath.Join(dir, "new"), filepath.Join(dir, "New")))
		wantFile(t, s, "New", "1")
		must(t, os.Remove(filepath.Join(dir, "New")))
		_, err = s.Stat("NEW")
		wantCause(t, "after", err, fs.ErrNotExist)
	}
}

func TestChangeWithinOneTickOfTheHostsClockIsSeen(t *testing.T) {
	for files, lookups := range map[int]int{10: 1, 200: 7} {
		dir, tick := crowdedFolder(t, files), time.Now().Add(time.Hour)
		must(t, os.Chtimes(dir, tick, tick))
		s := open(t, dir)
		_, err := s.Stat("NEW")
		wantCause(t, "before", err, fs.ErrNotExist)
		put(t, dir, "new", "1")
		must(t, os.Chtimes(dir, tick, tick))
		wantFile(t, s, "new", "1")
		for range lookups {
			_, err = s.Stat("NEW")
		}
		must(t, err)
	}
}

func TestCrowdedFolderFollowsTheSticksOwnChanges(t *testing.T) {
	s := open(t, crowdedFolder(t, 500))
	play(t, s, "write New 1", "write NEW 2", "rename new Moved", "mkdir Dir", "remove FILE7", "write DIR/a 3", "write File7 4")
	if got, want := tree(s.FS()), "Dir/ Dir/a=3 File7=4 Moved=2 file0= "; !strings.HasPrefix(got, want) {
		t.Errorf("files are %.60q, want %q first", got, want)
	}
}

func TestLinksCannotLeadOutside(t *testing.T) {
	outer := t.TempDir()
	put(t, outer, "other/file", "kept")
	dir := filepath.Join(outer, "ms0")
	s := open(t, dir)
	link(t, "../other", dir, "up")
	link(t, filepath.Join(outer, "other", "file"), dir, "abs")
	link(t, "../other/new", dir, "broken")
	link(t, "loop", dir, "loop")
	play(t, s, "write ../../a 1")
	for _, command := range []string{
		"read up/file", "read ABS", "stat abs", "readdir up", "write up/new", "write abs", "write broken",
		"mkdir up/new", "remove up/file", "rename up/file b", "rename a up/new", "read loop",
	} {
		_, err := call(s, command)
		wantCause(t, command, err, fs.ErrPermission)
	}
	if path, ok := s.HostPath("up/file"); ok {
		t.Errorf("HostPath gave %s", path)
	}
	wantTree(t, s.FS(), "a=1")
	wantTree(t, os.DirFS(filepath.Join(outer, "other")), "file=kept")
}

func TestLinksInsideAreFollowed(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "real/file", "1")
	link(t, "real", dir, "alias")
	link(t, "../real/file", dir, "real/short")
	s := open(t, dir)
	play(t, s, "write ALIAS/SHORT 2")
	wantFile(t, s, "real/file", "2")
}

func TestUnfinishedWritesAreHiddenAndSwept(t *testing.T) {
	dir, long := t.TempDir(), time.Now().Add(-time.Hour)
	put(t, dir, ".gopsp-tmp-old", "")
	put(t, dir, "sub/.gopsp-tmp-new", "")
	must(t, os.Chtimes(filepath.Join(dir, ".gopsp-tmp-old"), long, long))
	s := open(t, dir)
	wantTree(t, s.FS(), "sub/")
	live := create(t, open(t, dir), "live", "1")
	play(t, s, "remove sub", "write a")
	must(t, live.Close())
	wantTree(t, os.DirFS(dir), "a= live=1")
}

func TestHiddenChangeInACrowdedFolderMakesNoTwin(t *testing.T) {
	for _, files := range []int{10, 33, 1000} {
		dir, tick := crowdedFolder(t, files), time.Now().Add(time.Hour)
		s := open(t, dir)
		play(t, s, "write first")
		must(t, os.Chtimes(dir, tick, tick))
		_, err := s.Stat("NEW")
		wantCause(t, "before", err, fs.ErrNotExist)
		put(t, dir, "new", "1")
		must(t, os.Chtimes(dir, tick, tick))
		play(t, s, "write NEW 2")
		wantFile(t, s, "new", "2")
	}
}

func TestAnotherStickNeverSeesAWriteHalfDone(t *testing.T) {
	dir := t.TempDir()
	writer, reader := open(t, dir), open(t, dir)
	const size = 1 << 18
	write := func(b byte) error { return writer.WriteFile("a", bytes.Repeat([]byte{b}, size)) }
	must(t, write(0))
	done := make(chan struct{})
	var wg sync.WaitGroup
	defer wg.Wait()
	wg.Go(func() {
		defer close(done)
		for b := range byte(20) {
			wantCause(t, "write", write(b), nil)
		}
	})
	for {
		data, err := reader.ReadFile("A")
		names, listErr := call(reader, "readdir /")
		must(t, errors.Join(err, listErr))
		if len(data) != size || bytes.Count(data, data[:1]) != size || names != "a" {
			t.Fatalf("read %d bytes, short or mixed, or listed a stray in %q", len(data), names)
		}
		select {
		case <-done:
			return
		default:
		}
	}
}

func TestWriteRespectsTheFilesPermissions(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "a", "1")
	path, s := filepath.Join(dir, "a"), open(t, dir)
	must(t, os.Chmod(path, 0o400))
	wantCause(t, "read-only", s.WriteFile("a", nil), fs.ErrPermission)
	must(t, os.Chmod(path, 0o600))
	before, err := os.Stat(path)
	must(t, errors.Join(err, s.WriteFile("a", nil)))
	after, err := os.Stat(path)
	must(t, err)
	if after.Mode() != before.Mode() {
		t.Errorf("mode went from %v to %v", before.Mode(), after.Mode())
	}
}

func TestHostPathIsAbsoluteAndSpelledAsStored(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "ms0/psp/a", "")
	t.Chdir(dir)
	s := open(t, "ms0")
	for path, want := range map[string]string{"ms0:": "ms0", `PSP\A`: "ms0/psp/a", "../PSP/New/b": "ms0/psp/New/b"} {
		if got, ok := s.HostPath(path); !ok || got != filepath.Join(dir, want) {
			t.Errorf("HostPath(%q) = %q, %v; want %s in %s", path, got, ok, want, dir)
		}
	}
	if got, ok := s.HostPath("a?"); ok {
		t.Errorf("a bad path is at %q", got)
	}
	if got, ok := memstick.InMemory().HostPath("a"); ok {
		t.Errorf("a file in memory is at %q", got)
	}
}
