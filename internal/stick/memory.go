package stick

import (
	"bytes"
	"io"
	"io/fs"
	"strings"
	"time"
)

// A Memory is the [Storage] of a stick in memory.
type Memory struct {
	Root    Node
	Now     time.Time
	Journal Journal // nil unless the files are to outlast the program
	DryRun  bool    // calls get their answers, but change no file
}

// A Journal is told of the changes to a [Memory].
type Journal interface {
	// Note is told that node n replaces node old at path, in the folder parent. Either may be nil.
	Note(path string, parent, old, n *Node)
	// EndRequest follows the notes of each request.
	EndRequest()
	Close() error
}

// A Node is a file or folder in memory.
type Node struct {
	Entry
	Data     []byte           // its bytes never change
	Children map[string]*Node // by folded name; nil until there is one
}

// Child returns what n holds under name in any letter case, or nil. A nil n holds nothing.
func (n *Node) Child(name string) *Node {
	if n == nil {
		return nil
	}
	return n.Children[Fold(name)]
}

// Set puts child in n under name. A nil child removes the name.
func (n *Node) Set(name string, child *Node) {
	switch key := Fold(name); {
	case child == nil:
		delete(n.Children, key)
	case n.Children == nil:
		n.Children = map[string]*Node{key: child}
	default:
		n.Children[key] = child
	}
}

// Sum adds up a measure of n and all that is in it. A nil n counts for nothing.
func (n *Node) Sum(measure func(*Node) int64) int64 {
	if n == nil {
		return 0
	}
	total := measure(n)
	for _, child := range n.Children {
		total += child.Sum(measure)
	}
	return total
}

// NewMemory returns an empty storage.
func NewMemory() *Memory {
	start := time.Date(2004, time.December, 12, 0, 0, 0, 0, time.UTC)
	return &Memory{Root: Node{Entry: Entry{Name: ".", ModTime: start, IsDir: true}}, Now: start}
}

// Tick advances the clock: to the real time if there is a journal, and else by
// FAT's smallest step.
func (m *Memory) Tick() time.Time {
	m.Now = m.Now.Add(2 * time.Second)
	if m.Journal != nil {
		m.Now = time.Now().UTC()
	}
	return m.Now
}

// At returns the node at a stored path, or nil.
func (m *Memory) At(path string) *Node {
	n := &m.Root
	if path != "." {
		for name := range strings.SplitSeq(path, "/") {
			n = n.Child(name)
		}
	}
	return n
}

// put puts n at path. A nil n removes what is there.
func (m *Memory) put(path string, n *Node) {
	if m.DryRun {
		return
	}
	dir, name := Split(path)
	parent := m.At(dir)
	parent.ModTime = m.Now
	if n != nil {
		n.Name = name
	}
	if m.Journal != nil {
		m.Journal.Note(path, parent, parent.Child(name), n)
	}
	parent.Set(name, n)
}

// Find implements [Storage].
func (m *Memory) Find(dir, name string) (Entry, error) {
	if n := m.At(Join(dir, name)); n != nil {
		return n.Entry, nil
	}
	return Entry{}, fs.ErrNotExist
}

// List implements [Storage].
func (m *Memory) List(dir string) (entries []Entry, _ error) {
	for _, n := range m.At(dir).Children {
		entries = append(entries, n.Entry)
	}
	return entries, nil
}

// Read implements [Storage].
func (m *Memory) Read(path string) ([]byte, error) { return append([]byte{}, m.At(path).Data...), nil }

// Open implements [Storage].
func (m *Memory) Open(path string) (io.ReaderAt, int64, error) {
	n := m.At(path)
	return bytes.NewReader(n.Data), n.Size, nil
}

// Create implements [Storage].
func (m *Memory) Create(path string) (Draft, error) {
	dir, _ := Split(path)
	return &memoryDraft{memory: m, parent: m.At(dir)}, nil
}

// Claim implements [Storage]. No other program shares a Memory.
func (*Memory) Claim(string) error { return nil }

// Release implements [Storage].
func (*Memory) Release(string) {}

// Used implements [Storage].
func (m *Memory) Used() int64 { return m.Root.Sum((*Node).Room) - m.Root.Room() }

// Mkdir implements [Storage].
func (m *Memory) Mkdir(path string) error {
	m.put(path, &Node{Entry: Entry{ModTime: m.Tick(), IsDir: true}})
	return nil
}

// Remove implements [Storage].
func (m *Memory) Remove(path string) error {
	if len(m.At(path).Children) > 0 {
		return ErrNotEmpty
	}
	m.Tick()
	m.put(path, nil)
	return nil
}

// Rename implements [Storage].
func (m *Memory) Rename(from, to string) error {
	n := m.At(from)
	m.Tick()
	m.put(from, nil)
	m.put(to, n)
	return nil
}

// Sync implements [Storage].
func (*Memory) Sync() {}

// Close implements [Storage].
func (m *Memory) Close() error {
	if m.Journal != nil {
		return m.Journal.Close()
	}
	return nil
}

type memoryDraft struct {
	memory *Memory
	parent *Node
	data   []byte
}

func (d *memoryDraft) Write(data []byte) error {
	if !d.memory.DryRun {
		d.data = append(d.data, data...)
	}
	return nil
}

func (d *memoryDraft) Commit(path string) error {
	m := d.memory
	if dir, _ := Split(path); m.At(dir) != d.parent {
		return fs.ErrNotExist
	}
	m.put(path, &Node{Entry: Entry{Size: int64(len(d.data)), ModTime: m.Tick()}, Data: d.data})
	return nil
}

func (*memoryDraft) Sync() error { return nil }
func (*memoryDraft) Discard()    {}
func (*memoryDraft) Drop()       {}
