package record

import (
	"maps"
	"slices"

	"github.com/gopsp/gopsp/internal/stick"
)

// A Saved is what a game knew of the stick at one time. It never changes, and shares
// the contents of files with the view. It can be restored any number of times, in
// any order, into any view of the same real stick.
type Saved struct {
	progress

	// The rest is set only if the real stick was saved too, either in files or in replay.
	files  *stick.Snapshot
	replay *Saved
	link   link
	copy   *privateCopy
}

// Save returns what the game knows of the stick. If no call has come since the last
// Save or Restore, it returns the same value at no cost.
func (v *View) Save() *Saved {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.save()
}

func (v *View) save() *Saved {
	if v.saved == nil {
		v.saved = &Saved{progress: v.clone()}
	}
	return v.saved
}

// SaveWithStick is [View.Save], but if the real stick is a [Replay] or wholly in
// memory, [View.Restore] puts that back too, exactly.
func (v *View) SaveWithStick() *Saved {
	v.mu.Lock()
	defer v.mu.Unlock()
	s := *v.save()
	switch behind := v.link.real.(type) {
	case *stick.FileSystem:
		s.files = behind.Snapshot()
	case *View:
		s.replay = behind.saveReplay()
	}
	if s.files == nil && s.replay == nil {
		return v.saved
	}
	s.link, s.copy = cloneLink(v.link, v.copy, nil)
	return &s
}

// saveReplay returns the whole state of v, or nil if v is not a [Replay].
func (v *View) saveReplay() *Saved {
	if !v.isReplay {
		return nil
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	s := &Saved{progress: v.progress}
	s.link, s.copy = cloneLink(v.link, v.copy, nil)
	return s
}

// Restore takes the view back to s, even if it was detached, and closes the files opened since.
//
// If s holds the real stick, Restore puts the stick back too, and a view that was catching up
// goes on doing so. Otherwise the real stick stays as it is, and the view is as after
// [View.HandOver], with no files open if it was saved past the limits of a recording.
func (v *View) Restore(s *Saved) {
	v.mu.Lock()
	defer v.mu.Unlock()
	withStick := s.files != nil || s.replay != nil
	if !withStick {
		v.parkReaders()
	}
	v.progress, v.saved, v.detached, v.copy = s.clone(), s, false, nil
	if !withStick {
		v.link.reset(nil, nil)
		if s.known != nil {
			v.link.begun, v.link.pieces = cloneStreams(s.known.streams), s.known.pieces
			v.link.unpark(v.parked)
			v.link.findMissing(nil, &s.known.Root)
		}
		return
	}
	v.saved = &Saved{progress: s.progress}
	v.restoreLink(s)
	switch behind := v.link.real.(type) {
	case *stick.FileSystem:
		behind.Restore(s.files, v.link.handles)
	case *View:
		behind.restoreReplay(s.replay, v.link.handles)
	}
}

// restoreReplay is to a [Replay] what [stick.FileSystem.Restore] is to a file system.
func (v *View) restoreReplay(s *Saved, own map[stick.Handle]stick.Handle) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.closed = s.closed
	v.restoreLink(s)
	stick.Renumber(own, v.copy.streams, &v.lastHandle)
}

// restoreLink leaves v.link.real alone, which HostPath reads without the lock.
func (v *View) restoreLink(s *Saved) {
	var l link
	l, v.copy = cloneLink(s.link, s.copy, &v.link)
	v.link.handles, v.link.begun, v.link.pieces, v.link.missing = l.handles, l.begun, l.pieces, l.missing
}

// cloneLink returns copies of l and of c, which may be nil. The copy of c reaches the real stick
// through home. Only a private copy adds to a link's pieces, so without one they are shared.
func cloneLink(l link, c *privateCopy, home *link) (link, *privateCopy) {
	l = link{handles: maps.Clone(l.handles), begun: cloneStreams(l.begun), pieces: l.pieces, missing: maps.Clone(l.missing)}
	if c == nil {
		return l, nil
	}
	clone := *c // its facts, and all that is made from them alone, never change
	clone.predictor, clone.gone, clone.link = c.clone(), maps.Clone(c.gone), home
	l.begun, l.pieces = clone.streams, clone.pieces
	return l, &clone
}

func (p progress) clone() progress {
	if p.known != nil {
		p.known = p.known.clone()
	}
	return p
}

// clone returns a copy of p that shares the contents of files. The copy of nil is a new predictor.
func (p *predictor) clone() *predictor {
	if p == nil {
		return newPredictor()
	}
	c := *p
	c.Memory, c.streams = p.Clone(), cloneStreams(p.streams)
	c.calls, c.unexplained = maps.Clone(p.calls), maps.Clone(p.unexplained)
	c.pieces = maps.Clone(p.pieces)
	return &c
}

func cloneStreams(streams map[stick.Handle]*stream) map[stick.Handle]*stream {
	clones := maps.Clone(streams)
	for h, st := range clones {
		c := *st
		c.data = slices.Clip(c.data) // so that the copy grows into memory of its own
		clones[h] = &c
	}
	return clones
}

// SizeBeside estimates the bytes that s keeps alive and newer, which may be nil,
// does not.
func (s *Saved) SizeBeside(newer *Saved) int {
	const itemSize = 160 // about what a node, a stream or a topic takes in its map
	if s == newer {
		return 0
	}
	// Contents that begin at the same byte are the same memory.
	counted := make(map[*byte]bool)
	isNew := func(contents []byte) bool {
		if len(contents) == 0 || counted[&contents[0]] {
			return false
		}
		counted[&contents[0]] = true
		return true
	}
	newer.walk(func(contents []byte) { isNew(contents) })
	size := itemSize
	s.walk(func(contents []byte) {
		if size += itemSize; isNew(contents) {
			size += len(contents)
		}
	})
	return size
}

// walk calls visit for each node, stream and topic of s, with its contents if any.
func (s *Saved) walk(visit func(contents []byte)) {
	if s == nil {
		return
	}
	s.known.walk(visit)
	s.replay.walk(visit)
	if s.files != nil {
		s.files.Walk(visit)
	}
	if s.copy != nil {
		s.copy.walk(visit)
	}
}

func (p *predictor) walk(visit func(contents []byte)) {
	if p == nil {
		return
	}
	p.Root.Walk(visit)
	for _, st := range p.streams {
		visit(st.data)
	}
	for range len(p.calls) + len(p.unexplained) + len(p.pieces) {
		visit(nil)
	}
}
