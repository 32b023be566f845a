//go:build !headless && linux && sdl2

package sdldriver

import (
	"errors"
	"sync"
	"time"
	"unsafe"

	"github.com/ebitengine/purego"

	"github.com/gopsp/gopsp/handheld/internal/soundqueue"
	"github.com/gopsp/gopsp/handheld/window/internal/alsa"
	"github.com/gopsp/gopsp/handheld/window/internal/driver"
	"github.com/gopsp/gopsp/speaker"
)

var system = soundqueue.DriverOf("sdl2")

// An audioSpec is SDL_AudioSpec.
type audioSpec struct {
	rate        int32
	format      uint16
	channels, _ uint8
	samples, _  uint16
	_           uint32
	callback, _ uintptr
}

const signed16 = 0x8010 // little-endian, as speaker.Sample is on each processor that purego supports

// A soundCard is SDL's default sound device, which stays open until the program ends.
type soundCard struct {
	sdl     *library
	queue   *soundqueue.Queue
	device  uint32
	openErr error
}

func (*window) SoundCard() driver.SoundCard { return sharedSoundCard() }

var sharedSoundCard = sync.OnceValue(func() *soundCard {
	sdl, _ := load() // a window is open
	c := &soundCard{sdl: sdl, queue: soundqueue.New(system.Config)}
	c.openErr = c.open()
	return c
})

// open starts SDL's sound. It is kept apart from opening the window, so that a system with no
// sound card still gets a window.
func (c *soundCard) open() error {
	alsa.Quiet()
	wanted := audioSpec{
		rate: speaker.SampleRate, format: signed16, channels: 2, samples: uint16(system.Buffer),
		callback: purego.NewCallback(c.fill),
	}
	if c.sdl.InitSubSystem(initAudio) == 0 {
		c.device = c.sdl.OpenAudioDevice(nil, 0, &wanted, nil, 0) // SDL converts as it must
	}
	if c.device == 0 {
		return errors.New(c.sdl.GetError())
	}
	c.sdl.PauseAudioDevice(c.device, 0)
	return nil
}

// fill is called on a thread of SDL's for each bite.
func (c *soundCard) fill(_ uintptr, first *speaker.Sample, bytes int32) {
	bite := unsafe.Slice(first, uintptr(bytes)/unsafe.Sizeof(*first))
	clear(bite[c.queue.Read(bite, 0):])
}

func (c *soundCard) Play(samples []speaker.Sample) { c.queue.Write(samples) }
func (*soundCard) MaxDelay() time.Duration         { return system.MaxDelay() }

func (c *soundCard) Err() error {
	const stopped = 0
	if c.openErr == nil && c.sdl.GetAudioDeviceStatus(c.device) == stopped {
		return errors.New("it has gone away")
	}
	return c.openErr
}
