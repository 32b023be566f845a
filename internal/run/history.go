package run

import (
	"math"
	"sort"
)

// A history is the observer that keeps what a rewind needs: marks to check its pictures
// against, and snapshots to start from.
type history struct {
	in    *instance
	marks []mark // oldest first
	snapshotStore
}

// markEvery is how many frames lie between two marks. Snapshots are at least as far apart.
const markEvery = 15

func (h *history) observe(e *Event) {
	if e.Kind != Frame {
		return
	}
	frames := h.in.recorder.Log.Frames
	snapshotDue, sinceMark := frames >= h.nextSnapshot, frames-h.markUpTo(math.MaxInt64).frames
	needed := sinceMark > 0 && (snapshotDue || frames == 1)
	// A mark makes the frame's pixels, so a run that is catching up takes only those that it needs.
	if needed || sinceMark >= markEvery && !h.in.catchingUp {
		h.in.Mark()
	}
	if snapshotDue {
		h.keep()
	}
}

// Mark notes the picture, so that a rewind has one to check that is later than the
// recording's last. It costs the frame's pixels, which a window pays for anyway.
func (in *instance) Mark() {
	in.history.marks = append(in.history.marks, mark{in.recorder.Log.Frames, in.picture.checksum()})
}

func (h *history) marksUpTo(frames int64) []mark {
	return h.marks[:sort.Search(len(h.marks), func(i int) bool { return h.marks[i].frames > frames })]
}

// markUpTo returns the last mark that was made within the given number of frames from the start, or
// the zero mark.
func (h *history) markUpTo(frames int64) (last mark) {
	if marks := h.marksUpTo(frames); len(marks) > 0 {
		last = marks[len(marks)-1]
	}
	return last
}
