package reload

import (
	"slices"
	"time"

	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/handover"
	"github.com/gopsp/gopsp/internal/run"
)

// A Host is what a game with a window is driven on.
type Host interface {
	handheld.Host
	handheld.SoundPlayer
}

// The state is saved now and then, in case the game hangs or dies without warning.
// A long recording is saved less often, so that saving takes a small share of the time.
const (
	saveEvery = time.Second
	saveShare = 200
)

// Keep tells the tool that play goes on, and returns the host to drive the run on. That
// host saves the run as it goes, and holds back the events of a player who is away.
func (r *Reload) Keep(h Host) (Host, error) {
	return &keeper{Host: h, reload: r}, r.Tool.SetPhase(handover.Playing)
}

type keeper struct {
	Host
	reload *Reload
	due    time.Time // for the next save
}

func (k *keeper) Poll() ([]handheld.Event, error) {
	events, err := k.Host.Poll()
	if err != nil {
		return nil, err
	}
	r := k.reload.Run
	if now := time.Now(); now.After(k.due) && !r.CatchingUp() {
		// A failure is not worth the game: it is reported if the last save fails too.
		_ = k.reload.save()
		k.due = now.Add(max(saveEvery, saveShare*time.Since(now)))
	}
	if !r.Stopped().Has(run.Away) {
		return events, nil
	}
	first := slices.IndexFunc(events, wakes)
	if first < 0 {
		return nil, nil
	}
	r.SetStopped(run.Away, false)
	return events[first:], nil
}

// wakes reports whether an event shows that the player is back. A new window may have
// the focus from the start, and then no event says so.
func wakes(event handheld.Event) bool {
	switch e := event.(type) {
	case handheld.FocusEvent:
		return e.Focused
	case handheld.KeyEvent:
		return e.Down
	case handheld.PadEvent:
		return e.Pad.Buttons != 0
	case handheld.ControlsEvent:
		return e.Buttons != 0
	case handheld.PointerEvent, handheld.CloseEvent:
		return true
	}
	return false
}
