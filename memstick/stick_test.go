package memstick_test

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/gopsp/gopsp/memstick"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, dir string) *memstick.Stick {
	t.Helper()
	s, err := memstick.Open(dir)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

// eachKind runs test on both kinds of stick, each holding what seeded shows.
func eachKind(t *testing.T, test func(*testing.T, *memstick.Stick)) {
	t.Helper()
	run := func(t *testing.T, s *memstick.Stick) {
		must(t, s.MkdirAll("ms0:/PSP/Game"))
		must(t, s.WriteFile("ms0:/PSP/Save.bin", []byte("old")))
		test(t, s)
	}
	t.Run("memory", func(t *testing.T) { run(t, memstick.InMemory()) })
	t.Run("folder", func(t *testing.T) { run(t, open(t, t.TempDir())) })
}

const seeded = "PSP/ PSP/Game/ PSP/Save.bin=old"

// tree shows all that fsys holds, in listing order.
func tree(fsys fs.FS) string {
	var all []string
	err := fs.WalkDir(fsys, ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		if d.IsDir() {
			all = append(all, name+"/")
			return nil
		}
		data, err := fs.ReadFile(fsys, name)
		all = append(all, name+"="+string(data))
		return err
	})
	if err != nil {
		return err.Error()
	}
	return strings.Join(all, " ")
}

func wantTree(t *testing.T, fsys fs.FS, want string) {
	t.Helper()
	if got := tree(fsys); got != want {
		t.Errorf("files are %q, want %q", got, want)
	}
}

func wantFile(t *testing.T, s *memstick.Stick, path, want string) {
	t.Helper()
	if got, err := s.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("ReadFile(%q) = %q, %v; want %q", path, got, err, want)
	}
}

func wantCause(t *testing.T, what string, err, want error) {
	t.Helper()
	_, isPathError := errors.AsType[*fs.PathError](err)
	if !errors.Is(err, want) || err != nil && !isPathError {
		t.Errorf("%s: got %#v (%[2]v), want cause %v", what, err, want)
	}
}

// call runs a command such as "read a" or "rename a b", and shows its result.
func call(s *memstick.Stick, command string) (string, error) {
	args := strings.Split(command, " ")
	switch path := args[1]; args[0] {
	case "read":
		data, err := s.ReadFile(path)
		return string(data), err
	case "write":
		return "", s.WriteFile(path, []byte(strings.Join(args[2:], " ")))
	case "stream":
		return "", stream(s, path, []byte(strings.Join(args[2:], " ")), 2)
	case "stat":
		info, err := s.Stat(path)
		if err != nil {
			return "", err
		}
		return fmt.Sprint(info.Name(), " ", info.Mode(), " ", info.Size()), nil
	case "readdir":
		entries, err := s.ReadDir(path)
		var names []string
		for _, e := range entries {
			names = append(names, e.Name())
		}
		return strings.Join(names, " "), err
	case "mkdir":
		return "", s.MkdirAll(path)
	case "remove":
		return "", s.Remove(path)
	case "rename":
		return "", s.Rename(path, args[2])
	}
	panic("unknown command " + command)
}

func play(t *testing.T, s *memstick.Stick, commands ...string) {
	t.Helper()
	for _, command := range commands {
		_, err := call(s, command)
		must(t, err)
	}
}

func TestNamesKeepTheCaseTheyWereCreatedWith(t *testing.T) {
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		play(t, s, "write psp/SAVE.BIN new", "mkdir psp/GAME/Été", "write PSP/game/éTÉ/a")
		wantTree(t, s.FS(), "PSP/ PSP/Game/ PSP/Game/Été/ PSP/Game/Été/a= PSP/Save.bin=new")
		for command, want := range map[string]string{
			"stat psp/save.bin": "Save.bin -rw-r--r-- 3",
			"stat psp/game/":    "Game drwxr-xr-x 0",
			"stat ms0:":         ". drwxr-xr-x 0",
		} {
			if got, err := call(s, command); got != want {
				t.Errorf("%s = %q, %v; want %q", command, got, err, want)
			}
		}
	})
}

func TestReadDirIsSortedByName(t *testing.T) {
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		play(t, s, "write b", "write Z", "mkdir a", "write 10", "write 2")
		if got, err := call(s, "readdir ms0:/"); got != "10 2 PSP Z a b" {
			t.Errorf("listed %q, %v", got, err)
		}
	})
}

func TestRenameMovesAndRemoveFreesTheName(t *testing.T) {
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		play(t, s, "rename psp/save.bin psp/game/Kept", "rename psp/game PSP2", "remove psp", "write psp x")
		wantTree(t, s.FS(), "PSP2/ PSP2/Kept=old psp=x")
	})
}

func TestCallersDataIsNotShared(t *testing.T) {
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		data := []byte("abc")
		must(t, s.WriteFile("a", data))
		data[0] = 'X'
		got, err := s.ReadFile("a")
		must(t, err)
		got[1] = 'X'
		wantFile(t, s, "a", "abc")
	})
}

func TestFailuresNameThePathAndChangeNothing(t *testing.T) {
	tests := []struct {
		command string
		cause   error
		text    string
	}{
		{`read a\b`, fs.ErrNotExist, "read ms0:/a/b: file does not exist"},
		{"read PSP", fs.ErrInvalid, "read ms0:/PSP: is a folder, not a file"},
		{"stat PSP/Save.bin/a", fs.ErrNotExist, "stat ms0:/PSP/Save.bin/a: file does not exist"},
		{"readdir a", fs.ErrNotExist, "readdir ms0:/a: file does not exist"},
		{"readdir PSP/Save.bin", fs.ErrInvalid, "readdir ms0:/PSP/Save.bin: is a file, not a folder"},
		{"write psp/a/b/c", fs.ErrNotExist, "write ms0:/psp/a/b/c: folder ms0:/PSP/a does not exist"},
		{"write psp", fs.ErrInvalid, "write ms0:/psp: is a folder, not a file"},
		{"write ..", fs.ErrInvalid, "write ms0:/: is a folder, not a file"},
		{"write PSP/Save.bin/a", fs.ErrNotExist, "write ms0:/PSP/Save.bin/a: ms0:/PSP/Save.bin is a file, not a folder"},
		{"write a?", fs.ErrInvalid, `write ms0:/a?: name "a?" holds '?', which FAT forbids`},
		{"write host0:/a", fs.ErrInvalid, `write host0:/a: unknown device "host0:" (the memory stick is "ms0:")`},
		{"mkdir PSP/Save.bin/a", fs.ErrExist, "mkdir ms0:/PSP/Save.bin/a: ms0:/PSP/Save.bin is a file, not a folder"},
		{"remove a", fs.ErrNotExist, "remove ms0:/a: file does not exist"},
		{"remove PSP", fs.ErrExist, "remove ms0:/PSP: folder is not empty"},
		{"remove /", fs.ErrInvalid, "remove ms0:/: is the root of the memory stick"},
		{"rename a b", fs.ErrNotExist, "rename ms0:/a: file does not exist"},
		{"rename / b", fs.ErrInvalid, "rename ms0:/: is the root of the memory stick"},
		{"rename PSP/Game psp/save.bin", fs.ErrExist, "rename ms0:/psp/save.bin: file already exists"},
		{"rename PSP psp", fs.ErrExist, "rename ms0:/psp: file already exists"},
		{"rename PSP a/b", fs.ErrNotExist, "rename ms0:/a/b: folder ms0:/a does not exist"},
		{"rename PSP psp/game/a", fs.ErrInvalid, "rename ms0:/psp/game/a: cannot move a folder into itself"},
		{"rename PSP *", fs.ErrInvalid, `rename ms0:/*: name "*" holds '*', which FAT forbids`},
	}
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		for _, tt := range tests {
			_, err := call(s, tt.command)
			wantCause(t, tt.command, err, tt.cause)
			if fmt.Sprint(err) != tt.text {
				t.Errorf("%s:\n got %v\nwant %s", tt.command, err, tt.text)
			}
		}
		wantTree(t, s.FS(), seeded)
	})
}

var (
	looks   = []string{"read PSP/Save.bin", "stat PSP", "readdir /", "mkdir psp/game"}
	grows   = []string{"write PSP/Save.bin new", "write new", "stream new2 data", "mkdir a2/b"}
	changes = []string{"rename PSP/Game a", "remove PSP/Save.bin"}
)

func TestConditionsRefuseAndLeaveFilesAlone(t *testing.T) {
	tests := []struct {
		condition        memstick.Condition
		name             string
		cause            error
		refused, allowed []string
	}{
		{memstick.OK, "ok", nil, nil, slices.Concat(looks, grows, changes)},
		{memstick.Full, "full", memstick.ErrFull, grows, slices.Concat(looks, changes)},
		{memstick.Protected, "protected", memstick.ErrProtected, slices.Concat(grows, changes), looks},
		{memstick.Ejected, "ejected", memstick.ErrEjected, slices.Concat(looks, grows, changes), nil},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			eachKind(t, func(t *testing.T, s *memstick.Stick) {
				s.SetCondition(tt.condition)
				if got := s.Condition().String(); got != tt.name {
					t.Errorf("condition is %s", got)
				}
				for _, command := range tt.refused {
					_, err := call(s, command)
					wantCause(t, command, err, tt.cause)
				}
				s.SetCondition(memstick.OK)
				wantTree(t, s.FS(), seeded)
				s.SetCondition(tt.condition)
				play(t, s, tt.allowed...)
			})
		})
	}
}

func TestClosedStickRefusesEverything(t *testing.T) {
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		must(t, s.Close())
		for _, command := range slices.Concat(looks, grows, changes) {
			_, err := call(s, command)
			wantCause(t, command, err, fs.ErrClosed)
		}
		must(t, s.Close())
	})
}

func TestFSConforms(t *testing.T) {
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		play(t, s, "write empty", "write Z z", "write PSP/Game/セーブ some longer text")
		must(t, fstest.TestFS(s.FS(), "empty", "Z", "PSP/Save.bin", "PSP/Game/セーブ"))
	})
}

func TestFSIgnoresCaseAndFollowsTheCondition(t *testing.T) {
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		fsys := s.FS()
		sub, err := fs.Sub(fsys, "psp")
		must(t, err)
		wantTree(t, sub, "Game/ Save.bin=old")
		_, err = fsys.Open("ms0:/PSP")
		wantCause(t, "a device", err, fs.ErrInvalid)
		s.SetCondition(memstick.Ejected)
		_, err = fsys.Open("PSP")
		wantCause(t, "ejected", err, memstick.ErrEjected)
	})
}

func TestGoroutinesSeeWholeFilesAndMakeNoTwins(t *testing.T) {
	t.Parallel()
	eachKind(t, func(t *testing.T, s *memstick.Stick) {
		var wg sync.WaitGroup
		for i, path := range []string{"dir/file", "DIR/FILE", "Dir/File", "diR/filE"} {
			wg.Go(func() {
				for range 10 {
					err := errors.Join(s.MkdirAll(path+"/.."), s.WriteFile(path, bytes.Repeat([]byte{byte(i)}, 4096)))
					data, readErr := s.ReadFile(path)
					if err = errors.Join(err, readErr); err != nil || len(data) != 4096 || bytes.Count(data, data[:1]) != 4096 {
						t.Errorf("read %d bytes, short or mixed: %v", len(data), err)
					}
				}
			})
		}
		wg.Wait()
		if got := tree(s.FS()); strings.Count(strings.ToLower(got), "dir/") != 2 {
			t.Errorf("want one folder with one file, got %.80q", got)
		}
	})
}

func TestInMemoryTimesCountChanges(t *testing.T) {
	s := memstick.InMemory()
	play(t, s, "write a", "write b", "read a", "rename a c", "write b")
	for path, seconds := range map[string]int{"c": 2, "b": 8} {
		info, err := s.Stat(path)
		must(t, err)
		if want := time.Date(2004, 12, 12, 0, 0, seconds, 0, time.UTC); !info.ModTime().Equal(want) {
			t.Errorf("%s was modified at %v, want %v", path, info.ModTime(), want)
		}
	}
}

func TestTheZeroStickIsClosedButKeepsItsCondition(t *testing.T) {
	var s memstick.Stick
	s.SetCondition(memstick.Full)
	if _, onHost := s.HostPath("a"); onHost || s.Condition() != memstick.Full {
		t.Errorf("it is %v, and on the host: %v", s.Condition(), onHost)
	}
	wantCause(t, "write", s.WriteFile("a", nil), fs.ErrClosed)
	must(t, s.Close())
}
