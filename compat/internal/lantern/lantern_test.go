package lantern_test

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"log"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/compat/internal/lantern"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/geom"
)

func TestMain(m *testing.M) {
	if err := os.Unsetenv("GOPSP_UPDATE"); err != nil { // the goldens never change
		log.Fatal(err)
	}
	m.Run()
}

func start(t *testing.T) *gametest.Player {
	t.Helper()
	p := gametest.Start(t, lantern.Game)
	p.UntilText("Ready", 60)
	return p
}

func TestMenusLookAsTheyDid(t *testing.T) {
	p := gametest.Start(t, lantern.Game)
	p.Wait(20)
	p.Golden("title")

	p.Choose("Options")
	p.Play("tap left left down cross down right")
	for _, row := range []string{"Effects 8", "Full screen off", "Speech Fast"} {
		p.Expect(row)
	}
	p.GoldenIn("options", image.Rect(100, 60, 380, 220))

	p.Tap(buttons.Circle)
	if got := p.Focused(); got != "Options" {
		t.Errorf("the focus is on %q, want Options", got)
	}
	p.Choose("Gallery")
	p.Golden("gallery")
	p.Expect("chime.wav")
}

func TestTypedNameOutlivesARestart(t *testing.T) {
	p := start(t)
	p.Choose("Name")
	p.Type("Zoe\bë")
	p.Expect("Typed [5a 6f 65 8 eb].")
	p.GoldenWithout("keyboard", image.Rect(0, 0, 480, 30), image.Rect(200, 100, 280, 180))
	p.Type("\n")
	p.Restart()
	p.UntilText("Ready", 60)
	want := gametest.Text{Text: "Ready", Box: geom.XYWH(0, 0, 8, 8)}
	if !p.Sees("Hello, Zoë!") || !slices.Contains(p.Texts(), want) || !slices.Equal(p.Texts(), gametest.Texts(p.Engine())) {
		t.Errorf("the screen shows %v, want a greeting for Zoë and %v", p.Texts(), want)
	}
}

func TestCaveLooksAsItDid(t *testing.T) {
	p := start(t)
	p.Choose("Play")
	p.Wait(8)
	p.Golden("fade")
	if p.Sees("Seen") {
		t.Error("the ghost sees the hero through a wall")
	}

	p.Set(buttons.Right, 60) // into the stem of a toadstool
	p.Set(buttons.Right|buttons.Down, 45)
	p.Play("release all; tap square square")
	shaken := p.Snapshot()
	p.Golden("cave")
	p.Expect("Seen")

	p.UntilText("Waiting in scene 2", 300)
	p.Tap(buttons.Cross)
	p.UntilText("Not now", 300)
	p.Golden("talk")

	p.Restore(shaken)
	p.Golden("cave")
}

func TestSoundIsAsItWas(t *testing.T) {
	p := gametest.Start(t, lantern.Game)
	sum := crc32.NewIEEE()
	for _, step := range []struct {
		name, script string
		want         uint32
	}{
		{"music that loops a part", "", 0xe54c9cad},
		{"a quieter effect", `choose "Options"; press left`, 0x80a3e3b0},
		{"a cross-fade, and a loop whose pitch changes", `release all; tap circle; choose "Play"`, 0x227bbe2c},
		{"a panned effect", "tap square; press square", 0xab3ab417},
		{"a fade to silence", `until "Waiting" 600; tap cross; until "I will" 300; press cross`, 0x4565c8b2},
	} {
		p.Play(step.script)
		sum.Reset()
		if err := binary.Write(sum, binary.LittleEndian, p.Listen(20)); err != nil {
			t.Fatal(err)
		}
		if got := sum.Sum32(); got != step.want {
			t.Errorf("%s: the samples have the checksum %#08x, want %#08x", step.name, got, step.want)
		}
	}
	want := []gametest.Sound{
		{Name: "title", Frame: 0, Volume: 1, Music: true},
		{Name: "chime.wav", Frame: 26, Volume: 0.9},
		{Name: "drip", Frame: 52, Volume: 0.9},
		{Name: "cave", Frame: 52, Volume: 1, Music: true},
		{Name: "chime.wav", Frame: 76, Volume: 0.45, Pan: -0.5},
	}
	if got := p.Sounds(); !slices.Equal(got, want) {
		t.Errorf("heard %+v, want %+v", got, want)
	}
}

func TestFramedScreenshotHasItsSize(t *testing.T) {
	p := start(t)
	file := filepath.Join(t.TempDir(), "framed.png")
	p.Screenshot(file, gametest.Look{Zoom: 2, Framed: true})
	f, err := os.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close() //nolint:errcheck // it is only read
	if size, _, err := image.DecodeConfig(f); err != nil || size.Width != 2*760 || size.Height != 2*340 {
		t.Errorf("the picture is %dx%d, %v; want twice 760x340", size.Width, size.Height, err)
	}
}

func TestBellHasItsTimingWindow(t *testing.T) {
	// A tap takes two frames, and the cave allows eight between the clicks.
	least, most := gametest.Leniency(t, lantern.Game, `wait 1; choose "Play"; wait 20; tap square; wait ?; tap square`,
		func(p *gametest.Player) bool { return p.Sees("Rings 1") })
	if least != 0 || most != 6 {
		t.Errorf("the bell rings after %d to %d frames, want 0 to 6", least, most)
	}
}

func TestGuidedSearchReachesTheGhost(t *testing.T) {
	inCave := gametest.Showing("Rings")
	p := gametest.Reach(t, lantern.Game, gametest.Search{
		Buttons: buttons.Up | buttons.Down | buttons.Cross | buttons.Circle,
		Progress: func(app engine.App, e *engine.Engine) float64 {
			if inCave(app, e) {
				return 1
			}
			return 0
		},
	}, gametest.Showing("You found me."))
	p.Expect("Ghost")
}

func TestGuidedMonkeyFindsNoDeadEnd(t *testing.T) {
	gametest.Monkey(t, lantern.Game, gametest.Search{
		From: "../../testdata/v2/recording.txt", Runs: 10, Frames: 1000, Restarts: true,
		Buttons:   buttons.Up | buttons.Down | buttons.Cross | buttons.Circle | buttons.Select,
		Place:     func(_ engine.App, e *engine.Engine) string { return fmt.Sprint(len(gametest.Texts(e)), " texts") },
		Escape:    gametest.Showing("Gallery"),
		Sometimes: map[string]func(engine.App, *engine.Engine) bool{"the settings open": gametest.Showing("Settings")},
	})
}

// A display is a [handheld.FullScreener].
type display struct{ full bool }

func (d *display) FullScreen() bool  { return d.full }
func (d *display) ToggleFullScreen() { d.full = !d.full }

func TestGameRunsOnTheEngineAlone(t *testing.T) {
	d := new(display)
	r, err := engine.Start(lantern.Game, engine.Config{Display: d})
	if err != nil {
		t.Fatal(err)
	}
	r.Device().Controller().Type("é")
	err = r.Step()
	if typed := r.Engine().Input().Typed(); err != nil || typed != 'é' || !d.full {
		t.Errorf("a frame gave %v, the character %q and full screen %t; want nil, é and true", err, typed, d.full)
	}
	if err := r.Close(); err != nil {
		t.Error(err)
	}
}
