package handheld_test

import (
	"fmt"
	"image"
	"time"

	"github.com/gopsp/gopsp/handheld"
)

// A kiosk is a host with a keyboard, a touch screen, one gamepad and a 50 Hz display.
type kiosk struct {
	typing bool
	events []handheld.Event
}

var (
	_ handheld.Host           = (*kiosk)(nil)
	_ handheld.Typist         = (*kiosk)(nil)
	_ handheld.PadNamer       = (*kiosk)(nil)
	_ handheld.RefreshSleeper = (*kiosk)(nil)
)

func (k *kiosk) Poll() (events []handheld.Event, err error) {
	events, k.events = k.events, nil
	return events, nil
}

func (*kiosk) Present(*image.RGBA) error { return nil }
func (*kiosk) Close() error              { return nil }

func (k *kiosk) SetTyping(on bool) { k.typing = on }

// onText is what the kiosk's toolkit calls when the player types.
func (k *kiosk) onText(text string) {
	if k.typing {
		k.events = append(k.events, handheld.TextEvent{Text: text})
	}
}

// onTap is what the kiosk's toolkit calls for a tap on the picture.
func (k *kiosk) onTap(x, y float64) {
	k.events = append(k.events,
		handheld.PointerEvent{X: x, Y: y, Down: true, Touch: true},
		handheld.PointerEvent{X: x, Y: y, Touch: true})
}

func (*kiosk) PadName(id int) string {
	if id != 0 {
		return ""
	}
	return "Xbox Wireless Controller"
}

const refreshInterval = time.Second / 50

func (*kiosk) SleepToRefresh(d time.Duration) {
	refresh := time.Now().Add(d).Truncate(refreshInterval).Add(refreshInterval)
	time.Sleep(time.Until(refresh))
}

// A Typist sends text only while it is asked to. The launcher asks while the game has an
// on-screen keyboard open.
func ExampleTypist() {
	host := new(kiosk)
	host.onText("z") // the player presses Cross, which is not typing
	host.SetTyping(true)
	host.onText("é")

	events, _ := host.Poll()
	fmt.Printf("%#v\n", events)
	// Output: []handheld.Event{handheld.TextEvent{Text:"é"}}
}

// The launcher asks a host for the name of a gamepad that is used, to choose the prompts.
func ExamplePadNamer() {
	var host handheld.Host = new(kiosk)
	used := handheld.PadEvent{ID: 0}
	if pads, ok := host.(handheld.PadNamer); ok {
		fmt.Println(pads.PadName(used.ID))
	}
	// Output: Xbox Wireless Controller
}

// A loop leaves the wait between frames to a host that knows when its display refreshes.
func ExampleRefreshSleeper() {
	var host handheld.Host = new(kiosk)
	sleep := time.Sleep
	if h, ok := host.(handheld.RefreshSleeper); ok {
		sleep = h.SleepToRefresh
	}
	sleep(5 * time.Millisecond) // and on to the next fiftieth of a second
}

// A host marks the events of a finger, so that the launcher shows controls that suit thumbs.
func ExamplePointerEvent() {
	host := new(kiosk)
	host.onTap(240, 136)

	events, _ := host.Poll()
	for _, e := range events {
		fmt.Printf("%+v\n", e)
	}
	// Output:
	// {ID:0 X:240 Y:136 Down:true Touch:true}
	// {ID:0 X:240 Y:136 Down:false Touch:true}
}
