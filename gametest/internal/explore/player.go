package explore

import (
	"math"
	"slices"
	"sync/atomic"

	"github.com/gopsp/gopsp/gametest/internal/sight"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
)

// startFrames is how many frames starting a game is charged, besides those that it runs.
const startFrames = 50

// A player takes the game to any moment, and plays on from there.
type player struct {
	plan *Plan
	run  *run.Run
	eye  sight.Eye
	snapshotStore

	countdowns sight.Countdowns

	at          *moment                // where the game is, or nil if it has been closed
	destination atomic.Pointer[moment] // where it is, or is on its way to; for other goroutines

	// While a step of new input plays:
	building     *moment    // the moment that it leads to; nil while old input is replayed
	view         sight.View // of its latest frame
	countsWrites bool       // a power cut in a write now could be followed by a restart

	spent    int // frames that have run, and those that are charged for other work
	replayed int // how many of them were replays
}

// newFrames returns how many frames have been spent, without replays.
func (p *player) newFrames() int { return p.spent - p.replayed }

// placeOf returns the key of m's place. It may change as the search learns which numbers are
// counters.
func (p *player) placeOf(m *moment) sight.Key {
	if p.plan.HasPlace {
		return m.scene
	}
	return p.eye.PlaceOf(m.scene, m.numbers)
}

// hasLost reports whether a moment shows fewer lives, or the like, than an earlier one.
func (p *player) hasLost(m, before *moment) bool {
	return p.countdowns.Resources(m.numbers).HasLost(before.numbers)
}

// start starts the game, and returns the root.
func (p *player) start() (*moment, error) {
	root := &moment{progress: math.Inf(-1), peak: math.Inf(-1)}
	if err := p.startAgain(); err != nil {
		return nil, err
	}
	p.at, root.stopped = root, p.run.Stopped() != 0
	p.keep(root, p.run)
	return root, nil
}

// startAgain gives p a new game.
func (p *player) startAgain() (err error) {
	if err := p.close(); err != nil {
		return err
	}
	p.destination.Store(nil)
	if p.run, err = p.plan.Start(); err != nil {
		return err
	}
	p.spent, p.replayed = p.spent+startFrames+p.run.Frames(), p.replayed+p.run.Frames()
	p.run.Observe(p.observe)
	return nil
}

// close ends the game, which a snapshot can undo.
func (p *player) close() error {
	p.at = nil
	if p.run == nil {
		return nil
	}
	return p.run.Close()
}

// goTo takes the game to m. It replays from the nearest ancestor that has a snapshot, or at which
// the game already is.
func (p *player) goTo(m *moment) error {
	var way []*moment // the moments to replay, last first
	from := m
	for ; from != p.at && from.stored == nil && from.parent != nil; from = from.parent {
		way = append(way, from)
	}
	if from != p.at {
		if err := p.restore(from); err != nil {
			return err
		}
	}
	for _, next := range slices.Backward(way) {
		if err := p.step(next); err != nil {
			return err
		}
		if next.frames-from.frames >= keepEvery && next.isLive() {
			p.keep(next, p.run)
			from = next
		}
	}
	m.replayed += m.frames - from.frames
	if m.replayed >= worthKeeping {
		p.keep(m, p.run)
	}
	return nil
}

// restore takes the game to a moment that has a snapshot, or to the root.
func (p *player) restore(m *moment) error {
	if p.obstacle != nil { // the game may have a goroutine to stop
		if err := p.close(); err != nil {
			return err
		}
	}
	var err error
	if m.stored == nil {
		err = p.startAgain()
	} else {
		err = p.run.Restore(p.use(m))
	}
	p.at = m
	p.destination.Store(m)
	return err
}

// step plays the input of m, whose parent the game is at.
func (p *player) step(m *moment) error {
	p.at = m
	p.destination.Store(m)
	if err := p.run.Begin(&script.Script{Commands: m.input}); err != nil {
		return err
	}
	return p.run.PlayOut()
}

// play plays input from a moment, makes a new moment for each step, and returns the last one. It
// calls each with every new moment, and stops early if each returns false or the game ends.
func (p *player) play(from *moment, input script.List, each func(*moment, sight.View) bool) (*moment, error) {
	if err := p.goTo(from); err != nil {
		return nil, err
	}
	m := from
	p.eye.Jump(m.focus)
	for more := true; more && len(input) > 0; {
		var step script.List
		if step, input = firstStep(input); p.run.Ended() && !hasOp(step, script.Restart) {
			break
		}
		m = &moment{
			parent: m, input: step, frames: m.frames,
			words: m.words, scene: m.scene, numbers: m.numbers, focus: m.focus,
			progress: m.progress, peak: m.peak, rising: m.rising, boot: m.boot,
		}
		p.building, p.view, p.countsWrites = m, sight.View{}, !p.run.Ended()
		err := p.step(m)
		p.building = nil
		if err != nil {
			return nil, err
		}
		m.stopped = p.run.Stopped() != 0 || p.run.PowerIsOut() && hasOp(step, script.CutPower)
		more = each(m, p.view)
	}
	return m, nil
}

// observe counts the run's frames, and fills in the moment that is being built.
func (p *player) observe(e run.Event) error {
	m := p.building
	if e.Kind == run.Frame {
		p.plan.Tick()
		p.spent++
		if m == nil {
			p.replayed++
		}
	}
	if m == nil {
		return nil
	}
	for _, call := range e.Calls {
		if n := call.Written(); n > 0 && p.countsWrites {
			m.writes = append(m.writes, n)
		}
	}
	switch e.Kind {
	case run.Destroyed:
		p.countsWrites = false // a cut in the next Create would leave no game to restart
		p.spent += startFrames
		p.eye.Jump(sight.Focus{})
		m.boot = max(m.boot, afterRestart)
		if p.run.PowerIsOut() {
			m.boot = afterCut
		}
	case run.Frame:
		m.frames++
		if !p.run.AwaitsPower() {
			return p.read(m)
		}
	}
	return nil
}

// read notes in m what the latest frame shows, and what the plan's functions say of it.
func (p *player) read(m *moment) error {
	r, err := p.plan.Read(p.run)
	if err != nil {
		return err
	}
	p.view = p.look(&p.eye, p.run, r)
	// Only the first of several rises in a row counts as a gain. Otherwise a Progress that rises in
	// every frame, as time does, would make every number that falls look like a countdown.
	rises := r.Progress > m.progress
	p.countdowns.Note(m.numbers, p.view.Numbers, rises && !m.rising)
	m.rising = rises
	m.words, m.scene, m.numbers, m.focus = p.view.Words, p.view.Scene, p.view.Numbers, p.view.Focus
	m.progress, m.peak = r.Progress, max(m.peak, r.Progress)
	m.escaped, m.reached = m.escaped || r.Escape, m.reached || r.Goal
	for _, name := range r.Sometimes {
		if !slices.Contains(m.sometimes, name) {
			m.sometimes = append(m.sometimes, name)
		}
	}
	return nil
}

func (p *player) look(eye *sight.Eye, game *run.Run, r Reading) sight.View {
	if p.plan.HasPlace {
		return eye.LookAt(game, r.Place)
	}
	return eye.Look(game)
}
