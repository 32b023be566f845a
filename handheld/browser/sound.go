//go:build js

package browser

import (
	"encoding/binary"
	"math"
	"slices"
	"syscall/js"

	"github.com/gopsp/gopsp/handheld/internal/soundqueue"
	"github.com/gopsp/gopsp/speaker"
)

// A sound plays a queue as buffers scheduled end to end. Unlike an audio worklet,
// that needs no second script and no secure page.
type sound struct {
	context js.Value          // an AudioContext, after the first gesture
	queue   *soundqueue.Queue // nil until then
	driver  soundqueue.Driver
	next    int64 // where what is scheduled ends, by the context's clock
	fed     bool  // samples have come since the last poll

	destination js.Value // the context's
	wasRunning  bool     // the context was running, and its state has not changed since

	samples       []speaker.Sample
	encoded       []byte
	bytes, floats js.Value // two views of one buffer for one channel
}

// PlaySound plays a copy of the samples after those of the last call, without
// waiting. Browsers keep a page silent until its first key, click or tap: what
// comes before that is dropped.
func (p *Page) PlaySound(samples []speaker.Sample) {
	if s := &p.sound; s.running() {
		earliest := s.earliest()
		s.pump(earliest)
		s.queue.Write(samples)
		s.pump(earliest) // at once, since the next frame may be late
		s.fed = true
	}
}

// poll keeps the queue moving while no samples come, so that it fades out.
func (s *sound) poll() {
	if !s.fed && s.running() {
		s.pump(s.earliest())
	}
	s.fed = false
}

// allowSound starts the sound, or restarts it after an interruption. It is called for
// each gesture, since browsers differ in which they count.
func (p *Page) allowSound() {
	s := &p.sound
	if s.queue == nil {
		s.open(p.window)
		if s.queue != nil {
			p.listen(s.context, "statechange", func(js.Value) { s.wasRunning = false })
		}
	}
	// A new context needs this too: a browser need not start one that has nothing to play.
	if s.queue != nil && !s.running() {
		s.context.Call("resume")
	}
}

func (s *sound) open(window js.Value) {
	class := window.Get("AudioContext")
	if !class.Truthy() {
		return
	}
	// Otherwise an iPhone's silent switch mutes the page, though not its videos.
	if session := window.Get("navigator").Get("audioSession"); session.Truthy() {
		session.Set("type", "playback")
	}
	s.context = class.New(map[string]any{"sampleRate": speaker.SampleRate})
	s.destination = s.context.Get("destination")
	s.driver = soundqueue.DriverOf("js")
	s.queue, s.samples = soundqueue.New(s.driver.Config), make([]speaker.Sample, s.driver.Limit)
	s.floats = window.Get("Float32Array").New(len(s.samples))
	s.bytes = window.Get("Uint8Array").New(s.floats.Get("buffer"))
}

func (s *sound) running() bool {
	s.wasRunning = s.queue != nil && (s.wasRunning || s.context.Get("state").String() == "running")
	return s.wasRunning
}

// earliest returns the first time, by the context's clock, that can still be scheduled.
func (s *sound) earliest() int64 {
	return int64(s.context.Get("currentTime").Float()*speaker.SampleRate) + int64(s.driver.Holds)
}

// pump schedules all that is ready.
func (s *sound) pump(earliest int64) {
	s.next = max(s.next, earliest)
	s.schedule(s.samples[:s.queue.Read(s.samples, int(s.next-earliest))])
}

// fadeOut ends the sound now, since a hidden page may not be polled in time to.
func (s *sound) fadeOut() {
	if s.running() {
		s.pump(s.earliest())
		s.schedule(s.samples[:s.queue.Read(s.samples, 0)])
	}
}

func (s *sound) schedule(samples []speaker.Sample) {
	start := s.next
	s.next += int64(len(samples))
	if !slices.ContainsFunc(samples, func(s speaker.Sample) bool { return s != speaker.Sample{} }) {
		return
	}
	buffer := s.context.Call("createBuffer", 2, len(samples), speaker.SampleRate)
	for channel := range 2 {
		s.encoded = s.encoded[:0]
		for _, sample := range samples {
			level := [...]int16{sample.Left, sample.Right}[channel]
			s.encoded = binary.LittleEndian.AppendUint32(s.encoded, math.Float32bits(float32(level)/(1<<15)))
		}
		js.CopyBytesToJS(s.bytes, s.encoded)
		buffer.Call("copyToChannel", s.floats, channel)
	}
	source := s.context.Call("createBufferSource")
	source.Set("buffer", buffer)
	source.Call("connect", s.destination)
	source.Call("start", float64(start)/speaker.SampleRate)
	// A buffer that reaches the browser late starts late, and would add to the next.
	source.Call("stop", float64(s.next)/speaker.SampleRate)
}

// close releases the sound device once the rest is heard. The browser keeps that
// appointment even if the program has ended.
func (s *sound) close() {
	if s.queue == nil {
		return
	}
	s.fadeOut()
	s.queue = nil
	milliseconds := 2 * s.driver.MaxDelay().Milliseconds()
	js.Global().Call("setTimeout", s.context.Get("close").Call("bind", s.context), milliseconds)
}
