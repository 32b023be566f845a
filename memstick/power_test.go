package memstick_test

import (
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/memstick"
)

// hasLocks is whether a dead writer's file is swept at once, not by its age.
const hasLocks = runtime.GOOS == "linux" || runtime.GOOS == "darwin"

func TestPowerCutAtEveryByteLeavesTheOldOrTheNew(t *testing.T) {
	t.Parallel()
	data := strings.Repeat("new data ", 8)
	for name, write := range map[string]func(*memstick.Stick, string) error{
		"whole":    func(s *memstick.Stick, path string) error { return s.WriteFile(path, []byte(data)) },
		"in parts": func(s *memstick.Stick, path string) error { return stream(s, path, []byte(data), 7) },
	} {
		t.Run(name, func(t *testing.T) {
			eachKind(t, func(t *testing.T, s *memstick.Stick) {
				for n := range int64(2*len(data) + 2) {
					s.CutPowerAfter(n)
					want, cause := seeded, memstick.ErrPowerCut
					if n > int64(len(data)) {
						want = "PSP/ PSP/Game/ PSP/Save.bin=" + data
					}
					if n > int64(2*len(data)) {
						want, cause = want+" b="+data, nil
					}
					_ = write(s, "PSP/Save.bin") // a cut here fails the next write too
					wantCause(t, "write", write(s, "b"), cause)
					s.SetCondition(memstick.OK)
					wantTree(t, s.FS(), want)
				}
			})
		})
	}
}

func TestPowerCutStopsEverythingUntilOK(t *testing.T) {
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		other := create(t, s, "other", "1")
		s.CutPowerAfter(0)
		play(t, s, looks...)
		wantCause(t, "write", s.WriteFile("a", nil), memstick.ErrPowerCut)
		s.SetCondition(memstick.Full)
		for _, command := range slices.Concat(looks, grows, changes) {
			_, err := call(s, command)
			wantCause(t, command, err, memstick.ErrPowerCut)
		}
		s.SetCondition(memstick.OK)
		wantCause(t, "a writer from before", other.Close(), memstick.ErrPowerCut)
		wantTree(t, s.FS(), seeded)
		s.CutPowerAfter(0)
		s.SetCondition(memstick.OK)
		play(t, s, grows...)
	})
}

func TestPowerCutLeavesAStrayThatIsHiddenAndCleanedUp(t *testing.T) {
	for command, want := range map[string]string{"remove dir": "", "write dir/b 1": "dir/ dir/b=1"} {
		dir := t.TempDir()
		s := open(t, dir)
		play(t, s, "mkdir dir")
		s.CutPowerAfter(3)
		wantCause(t, "write", stream(s, "dir/a", []byte("abcdef"), 2), memstick.ErrPowerCut)
		if got := tree(os.DirFS(dir)); !strings.HasPrefix(got, "dir/ dir/.gopsp-tmp-") || !strings.HasSuffix(got, "=abc") {
			t.Errorf("the host holds %q, want a temporary file of three bytes", got)
		}
		s.SetCondition(memstick.OK)
		wantTree(t, s.FS(), "dir/")
		play(t, s, command)
		if hasLocks {
			wantTree(t, os.DirFS(dir), want)
		}
	}
}
