package session

import (
	"errors"
	"fmt"
	"time"

	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/replay"
)

const (
	repeatDelay = 500 * time.Millisecond // before a held key rewinds again
	repeatEvery = 250 * time.Millisecond
	slow        = 200 * time.Millisecond // a rewind that takes longer shows its progress

	// markEvery is how many frames lie between two pictures that a rewind can check.
	markEvery = 15
)

var errScripted = errors.New("a script or a replay is playing")

// Rewind is what a [Session] needs to go back in time. Nothing in it may be nil.
type Rewind struct {
	Held     func() []handheld.Event // the events that give a new game what the player holds
	Replace  func(*replay.Player)    // is told the game that takes over
	Progress func(text string)       // shows how far a slow rewind is, or with "" nothing
	Failed   func(error)
}

// A rewinder is the part of a Session that replaces its game with an earlier one.
type rewinder struct {
	seconds  int            // asked for, and not yet gone back
	began    time.Time      // when the first of them was
	earlier  *replay.Player // catching up to there; nil until the next tick
	repeatAt time.Time      // zero unless the key is down
}

// SetRewind says whether the rewind key is down. Each press goes back a second, and
// holding it repeats. No frame runs until it is up and the rewind is over.
func (s *Session) SetRewind(down bool) {
	s.repeatAt = time.Time{}
	switch {
	case !down || s.config.Rewind == nil:
	case !s.takeOver():
		s.config.Rewind.Failed(fmt.Errorf("cannot rewind: %w", errScripted))
	default:
		s.repeatAt = time.Now().Add(repeatDelay)
		s.addSecond()
	}
}

// StopRewind gives up any rewind that is under way.
func (s *Session) StopRewind() {
	s.dropEarlier()
	if s.seconds > 0 {
		s.config.Rewind.Progress("")
	}
	s.rewinder = rewinder{}
}

func (s *Session) rewinding() bool { return s.seconds > 0 || !s.repeatAt.IsZero() }

func (s *Session) addSecond() {
	if s.game.Engine().Frame() <= 1 || s.earlier != nil && s.earlier.Target() <= 1 {
		return // there is no further to go
	}
	if s.seconds++; s.seconds == 1 {
		s.began = time.Now()
	}
	s.dropEarlier()
}

func (s *Session) dropEarlier() {
	if s.earlier != nil {
		_ = s.earlier.Abandon() // nothing that it did counts
		s.earlier = nil
	}
}

// rewind spends a tick on going back.
func (s *Session) rewind() {
	if now := time.Now(); !s.repeatAt.IsZero() && !now.Before(s.repeatAt) {
		s.repeatAt = now.Add(repeatEvery)
		s.addSecond()
	}
	if s.seconds == 0 {
		return
	}
	switch percent, err := s.catchUpEarlier(); {
	case err != nil:
		s.StopRewind()
		s.config.Rewind.Failed(fmt.Errorf("cannot rewind: %w", err))
	case !s.earlier.Playing():
		s.replace()
	case time.Since(s.began) >= slow:
		s.config.Rewind.Progress(fmt.Sprintf("Rewinding %d s: %d%%", s.seconds, percent))
	}
}

func (s *Session) catchUpEarlier() (percent int, err error) {
	if s.earlier == nil {
		s.earlier = s.game.Rewind(time.Duration(s.seconds) * time.Second)
		if err := s.earlier.Start(); err != nil {
			return 0, err
		}
	}
	return CatchUp(s.earlier)
}

// replace gives the session to the earlier game, which has caught up.
func (s *Session) replace() {
	old, r := s.game, s.config.Rewind
	s.game, s.earlier, s.seconds = s.earlier, nil, 0
	r.Progress("")
	r.Replace(s.game)
	if err := old.Abandon(); err != nil {
		r.Failed(fmt.Errorf("the game that was rewound failed: %w", err))
	}
	for _, event := range r.Held() {
		s.game.Handle(event)
	}
}
