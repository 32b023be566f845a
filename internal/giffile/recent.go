package giffile

import (
	"fmt"
	"image"
	"io"
	"runtime"
	"slices"
)

const (
	clipLength hundredths = 1000

	runPixels = 16
	runs      = pixels / runPixels

	// Changes have an allowance of byteRate bytes for each hundredth of a second. What is not
	// used is saved up, for the length of a burst at most. Beyond that, frames are left out.
	byteRate            = 60_000
	burst    hundredths = 50
)

// A picture is the screen's pixels, as in an [image.RGBA].
type picture [4 * pixels]byte

// A run is the unit in which pictures are compared.
type run = [4 * runPixels]byte

// A Recent keeps the last ten seconds of game time: the oldest picture, and the
// changes since. When those would pass about 64 MB it keeps fewer
// frames a second. It is not safe for concurrent use.
type Recent struct {
	camera *camera

	// The rest belongs to the camera's goroutine while that runs.
	oldest, newest picture
	entries        []entry // the first is the oldest picture's, and is off the tape
	tape           tape
	codec          codec
	spent          int64 // bytes stored, against an allowance of byteRate since time 0
	stride         stride
}

// An entry is a frame, whose changes are on the tape.
type entry struct {
	at   hundredths
	size int
}

// NewRecent returns an empty Recent. It needs no closing.
func NewRecent() *Recent {
	r := &Recent{entries: make([]entry, 0, clipLength/minDelay+2)}
	r.camera = newCamera(image.Pt(width, height), r.store)
	return r
}

// Add notes a frame that lasts for seconds. It looks at s only for frames that
// a GIF has room for.
func (r *Recent) Add(s Source, seconds float64) {
	m, keep := r.camera.clock.tick(seconds)
	if keep && runtime.GOARCH == "wasm" {
		// With one thread, waiting costs nothing, and a frame that would be left
		// out need not be copied or even drawn.
		r.camera.wait()
		keep = r.affords(m)
	}
	if keep {
		r.camera.take(s, m)
	}
}

// affords reports whether the allowance has room for a frame.
func (r *Recent) affords(m moment) bool {
	overspent := r.spent > int64(m.until)*byteRate
	// Near the limit some frames will be left out, and those kept must not be all odd or all even.
	thinning := r.spent > int64(m.until-burst/2)*byteRate && m.until-m.at <= minDelay
	return !overspent && (!thinning || !r.stride.hidesBlink(m.number))
}

func (r *Recent) store(taken canvas, m moment) {
	p := (*picture)(taken)
	if len(r.entries) == 0 {
		r.oldest = *p // one at a time: both at once would go by way of the stack
		r.newest = *p
		r.entries = append(r.entries, entry{at: m.at})
		return
	}
	for len(r.entries) > 1 && r.entries[1].at <= m.at-clipLength {
		if err := r.codec.apply(&r.oldest, &r.tape, r.entries[1].size); err != nil {
			panic(err) // the tape holds only what the codec wrote
		}
		r.entries = slices.Delete(r.entries, 0, 1)
		r.entries[0].size = 0
	}

	if !r.affords(m) {
		return
	}
	changes := r.codec.diff(&r.newest, p)
	r.tape.write(changes)
	r.entries = append(r.entries, entry{m.at, len(changes)})
	r.spent = max(r.spent, int64(m.at-burst)*byteRate) + int64(len(changes))
	r.stride.keep(m.number)
}

// Clip returns the last ten seconds, or all that there is. It copies one
// picture and shares the rest.
func (r *Recent) Clip() *Clip {
	r.camera.wait()
	return &Clip{oldest: r.oldest, entries: slices.Clone(r.entries), tape: r.tape.share(), end: r.camera.clock.end()}
}

// A Clip is a stretch of play. It never changes, and any goroutine may use it.
type Clip struct {
	oldest  picture
	entries []entry
	tape    tape
	end     hundredths
}

// WriteGIF writes the clip to w. A clip with no frames is one black picture. Progress, unless
// it is nil, is told how far the work is several times for each frame.
func (c *Clip) WriteGIF(w io.Writer, progress func(percent int)) error {
	e, p, t, codec := newEncoder(w, image.Pt(width, height), 1), c.oldest, c.tape.reader(), new(codec)
	start := max(c.end-clipLength, 0)
	for i, entry := range c.entries {
		if progress != nil {
			e.afterStage = func() { progress(100 * i / len(c.entries)) }
		}
		if err := codec.apply(&p, &t, entry.size); err != nil {
			return fmt.Errorf("frame %d of the clip: %w", i, err)
		}
		if i+1 < len(c.entries) && c.entries[i+1].at < start+minDelay {
			continue // too little of this frame is in the clip
		}
		at := entry.at - start
		if !e.file.started() {
			at = 0
		}
		e.add(p[:], at)
	}
	e.finish(c.end - start)
	return e.file.err
}
