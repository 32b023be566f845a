package script

import "github.com/gopsp/gopsp/internal/snapshot"

// PlayEvery is how many frames lie between two checks of the play. It is part of format 2.
const PlayEvery = 60

// An Aspect is a part of the play that a recording checks. The play is what a game does, apart from
// its picture.
type Aspect uint8

// The aspects.
const (
	Random Aspect = iota // the state of Engine.Rand
	Texts                // what is written on the screen
	Sounds               // the effects and music that start
	Writes               // changes to the memory stick
	Ends                 // the frames in which the game ends itself
)

var aspectNames = []string{Random: "random", Texts: "texts", Sounds: "sounds", Writes: "writes", Ends: "ends"}

// PlaySums has a checksum for each [Aspect].
type PlaySums [Ends + 1]uint32

// A PlayLog holds the Play commands of a run. A copy of it does not change as the run goes on.
type PlayLog struct {
	packed snapshot.Trail[byte] // a List
	sums   PlaySums             // as the commands leave them
}

// Add adds a Play command for each sum that has changed, after the given number of frames.
func (l *PlayLog) Add(frames int64, sums PlaySums) {
	var buffer [96]byte
	l.packed.Append(l.appendChanges(buffer[:0], frames, sums)...)
	l.sums = sums
}

// Commands returns all that l holds. Unless last is nil, it appends the commands that Add would add
// for it.
func (l *PlayLog) Commands(frames int64, last *PlaySums) List {
	if last == nil {
		return l.packed.Since(0)
	}
	return l.appendChanges(l.packed.Since(0), frames, *last)
}

func (l *PlayLog) appendChanges(list List, frames int64, sums PlaySums) List {
	for aspect, sum := range sums {
		if sum != l.sums[aspect] {
			list = list.Append(Command{Op: Play, Frames: frames, Aspect: Aspect(aspect), Checksum: sum})
		}
	}
	return list
}

// Branch returns a copy of l that can be added to.
func (l PlayLog) Branch() PlayLog {
	l.packed = l.packed.Branch()
	return l
}
