package run

import (
	"cmp"
	"slices"
	"time"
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

func (h *history) observer() Observer {
	return Observer{Frame: func() error {
		frames := h.in.recorder.log.Frames
		if frames%markEvery == 0 && !h.in.catchingUp {
			h.in.Mark()
		}
		if frames >= h.due {
			h.keep()
		}
		return nil
	}}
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

// keep takes a snapshot, and decides when the next is due.
func (h *history) keep() {
	began := time.Now()
	if s := h.take(h.in); s != nil {
		h.add(s)
	}
	// Snapshots may take a hundredth of the time.
	wait := max(int64(100*time.Since(began)/(time.Second/60)), markEvery)
	h.scheduleAfter(wait)
}

// scheduleAfter has the next snapshot taken after at least some frames. A run that is
// catching up needs them close together only near its target.
func (h *history) scheduleAfter(wait int64) {
	frames := h.in.recorder.log.Frames
	if h.in.catchingUp {
		wait = max(wait, (h.in.target-frames)/2)
	}
	h.due = frames + wait
}
