package shell_test

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/launcher/internal/shell"
	screen "github.com/gopsp/gopsp/screen480x272"
	"github.com/gopsp/gopsp/speaker"
)

func TestCasingShowsUnlessBareOrFullScreen(t *testing.T) {
	r := newRig(t, "", "")
	for i, step := range []struct {
		keys  string
		cased bool
	}{{"", true}, {"F2", false}, {"F2", true}, {"F11", false}, {"F2 F2", false}, {"F11", true}, {"Escape F2", false}} {
		if r.tap(step.keys); (r.host.casing.Picture != nil) != step.cased {
			t.Fatalf("step %d, %q: want the casing shown: %t", i, step.keys, step.cased)
		}
	}
}

func TestCasingFollowsTheHostsSizeInAPause(t *testing.T) {
	r := newRig(t, "", "")
	r.turn(handheld.FocusEvent{})
	r.turn()
	presents := r.host.presents
	if r.turn(); r.host.presents != presents {
		t.Error("an unchanged picture was presented again")
	}
	r.host.size = image.Pt(300, 500)
	if r.turn(); r.host.casing.Picture.Rect.Size() != r.host.size || r.host.presents == presents {
		t.Errorf("the casing is %v, and was presented %d times", r.host.casing.Picture.Rect, r.host.presents-presents)
	}
}

func TestCasingLightsWhatTheGameSees(t *testing.T) {
	keys, script := newRig(t, "", ""), newRig(t, "", "wait 1; hold cross 5")
	rest := keys.casingPixels()
	keys.turn(keys.key("Z", true))
	script.turn(script.key("S", true)) // which a script keeps from the game
	if lit := keys.casingPixels(); bytes.Equal(lit, rest) || !bytes.Equal(lit, script.casingPixels()) {
		t.Error("a key and a script do not light Cross alike")
	}
	keys.turn(handheld.FocusEvent{})
	if keys.turn(); !bytes.Equal(keys.casingPixels(), rest) {
		t.Error("Cross stays lit without the focus")
	}
}

func TestTouchesPressButtonsWhateverTheKeymap(t *testing.T) {
	r := newRig(t, "triangle = []\nl = []", "")
	down, up := r.finger(buttons.Triangle, true), r.finger(buttons.Triangle, false)
	r.turn(down, up, down, up)
	r.turn()
	r.turn()
	r.want("+triangle -triangle +triangle -triangle")
	r.turn(down, r.finger(buttons.L, true))
	r.want("+l +triangle")
	r.turn(handheld.FocusEvent{}, handheld.FocusEvent{Focused: true})
	r.want("pause resume -l -triangle")
	r.click(buttons.Cross)
	r.want("+cross -cross")
	r.turn(down)
	r.tap("F2")
	r.want("+triangle -triangle")
	r.turn(up, down)
	r.want("")
}

func TestSoundReachesAHostThatPlaysIt(t *testing.T) {
	r := newRig(t, "", "")
	samples := []speaker.Sample{{Left: 1, Right: 2}, {Left: 3, Right: 4}}
	r.shell.PlaySound(samples)
	mute := struct{ handheld.Host }{r.host}
	shell.New(mute, shell.Config{Defaults: r.keymap, Keymap: r.keymap, Session: r.session}).PlaySound(samples)
	if !slices.Equal(r.host.sound, samples) {
		t.Errorf("the host played %v, want %v", r.host.sound, samples)
	}
}

func TestNoticesComeAndGoEvenInAPause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "", "")
		r.turn(handheld.FocusEvent{})
		r.turn()
		paused := slices.Clone(r.host.shown.Pix)
		noticed := func() bool { return !bytes.Equal(r.host.shown.Pix, paused) }
		r.turn(handheld.NoticeEvent{Text: "Gamepad plugged in"})
		if !noticed() || !slices.Equal(r.told, []string{"Gamepad plugged in"}) {
			t.Fatalf("shown: %t, told: %q", noticed(), r.told)
		}
		var others sync.WaitGroup
		for i := range 10 {
			others.Go(func() { r.notices.Add(fmt.Sprint("Saved ", i)) })
			r.turn()
		}
		others.Wait()
		r.turn()
		time.Sleep(3 * time.Second)
		if r.turn(); noticed() {
			t.Error("a notice outstays three seconds")
		}
	})
}

func TestStatusReplacesTheLastAndCanBeTakenAway(t *testing.T) {
	r, other := newRig(t, "", ""), newRig(t, "", "")
	r.notices.SetStatus("Rewinding 1 s: 10%")
	r.notices.SetStatus("Rewinding 1 s: 20%")
	other.notices.Add("Rewinding 1 s: 20%")
	r.turn()
	if other.turn(); !r.overlaid() || !slices.Equal(r.host.shown.Pix, other.host.shown.Pix) {
		t.Error("the status does not look like one notice")
	}
	r.notices.SetStatus("")
	if r.turn(); r.overlaid() {
		t.Error("the status stays")
	}
}

func TestDebugLineIsAskedForOnlyWhileInView(t *testing.T) {
	r := newRig(t, "", "")
	r.tap("Z")
	if r.game.debugCalls != 0 {
		t.Error("it was asked for before F3")
	}
	r.tap("F3 F3")
	calls := r.game.debugCalls
	if r.tap("Z"); calls == 0 || r.game.debugCalls != calls || r.overlaid() {
		t.Errorf("%d calls in view, and %d after", calls, r.game.debugCalls-calls)
	}
}

func TestStatisticsNameWhatPreventsSnapshots(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "", "")
		r.game.onDone = make(chan bool)
		r.tap("F3 Z Z Z Z Z Z Z Z")
		r.golden(t, "obstacle")
	})
}

func TestOverlaysStayOutOfTheGamesPictureAndRecording(t *testing.T) {
	plain, r := newRig(t, "", ""), newRig(t, "", "")
	r.turn(r.key("F3", true), handheld.NoticeEvent{Text: "Hello"})
	plain.turn()
	r.turn(r.key("Escape", true))
	plain.turn(handheld.FocusEvent{})
	r.turn()
	if !r.overlaid() || !bytes.Equal(r.picture.Pix, plain.picture.Pix) ||
		!bytes.Equal(r.session.Device().Screen().Image().Pix, plain.picture.Pix) {
		t.Error("the overlay is not on the host's picture alone")
	}
	if got, want := r.session.Recording(), plain.session.Recording(); got != want {
		t.Errorf("the recording is\n%s\nwant\n%s", got, want)
	}
}

func TestSteadyFramesAllocateNothing(t *testing.T) {
	for _, keys := range []string{"", "F3", "Escape", "Escape Down Down Enter", "Escape Down Down Enter Enter"} {
		synctest.Test(t, func(t *testing.T) { // so that the notice cannot expire
			r := newRig(t, "", "")
			if keys != "" {
				r.notices.Add("Hello")
			}
			r.tap(keys)
			if n := testing.AllocsPerRun(5, func() { r.turn() }); n != 0 {
				t.Errorf("after %q a frame allocates %v times", keys, n)
			}
		})
	}
}

// A still is a game that shows one picture.
type still struct {
	engine.Base
	quad screen.Quad
}

func (still) Update(*engine.Engine) error { return nil }
func (g still) Render(s *screen.Screen)   { s.Draw(g.quad, 0, 0) }

// golden compares what the host shows after one more turn with a golden picture.
func (r *rig) golden(t *testing.T, name string) {
	t.Helper()
	r.turn()
	shown := still{quad: screen.NewTexture(r.host.shown).Quad(0, 0, screen.Width, screen.Height)}
	p := gametest.Start(t, engine.Game{New: func() engine.App { return shown }})
	p.Wait(1)
	p.Golden(name)
}

func TestHomeAndTheStatisticsMatchTheirGoldens(t *testing.T) {
	for name, keys := range map[string]string{
		"home": "Escape", "listening": "Escape Down Down Enter Enter", "swapped": "Escape Down Down Enter Enter S", "stats": "F3",
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, "", "")
			r.tap(keys)
			if name == "stats" {
				for range 30 {
					time.Sleep(time.Second / 50)
					r.turn()
				}
				r.notices.Add("Gamepad plugged in")
				r.notices.Add("Saved /home/ada/.config/gopsp/ms0/PSP/SCREENSHOT/HELLO_WORLD_00000.png")
			}
			r.golden(t, name)
		})
	}
}

func BenchmarkFrame(b *testing.B) {
	for name, keys := range map[string]string{"plain": "", "stats": "F3", "idle home": "Escape"} {
		b.Run(name, func(b *testing.B) {
			r := newRig(b, "", "")
			r.tap(keys)
			for b.Loop() {
				r.turn()
			}
		})
	}
}

func TestSignStaysUntilItIsTakenAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "", "")
		r.tap("F8") // no more frames come to draw over it
		r.notices.SetSign("Not saving")
		for range 3 {
			r.turn()
			time.Sleep(time.Hour)
		}
		if r.turn(); !r.overlaid() {
			t.Error("the sign has gone")
		}
		r.notices.SetSign("")
		if r.turn(); r.overlaid() {
			t.Error("the sign is still there")
		}
	})
}
