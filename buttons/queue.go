package buttons

import "slices"

// maxBacklog is how many frames input may lag before taps are dropped.
const maxBacklog = 6

// A queue spreads changes of the buttons over frames, so that none is missed.
type queue struct {
	taken   Button   // down after the changes that frames have taken
	latest  Button   // down after all the changes
	changes []Button // the buttons that each waiting event flips, oldest first
}

// push notes that exactly the buttons of down are now down.
func (q *queue) push(down Button) {
	if down == q.latest {
		return
	}
	q.changes = append(q.changes, down^q.latest)
	q.latest = down
	for q.backlog() > maxBacklog {
		if !q.dropOldestTap() {
			break
		}
	}
}

// take returns the buttons that are down in the next frame.
func (q *queue) take() Button {
	if n, changed := oneFrame(q.changes); n > 0 {
		q.changes = slices.Delete(q.changes, 0, n)
		q.taken ^= changed
	}
	return q.taken
}

// settle discards the waiting taps and presses, leaving only the releases.
func (q *queue) settle() {
	q.changes = q.changes[:0]
	if released := q.taken &^ q.latest; released != 0 {
		q.changes = append(q.changes, released)
	}
	q.taken |= q.latest
}

// oneFrame returns how many of the changes fit in a frame, and what they flip.
func oneFrame(changes []Button) (n int, changed Button) {
	for n < len(changes) && changes[n]&changed == 0 {
		changed |= changes[n]
		n++
	}
	return n, changed
}

// backlog returns how many frames it would take to empty the queue.
func (q *queue) backlog() (frames int) {
	for rest := q.changes; len(rest) > 0; frames++ {
		n, _ := oneFrame(rest)
		rest = rest[n:]
	}
	return frames
}

// dropOldestTap removes the first press whose release is waiting too, along with
// that release. It reports whether there was one.
func (q *queue) dropOldestTap() bool {
	down := q.taken
	for i, change := range q.changes {
		pressed := change &^ down
		down ^= change
		for j := i + 1; j < len(q.changes); j++ {
			tapped := pressed & q.changes[j]
			q.changes[i] &^= tapped
			q.changes[j] &^= tapped
			pressed &^= tapped
		}
		if q.changes[i] != change {
			q.changes = slices.DeleteFunc(q.changes, func(b Button) bool { return b == 0 })
			return true
		}
	}
	return false
}
