package mirror

import (
	"maps"

	"github.com/gopsp/gopsp/internal/stick"
)

// An edit is what becomes of one path.
type edit struct {
	entry stick.Entry
	data  []byte // shared with the stick, which never changes it
	made  bool   // before the edit, the store has nothing at the path
	gone  bool   // after the edit, there is nothing at the path

	commit int // the number of the first commit that had it; 0 until there is one
}

// A change takes a store from one state of the stick to a later one. It is
// keyed by path.
type change map[string]edit

// add puts e after what c does already.
func (c change) add(path string, e edit) {
	if before, ok := c[path]; ok {
		e.made = before.made
	}
	if e.made && e.gone { // the store need never know of it
		delete(c, path)
	} else {
		c[path] = e
	}
}

// addTree adds edits that make n at path with all that is in it or, if gone is set, remove them.
// A nil n adds none.
func (c change) addTree(path string, n *stick.Node, gone bool) {
	switch {
	case n == nil:
		return
	case gone:
		c.add(path, edit{gone: true})
	default:
		c.add(path, edit{entry: n.Entry, data: n.Data, made: true})
	}
	for _, child := range n.Children {
		c.addTree(stick.Join(path, child.Name), child, gone)
	}
}

// join puts all of later after what c does already.
func (c change) join(later change) {
	for path, e := range later {
		c.add(path, e)
	}
}

// note adds the edits by which n replaces old at path. Either may be nil.
func (c change) note(path string, parent, old, n *stick.Node) {
	c.addTree(path, old, true)
	c.addTree(path, n, false)
	dir, _ := stick.Split(path)
	c.add(dir, edit{entry: parent.Entry})
}

// send notes that a commit has all of c, so the store may come to hold any of its paths.
// It reports whether some of c is in no earlier commit.
func (c change) send(commit int) (isNew bool) {
	for path, e := range c {
		if e.commit == 0 {
			e.commit, e.made, isNew = commit, false, true
			c[path] = e
		}
	}
	return isNew
}

// confirm drops what a commit has stored.
func (c change) confirm(commit int) {
	maps.DeleteFunc(c, func(_ string, e edit) bool { return e.commit != 0 && e.commit <= commit })
}

func (c change) records() map[string][]byte {
	records := make(map[string][]byte, len(c))
	for path, e := range c {
		key := stick.Root
		if path != "." {
			key += path
		}
		records[key] = nil
		if !e.gone {
			records[key] = recordValue(e.entry, e.data)
		}
	}
	return records
}
