package stick

import (
	"maps"
	"slices"
)

// A Snapshot is the whole state of a [FileSystem] in memory. It never changes,
// and shares the contents of files with the file system.
type Snapshot struct{ state FileSystem }

// Snapshot returns the state of f, or nil unless f is open and wholly in memory.
func (f *FileSystem) Snapshot() *Snapshot {
	f.mu.Lock()
	defer f.mu.Unlock()
	if m, ok := f.Storage.(*Memory); !ok || m.Journal != nil {
		return nil
	}
	s := new(Snapshot)
	s.state.copyFrom(f)
	return s
}

// Restore puts f back as it was at s. Handles go on counting up, so that none
// given out since comes to name another file.
//
// The values of own are the handles of files that the caller takes over from whoever had them
// at s. Those files get new handles, which Restore writes into own.
func (f *FileSystem) Restore(s *Snapshot, own map[Handle]Handle) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.copyFrom(&s.state)
	Renumber(own, f.files, &f.lastHandle)
}

// Renumber moves the files whose handles are the values of own to the handles
// after last, and updates own and last.
func Renumber[F any](own map[Handle]Handle, files map[Handle]F, last *Handle) {
	for key, h := range own {
		if file, ok := files[h]; ok {
			*last++
			delete(files, h)
			files[*last], own[key] = file, *last
		}
	}
}

// copyFrom gives f a copy of the state of from, whose storage is a Memory.
func (f *FileSystem) copyFrom(from *FileSystem) {
	f.Condition, f.capacity = from.Condition, from.capacity
	f.PowerCut, f.cutComing, f.untilCut = from.PowerCut, from.cutComing, from.untilCut
	f.lastHandle = max(f.lastHandle, from.lastHandle)

	old := from.Storage.(*Memory)
	m := old.Clone()
	f.Storage, f.files = m, maps.Clone(from.files)
	for h, file := range f.files {
		clone := *file
		if d, ok := file.draft.(*memoryDraft); ok {
			// Clipping makes the copy grow into memory of its own.
			clone.draft = &memoryDraft{memory: m, parent: counterpart(d.parent, &old.Root, &m.Root), data: slices.Clip(d.data)}
		}
		f.files[h] = &clone
	}
}

// counterpart returns the node that has the same place in clone as n has in tree, or nil.
func counterpart(n, tree, clone *Node) *Node {
	if n == tree {
		return clone
	}
	for key, child := range tree.Children {
		if found := counterpart(n, child, clone.Children[key]); found != nil {
			return found
		}
	}
	return nil
}

// Clone returns a copy of m, with no journal, that shares the contents of its files.
func (m *Memory) Clone() *Memory { return &Memory{Root: *m.Root.clone(), Now: m.Now} }

func (n *Node) clone() *Node {
	c := &Node{Entry: n.Entry, Data: n.Data, Children: maps.Clone(n.Children)}
	for key, child := range c.Children {
		c.Children[key] = child.clone()
	}
	return c
}

// Walk calls visit with the contents of each file, folder and draft of s.
func (s *Snapshot) Walk(visit func(contents []byte)) {
	s.state.Storage.(*Memory).Root.Walk(visit)
	for _, file := range s.state.files {
		if d, ok := file.draft.(*memoryDraft); ok {
			visit(d.data)
		}
	}
}

// Walk calls visit with the contents of n and of each node in it.
func (n *Node) Walk(visit func(contents []byte)) {
	visit(n.Data)
	for _, child := range n.Children {
		child.Walk(visit)
	}
}
