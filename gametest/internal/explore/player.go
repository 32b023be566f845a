package explore

import (
	"math"
	"slices"
	"sync/atomic"

	"github.com/gopsp/gopsp/gametest/internal/sight"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
)

// startFrames is what starting a game is charged.
const startFrames = 50

// A player takes the game to any moment, and plays on from there.
type player struct {
	plan *Plan
	run  *run.Run
	eye  sight.Eye
	shelf

	countdowns sight.Countdowns

	at      *moment                // where the game is, or nil
	heading atomic.Pointer[moment] // where it is, or is on the way to
	making  *moment                // the new moment whose step is playing, or nil in a replay
	view    sight.View             // of the last new frame
	saving  bool                   // the step's writes still count

	spent    int // frames, and what other work is charged
	replayed int
}

// fresh returns the frames that have been spent on other things than replays.
func (p *player) fresh() int { return p.spent - p.replayed }

// placeOf returns the key of m's place, as far as it is known by now which numbers are counters.
func (p *player) placeOf(m *moment) sight.Key {
	if p.plan.HasPlace {
		return m.scene
	}
	return p.eye.PlaceOf(m.scene, m.numbers)
}

// hasLost reports whether a moment shows fewer lives, or the like, than an earlier one.
func (p *player) hasLost(m, before *moment) bool {
	return p.countdowns.Goods(m.numbers).HasLost(before.numbers)
}

// start returns the first moment.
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
	p.heading.Store(nil)
	if p.run, err = p.plan.Start(); err != nil {
		return err
	}
	p.spent, p.replayed = p.spent+startFrames+p.run.Frames(), p.replayed+p.run.Frames()
	p.run.Observe(p.observe)
	return nil
}

// close ends the game, which a snapshot can undo.
func (p *player) close() error {
	if p.at = nil; p.run == nil {
		return nil
	}
	return p.run.Close()
}

// goTo takes the game to m, from the last snapshot on the way.
func (p *player) goTo(m *moment) error {
	var way []*moment // backwards
	from := m
	for ; from != p.at && from.kept == nil && from.before != nil; from = from.before {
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
	if m.replayed += m.frames - from.frames; m.replayed >= worthKeeping {
		p.keep(m, p.run)
	}
	return nil
}

func (p *player) restore(m *moment) error {
	if p.Obstacle != nil { // the game may have a goroutine to stop
		if err := p.close(); err != nil {
			return err
		}
	}
	var err error
	if m.kept == nil {
		err = p.startAgain()
	} else {
		err = p.run.Restore(p.use(m))
	}
	p.at = m
	p.heading.Store(m)
	return err
}

// step plays the input of a moment that follows the one that the game is at.
func (p *player) step(m *moment) error {
	p.at = m
	p.heading.Store(m)
	if err := p.run.Begin(&script.Script{Commands: m.input}); err != nil {
		return err
	}
	return p.run.PlayOut()
}

// play plays input from a moment, and returns the last new one. It calls each with every one,
// and ends early if that returns false or the game stops.
func (p *player) play(from *moment, input script.List, each func(*moment, sight.View) bool) (*moment, error) {
	if err := p.goTo(from); err != nil {
		return nil, err
	}
	m := from
	p.eye.Jump(m.focus)
	for more := true; more && len(input) > 0; {
		var step script.List
		if step, input = firstStep(input); p.run.Ended() && !has(step, script.Restart) {
			break
		}
		m = &moment{
			before: m, input: step, frames: m.frames,
			words: m.words, scene: m.scene, numbers: m.numbers, focus: m.focus,
			progress: m.progress, peak: m.peak, rising: m.rising, life: m.life,
		}
		p.making, p.view, p.saving = m, sight.View{}, !p.run.Ended()
		err := p.step(m)
		if p.making = nil; err != nil {
			return nil, err
		}
		m.stopped = p.run.Stopped() != 0 || p.run.PowerIsOut() && has(step, script.CutPower)
		more = each(m, p.view)
	}
	return m, nil
}

func (p *player) observe(e run.Event) error {
	m := p.making
	if e.Kind == run.Frame {
		p.plan.Tick()
		if p.spent++; m == nil {
			p.replayed++
		}
	}
	if m == nil {
		return nil
	}
	for _, call := range e.Calls {
		if n := call.Written(); n > 0 && p.saving {
			m.writes = append(m.writes, n)
		}
	}
	switch e.Kind {
	case run.Destroyed:
		p.saving = false // a cut in the next Create would leave no game to restart
		p.spent += startFrames
		p.eye.Jump(sight.Focus{})
		if m.life = max(m.life, afterRestart); p.run.PowerIsOut() {
			m.life = afterCut
		}
	case run.Frame:
		if m.frames++; !p.run.AwaitsPower() {
			return p.read(m)
		}
	}
	return nil
}

// read takes a frame into the moment that is being made.
func (p *player) read(m *moment) error {
	r, err := p.plan.Read(p.run)
	if err != nil {
		return err
	}
	p.view = p.look(&p.eye, p.run, r)
	// A Progress that rises in every frame, as time does, makes no steps.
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
