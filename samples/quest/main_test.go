package main

import (
	"bytes"
	"slices"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/gametest"
)

func TestGuideLeadsThroughTheWholeStory(t *testing.T) {
	p := player{gametest.Start(t, game), t}
	p.Wait(90)
	p.Golden("title")
	p.Choose("New game")
	for _, stop := range []struct {
		text   string
		frames int
		golden string
	}{
		{"1. Talk", 40, "village"},
		{"Not yet", 0, "talk"},
		{"5. Pick", 0, "wood"},
		{"9. Unlock", 0, "cave"},
		{"Strength 8", 2, "gloom"},
		{"Every boat came home", 240, "ending"},
	} {
		p.playUntil(stop.text)
		p.Wait(stop.frames)
		p.Golden(stop.golden)
	}
	for _, file := range []string{"village.ogg", "sea.ogg", "drips.ogg", "boss.ogg", "unlock.ogg", "hurt.ogg", "ending.ogg"} {
		if !p.heard(file) {
			t.Errorf("%s was never played", file)
		}
	}
}

func TestErrandMayBeRefused(t *testing.T) {
	p := newGame(t)
	p.playUntil("Not yet")
	p.Choose("Not yet")
	p.Expect("1. Talk")
	p.playUntil("2. Ask")
}

func TestWoodIsBarredWithoutASword(t *testing.T) {
	p := newGame(t)
	p.Play("hold right 60; hold down 14; hold right 70; hold up 18; press right") // round the well
	p.UntilText("without a sword", 600)
}

func TestOptionsAreHeardAndKept(t *testing.T) {
	p := newGame(t)
	p.Play(`wait 200; tap start; choose "Options"; hold left 80; tap down left left left; choose "Guide"; choose "Text"`)
	p.Golden("options")
	p.Choose("Back")
	p.Restart()
	p.Play(`until "Options" 1; choose "Options"`)
	for _, row := range []string{"Music 0", "Sounds 5", "Text Fast", "Shake on", "Guide off"} {
		p.Expect(row)
	}
	sounds := p.Sounds()
	slices.Reverse(sounds)
	music := sounds[slices.IndexFunc(sounds, func(s gametest.Sound) bool { return s.Music })]
	if click := sounds[0]; music.Volume != 0 || click.Volume != 0.5 {
		t.Errorf("after a restart it plays %+v and %+v", music, click)
	}
	p.Play(`tap circle; choose "Continue"; until "1. Talk" 60`)
	if read(p.Texts()).arrow != 0 {
		t.Error("the guide still shows the way")
	}
}

func TestLosingFocusPauses(t *testing.T) {
	p := newGame(t)
	p.Play("pause; resume; wait 1")
	p.Expect("Paused")
}

func TestSnapshotsKeepTheLightAndTheFade(t *testing.T) {
	p := newGame(t)
	p.playTo("Hollow Deep")
	fading, app := p.Snapshot(), p.App()
	p.Hold(buttons.Up, 60)
	want := p.Image()
	p.playUntil("9. Unlock")
	p.Restore(fading)
	if p.Hold(buttons.Up, 60); !bytes.Equal(p.Image().Pix, want.Pix) || p.App() != app {
		t.Error("the picture differs, or the game had to be replayed")
	}
}

func TestSteadyFramesDoNotAllocate(t *testing.T) {
	for _, place := range []string{"Wickmere", "Mossy Wood", "Hollow Deep"} {
		p := newGame(t)
		p.playTo(place)
		p.Wait(200)
		if n := testing.AllocsPerRun(200, func() { p.Wait(1) }); n != 0 {
			t.Errorf("a frame in %s takes %v allocations", place, n)
		}
	}
}
