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
	s := new(System)
	s.reset(e, seed, 0)
	return s
}

// reset makes s as new, but keeps its memory.
func (s *System) reset(e *Effect, seed, sequence uint64) {
	n := len(e.kinds)
	*s = System{Intensity: 1, effect: e, streams: slices.Grow(s.streams[:0], n)[:n]}
	s.dice.Seed(seed, sequence)
	for i := range s.streams {
		s.streams[i] = stream{particles: slices.Grow(s.streams[i].particles[:0], e.kinds[i].room)}
	}
}

// Start plays the effect from its beginning at (x, y). Bursts are born at once,
// and the particles of an earlier start live on.
func (s *System) Start(x, y float64) {
	s.at, s.from = geom.V(x, y), geom.V(x, y)
	for i := range s.streams {
		st, k := &s.streams[i], &s.effect.kinds[i]
		st.runs, st.steps, st.owed = k.Runs, 0, 0
		if k.Runs == 0 {
			st.runs = 1
		}
		s.emit(i, k.Burst, s.at, s.at)
	}
}

// Stop ends the births, and lets the particles live out their lives.
func (s *System) Stop() {
	for i := range s.streams {
		s.streams[i].runs = 0
	}
}

// Clear stops s and removes its particles.
func (s *System) Clear() {
	for i := range s.streams {
		s.streams[i] = stream{particles: s.streams[i].particles[:0]}
	}
}

// Emit makes n more particles of each emitter, whether or not s has started.
func (s *System) Emit(n int) {
	for i := range s.streams {
		s.emit(i, n, s.at, s.at)
	}
}

// Position returns where s is.
func (s *System) Position() geom.Vec { return s.at }

// MoveTo moves s to (x, y) and leaves its particles behind. The next ones are
// born along the way, so that a trail has no gaps.
func (s *System) MoveTo(x, y float64) { s.at = geom.V(x, y) }

// CarryTo moves s to (x, y) with its particles.
func (s *System) CarryTo(x, y float64) {
	d := geom.V(x, y).Sub(s.at)
	s.at, s.from = geom.V(x, y), s.from.Add(d)
	for _, st := range s.streams {
		for i := range st.particles {
			p := &st.particles[i]
			p.x, p.y, p.anchor = p.x+d.X, p.y+d.Y, p.anchor.Add(d)
		}
	}
}

// Len returns the number of live particles.
func (s *System) Len() int {
	n := 0
	for i := range s.streams {
		n += len(s.streams[i].particles)
	}
	return n
}

// Done reports whether s has no particles and will make no more.
func (s *System) Done() bool {
	for i := range s.streams {
		if st := &s.streams[i]; st.runs != 0 || len(st.particles) > 0 {
			return false
		}
	}
	return true
}

// Bounds returns the smallest rectangle that has the position of every particle
// inside it or on an edge. With no particles, it returns the zero Rect.
func (s *System) Bounds() geom.Rect {
	var r geom.Rect
	first := true
	for _, st := range s.streams {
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
func (s *System) Update(dt float64) {
	if !(dt > 0) {
		return
	}
	s.ahead += float64(min(dt, maxUpdate) * stepRate)
	// The slack keeps frames that add up to a step from falling just short of it.
	n := int(s.ahead + 1e-6)
	s.ahead -= float64(n)
	start := s.from
	for i := 1; i <= n; i++ {
		to := s.at
		if i < n && start != to {
			to = start.Lerp(to, float64(i)/float64(n))
		}
		s.step(s.from, to)
		s.from = to
	}
}

func (s *System) step(from, to geom.Vec) {
	for i := range s.streams {
		st, k := &s.streams[i], &s.effect.kinds[i]
		st.particles = k.move(st.particles, to)
		if st.runs == 0 {
			continue
		}
		if k.runSteps != 0 {
			if due := float64(k.Rate.At(float64(st.steps)*stepTime) * s.Intensity * stepTime); due > 0 {
				st.owed += min(due, maxLimit)
				n := int(st.owed + 1e-9)
				st.owed -= float64(n)
				s.emit(i, n, from, to)
			}
		}
		if st.steps++; k.runSteps == Forever || st.steps < k.runSteps {
			continue
		}
		if st.steps = 0; st.runs != Forever {
			st.runs--
		}
		if st.runs != 0 {
			s.emit(i, k.Burst, to, to)
		}
	}
}

// emit makes n particles of emitter i, or as many as its limit allows.
func (s *System) emit(i, n int, from, to geom.Vec) {
	st, k := &s.streams[i], &s.effect.kinds[i]
	for range min(n, k.limit-len(st.particles)) {
		st.particles = append(st.particles, k.birth(&s.dice, from, to, s.Angle))
	}
}

// Draw draws the particles with their emitters' blends and filters, through dst's
// transform and clip. It changes neither s nor the settings of dst.
func (s *System) Draw(dst *screen.Screen) {
	dst.Push()
	s.draw(dst)
	dst.Pop()
}

func (s *System) draw(dst *screen.Screen) {
	ahead := s.ahead
	if ahead < 1e-6 {
		ahead = 0 // what is left of rounding
	}
	for i := range s.streams {
		if particles := s.streams[i].particles; len(particles) > 0 {
			s.effect.kinds[i].draw(dst, particles, ahead)
		}
	}
}
