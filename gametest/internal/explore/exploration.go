package explore

import (
	"slices"

	"github.com/gopsp/gopsp/gametest/internal/moves"
	"github.com/gopsp/gopsp/gametest/internal/sight"
	"github.com/gopsp/gopsp/internal/script"
)

// An exploration explores all that follows from one moment. A search has its main one, and starts
// another each time that it looks for a way to make Escape true.
type exploration struct {
	*Search
	root    *moment
	archive *archive

	furthest *moment // the first moment with the most progress
	newest   *moment // the last moment with a new scene
	scenes   int     // how many new scenes there have been
	climb    climb
	wanderer *moment // where the last wandering ended, or nil

	tries     int       // how many excursions there have been
	newScenes []*moment // moments with new scenes, at which no known exit has been tried yet
	escape    *moment   // the first moment in which Escape was true, or nil
}

func (s *Search) newExploration(root *moment) *exploration {
	return &exploration{Search: s, root: root, archive: newArchive(s.rng), furthest: root, newest: root}
}

func (x *exploration) isMain() bool { return x == x.main }

func (x *exploration) tactics() []tactic {
	tactics := []tactic{{play: x.sweep, share: always(3)}, {play: x.probe, share: always(2)}, {play: x.wander, share: always(3)}}
	if x.HasProgress {
		tactics = append(tactics, tactic{play: x.climbStride, share: x.climbShare})
	}
	return tactics
}

// excursion returns to a moment, lets go of the controls, plays some moves, and returns the moment
// at which they end.
func (x *exploration) excursion(from *moment, ms []moves.Move) (*moment, error) {
	if err := x.player.goTo(from); err != nil {
		return nil, err
	}
	return x.play(from, moves.Commands(slices.Concat(moves.LetGo(x.player.run.Engine().Input()), ms)))
}

// play plays input from a moment. It stops early once it has what the exploration looks for.
func (x *exploration) play(from *moment, input script.List) (end *moment, err error) {
	x.tries++
	end, err = x.player.play(from, input, func(m *moment, v sight.View) bool {
		x.note(m, v)
		if x.isMain() {
			return !m.reached || len(x.unmet) > 0
		}
		return x.escape == nil
	})
	if err != nil {
		return nil, err
	}
	if x.isMain() {
		x.latest = end
	}
	if x.player.run.Ended() {
		err = x.player.close()
	}
	return end, err
}

// note updates the exploration with a new moment, whose last frame gave the view v.
func (x *exploration) note(m *moment, v sight.View) {
	if m.reached && (x.goal == nil || m.frames < x.goal.frames) {
		x.goal = m
	}
	if m.escaped && x.escape == nil {
		x.escape = m
	}
	if m.progress > x.furthest.progress {
		x.furthest, x.climb.spentAtFurthest = m, x.player.spent
	}
	features := v.Features
	for _, name := range m.sometimes {
		delete(x.unmet, name)
		features = append(slices.Clip(features), sight.Feature{Key: sight.KeyOf(name).With(0), Family: sight.Named})
	}
	if m.boot != firstBoot && len(features) > 0 { // after a restart a known screen is new, as the saves may differ
		features = append(slices.Clip(features), sight.Feature{Key: m.scene.With(sight.Key(m.boot)), Family: sight.Named})
	}
	if x.isMain() && x.Restarts {
		x.saves.note(m, x.Search)
	}
	if !m.isLive() {
		return
	}
	isNewScene := x.archive.cells[m.scene] == nil
	if x.archive.offer(m, features) && isNewScene {
		x.newest, x.scenes = m, x.scenes+1
		if !x.isMain() {
			x.newScenes = append(x.newScenes, m)
		} else if x.scenes < maxFeatures {
			x.player.keep(m, x.player.run) // if this scene starts a goroutine, the search must know before it restores
		}
	}
}

// start returns a moment to play on from. Mostly that is the cell that choose takes from the
// archive, and at times it is the root or a moment of the plan's From.
func (x *exploration) start(choose func() *cell) *moment {
	switch {
	case x.isMain() && len(x.recorded) > 0 && x.oneIn(2):
		return x.recorded[x.rng.IntN(len(x.recorded))]
	case len(x.archive.filled) == 0 || x.oneIn(32):
		return x.root
	}
	return choose().moment
}

// probe plays a little input at a moment that has had few tries. This is the tactic that solves
// menus and puzzles.
func (x *exploration) probe() error {
	_, err := x.excursion(x.start(x.archive.neglected), x.briefPlay())
	return err
}

// sweep taps each button once at a moment of the archive, and takes those nearest to the root
// first. Random input would miss one button in one of a thousand places, and would reach places by
// long ways.
func (x *exploration) sweep() error {
	if from := x.archive.unswept(maxDepth); from != nil {
		return x.tapEach(from)
	}
	return x.probe()
}

func (x *exploration) tapEach(from *moment) error {
	const restoreFrames = 4 // the charge for returning, which matters next to a tap's two frames
	for _, tap := range moves.Chords(x.rng, x.Input.Buttons, 1, 1) {
		x.player.spent += restoreFrames
		if _, err := x.excursion(from, []moves.Move{tap}); err != nil {
			return err
		}
	}
	return nil
}

// remotest returns the moment of the archive whose input passes the most places, not counting
// loops.
func (x *exploration) remotest() *moment {
	best, most := x.root, 0
	for _, f := range x.archive.filled {
		if f.isFull() {
			continue
		}
		for _, c := range slices.Concat(f.buckets[:]...)[:min(f.size, maxFeatures)] {
			var places []sight.Key
			for _, m := range c.chain() {
				place := x.player.placeOf(m)
				if i := slices.Index(places, place); i >= 0 {
					places = places[:i]
				}
				places = append(places, place)
			}
			if len(places) > most || len(places) == most && c.frames < best.frames {
				best, most = c.moment, len(places)
			}
		}
	}
	return best
}

// briefPlay returns 16 to 512 frames of input, of a random kind. Each length is half as likely as
// the one below it, so all get about as many frames.
func (s *Search) briefPlay() []moves.Move {
	frames := 16
	for frames < 512 && s.oneIn(2) {
		frames *= 2
	}
	r := s.inputRange(frames)
	switch s.rng.IntN(8) {
	case 0:
		if len(s.chords) == 0 {
			s.chords = moves.Chords(s.rng, r.Buttons, 2, 3)
		}
		n := min(len(s.chords), frames/2)
		defer func() { s.chords = s.chords[n:] }()
		return s.chords[:n]
	case 1:
		return moves.Random(s.rng, r)
	case 2, 3:
		return moves.NewOdds().Manner(s.rng).Play(s.rng, r, s.oneIn(3))
	}
	return moves.Taps(s.rng, r)
}

// wander plays for long, as a blind search does, to find what the screen gives no sign of. It often
// goes on from where it last stopped, so that it can outlast a wait of any length.
func (x *exploration) wander() (err error) {
	from := x.wanderer
	switch {
	case from != nil && from.isLive() && x.oneIn(2):
	case x.HasProgress && x.oneIn(3):
		from = x.furthest.earlier(0, x.root)
	case x.oneIn(4):
		from = x.root
	default:
		from = x.start(x.archive.randomCell)
	}
	frames := min(1000<<x.rng.IntN(3), 1+x.Input.Frames/16)
	if x.wanderer, err = x.excursion(from, moves.Random(x.rng, x.inputRange(frames))); err != nil {
		return err
	}
	if x.wanderer.isLive() && x.player.at == x.wanderer {
		x.player.keep(x.wanderer, x.player.run)
	}
	return x.player.close() // to test the game's Destroy too
}
