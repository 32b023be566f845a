package record

import (
	"cmp"
	"strings"

	"github.com/gopsp/gopsp/internal/stick"
)

// A tree is the files that a predictor knows. Its changes cannot fail: what is in
// the way was out of date, and goes.
type tree struct {
	*stick.Memory
	held int64 // bytes of contents
}

// hasContents reports whether more is known of n than its size.
func hasContents(n *stick.Node) bool { return bytesHeld(n) == n.Size }

func bytesHeld(n *stick.Node) int64 { return int64(len(n.Data)) }

// fits reports whether a file of size bytes, not counted in held, may be kept.
func (t *tree) fits(size int) bool {
	return size <= maxRecordedFile && int64(size) <= maxRecorded-t.held
}

// lookup returns the node at r, or nil.
func (t *tree) lookup(r stick.Route) *stick.Node { return t.At(cmp.Or(strings.Join(r, "/"), ".")) }

// contents returns what is known of the file at r.
func (t *tree) contents(r stick.Route) []byte {
	if n := t.lookup(r); n != nil {
		return n.Data
	}
	return nil
}

// set makes n, which may be nil, what dir holds under name.
func (t *tree) set(dir *stick.Node, name string, n *stick.Node) {
	t.held += n.Sum(bytesHeld) - dir.Child(name).Sum(bytesHeld)
	dir.Set(name, n)
}

// folder returns the folder at r, assuming any that is not known.
func (t *tree) folder(r stick.Route) *stick.Node {
	dir := &t.Root
	for _, name := range r {
		if n := dir.Child(name); n == nil || !n.IsDir {
			t.set(dir, name, &stick.Node{Entry: stick.Entry{Name: name, ModTime: t.Now, IsDir: true}})
		}
		dir = dir.Child(name)
	}
	return dir
}

// put puts n at r, with the spelling of what it replaces.
func (t *tree) put(r stick.Route, n *stick.Node) {
	if len(r) == 0 || n == nil {
		return
	}
	n.Name = r[len(r)-1]
	if old := t.lookup(r); old != nil {
		n.Name = old.Name
	}
	t.set(t.folder(r.Parent()), n.Name, n)
}

// forget takes out what is at r, and returns it or nil.
func (t *tree) forget(r stick.Route) *stick.Node {
	n := t.lookup(r)
	if n == nil || len(r) == 0 {
		return nil
	}
	t.set(t.lookup(r.Parent()), n.Name, nil)
	return n
}

func (t *tree) touchParent(r stick.Route) {
	if len(r) > 0 {
		t.folder(r.Parent()).ModTime = t.Now
	}
}

func (t *tree) makeFolders(r stick.Route) {
	for i := range r {
		if n := t.lookup(r[:i+1]); n == nil || !n.IsDir {
			t.Tick()
			t.folder(r[:i+1])
			t.touchParent(r[:i+1])
		}
	}
}

// move takes away what is at from and puts it at to, unless that is the root.
func (t *tree) move(from, to stick.Route) {
	t.Tick()
	n := t.forget(from)
	t.forget(to)
	t.put(to, n)
	t.touchParent(from)
	t.touchParent(to)
}

// see takes in what a successful op showed of r.
func (t *tree) see(op stick.Op, r stick.Route, res stick.Result) {
	switch op {
	case stick.OpStat, stick.OpOpen:
		if len(r) == 0 {
			t.Root.ModTime = res.Entry.ModTime
		} else if n := t.describe(t.folder(r.Parent()), res.Entry); res.Data != nil {
			t.held += int64(len(res.Data) - len(n.Data))
			n.Data = res.Data
		}
	case stick.OpRead:
		e := stick.Entry{Size: int64(len(res.Data)), ModTime: t.Now}
		if old := t.lookup(r); old != nil {
			e.ModTime = old.ModTime
		}
		t.put(r, &stick.Node{Entry: e, Data: res.Data})
	case stick.OpList:
		dir, listed := t.folder(r), make(map[string]bool)
		for _, e := range res.Entries {
			t.describe(dir, e)
			listed[stick.Fold(e.Name)] = true
		}
		for key, n := range dir.Children {
			if !listed[key] {
				t.set(dir, n.Name, nil)
			}
		}
	}
}

// describe makes e an entry of dir, keeping contents that may still be right.
func (t *tree) describe(dir *stick.Node, e stick.Entry) *stick.Node {
	n := dir.Child(e.Name)
	if n == nil || n.IsDir != e.IsDir || n.Size != e.Size {
		n = new(stick.Node)
		t.set(dir, e.Name, n)
	}
	n.Entry = e
	return n
}
