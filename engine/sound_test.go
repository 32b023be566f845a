package engine_test

import (
	"errors"
	"math"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

// A jukebox is a game that loops its music.
type jukebox struct {
	engine.Base
	music speaker.Music
}

func (j jukebox) Create(e *engine.Engine) error { e.Speaker().LoopMusic(j.music); return nil }
func (jukebox) Update(*engine.Engine) error     { return nil }
func (jukebox) Render(*screen.Screen)           {}

func playing(m speaker.Music) engine.Game {
	return engine.Game{New: func() engine.App { return jukebox{music: m} }}
}

// A slope is music that rises by 1 with each sample, and fails if it has an error.
type slope struct{ err error }

func (slope) Len() int { return math.MaxInt16 }
func (m slope) ReadAt(dst []speaker.Sample, offset int) error {
	for i := range dst {
		dst[i] = speaker.Sample{Left: int16(offset + i)}
	}
	return m.err
}

type listeningHost struct {
	fakeHost
	heard []int16
}

func (h *listeningHost) PlaySound(samples []speaker.Sample) {
	for _, s := range samples {
		h.heard = append(h.heard, s.Left)
	}
}

func listener(events map[int][]handheld.Event) *listeningHost {
	return &listeningHost{fakeHost: fakeHost{events: events}}
}

func (h *listeningHost) wantNoClick(t *testing.T) {
	t.Helper()
	var last int16
	for i, x := range append(h.heard, 0) {
		if max(x-last, last-x) > 256 {
			t.Fatalf("sample %d steps from %d to %d", i, last, x)
		}
		last = x
	}
}

func TestSoundNeverDriftsFromTheFrames(t *testing.T) {
	for interval, want := range map[time.Duration]int64{0: 735_000, time.Millisecond: 44_100, 7 * time.Microsecond: 308, 1000 * time.Hour: 3_600_000_000 * 44_100} {
		r, err := engine.Start(playing(slope{}), engine.Config{FrameInterval: interval})
		must(t, err)
		for range 1000 {
			must(t, r.Step())
		}
		r.Pause()
		must(t, r.StepBy(time.Second))
		if got := r.Device().Speaker().Elapsed(); got != want {
			t.Errorf("1000 frames of %v: %d samples, want %d", interval, got, want)
		}
	}
}

func TestHostHearsEveryFrameAndAPauseIsSilent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := listener(map[int][]handheld.Event{
			5: {handheld.FocusEvent{}}, 25: {handheld.FocusEvent{Focused: true}}, 30: {handheld.CloseEvent{}},
		})
		h.presentTakes = 20 * time.Millisecond // so that some frames are not presented
		d := handheld.New(handheld.Config{})
		must(t, engine.Run(t.Context(), playing(slope{}), h, engine.Config{Device: d}))
		h.wantNoClick(t)
		const fade = 128
		if got, want := int64(len(h.heard)), d.Speaker().Elapsed()+2*fade; got != want {
			t.Errorf("heard %d samples, want %d", got, want)
		}
		for i, x := range h.heard[:3*735] {
			if int(x) != i {
				t.Fatalf("sample %d is %d", i, x)
			}
		}
	})
}

// A hurried game runs four frames for each step.
type hurried struct {
	*engine.Runner
	steps int
}

func (h *hurried) Step() error {
	h.steps++
	return errors.Join(h.Runner.Step(), h.Runner.Step(), h.Runner.Step(), h.Runner.Step())
}

func TestFastForwardNeitherFloodsNorClicks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, err := engine.Start(playing(slope{}), engine.Config{})
		must(t, err)
		h, game := listener(map[int][]handheld.Event{8: {handheld.CloseEvent{}}}), &hurried{Runner: r}
		must(t, engine.Drive(t.Context(), game, h, engine.Config{}))
		h.wantNoClick(t)
		if len(h.heard)/735 != game.steps || int(slices.Max(h.heard)) != 4*735*game.steps-1 {
			t.Errorf("%d steps gave %d samples, up to %d", game.steps, len(h.heard), slices.Max(h.heard))
		}
	})
}

// A rewound game is replaced, in its fourth step, by one that has run unheard.
type rewound struct {
	*engine.Runner
	earlier *engine.Runner
	steps   int
}

func (r *rewound) Step() error {
	if r.steps++; r.steps == 4 {
		r.Runner = r.earlier
		return nil
	}
	return r.Runner.Step()
}

func TestSoundGoesOnFromANewDeviceWithoutItsPast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, err := engine.Start(playing(slope{}), engine.Config{})
		must(t, err)
		earlier, err := engine.Start(playing(slope{}), engine.Config{})
		must(t, errors.Join(err, earlier.StepBy(time.Second/2)))
		h, game := listener(map[int][]handheld.Event{8: {handheld.CloseEvent{}}}), &rewound{Runner: r, earlier: earlier}
		must(t, engine.Drive(t.Context(), game, h, engine.Config{}))
		h.wantNoClick(t)
		if len(h.heard)/735 != game.steps-1 || int(slices.Max(h.heard)) != 22050+735*(game.steps-4)-1 {
			t.Errorf("%d steps gave %d samples, up to %d", game.steps, len(h.heard), slices.Max(h.heard))
		}
	})
}

func TestUnreadableMusicEndsTheRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		scratched := errors.New("scratched")
		h := listener(map[int][]handheld.Event{5: {handheld.CloseEvent{}}})
		if err := engine.Run(t.Context(), playing(slope{scratched}), h, engine.Config{}); !errors.Is(err, scratched) {
			t.Errorf("got %v", err)
		}
	})
}
