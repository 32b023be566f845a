//go:build !js

package compat_test

import (
	"errors"
	"fmt"
	"image"
	"iter"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/handheld"
)

// hostPrefix begins each line that a host prints.
const hostPrefix = "host: "

// A host is a toolkit of the game's own, with a player built in. It prints what it is told.
type host struct {
	next func() ([]handheld.Event, bool)
	stop func()

	fullScreen, typing, slept bool
}

var _ interface {
	handheld.FullScreener
	handheld.PadNamer
	handheld.RefreshSleeper
	handheld.Typist
} = (*host)(nil)

func openHost(title string) (handheld.Host, error) {
	fmt.Println(hostPrefix+"open", title)
	h := new(host)
	h.next, h.stop = iter.Pull(h.play)
	return h, nil
}

// play yields the events of each poll. The player adds a letter to the name, and touches Quit.
func (h *host) play(yield func([]handheld.Event) bool) {
	playing := true
	// send gives the game some events, and then a few polls to act on them.
	send := func(events ...handheld.Event) {
		playing = playing && yield(events) && yield(nil) && yield(nil) && yield(nil)
	}
	tap := func(name string) {
		key, _ := buttons.ParseKey(name) // a wrong name would press nothing, and fail the test
		send(handheld.KeyEvent{Key: key, Down: true}, handheld.KeyEvent{Key: key})
	}
	for playing && !h.slept {
		send()
	}
	tap("N") // Down, in keymap.toml
	tap("M") // Cross, in the game's own file
	send(handheld.TextEvent{Text: "y"})
	tap("Enter")
	finger := handheld.PointerEvent{ID: 1, X: 240, Y: 176, Touch: true}
	down := finger
	down.Down = true
	send(down, finger)
	for range 10 {
		send()
	}
}

func (h *host) Poll() ([]handheld.Event, error) {
	events, ok := h.next()
	if !ok {
		return nil, errors.New("the player has finished, and the game has not ended")
	}
	return events, nil
}

func (*host) Present(*image.RGBA) error { return nil }

func (h *host) Close() error {
	h.stop()
	fmt.Println(hostPrefix + "close")
	return nil
}

func (h *host) FullScreen() bool { return h.fullScreen }

func (h *host) ToggleFullScreen() {
	h.fullScreen = !h.fullScreen
	fmt.Println(hostPrefix+"full screen", h.fullScreen)
}

func (h *host) SetTyping(on bool) {
	if on != h.typing {
		h.typing = on
		fmt.Println(hostPrefix+"typing", on)
	}
}

func (*host) PadName(int) string { return "Xbox 360 Controller" }

func (h *host) SleepToRefresh(d time.Duration) {
	h.slept = true
	time.Sleep(d)
}
