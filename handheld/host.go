package handheld

import (
	"image"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/speaker"
)

// A Host connects a device to the outside world: it carries events in and
// pictures out. It never holds the [Device] itself. All its methods are called
// from one goroutine.
type Host interface {
	// Poll returns, without waiting, what happened since the last call, oldest
	// first. The slice is valid until the next call.
	Poll() ([]Event, error)

	// Present shows an opaque picture of any size, as large as fits without
	// changing its shape. It may wait for the display, and must not keep the
	// picture.
	Present(picture *image.RGBA) error

	// Close releases the host. Closing it again does nothing.
	Close() error
}

// A KeyLabeler is a [Host] that knows the user's keyboard layout.
type KeyLabeler interface {
	// KeyLabel returns what is printed on k: "W" for the key Z on a French
	// keyboard. It returns "" for a key that types no character.
	KeyLabel(k buttons.Key) string
}

// A Typist is a [Host] that can tell what the player types. On any other host, the player
// works an on-screen keyboard with the buttons alone.
type Typist interface {
	// SetTyping starts or stops the sending of [TextEvent]s. A host starts with them
	// stopped. The launcher asks for them while an on-screen keyboard is open.
	SetTyping(on bool)
}

// A PadNamer is a [Host] that knows what its gamepads are. The launcher tells an Xbox pad by
// its name, and then has prompts say "A" in place of "Cross".
type PadNamer interface {
	// PadName returns the product name of the gamepad with the ID of a [PadEvent], or ""
	// if no such gamepad is plugged in.
	PadName(id int) string
}

// A FullScreener is a [Host] that can fill the display.
type FullScreener interface {
	ToggleFullScreen()

	// FullScreen reports whether the host fills the display now.
	FullScreen() bool
}

// A SoundPlayer is a [Host] that can play sound.
type SoundPlayer interface {
	// PlaySound queues samples to follow those of the last call. They come at about
	// [speaker.SampleRate] a second, and not at all while the frames are stopped.
	// It never blocks, and must not keep the slice.
	PlaySound(samples []speaker.Sample)
}

// A RefreshSleeper is a [Host] that wants each frame to start as its display refreshes, as a
// web page does.
type RefreshSleeper interface {
	// SleepToRefresh waits until the first refresh that is at least d from now. While the
	// display does not refresh, it waits for d. The fixed loop calls it between frames.
	SleepToRefresh(d time.Duration)
}

// An Encaser is a [Host] that can show a casing around the pictures it presents.
type Encaser interface {
	// Size returns the room that the host has, in the display's own pixels.
	Size() (w, h int)

	// SetCasing changes what later calls of Present show. It must not keep the
	// picture.
	SetCasing(c Casing)
}

// A Casing is a picture with a place for another. The zero value is no casing.
type Casing struct {
	// Picture is opaque and starts at (0, 0). It is shown as large as fits without
	// changing its shape.
	Picture *image.RGBA

	// Changed holds all that differs from the picture before. For one of a new
	// size, it is the whole.
	Changed image.Rectangle

	// Screen is the part of Picture that the presented picture covers.
	Screen image.Rectangle
}
