package window

import (
	"slices"
	"time"

	"github.com/gopsp/gopsp/handheld/window/internal/driver"
	"github.com/gopsp/gopsp/speaker"
)

// A soundState is a window's use of the sound card.
type soundState struct {
	card   driver.SoundCard // nil until there is something to hear
	failed bool             // and the player has been told
	ends   time.Time        // when the latest sound will have been heard
}

// PlaySound plays a copy of the samples after those of the last call, without
// waiting. If calls stop or come too fast, the sound fades out and in again.
//
// The first sound that is not silence opens the system's sound device, which then
// stays open until the program ends. If it cannot be opened or stops working,
// [Window.Poll] gives one [handheld.NoticeEvent] and the window is mute. On Windows,
// having no device at all is not reported.
func (w *Window) PlaySound(samples []speaker.Sample) {
	s := &w.sound
	if w.driver == nil || s.failed {
		return
	}
	if slices.ContainsFunc(samples, func(s speaker.Sample) bool { return s != speaker.Sample{} }) {
		s.card = w.driver.SoundCard()
		s.ends = time.Now().Add(s.card.MaxDelay())
	}
	if s.card != nil {
		s.card.Play(samples)
	}
}

// takeFailureNotice returns a line for the player, once, if the card has failed.
func (s *soundState) takeFailureNotice() string {
	if s.card == nil {
		return ""
	}
	err := s.card.Err()
	if err == nil {
		return ""
	}
	*s = soundState{failed: true}
	return "No sound: cannot use a sound device (" + err.Error() + ")"
}

// finish lets the last sound fade out, since ending the program would cut it off
// with a click.
func (s *soundState) finish() {
	if s.card != nil {
		time.Sleep(time.Until(s.ends))
	}
}
