package memstick_test

import (
	"errors"
	"io"
	"io/fs"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/memstick"
)

// perform carries out calls such as "write a 1; read a", and returns their outcomes.
func perform(s *memstick.Stick, calls string) string {
	var outcomes []string
	for call := range strings.SplitSeq(calls, ";") {
		w := append(strings.Fields(call), "", "")
		var data []byte
		var err error
		switch w[0] {
		case "":
			continue
		case "write":
			err = s.WriteFile(w[1], []byte(w[2]))
		case "read":
			data, err = s.ReadFile(w[1])
		case "stream":
			data, err = fs.ReadFile(struct{ fs.FS }{s.FS()}, w[1])
		case "stat":
			_, err = s.Stat(w[1])
		case "mkdir":
			err = s.MkdirAll(w[1])
		case "remove":
			err = s.Remove(w[1])
		case "rename":
			err = s.Rename(w[1], w[2])
		case "list":
			var entries []fs.DirEntry
			entries, err = s.ReadDir(w[1])
			for _, e := range entries {
				data = append(data, e.Name()...)
			}
		default:
			panic("unknown call " + call)
		}
		switch {
		case errors.Is(err, fs.ErrNotExist):
			data = []byte("missing")
		case err != nil:
			data = []byte(err.Error())
		case data == nil:
			data = []byte("ok")
		}
		outcomes = append(outcomes, string(data))
	}
	return strings.Join(outcomes, " ")
}

func TestResumedStickCatchesUpPrivatelyAndThenHandsOver(t *testing.T) {
	for name, c := range map[string]struct{ before, recorded, catchUp, after, want, wantFiles string }{
		"what was recorded comes first": {
			"write a 1", "read a; write a 2", "read a; write a 3; read a", "read a", "1 ok 3 2", "a=2"},
		"what was not is read from the stick": {
			"mkdir d; write d/a 1; write b 2; write c 3", "stat b", "read b; stream c; list d; read d/a", "", "2 3 a 1", "b=2 c=3 d/ d/a=1"},
		"what was missing stays so": {
			"", "stat a; list /; write a 1; write b 2", "read a; read b", "", "missing missing", "a=1 b=2"},
		"what was not there to remove still is not": {
			"", "remove a; write a 1", "remove a", "", "missing", "a=1"},
		"what was never read and is gone is missing": {
			"write a 1", "stat a; remove a", "stat a; read a; stream a", "", "ok missing missing", ""},
		"an empty folder is empty again": {
			"", "mkdir d; list d; write d/a 1", "mkdir d; list d", "list d", "ok ok a", "d/ d/a=1"},
		"changes to what was not recorded stay private": {
			"mkdir d; write a 1; write b 2", "", "write d/c 3; remove a; read a; rename b e; read b", "", "ok ok missing ok missing", "a=1 b=2 d/"},
		"a private folder is made for a write": {
			"", "", "mkdir d/e; mkdir f", "stat f; list f; write d/e/a 1", "ok ok ok ok ok", "d/ d/e/ d/e/a=1"},
		"a private folder can be removed": {
			"", "", "mkdir d", "remove d; stat d; write d/a 1", "ok ok missing missing", ""},
		"a staged file can still take its place": {
			"write a 1", "write new 2; remove a; rename new a", "write new 2", "remove a; rename new a", "ok ok ok", "a=2"},
		"a staged folder can too": {
			"", "", "mkdir d; write d/a 1", "rename d e", "ok ok ok", "e/ e/a=1"},
		"what was deleted stays deleted": {
			"write a 1", "read a; remove a", "read a", "read a", "1 missing", ""},
	} {
		t.Run(name, func(t *testing.T) {
			stick := memstick.InMemory()
			perform(stick, c.before)
			var facts []memstick.Fact
			perform(stick.Recorded(func(f memstick.Fact) { facts = append(facts, f) }), c.recorded)
			resumed, handOver := stick.Resumed(facts)
			got := perform(resumed, c.catchUp)
			must(t, handOver())
			if got = strings.TrimSpace(got + " " + perform(resumed, c.after)); got != c.want {
				t.Errorf("the calls gave %q, want %q", got, c.want)
			}
			wantTree(t, stick.FS(), c.wantFiles)
		})
	}
}

func TestOpenFilesOutliveTheHandOver(t *testing.T) {
	stick := memstick.InMemory()
	perform(stick, "write unread 12; write other 3")
	resumed, handOver := stick.Resumed(nil)
	perform(resumed, "mkdir d; write private 45")
	unread, err1 := resumed.Open("unread")
	private, err2 := resumed.Open("private")
	w, err3 := resumed.Create("d/log")
	must(t, errors.Join(err1, err2, err3))
	_, err := io.WriteString(w, "6")
	must(t, errors.Join(err, handOver()))

	other, err := resumed.Open("other")
	must(t, err)
	_, err = io.Copy(w, io.MultiReader(unread, other, private))
	must(t, errors.Join(err, w.Close()))
	wantTree(t, stick.FS(), "d/ d/log=612345 other=3 unread=12")
	if err := w.Close(); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("closing again gave %v", err)
	}
}

func TestDetachedViewWorksAndChangesNothing(t *testing.T) {
	stick := memstick.InMemory()
	perform(stick, "mkdir d; write d/a 1")
	view := stick.Recorded(func(memstick.Fact) {})
	w, err := view.Create("log")
	must(t, err)
	view.Detach()
	must(t, w.Close())
	if got, want := perform(view, "read d/a; write d/b 2; remove d/a; list d; stat log"), "1 ok ok b ok"; got != want {
		t.Errorf("the calls gave %q, want %q", got, want)
	}
	wantTree(t, stick.FS(), "d/ d/a=1")
}

func TestAClosedFileStaysClosedInADetachedView(t *testing.T) {
	view := memstick.InMemory().Recorded(func(memstick.Fact) {})
	old := create(t, view, "old", "1")
	must(t, old.Close())
	view.Detach()
	create(t, view, "new", "2")
	wantCause(t, "closing again", old.Close(), fs.ErrClosed)
}
