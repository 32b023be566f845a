package script

import (
	"bytes"
	"fmt"
	"os"
	"sync"

	"github.com/gopsp/gopsp/internal/hostfile"
	"github.com/gopsp/gopsp/internal/snapshot"
	"github.com/gopsp/gopsp/internal/stick/record"
)

// A Journal is a recording that is written to a file as the run goes, so that it outlives a
// program that dies. The file says "unfinished", and can be replayed at any moment.
//
// Only what is new is written. Frames with no change of input are counted in a last "wait"
// line, which is overwritten as it grows. A Journal is safe for concurrent use.
type Journal struct {
	Path    string
	Comment string      // whole lines, for the file's head
	Failed  func(error) // is told of the first failure, after which nothing more is written

	mu      sync.Mutex
	file    *os.File // nil until the first Rewrite
	closed  bool
	written journalState
	text    bytes.Buffer
}

// A journalState is how much of a run a journal's file holds. The file has a fixed part, which is
// only added to, and then a last "wait" for the frames that the fixed part lacks.
type journalState struct {
	facts     int
	playBytes int   // of the packed Play commands
	frames    int64 // in all

	logBytes  int   // of the log's packed commands
	logFrames int64 // that those commands run

	fixedBytes, fixedFrames int64 // the fixed part's size, and the frames that it runs
}

// A Progress is a run so far. A copy of it does not change as the run goes on.
type Progress struct {
	Log   Log
	Play  PlayLog
	Facts snapshot.Trail[record.Fact]
}

// Rewrite replaces the file with one that has the settings of s, and then p.
func (j *Journal) Rewrite(s *Script, p Progress) {
	j.attempt(func() error {
		j.written = journalState{}
		s.writeSettings(&j.text)
		j.text.WriteString("unfinished\n" + j.Comment)
		j.format(p)
		_ = j.file.Close() // Windows cannot replace an open file
		err := hostfile.Write(j.Path, j.text.Bytes())
		if err == nil {
			j.file, err = os.OpenFile(j.Path, os.O_WRONLY, 0)
		}
		return err
	})
}

// Update adds what is new in p, which must have grown from that of the last call.
func (j *Journal) Update(p Progress) {
	j.attempt(func() error {
		at := j.written.fixedBytes
		j.format(p)
		_, err := j.file.WriteAt(j.text.Bytes(), at)
		return err
	})
}

// attempt calls write with an empty j.text, unless the journal is closed. A failure closes it.
func (j *Journal) attempt(write func() error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.closed {
		return
	}
	before := j.written
	if err := write(); err != nil {
		j.closed, j.written = true, before
		j.Failed(err)
	}
	j.text.Reset()
	if j.text.Cap() > 1<<20 { // do not keep the memory of a whole Rewrite
		j.text = bytes.Buffer{}
	}
}

// format fills j.text with what must follow the file's fixed part for the file to hold all of p.
func (j *Journal) format(p Progress) {
	w := &j.written
	waitUntil := func(frames int64) {
		if frames > w.fixedFrames {
			fmt.Fprintln(&j.text, "wait", frames-w.fixedFrames)
		}
	}
	addLineAfter := func(frames int64, line string) {
		waitUntil(frames)
		w.fixedFrames = frames
		fmt.Fprintln(&j.text, line)
	}
	for c := range List(p.Log.packed.Since(w.logBytes)).All {
		switch {
		case c.Op == Wait:
			w.logFrames += c.Frames
		case c.Op == Prompt && w.logFrames == 0:
			addLineAfter(0, "wait 0; "+c.String()) // or it would count as a setting
		case !c.ChangesStick(): // the facts hold what the game saw of such a change
			addLineAfter(w.logFrames, c.String())
		}
	}
	for _, fact := range p.Facts.Since(w.facts) {
		addLineAfter(p.Log.Frames, "stick "+fact.String())
	}
	for c := range List(p.Play.packed.Since(w.playBytes)).All {
		addLineAfter(p.Log.Frames, c.String())
	}
	w.facts, w.frames, w.logBytes, w.playBytes = p.Facts.Len(), p.Log.Frames, p.Log.packed.Len(), p.Play.packed.Len()
	w.fixedBytes += int64(j.text.Len())
	waitUntil(p.Log.Frames)
}

// Begun reports whether the file has been written.
func (j *Journal) Begun() bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.written.fixedBytes > 0
}

// Close stops the writing, and returns how many frames the file holds.
func (j *Journal) Close() (frames int64) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.closed = true
	_ = j.file.Close() // each write has been checked
	return j.written.frames
}

// Remove closes the journal, and removes its file.
func (j *Journal) Remove() {
	j.Close()
	_ = os.Remove(j.Path) // if it stays, nothing is lost
}
