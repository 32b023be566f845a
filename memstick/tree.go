package memstick

// A tree is the files of a shadow. Its changes cannot fail: what is in the way
// was out of date, and goes. A file whose data is shorter than its size has
// unknown contents.
type tree struct {
	*memory
	held int // bytes of contents
}

// fits reports whether a file of size bytes, not counted in held, may keep more.
func (t *tree) fits(size, more int) bool {
	return more <= maxRecordedFile-size && more <= maxRecorded-t.held-size
}

// lookup returns the node at r, or nil.
func (t *tree) lookup(r route) *node {
	n := &t.top
	for _, name := range r {
		if n = n.children[fold(name)]; n == nil {
			break
		}
	}
	return n
}

// contents returns what is known of the file at r.
func (t *tree) contents(r route) []byte {
	if n := t.lookup(r); n != nil {
		return n.data
	}
	return nil
}

func (n *node) bytesHeld() int {
	total := len(n.data)
	for _, child := range n.children {
		total += child.bytesHeld()
	}
	return total
}

// adopt puts n into parent, in place of any node of its name.
func (t *tree) adopt(parent, n *node) {
	if old := parent.children[fold(n.name)]; old != nil {
		t.held -= old.bytesHeld()
	}
	parent.add(n)
	t.held += n.bytesHeld()
}

// folder returns the folder at r, assuming any that is not known.
func (t *tree) folder(r route) *node {
	n := &t.top
	for _, name := range r {
		next := n.children[fold(name)]
		if next == nil || !next.isDir {
			next = &node{entry: entry{name: name, modTime: t.now, isDir: true}}
			t.adopt(n, next)
		}
		n = next
	}
	return n
}

// put puts n at r, with the spelling of what it replaces.
func (t *tree) put(r route, n *node) {
	if len(r) == 0 {
		return
	}
	n.name = r[len(r)-1]
	if old := t.lookup(r); old != nil {
		n.name = old.name
	}
	t.adopt(t.folder(r[:len(r)-1]), n)
}

// forget takes out what is at r, and returns it or nil.
func (t *tree) forget(r route) *node {
	n := t.lookup(r)
	if n == nil || len(r) == 0 {
		return nil
	}
	delete(t.lookup(r[:len(r)-1]).children, fold(n.name))
	t.held -= n.bytesHeld()
	return n
}

func (t *tree) touchParent(r route) {
	if len(r) > 0 {
		t.folder(r[:len(r)-1]).modTime = t.now
	}
}

func (t *tree) makeFolders(r route) {
	for i := range r {
		if n := t.lookup(r[:i+1]); n == nil || !n.isDir {
			t.tick()
			t.folder(r[:i+1])
			t.touchParent(r[:i+1])
		}
	}
}

func (t *tree) move(from, to route) {
	t.tick()
	n := t.forget(from)
	t.forget(to)
	if n != nil {
		t.put(to, n)
	}
	t.touchParent(from)
	t.touchParent(to)
}

// see takes in what a successful op showed of r.
func (t *tree) see(op operation, r route, a answer) {
	switch op {
	case opStat, opOpen:
		if len(r) == 0 {
			t.top.modTime = a.entry.modTime
			return
		}
		n := t.describe(t.folder(r[:len(r)-1]), a.entry)
		if a.data != nil {
			t.held += len(a.data) - len(n.data)
			n.data = a.data
		}
	case opRead:
		e := entry{size: int64(len(a.data)), modTime: t.now}
		if old := t.lookup(r); old != nil {
			e.modTime = old.modTime
		}
		t.put(r, &node{entry: e, data: a.data})
	case opList:
		t.seeListing(t.folder(r), a.entries)
	}
}

func (t *tree) seeListing(dir *node, entries []entry) {
	listed := make(map[string]bool, len(entries))
	for _, e := range entries {
		t.describe(dir, e)
		listed[fold(e.name)] = true
	}
	for key, n := range dir.children {
		if !listed[key] {
			t.held -= n.bytesHeld()
			delete(dir.children, key)
		}
	}
}

// describe makes e an entry of dir, keeping contents that may still be right.
func (t *tree) describe(dir *node, e entry) *node {
	n := dir.children[fold(e.name)]
	if n == nil || n.isDir != e.isDir || n.size != e.size {
		n = &node{entry: e}
		t.adopt(dir, n)
	}
	n.entry = e
	return n
}
