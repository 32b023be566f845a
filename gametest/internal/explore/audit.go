package explore

import (
	"cmp"
	"errors"

	"github.com/gopsp/gopsp/gametest/internal/sight"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
)

// ErrNondeterministic is the error of a game that plays differently from a snapshot than from its
// start.
var ErrNondeterministic = errors.New("the game does not play the same from a snapshot as from its first frame")

// audit audits a few moments, as many as a budget of frames allows.
func (s *Search) audit(frames int) error {
	for _, m := range []*moment{s.main.newest, s.main.start(s.main.archive.randomCell), s.main.furthest, s.latest} {
		if m.frames <= frames {
			frames -= m.frames
			if err := s.player.audit(m); err != nil {
				return err
			}
		}
	}
	return nil
}

// audit plays the input of m into a new game, and fails with [ErrNondeterministic] unless that
// comes to the same words and progress. Snapshots cannot see package variables, so they may mislead
// a search, which would then pass without having tested the real game.
func (p *player) audit(m *moment) error {
	if !p.hasSnapshots() || m.parent == nil || !m.isLive() {
		return nil
	}
	game, err := p.plan.Start()
	if err != nil {
		return ErrNondeterministic
	}
	game.Observe(func(run.Event) error { p.plan.Tick(); return nil })
	p.destination.Store(m)
	if err = game.Begin(&script.Script{Commands: m.inputSince(nil)}); err == nil {
		err = game.PlayOut()
	}
	p.spent, p.replayed = p.spent+game.Frames(), p.replayed+game.Frames()
	same := false
	if err == nil {
		var r Reading
		r, err = p.plan.Read(game)
		same = err == nil && r.Progress == m.progress && p.look(new(sight.Eye), game, r).Words == m.words
	}
	closeErr := game.Close()
	if !same {
		return cmp.Or(err, ErrNondeterministic)
	}
	return closeErr
}
