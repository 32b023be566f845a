package memstick

import (
	"bytes"
	"io/fs"
	"strings"
	"time"
)

// memory is the storage of a stick in memory.
type memory struct {
	top node
	now time.Time

	backlog *backlog // nil without a Mirror
}

type node struct {
	entry
	data     []byte
	children map[string]*node // by folded name; nil until there is one
}

// add puts child into n, in place of any node of its name.
func (n *node) add(child *node) {
	if n.children == nil {
		n.children = make(map[string]*node)
	}
	n.children[fold(child.name)] = child
}

func newMemory() *memory {
	start := time.Date(2004, time.December, 12, 0, 0, 0, 0, time.UTC)
	return &memory{top: node{entry: entry{name: ".", modTime: start, isDir: true}}, now: start}
}

// tick advances the clock: to the real time if the files will outlast the
// program, and else by FAT's smallest step.
func (m *memory) tick() time.Time {
	if m.backlog != nil {
		m.now = time.Now().UTC()
	} else {
		m.now = m.now.Add(2 * time.Second)
	}
	return m.now
}

// at returns the node at path, which exists.
func (m *memory) at(path string) *node {
	n := &m.top
	if path != "." {
		for name := range strings.SplitSeq(path, "/") {
			n = n.children[fold(name)]
		}
	}
	return n
}

func (m *memory) attach(path string, n *node) {
	dir, name := split(path)
	parent := m.at(dir)
	n.name, parent.modTime = name, m.now
	if m.backlog != nil {
		m.backlog.note(path, parent, parent.children[fold(name)], n)
	}
	parent.add(n)
}

func (m *memory) detach(path string) {
	dir, name := split(path)
	parent := m.at(dir)
	parent.modTime = m.now
	if m.backlog != nil {
		m.backlog.note(path, parent, parent.children[fold(name)], nil)
	}
	delete(parent.children, fold(name))
}

func (m *memory) root() (entry, error) { return m.top.entry, nil }

func (m *memory) find(dir, name string) (entry, error) {
	n, ok := m.at(dir).children[fold(name)]
	if !ok {
		return entry{}, fs.ErrNotExist
	}
	return n.entry, nil
}

func (m *memory) list(dir string) ([]entry, error) {
	children := m.at(dir).children
	entries := make([]entry, 0, len(children))
	for _, n := range children {
		entries = append(entries, n.entry)
	}
	return entries, nil
}

func (m *memory) read(path string) ([]byte, error) {
	return append([]byte{}, m.at(path).data...), nil
}

// A memoryFile reads a node's data, which never changes.
type memoryFile struct{ *bytes.Reader }

func (memoryFile) Close() error { return nil }

func (m *memory) open(path string) (source, int64, error) {
	n := m.at(path)
	return memoryFile{bytes.NewReader(n.data)}, n.size, nil
}

type memoryDraft struct {
	memory *memory
	parent *node
	data   []byte
}

func (m *memory) create(path string) (draft, error) {
	dir, _ := split(path)
	return &memoryDraft{memory: m, parent: m.at(dir)}, nil
}

func (d *memoryDraft) write(data []byte) error {
	d.data = append(d.data, data...)
	return nil
}

func (d *memoryDraft) commit(path string) error {
	m := d.memory
	if dir, _ := split(path); m.at(dir) != d.parent {
		return fs.ErrNotExist
	}
	m.attach(path, &node{entry: entry{size: int64(len(d.data)), modTime: m.tick()}, data: d.data})
	return nil
}

func (*memoryDraft) discard() {}
func (*memoryDraft) drop()    {}

func (m *memory) used() int64 { return m.top.roomInside() }

func (n *node) roomInside() (total int64) {
	for _, child := range n.children {
		total += child.room() + child.roomInside()
	}
	return total
}

func (m *memory) mkdir(path string) error {
	m.attach(path, &node{entry: entry{modTime: m.tick(), isDir: true}})
	return nil
}

func (m *memory) remove(path string) error {
	if len(m.at(path).children) > 0 {
		return errNotEmpty
	}
	m.tick()
	m.detach(path)
	return nil
}

func (m *memory) rename(from, to string) error {
	n := m.at(from)
	m.tick()
	m.detach(from)
	m.attach(to, n)
	return nil
}

func (m *memory) close() error {
	if m.backlog != nil {
		return m.backlog.close()
	}
	return nil
}
