package memstick_test

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gopsp/gopsp/memstick"
	"pgregory.net/rapid"
)

type records = map[string][]byte

var errQuota = errors.New("over quota")

// A database is a Mirror that takes a while over each commit, and has a quota.
type database struct {
	delay time.Duration

	mu      sync.Mutex
	quota   int       // in bytes; 0 for none
	history []records // what it held after each commit
	tries   int
	widest  int // the most records in one try
	reports []error
	closed  bool
}

func (d *database) Commit(changes records) error {
	time.Sleep(d.delay)
	next, size := d.stored(), 0
	maps.Copy(next, changes)
	maps.DeleteFunc(next, func(_ string, value []byte) bool { return value == nil })
	for _, value := range next {
		size += len(value)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.tries, d.widest = d.tries+1, max(d.widest, len(changes))
	if d.quota > 0 && size > d.quota {
		return errQuota
	}
	d.history = append(d.history, next)
	return nil
}

func (d *database) Report(err error) { d.reports = append(d.reports, err) }
func (d *database) Close() error     { d.closed = true; return nil }

func (d *database) setQuota(bytes int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.quota = bytes
}

func (d *database) stored() records {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.history) == 0 {
		return records{}
	}
	return maps.Clone(d.history[len(d.history)-1])
}

// mirrored returns a stick that starts from stored, after some commands.
func mirrored(t *testing.T, stored records, m memstick.Mirror, commands ...string) *memstick.Stick {
	t.Helper()
	s, err := memstick.Mirrored(stored, m)
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	for _, command := range commands {
		_, err := call(s, command)
		must(t, err)
	}
	return s
}

// timedTree is tree with every modification time.
func timedTree(s *memstick.Stick) string {
	all := tree(s.FS())
	_ = fs.WalkDir(s.FS(), ".", func(name string, _ fs.DirEntry, _ error) error {
		info, err := s.Stat(name)
		if err == nil {
			all += " " + info.ModTime().Format(time.RFC3339Nano)
		}
		return err // which tree has shown
	})
	return all
}

func TestMirrorOnlyHoldsStatesThatTheStickWasIn(t *testing.T) {
	t.Parallel()
	type step struct {
		command string
		pause   time.Duration
		quota   int
	}
	commands := rapid.StringMatching(`(write|stream|mkdir|rename|rename|remove)( [aAb](/[aAb]){0,2}){2}`)
	steps := rapid.Custom(func(t *rapid.T) step {
		return step{
			commands.Draw(t, "command"),
			rapid.SampledFrom([]time.Duration{0, time.Millisecond, 3 * time.Second}).Draw(t, "pause"),
			rapid.SampledFrom([]int{0, 0, 1, 50}).Draw(t, "quota"),
		}
	})
	rapid.Check(t, func(rt *rapid.T) {
		db := &database{delay: rapid.SampledFrom([]time.Duration{0, time.Second, time.Hour}).Draw(rt, "delay")}
		script := rapid.SliceOfN(steps, 20, 60).Draw(rt, "steps")
		rapid.SyncTest(rt, func(rt *rapid.T) {
			s, m := mirrored(t, nil, db), model{".": isFolder}
			var states []string
			for _, step := range script {
				db.setQuota(step.quota)
				if _, err := call(s, step.command); m.apply(step.command) != (err == nil) {
					rt.Errorf("%s gave %v, unlike the model", step.command, err)
				}
				states = append(states, timedTree(s))
				time.Sleep(step.pause)
			}
			db.setQuota(0)
			if err := s.Close(); err != nil {
				rt.Fatal(err)
			}
			for _, stored := range db.history {
				state := timedTree(mirrored(t, stored, nil))
				at := slices.Index(states, state)
				if at < 0 {
					rt.Fatalf("the mirror held %q, which is not among the later states %q", state, states)
				}
				states = states[at:]
			}
			if last := mirrored(t, db.stored(), nil); timedTree(last) != states[len(states)-1] || !maps.Equal(modelOf(tree(last.FS())), m) {
				rt.Fatalf("the mirror ends with %q, want %q and the model's %v", timedTree(last), states[len(states)-1], m)
			}
		})
	})
}

func TestEachOperationIsOneCommitAndCloseWaitsForThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := &database{delay: time.Second}
		must(t, mirrored(t, nil, db, "mkdir a/b", "stream a/b/f hello", "read a/b/f", "mkdir a", "rename a c", "remove c/b/f").Close())
		var got []string
		for _, stored := range db.history {
			got = append(got, tree(mirrored(t, stored, nil).FS()))
		}
		want := []string{"a/ a/b/", "a/ a/b/ a/b/f=hello", "c/ c/b/ c/b/f=hello", "c/ c/b/"}
		if !slices.Equal(got, want) || !db.closed {
			t.Errorf("commits left %q, closed: %v; want %q, closed", got, db.closed, want)
		}
	})
}

func TestFailedCommitsAreReportedOnceAndMadeGood(t *testing.T) {
	for name, mend := range map[string]func(*memstick.Stick, *database){
		"the quota grows": func(_ *memstick.Stick, db *database) { db.setQuota(0) },
		"a file goes":     func(s *memstick.Stick, _ *database) { _ = s.Remove("big") },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				db := &database{quota: 100}
				s := mirrored(t, nil, db, "write a 1", "write big "+strings.Repeat("x", 100))
				for range 600 {
					must(t, s.WriteFile("a", []byte("2")))
					time.Sleep(time.Second / 60)
				}
				wantTree(t, mirrored(t, db.stored(), nil).FS(), "a=1")
				mend(s, db)
				time.Sleep(time.Minute)
				wantTree(t, mirrored(t, db.stored(), nil).FS(), tree(s.FS()))
				must(t, s.Close())
				if !slices.Equal(db.reports, []error{errQuota, nil}) || db.tries > 15 {
					t.Errorf("reports are %v after %d tries; want the error and nil, and a try a second", db.reports, db.tries)
				}
			})
		})
	}
}

func TestCloseFailsIfChangesAreLost(t *testing.T) {
	db := &database{quota: 1}
	wantCause(t, "Close", mirrored(t, nil, db, "write a 1").Close(), errQuota)
	if !db.closed {
		t.Error("the mirror is left open")
	}
}

func TestBacklogOfASlowMirrorIsBounded(t *testing.T) {
	for _, test := range []struct{ size, writes, commits int }{{1, 1000, 65}, {4 << 20, 12, 9}} {
		synctest.Test(t, func(t *testing.T) {
			db := &database{delay: time.Hour}
			s, data := mirrored(t, nil, db, "write 0 x"), make([]byte, test.size)
			for i := range test.writes {
				must(t, s.WriteFile(fmt.Sprint(i+1), data))
				must(t, s.Remove(fmt.Sprint(i)))
			}
			must(t, s.Close())
			if _, ok := db.stored()[fmt.Sprint("ms0:/", test.writes)]; !ok || len(db.stored()) != 2 {
				t.Errorf("the mirror has %d records, want the root and the last file", len(db.stored()))
			}
			if db.tries > test.commits || db.widest > 4 { // the root, a stored file, and two new ones
				t.Errorf("%d writes of %d bytes took %d commits of up to %d records", test.writes, test.size, db.tries, db.widest)
			}
		})
	}
}

// stamp is 2020-01-01T12:00:00Z in a record.
const stamp = "\x15\xe5\xc1\x80\x02\x31\x80\x00"

func TestRecordsKeepTheirLayout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		when := time.Date(2020, time.January, 1, 12, 0, 0, 0, time.UTC)
		want := records{"ms0:/": []byte("d" + stamp), "ms0:/PSP": []byte("d" + stamp), "ms0:/PSP/é.txt": []byte("f" + stamp + "hi")}
		time.Sleep(time.Until(when))
		db := &database{}
		must(t, mirrored(t, nil, db, "mkdir PSP", "write psp/é.txt hi").Close())
		if got := db.stored(); !maps.EqualFunc(got, want, slices.Equal) {
			t.Errorf("records are %q, want %q", got, want)
		}
		time.Sleep(time.Hour)
		if info, err := mirrored(t, want, db).Stat("psp/É.TXT"); err != nil || !info.ModTime().Equal(when) || info.Size() != 2 {
			t.Errorf("Stat = %v, %v; want 2 bytes from %v", info, err, when)
		}
	})
}

func TestStickWithoutAMirrorStaysProtected(t *testing.T) {
	s := mirrored(t, records{"ms0:/a": []byte("f" + stamp + "1")}, nil)
	wantCause(t, "WriteFile", s.WriteFile("a", nil), memstick.ErrProtected)
	s.SetCondition(memstick.OK)
	wantCause(t, "Remove", s.Remove("a"), memstick.ErrProtected)
	wantFile(t, s, "a", "1")
}

func TestDamagedRecordsAreRefusedAndLeftAlone(t *testing.T) {
	for _, test := range []struct{ key, value, want string }{
		{"ms0:/b", "f123", "cut off"},
		{"ms0:/b", "x" + stamp, "neither a file nor a folder"},
		{"ms0:/b", "d" + stamp + "x", "neither a file nor a folder"},
		{"b", "f" + stamp, "not under ms0:/"},
		{"ms0:/", "f" + stamp, "root is not a folder"},
		{"ms0:/b/c", "f" + stamp, `folder "b" is missing`},
		{"ms0:/F/c", "f" + stamp, `folder "F" is missing`},
		{"ms0:/d/c", "f" + stamp, `folder "d" is missing`},
		{"ms0:/D/", "f" + stamp, "no name"},
		{"ms0:/f", "f" + stamp, `taken by "F"`},
		{"ms0:/..", "d" + stamp, "ends in a dot"},
	} {
		db := &database{}
		_, err := memstick.Mirrored(records{"ms0:/D": []byte("d" + stamp), "ms0:/F": []byte("f" + stamp), test.key: []byte(test.value)}, db)
		wantCause(t, test.key, err, fs.ErrInvalid)
		if text := fmt.Sprint(err); !strings.HasPrefix(text, "load "+test.key+": ") || !strings.Contains(text, test.want) || db.tries > 0 {
			t.Errorf("%s = %q: got %v and %d commits; want %q and none", test.key, test.value, err, db.tries, test.want)
		}
	}
}

func FuzzMirrored(f *testing.F) {
	f.Add("ms0:/a", []byte("d"+stamp), "ms0:/a/b", []byte("f"+stamp+"hi"))
	f.Fuzz(func(t *testing.T, key1 string, value1 []byte, key2 string, value2 []byte) {
		stored := records{key1: value1, key2: value2}
		s, err := memstick.Mirrored(stored, nil)
		if err != nil {
			return
		}
		for key, value := range stored {
			if info, err := s.Stat(key); err != nil || info.Size() != int64(len(value)-len("f"+stamp)) {
				t.Errorf("the record %q = %q loads as %v, %v", key, value, info, err)
			}
		}
	})
}
