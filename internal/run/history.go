package run

import (
	"cmp"
	"slices"
)

// A history is the observer that keeps what a rewind needs: marks to check its pictures
// against, and snapshots to start from.
type history struct {
	in    *instance
	marks []mark // oldest first
	shelf
}

// markEvery is how many frames lie between two marks, and at least between two snapshots.
const markEvery = 15

func (h *history) observe(e Event) error {
	frames := h.in.recorder.log.Frames
	if e.Kind == Frame && frames%markEvery == 0 && !h.in.catchingUp {
		h.in.Mark()
	}
	if e.Kind == Frame && frames >= h.due {
		h.keep()
	}
	return nil
}

// Mark notes the picture, so that a rewind has one to check that is later than the
// recording's last. It costs the frame's pixels, which a window pays for anyway.
func (in *instance) Mark() {
	in.history.marks = append(in.history.marks, mark{in.recorder.log.Frames, in.picture.checksum()})
}

func (h *history) marksUpTo(frames int64) []mark {
	n, _ := slices.BinarySearchFunc(h.marks, frames+1, func(m mark, frames int64) int { return cmp.Compare(m.frames, frames) })
	return h.marks[:n]
}
