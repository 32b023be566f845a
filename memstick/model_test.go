package memstick_test

import (
	"fmt"
	"maps"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/memstick"
	"pgregory.net/rapid"
)

// A model maps each path, in small letters, to its contents or to isFolder.
type model map[string]string

const isFolder = "/"

// apply reports whether a command succeeds, and if so carries it out.
func (m model) apply(command string) bool {
	args := strings.Fields(strings.ToLower(command))
	p, arg := args[1], args[2]
	under := func(p, dir string) bool { return strings.HasPrefix(p+"/", dir+"/") }
	switch args[0] {
	case "read":
		return m[p] != "" && m[p] != isFolder
	case "readdir":
		return m[p] == isFolder
	case "write", "stream":
		if m[path.Dir(p)] != isFolder || m[p] == isFolder {
			return false
		}
		m[p] = arg
	case "mkdir":
		for other, data := range m {
			if under(p, other) && data != isFolder {
				return false
			}
		}
		for ; p != "."; p = path.Dir(p) {
			m[p] = isFolder
		}
	case "remove":
		for other := range m {
			if path.Dir(other) == p {
				return false
			}
		}
		defer delete(m, p)
		return m[p] != ""
	case "rename":
		if m[p] == "" || m[arg] != "" || m[path.Dir(arg)] != isFolder || under(arg, p) {
			return false
		}
		for other, data := range maps.Clone(m) {
			if under(other, p) {
				delete(m, other)
				m[arg+other[len(p):]] = data
			}
		}
	}
	return true
}

// modelOf returns the model of what tree shows.
func modelOf(tree string) model {
	m := model{".": isFolder}
	for item := range strings.FieldsSeq(strings.ToLower(tree)) {
		if name, data, ok := strings.Cut(item, "="); ok {
			m[name] = data
		} else {
			m[path.Clean(item)] = isFolder
		}
	}
	return m
}

// allows reports whether a stick in condition c, with room for that many files
// and folders, lets op take it from m to next. Every file here is one cluster.
func (m model) allows(op string, next model, c memstick.Condition, room int) bool {
	need := len(next) - len(m)
	if op == "write" || op == "stream" {
		need = 1
	}
	switch {
	case c == memstick.Ejected:
		return false
	case need > 0:
		return c == memstick.OK && len(m)-1+need <= room
	}
	return c != memstick.Protected || op != "remove" && op != "rename"
}

func TestBothKindsFollowTheModelAndEachOther(t *testing.T) {
	t.Parallel()
	ops := rapid.SampledFrom([]string{"write", "mkdir", "rename", "remove", "stream", "read", "readdir"})
	paths := rapid.StringMatching(`[aAbBc](/[aAbBc]){0,2}`)
	conditions := rapid.SampledFrom([]memstick.Condition{
		memstick.OK, memstick.OK, memstick.OK, memstick.OK, memstick.OK, memstick.Full, memstick.Protected, memstick.Ejected,
	})
	parent := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		dir, err := os.MkdirTemp(parent, "")
		if err != nil {
			t.Fatal(err)
		}
		folder, err := memstick.Open(dir)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = folder.Close() }()
		m, memory, room := model{".": isFolder}, memstick.InMemory(), rapid.IntRange(3, 40).Draw(t, "room")
		t.Repeat(map[string]func(*rapid.T){"command": func(t *rapid.T) {
			op, c := ops.Draw(t, "op"), conditions.Draw(t, "condition")
			command := op + " " + paths.Draw(t, "path") + " " + paths.Draw(t, "argument")
			next := maps.Clone(m)
			succeeds := next.apply(command) && m.allows(op, next, c, room)
			if succeeds {
				m = next
			}
			run := func(s *memstick.Stick) string {
				s.SetCapacity(int64(room) * cluster)
				s.SetCondition(c)
				got, err := call(s, command)
				s.SetCondition(memstick.OK)
				held := tree(s.FS())
				if succeeds != (err == nil) || !maps.Equal(modelOf(held), m) {
					t.Fatalf("%s gave %v and left %q; the model gives %v and leaves %v", command, err, held, succeeds, m)
				}
				return fmt.Sprintf("%q, %v, leaving %q", got, err, held)
			}
			if a, b := run(memory), run(folder); a != b {
				t.Fatalf("%s: memory gives %s; folder gives %s", command, a, b)
			}
		}})
	})
}
