package reload

import (
	"slices"
	"time"

	"github.com/gopsp/gopsp/handheld"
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

// A keeper is the Host that [Reload.Play] returns.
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
	if now := time.Now(); now.After(k.due) {
		// A failure is not worth the game: it is reported if the last save fails too.
		_ = k.reload.save()
		k.due = now.Add(max(saveEvery, saveShare*time.Since(now)))
	}
	if k.reload.asleep {
		first := slices.IndexFunc(events, wakes)
		if first < 0 {
			return nil, nil
		}
		events, k.reload.asleep = events[first:], false
		k.reload.game.Session.SetSuspended(false)
	}
	k.reload.turned = false
	if len(events) > 0 {
		_, k.reload.turned = events[len(events)-1].(handheld.FocusEvent)
	}
	return events, nil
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
