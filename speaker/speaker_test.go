package speaker_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gopsp/gopsp/speaker"
)

const frame = 735

func both(x int16) speaker.Sample { return speaker.Sample{Left: x, Right: x} }

func level(x int16, n int) *speaker.Sound {
	return speaker.NewSound(slices.Repeat([]speaker.Sample{both(x)}, n))
}

// counting returns a sound whose samples are their positions.
func counting(n int) *speaker.Sound {
	samples := make([]speaker.Sample, n)
	for i := range samples {
		samples[i] = both(int16(i))
	}
	return speaker.NewSound(samples)
}

func hear(t testing.TB, s *speaker.Speaker, n int64) []speaker.Sample {
	s.Advance(n)
	samples, err := s.Mix()
	if err != nil {
		t.Fatal(err)
	}
	return samples
}

func TestVolumeAndPanApplyFromTheFirstSample(t *testing.T) {
	for _, c := range []struct {
		volume, pan float64
		left, right int16
	}{
		{1, 0, 1000, 1000}, {0.25, 0, 250, 250}, {1, -1, 1000, 0}, {0.5, 0.5, 250, 500},
		{7, math.Inf(1), 0, 1000}, {-1, 0, 0, 0}, {math.NaN(), 0, 0, 0}, {1, math.NaN(), 1000, 1000},
	} {
		var s speaker.Speaker
		v := s.Play(level(1000, 5))
		v.SetVolume(c.volume)
		v.SetPan(c.pan)
		if got := hear(t, &s, 1)[0]; got.Left != c.left || got.Right != c.right {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestOnlyTheWholeSumIsClipped(t *testing.T) {
	for want, levels := range map[int16][]int16{32767: {30000, 30000}, -32768: {-32768, -1}, 30000: {30000, 30000, -30000}} {
		var s speaker.Speaker
		for _, x := range levels {
			s.Play(level(x, 1))
		}
		if got := hear(t, &s, 1)[0]; got != both(want) {
			t.Errorf("%v: got %v, want %d", levels, got, want)
		}
	}
}

func TestOneVoiceTooManyReplacesTheOldestButNeverTheMusic(t *testing.T) {
	var s speaker.Speaker
	s.LoopMusic(level(1000, 10))
	var voices []speaker.Voice
	for range 100 {
		voices = append(voices, s.Play(level(100, 5000)))
		s.Advance(1)
	}
	for i, v := range voices {
		if want := i >= 100-speaker.Voices; v.Playing() != want {
			t.Errorf("voice %d: playing is %v", i, !want)
		}
	}
	voices[0].SetVolume(0)
	voices[1].Stop()
	if got := hear(t, &s, frame)[frame-1]; got != both(1000+100*speaker.Voices) {
		t.Errorf("got %v", got)
	}
}

func TestNothingPlaysAsSilence(t *testing.T) {
	var s speaker.Speaker
	speaker.Voice{}.Stop()
	s.PlayMusic(nil)
	s.LoopMusic(speaker.NewSound(nil))
	s.ResumeMusic()
	s.Play(level(9, 9)).Stop()
	if s.Play(nil).Playing() || s.MusicPlaying() || !slices.Equal(hear(t, &s, 3), make([]speaker.Sample, 3)) {
		t.Error("something plays")
	}
	if again, _ := s.Mix(); len(again) != 0 {
		t.Error("a frame was mixed twice")
	}
}

func TestLoopHasNoGap(t *testing.T) {
	for _, length := range []int{1, 100, frame, 1000} {
		var s speaker.Speaker
		s.LoopMusic(counting(length))
		for f := range 4 {
			for i, got := range hear(t, &s, frame) {
				if want := both(int16((f*frame + i) % length)); got != want {
					t.Fatalf("length %d, frame %d, sample %d: got %v, want %v", length, f, i, got, want)
				}
			}
		}
	}
}

func TestPausedMusicKeepsItsPlace(t *testing.T) {
	var s speaker.Speaker
	s.PlayMusic(counting(2000))
	s.Advance(500)
	s.PauseMusic()
	s.Advance(1e6)
	if s.MusicPlaying() {
		t.Error("paused music is playing")
	}
	s.ResumeMusic()
	if got, want := hear(t, &s, 301)[300], both(500+256+300); got != want { // it faded for 256 samples
		t.Errorf("got %v, want %v", got, want)
	}
	s.Advance(2000 - 1057 - 1)
	before := s.MusicPlaying()
	if s.Advance(1); !before || s.MusicPlaying() {
		t.Error("the music did not end with its last sample")
	}
}

func TestChangesDoNotClick(t *testing.T) {
	loud := level(25600, 20*frame)
	var s speaker.Speaker
	v := s.Play(loud)
	last := hear(t, &s, frame)[frame-1].Left
	expect := func(name string, change func(), want int16) {
		change()
		for _, x := range hear(t, &s, frame) {
			if max(x.Left-last, last-x.Left) > 100 {
				t.Fatalf("%s: a step from %d to %d", name, last, x.Left)
			}
			last = x.Left
		}
		if last != want {
			t.Errorf("%s: ends at %d, want %d", name, last, want)
		}
	}
	expect("pan", func() { v.SetPan(0.5) }, 12800)
	expect("volume", func() { v.SetVolume(0.5) }, 6400)
	expect("stop", v.Stop, 0)
	s.SetMusicVolume(0)
	expect("muted music", func() { s.LoopMusic(loud) }, 0)
	expect("music volume", func() { s.SetMusicVolume(1) }, 25600)
	expect("pause", s.PauseMusic, 0)
	expect("resume", s.ResumeMusic, 25600)
	expect("other music", func() { s.PlayMusic(level(0, 9)) }, 0)
}

func TestUnheardFramesChangeNothing(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	sounds := []*speaker.Sound{counting(30), counting(900), counting(30000)}
	var heard, unheard speaker.Speaker
	var voices [2][8]speaker.Voice
	for step := range 4000 {
		op, slot, sound, x, n := r.IntN(12), r.IntN(8), sounds[r.IntN(3)], r.Float64(), r.Int64N(400)
		for i, s := range []*speaker.Speaker{&heard, &unheard} {
			v := &voices[i][slot]
			play := func() { *v = s.Play(sound) }
			[]func(){
				play, play, play, v.Stop, func() { v.SetVolume(x) }, func() { v.SetPan(x - 0.5) },
				func() { s.PlayMusic(sound) }, func() { s.LoopMusic(sound) }, func() { s.SetMusicVolume(x) },
				s.PauseMusic, s.ResumeMusic, s.StopMusic,
			}[op]()
		}
		// One speaker takes the frame in two parts, so its gains ramp by another route.
		want := append(slices.Clone(hear(t, &heard, n/3)), hear(t, &heard, n-n/3)...)
		if step%7 != 0 {
			unheard.Advance(n)
		} else if !slices.Equal(hear(t, &unheard, n), want) {
			t.Fatalf("step %d: the samples differ", step)
		}
		if heard.MusicPlaying() != unheard.MusicPlaying() || voices[0][slot].Playing() != voices[1][slot].Playing() {
			t.Fatalf("step %d: what is playing differs", step)
		}
	}
}

func TestHugeFrameGivesItsLastSecond(t *testing.T) {
	var s speaker.Speaker
	s.LoopMusic(counting(1000))
	if got := hear(t, &s, 1e15+8); len(got) != speaker.SampleRate || got[len(got)-1] != both(7) {
		t.Errorf("got %d samples, ending in %v", len(got), got[len(got)-1])
	}
}

type scratched struct{ reads int }

var errScratch = errors.New("scratched")

func (*scratched) Len() int { return 1e6 }
func (m *scratched) ReadAt([]speaker.Sample, int) error {
	m.reads++
	return errScratch
}

func TestMusicIsReadOnlyWhenHeard(t *testing.T) {
	var s speaker.Speaker
	m := new(scratched)
	s.PlayMusic(m)
	s.Advance(frame)
	s.Advance(frame)
	if _, err := s.Mix(); m.reads != 1 || !errors.Is(err, errScratch) || err.Error() != "read music at sample 735: scratched" {
		t.Errorf("%d reads, error %v", m.reads, err)
	}
}

func TestSteadyFrameDoesNotAllocate(t *testing.T) {
	var s speaker.Speaker
	sound := counting(30000)
	s.LoopMusic(sound)
	if n := testing.AllocsPerRun(50, func() { s.Play(sound).SetPan(0.3); hear(t, &s, frame) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkFrameOfEightVoicesAndMusic(b *testing.B) {
	sound := counting(8 * frame)
	for _, name := range []string{"heard", "unheard"} {
		b.Run(name, func(b *testing.B) {
			var s speaker.Speaker
			s.LoopMusic(sound)
			for b.Loop() {
				if s.Play(sound); name == "heard" {
					hear(b, &s, frame)
				} else {
					s.Advance(frame)
				}
			}
		})
	}
}

func TestPitchAndLoopsReadBetweenTheSamples(t *testing.T) {
	ramp := mono(400, 800, -30000, 30000)
	for _, c := range []struct {
		pitch float64
		loop  bool
		want  []int16
	}{
		{2, false, []int16{400, -30000, 0}},
		{0.5, false, []int16{400, 600, 800, -14600, -30000, 0, 30000, 15000, 0}},
		{math.NaN(), false, []int16{400, 800, -30000, 30000, 0}},
		{0, false, []int16{400, 425, 450}},
		{1, true, []int16{400, 800, -30000, 30000, 400, 800}},
		{1.75, true, []int16{400, -22300, 15200, -6900, 30000, 700}},
		{math.Inf(1), true, []int16{400, 400, 400}},
	} {
		var s speaker.Speaker
		start := s.Play
		if c.loop {
			start = s.Loop
		}
		v := start(ramp)
		v.SetPitch(c.pitch)
		if got := listen(&s, int64(len(c.want))); !slices.Equal(got, c.want) {
			t.Errorf("pitch %v, loop %v: got %v, want %v", c.pitch, c.loop, got, c.want)
		}
		if s.Advance(math.MaxInt64 / 2); v.Playing() != c.loop {
			t.Errorf("pitch %v, loop %v: playing long after is %v", c.pitch, c.loop, v.Playing())
		}
	}
}

func TestLoopOutlastsNewerEffects(t *testing.T) {
	var s speaker.Speaker
	rain := s.Loop(level(1, 10))
	for range 3 * speaker.Voices {
		s.Play(level(0, 10))
	}
	if !rain.Playing() {
		t.Error("effects have replaced the loop")
	}
	for range speaker.Voices {
		s.Loop(level(0, 10))
	}
	if rain.Playing() {
		t.Error("there are more loops than voices")
	}
}

func TestEffectsVolumeScalesEveryEffectAndNoMusic(t *testing.T) {
	var s speaker.Speaker
	s.LoopMusic(level(1, 9))
	s.Loop(level(8000, 9)).SetVolume(0.5)
	hear(t, &s, frame)
	s.SetEffectsVolume(0.25)
	s.Loop(level(400, 9))
	if got := hear(t, &s, frame)[frame-1]; got != both(1+1000+100) {
		t.Errorf("got %v, want 1101", got)
	}
}

func TestWithLoopPlaysTheIntroductionOnce(t *testing.T) {
	piece := counting(5)
	for _, c := range []struct {
		name  string
		music speaker.Music
		want  []int16
	}{
		{"a loop", speaker.WithLoop(piece, 2, 4), []int16{0, 1, 2, 3, 2, 3, 2}},
		{"in place of another", speaker.WithLoop(speaker.WithLoop(piece, 0, 2), 4, 5), []int16{0, 1, 2, 3, 4, 4, 4}},
		{"empty", speaker.WithLoop(piece, 2, 2), []int16{0, 1, 2, 3, 4, 0, 1}},
		{"before the start", speaker.WithLoop(piece, -1, 2), []int16{0, 1, 2, 3, 4, 0, 1}},
		{"past the end", speaker.WithLoop(piece, 2, 6), []int16{0, 1, 2, 3, 4, 0, 1}},
	} {
		var s speaker.Speaker
		s.LoopMusic(c.music)
		if got := listen(&s, 7); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestPlayMusicIgnoresLoopPoints(t *testing.T) {
	var s speaker.Speaker
	s.PlayMusic(speaker.WithLoop(counting(5), 1, 3))
	if got, want := listen(&s, 7), []int16{0, 1, 2, 3, 4, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMusicFadesEvenlyFromOnePieceToTheNext(t *testing.T) {
	var s speaker.Speaker
	s.LoopMusic(speaker.NewSound([]speaker.Sample{{Left: 10000}}))
	s.FadeToMusic(speaker.NewSound([]speaker.Sample{{Right: 10000}}), 0.5)
	for i, got := range hear(t, &s, speaker.SampleRate) {
		want := min(10000*float64(i)/(speaker.SampleRate/2), 10000)
		if math.Abs(float64(got.Right)-want) > 2 || math.Abs(float64(got.Left)-(10000-want)) > 2 {
			t.Fatalf("sample %d is %v, want about %.0f on the right and the rest on the left", i, got, want)
		}
	}
	s.FadeToMusic(nil, 1)
	s.SetMusicVolume(0.5)
	if got := hear(t, &s, speaker.SampleRate/2)[speaker.SampleRate/2-1]; got.Right != 2500 || s.MusicPlaying() {
		t.Errorf("half way to silence at half volume is %v, and playing is %v", got, s.MusicPlaying())
	}
	for range 100 { // more than there is room for
		s.FadeToMusic(level(100, 9), 9)
		s.Advance(frame)
	}
	if s.FadeToMusic(nil, 0.01); hear(t, &s, frame)[frame-1] != both(0) {
		t.Error("slow fades outlast a quick one")
	}
	s.LoopMusic(level(100, 9))
	s.FadeToMusic(level(100, 9), 9)
	if s.StopMusic(); hear(t, &s, frame)[frame-1] != both(0) {
		t.Error("some music goes on after StopMusic")
	}
}

func TestPitchesAndFadesAreTheSameHoweverTimeIsCut(t *testing.T) {
	play := func(cut bool) (heard []speaker.Sample) {
		r := rand.New(rand.NewPCG(1, 2))
		var s speaker.Speaker
		var v speaker.Voice
		for range 2000 {
			switch sound := counting(1 + r.IntN(900)); r.IntN(8) {
			case 0:
				v.Stop()
				v = s.Loop(sound)
			case 1:
				s.Play(sound).SetPitch(3 * r.Float64())
			case 2:
				v.SetPitch(float64(r.IntN(8)) / 3)
			case 3:
				s.FadeToMusic(sound, r.Float64()/10)
			case 4:
				s.PauseMusic()
			default:
				s.ResumeMusic()
			}
			n := 1 + r.Int64N(frame)
			first := r.Int64N(frame) % n
			if cut {
				s.Advance(first) // unheard
				heard = append(heard, hear(t, &s, n-first)...)
			} else {
				heard = append(heard, hear(t, &s, n)[first:]...)
			}
		}
		return heard
	}
	if !slices.Equal(play(true), play(false)) {
		t.Error("the samples differ")
	}
}
