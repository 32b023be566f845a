package memstick_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"path"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/memstick"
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
	case "write":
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

func TestBothKindsFollowTheModelAndEachOther(t *testing.T) {
	ops := []string{"read", "readdir", "write", "mkdir", "remove", "remove", "rename"}
	for seed := range uint64(10) {
		r := rand.New(rand.NewPCG(seed, 0))
		randomPath := func() string {
			names := make([]string, 1+r.IntN(3))
			for i := range names {
				names[i] = string("aAbBc"[r.IntN(5)])
			}
			return path.Join(names...)
		}
		m, memory, folder := model{".": isFolder}, memstick.InMemory(), open(t, t.TempDir())
		for step := range 200 {
			command := ops[r.IntN(len(ops))] + " " + randomPath() + " " + randomPath()
			got, err := call(memory, command)
			other, otherErr := call(folder, command)
			if got != other || fmt.Sprint(err) != fmt.Sprint(otherErr) || m.apply(command) != (err == nil) {
				t.Fatalf("seed %d, step %d, %s: memory gives %q, %v; folder gives %q, %v; model is %v",
					seed, step, command, got, err, other, otherErr, m)
			}
		}
		wantTree(t, folder.FS(), tree(memory.FS()))
		held := model{".": isFolder}
		for item := range strings.FieldsSeq(strings.ToLower(tree(memory.FS()))) {
			if name, data, ok := strings.Cut(item, "="); ok {
				held[name] = data
			} else {
				held[path.Clean(item)] = isFolder
			}
		}
		if !maps.Equal(held, m) {
			t.Errorf("seed %d: the stick holds %v, the model %v", seed, held, m)
		}
	}
}
