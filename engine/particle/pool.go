package particle

import (
	"cmp"
	"slices"

	screen "github.com/gopsp/gopsp/screen480x272"
)

// A Pool plays many effects at once, such as explosions, and drops each when it is
// done. It reuses their memory, so it allocates only when more of an effect are
// playing than ever before, or to make room once it holds Limit systems. The zero
// Pool is ready to use. It is not safe for concurrent use.
type Pool struct {
	Limit int    // of effects that play at once; 0 means 100
	Seed  uint64 // chooses the random numbers

	playing []entry // oldest first
	spare   []*System
	last    ID
}

// An ID names one playing of an effect in a [Pool]. It is never used again, and
// the zero ID names nothing.
type ID uint64

type entry struct {
	id     ID
	system *System
}

// Spawn starts e at (x, y). If the pool is full, it does nothing and returns zero.
func (p *Pool) Spawn(e *Effect, x, y float64) ID {
	limit := cmp.Or(p.Limit, 100)
	if len(p.playing) >= limit {
		return 0
	}
	// A system that last played e has room for just its particles.
	i := slices.IndexFunc(p.spare, func(s *System) bool { return s.effect == e })
	if i < 0 && len(p.playing)+len(p.spare) >= limit {
		i = 0
	}
	var s *System
	if i < 0 {
		s = new(System)
	} else {
		s = p.spare[i]
		p.spare = slices.Delete(p.spare, i, i+1)
	}
	p.last++
	s.reset(e, p.Seed, uint64(p.last))
	s.Start(x, y)
	p.playing = append(p.playing, entry{p.last, s})
	return p.last
}

// System returns the system that plays id, to move or stop it, or nil if the pool
// has dropped it. Keep the ID, not the system, which the pool will use again.
func (p *Pool) System(id ID) *System {
	i, ok := slices.BinarySearchFunc(p.playing, id, func(e entry, id ID) int { return cmp.Compare(e.id, id) })
	if !ok {
		return nil
	}
	return p.playing[i].system
}

// Update plays dt more seconds of each effect, as [System.Update] does.
func (p *Pool) Update(dt float64) {
	kept := p.playing[:0]
	for _, e := range p.playing {
		if e.system.Update(dt); e.system.Done() {
			p.spare = append(p.spare, e.system)
		} else {
			kept = append(kept, e)
		}
	}
	p.playing = kept
}

// Draw draws the effects, the newest on top, as [System.Draw] does.
func (p *Pool) Draw(s *screen.Screen) {
	s.Push()
	for _, e := range p.playing {
		e.system.draw(s)
	}
	s.Pop()
}

// Len returns the number of live particles in all of the effects.
func (p *Pool) Len() int {
	n := 0
	for _, e := range p.playing {
		n += e.system.Len()
	}
	return n
}

// Stop calls [System.Stop] for each effect.
func (p *Pool) Stop() {
	for _, e := range p.playing {
		e.system.Stop()
	}
}

// Clear drops every effect at once.
func (p *Pool) Clear() {
	for _, e := range p.playing {
		p.spare = append(p.spare, e.system)
	}
	p.playing = p.playing[:0]
}
