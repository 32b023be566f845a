package explore

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gopsp/gopsp/gametest/internal/moves"
	"github.com/gopsp/gopsp/gametest/internal/sight"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
)

// A Plan says what to search, and for what.
type Plan struct {
	Start func() (*run.Run, error)        // returns a new game, at the moment to search from
	Read  func(*run.Run) (Reading, error) // is called after every new frame; an error ends the search
	Tick  func()                          // is called after every frame, even one that is replayed

	Seed     uint64
	Input    moves.Range // its Frames is the budget of the whole search
	From     script.List // input to play first, and to branch from
	Restarts bool

	// These say which fields of a Reading mean something.
	HasProgress, HasPlace, HasEscape, HasGoal bool
	Sometimes                                 []string

	// NoSnapshots, if not nil, is why the search must replay the game in place of using snapshots.
	NoSnapshots error
}

// A Reading is what a search's own functions say of a game.
type Reading struct {
	Progress     float64
	Place        string
	Escape, Goal bool
	Sometimes    []string // the names of the conditions that are true
}

// A Search carries out a [Plan].
type Search struct {
	Plan
	rng    *rand.Rand
	player player
	main   *exploration // from the first moment

	goal   *moment         // the earliest in which the goal was true, or nil
	unmet  map[string]bool // the names in Sometimes that have never been true
	latest *moment         // where the main exploration's last excursion ended

	recorded []*moment // along the input of From
	saves    saves
	exits    exits
	chords   []moves.Move // taps of the chords that are next to be tried
	odds     *moves.Odds  // which manners of play the climb has found to pay
}

// New returns a search that has not begun.
func New(p Plan) *Search {
	s := &Search{Plan: p, rng: rand.New(rand.NewPCG(p.Seed, 1)), unmet: map[string]bool{}, odds: moves.NewOdds()} // stream 0 is the game's
	s.player.plan, s.player.obstacle, s.player.eye.OwnMenus = &s.Plan, p.NoSnapshots, true
	for _, name := range p.Sometimes {
		s.unmet[name] = true
	}
	return s
}

// Run searches until its frames are spent or, if it has a goal, until it has met that and all of
// Sometimes. It returns the error of the game or of Read, a [*StuckError] or [ErrNondeterministic].
// After an error, [Search.Path] leads to where it happened.
func (s *Search) Run() error {
	root, err := s.player.start()
	if err != nil {
		return err
	}
	s.main, s.latest = s.newExploration(root), root
	if err := s.follow(root); err != nil {
		return err
	}
	tactics := s.main.tactics()
	if s.Restarts {
		tactics = append(tactics, tactic{play: s.restart, share: always(4)})
	}
	if s.HasEscape {
		tactics = append(tactics, tactic{play: s.checkEscape, share: always(6)})
	}
	began, nextAudit := s.player.spent, 1000
	for s.player.spent-began < s.Input.Frames && !s.succeeded() {
		if err := s.takeTurn(tactics); err != nil {
			return err
		}
		if spent := s.player.spent - began; spent >= nextAudit {
			nextAudit = 4 * spent
			if err := s.audit(spent / 16); err != nil {
				return err
			}
		}
	}
	if s.goal != nil {
		if err := s.shortenWayToGoal(); err != nil {
			return err
		}
	}
	return s.player.close()
}

func (s *Search) succeeded() bool { return s.HasGoal && s.goal != nil && len(s.unmet) == 0 }

// follow plays the input of From, and keeps moments along it to branch from. It splits long waits,
// since a moment is made only at the end of a command.
func (s *Search) follow(root *moment) error {
	const apart = 30 // the frames between two moments to branch from
	var input script.List
	for c := range s.From.All {
		for ; c.Op == script.Wait && c.Frames > apart; c.Frames -= apart {
			input = input.Append(script.Command{Op: script.Wait, Frames: apart})
		}
		input = input.Append(c)
	}
	last := 0
	_, err := s.player.play(root, input, func(m *moment, v sight.View) bool {
		s.main.note(m, v)
		if m.isLive() && m.frames-last >= apart {
			s.recorded, last = append(s.recorded, m), m.frames
		}
		return true
	})
	return err
}

// A tactic is one way to spend frames.
type tactic struct {
	play  func() error
	share func() float64 // relative to the other tactics' shares
	used  float64        // the frames that it has played, each divided by its share at the time
}

func always(share float64) func() float64 { return func() float64 { return share } }

// takeTurn plays the tactic that has had the least of its share.
func (s *Search) takeTurn(tactics []tactic) error {
	next := &tactics[0]
	for i := range tactics {
		if tactics[i].used < next.used {
			next = &tactics[i]
		}
	}
	before := s.player.newFrames()
	err := next.play()
	s.player.spent++ // so that the search ends, even if no frame can run
	next.used += float64(s.player.newFrames()-before) / next.share()
	return err
}

func (s *Search) oneIn(n int) bool { return s.rng.IntN(n) == 0 }

// inputRange returns the input that the search may use, limited to a number of frames.
func (s *Search) inputRange(frames int) moves.Range {
	r := s.Input
	r.Frames = frames
	return r
}

// Path returns the input that leads to where the game is, and perhaps a few frames further. Any
// goroutine may call it, as when the game hangs.
func (s *Search) Path() []moves.Move { return s.player.destination.Load().path() }

// Goal returns short input that leads to the goal, and perhaps a few frames further.
func (s *Search) Goal() (input []moves.Move, reached bool) { return s.goal.path(), s.goal != nil }

// Unmet returns the names in Sometimes that have never been true, sorted.
func (s *Search) Unmet() []string { return slices.Sorted(maps.Keys(s.unmet)) }

// Furthest returns the input that leads to the most Progress or, if the plan has none, to the place
// that is the most places away from the start.
func (s *Search) Furthest() []moves.Move {
	if s.HasProgress {
		return s.main.furthest.path()
	}
	return s.main.remotest().path()
}

// Coverage is what a search has done.
type Coverage struct {
	*sight.Survey
	Replayed int   // frames that were played again, which the survey does not count
	Obstacle error // why snapshots could not be used, or nil

	Progress       float64 // the most, or -Inf
	Restarts, Cuts int     // in all, and after a power cut
	Escapes        int     // the moments from which Escape was reached
}

// Coverage returns what s has done. Call it only after Run has returned.
func (s *Search) Coverage() Coverage {
	c := Coverage{
		Survey: &s.player.eye.Survey, Replayed: s.player.replayed, Obstacle: s.player.obstacle,
		Progress: math.Inf(-1), Restarts: s.saves.restarts, Cuts: s.saves.cuts, Escapes: s.exits.checked,
	}
	if s.main != nil {
		c.Progress = s.main.furthest.progress
	}
	return c
}
