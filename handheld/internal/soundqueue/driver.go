package soundqueue

import (
	"time"

	"github.com/gopsp/gopsp/speaker"
)

// A Driver describes the way to one system's sound device, in samples.
type Driver struct {
	Config
	Buffer int // the size of buffer to ask the sound library for
	Holds  int // the most that the driver has taken and not yet played
}

// DriverOf returns the driver of a system, named as in GOOS, or of "sdl2".
//
// Each Limit has room for one frame of sound, for two bites, and for frames and bites that
// come late. It needs two bites because the queue fades out as soon as less than one is left.
// On a desktop the Limit is little more than that sum, since half of any excess becomes delay.
func DriverOf(system string) Driver {
	switch system {
	case "darwin":
		// oto splits its buffer in four, and its makers found that some Macs need them
		// this large. A longer delay is better than crackling.
		return Driver{Config: Config{Bite: 1536, Limit: 6144}, Buffer: 4 * 1536, Holds: 4 * 1536}
	case "windows":
		// The system mixes every 10 ms, and keeps a little over two turns.
		return Driver{Config: Config{Bite: 448, Limit: 3328}, Buffer: 882, Holds: 992}
	case "sdl2":
		// A handheld's slow processor gets more room than a desktop's.
		return Driver{Config: Config{Bite: 512, Limit: 4096}, Buffer: 512, Holds: 2 * 512}
	case "js":
		// A bite is what may be played between two polls. Sound is scheduled that far ahead.
		return Driver{Config: Config{Bite: 1024, Limit: 6174}, Holds: 1024}
	}
	// ALSA holds two periods, and a third waits for room.
	return Driver{Config: Config{Bite: 256, Limit: 2759}, Buffer: 2 * 256, Holds: 3 * 256}
}

// MaxDelay returns the longest that a sample takes from [Queue.Write] to the device.
func (d Driver) MaxDelay() time.Duration {
	return time.Duration(d.Limit+d.Holds) * time.Second / speaker.SampleRate
}
