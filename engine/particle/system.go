package particle

import (
	"slices"

	"github.com/gopsp/gopsp/geom"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// maxUpdate is the most seconds that one Update plays.
const maxUpdate = 10

// A System plays an effect at a position. Get one from [NewSystem] or a [Pool].
// It is not safe for concurrent use.
type System struct {
	// Intensity multiplies each emitter's Rate. It is at first 1.
	Intensity float64

	// Angle is added to the Angle of the particles that are born from now on.
	Angle float64

	effect   *Effect
	streams  []stream // one for each emitter
	dice     dice
	at, from geom.Vec // now, and at the last step
	ahead    float64  // the part of a step that has passed since then
}

// A stream is an emitter at play.
type stream struct {
	particles []particle
	runs      int     // left, with this one, or Forever; 0 when stopped
	steps     int     // into this run
	owed      float64 // the part of a particle that is due
}

// NewSystem returns a system for e that has not started. The seed chooses its
// random numbers; any constant will do.
func NewSystem(e *Effect, seed uint64) *System {
	sys := new(System)
	sys.reset(e, seed, 0)
	return sys
}

// reset makes sys as new, but keeps its memory.
func (sys *System) reset(e *Effect, seed, sequence uint64) {
	n := len(e.kinds)
	*sys = System{Intensity: 1, effect: e, streams: slices.Grow(sys.streams[:0], n)[:n]}
	sys.dice.Seed(seed, sequence)
	for i := range sys.streams {
		sys.streams[i] = stream{particles: slices.Grow(sys.streams[i].particles[:0], e.kinds[i].room)}
	}
}

// Start plays the effect from its beginning at (x, y). Bursts are born at once,
// and the particles of an earlier start live on.
func (sys *System) Start(x, y float64) {
	sys.at, sys.from = geom.V(x, y), geom.V(x, y)
	for i := range sys.streams {
		st, k := &sys.streams[i], &sys.effect.kinds[i]
		st.runs, st.steps, st.owed = k.Runs, 0, 0
		if k.Runs == 0 {
			st.runs = 1
		}
		sys.emit(i, k.Burst, sys.at, sys.at)
	}
}

// Stop ends the births, and lets the particles live out their lives.
func (sys *System) Stop() {
	for i := range sys.streams {
		sys.streams[i].runs = 0
	}
}

// Clear stops sys and removes its particles.
func (sys *System) Clear() {
	for i := range sys.streams {
		sys.streams[i] = stream{particles: sys.streams[i].particles[:0]}
	}
}

// Emit makes n more particles of each emitter, whether or not sys has started.
func (sys *System) Emit(n int) {
	for i := range sys.streams {
		sys.emit(i, n, sys.at, sys.at)
	}
}

// Position returns where sys is.
func (sys *System) Position() geom.Vec { return sys.at }

// MoveTo moves sys to (x, y) and leaves its particles behind. The next ones are
// born along the way, so that a trail has no gaps.
func (sys *System) MoveTo(x, y float64) { sys.at = geom.V(x, y) }

// CarryTo moves sys to (x, y) with its particles.
func (sys *System) CarryTo(x, y float64) {
	d := geom.V(x, y).Sub(sys.at)
	sys.at, sys.from = geom.V(x, y), sys.from.Add(d)
	for _, st := range sys.streams {
		for i := range st.particles {
			p := &st.particles[i]
			p.x, p.y, p.anchor = p.x+d.X, p.y+d.Y, p.anchor.Add(d)
		}
	}
}

// Len returns the number of live particles.
func (sys *System) Len() int {
	n := 0
	for i := range sys.streams {
		n += len(sys.streams[i].particles)
	}
	return n
}

// Done reports whether sys has no particles and will make no more.
func (sys *System) Done() bool {
	for i := range sys.streams {
		if st := &sys.streams[i]; st.runs != 0 || len(st.particles) > 0 {
			return false
		}
	}
	return true
}

// Bounds returns the smallest rectangle that has the position of every particle
// inside it or on an edge. With no particles, it returns the zero Rect.
func (sys *System) Bounds() geom.Rect {
	var r geom.Rect
	first := true
	for _, st := range sys.streams {
		for i := range st.particles {
			at := geom.V(st.particles[i].x, st.particles[i].y)
			if first {
				r, first = geom.Rect{Min: at, Max: at}, false
			}
			r = geom.Enclose(r.Min, r.Max, at)
		}
	}
	return r
}

// Update plays dt more seconds, but at most 10. It ignores a dt that is not positive.
func (sys *System) Update(dt float64) {
	if !(dt > 0) {
		return
	}
	sys.ahead += float64(min(dt, maxUpdate) * stepRate)
	// The slack keeps frames that add up to a step from falling just short of it.
	n := int(sys.ahead + 1e-6)
	sys.ahead -= float64(n)
	start := sys.from
	for i := 1; i <= n; i++ {
		to := sys.at
		if i < n && start != to {
			to = start.Lerp(to, float64(i)/float64(n))
		}
		sys.step(sys.from, to)
		sys.from = to
	}
}

func (sys *System) step(from, to geom.Vec) {
	for i := range sys.streams {
		st, k := &sys.streams[i], &sys.effect.kinds[i]
		st.particles = k.move(st.particles, to)
		if st.runs == 0 {
			continue
		}
		if k.runSteps != 0 {
			if due := float64(k.Rate.At(float64(st.steps)*stepTime) * sys.Intensity * stepTime); due > 0 {
				st.owed += min(due, maxLimit)
				n := int(st.owed + 1e-9)
				st.owed -= float64(n)
				sys.emit(i, n, from, to)
			}
		}
		if st.steps++; k.runSteps == Forever || st.steps < k.runSteps {
			continue
		}
		if st.steps = 0; st.runs != Forever {
			st.runs--
		}
		if st.runs != 0 {
			sys.emit(i, k.Burst, to, to)
		}
	}
}

// emit makes n particles of emitter i, or as many as its limit allows.
func (sys *System) emit(i, n int, from, to geom.Vec) {
	st, k := &sys.streams[i], &sys.effect.kinds[i]
	for range min(n, k.limit-len(st.particles)) {
		st.particles = append(st.particles, k.birth(&sys.dice, from, to, sys.Angle))
	}
}

// Draw draws the particles with their emitters' blends and filters, through the
// screen's transform and clip. It changes neither sys nor the screen's settings.
func (sys *System) Draw(s *screen.Screen) {
	s.Push()
	sys.draw(s)
	s.Pop()
}

func (sys *System) draw(s *screen.Screen) {
	ahead := sys.ahead
	if ahead < 1e-6 {
		ahead = 0 // what is left of rounding
	}
	for i := range sys.streams {
		if particles := sys.streams[i].particles; len(particles) > 0 {
			sys.effect.kinds[i].draw(s, particles, ahead)
		}
	}
}
