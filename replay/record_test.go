package replay_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/replay"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A sponge is a game whose colour is a checksum of all that it has ever been told.
// Square reads the memory stick, and Triangle writes to it.
type sponge struct {
	sum  uint32
	trap func(call string, e *engine.Engine) error
}

func (s *sponge) soak(call string, e *engine.Engine) error {
	in := e.Input()
	x, y := in.Nub()
	var told strings.Builder
	fmt.Fprintln(&told, call, e.Frame(), e.Delta(), e.Rand().Uint64(), e.Prompt(buttons.Cross), x, y)
	if keys := e.Prompt(buttons.NubKeys); keys != "I J K L" {
		told.WriteString(keys)
	}
	for b := buttons.Select; b <= buttons.Square; b <<= 1 {
		fmt.Fprintln(&told, in.HeldFrames(b), in.Clicked(b), in.Released(b))
	}
	if call == "create" || in.Clicked(buttons.Square) {
		data, err := e.MemStick().ReadFile("ms0:/a.bin")
		entries, listErr := e.MemStick().ReadDir("ms0:/")
		fmt.Fprintf(&told, "%v %v %v\n", data, err, listErr)
		for _, entry := range entries {
			info, _ := entry.Info()
			fmt.Fprintln(&told, entry.Name(), info.Size(), info.ModTime().UnixNano())
		}
	}
	if in.Clicked(buttons.Triangle) {
		fmt.Fprint(&told, e.MemStick().WriteFile("ms0:/a.bin", fmt.Append(nil, "frame ", e.Frame())))
	}
	s.sum = crc32.Update(s.sum, crc32.IEEETable, []byte(told.String()))
	if s.trap != nil {
		return s.trap(call, e)
	}
	return nil
}

func (s *sponge) Create(e *engine.Engine) error  { return s.soak("create", e) }
func (s *sponge) Update(e *engine.Engine) error  { return s.soak("update", e) }
func (s *sponge) Pause(e *engine.Engine)         { _ = s.soak("pause", e) }
func (s *sponge) Resume(e *engine.Engine)        { _ = s.soak("resume", e) }
func (s *sponge) Destroy(e *engine.Engine) error { return s.soak("destroy", e) }
func (s *sponge) Render(target *screen.Screen)   { target.Clear(screen.Color(s.sum)) }

func spongeGame(trap func(string, *engine.Engine) error) engine.Game {
	return engine.Game{Name: "Sponge", New: func() engine.App { return &sponge{trap: trap} }}
}

// playOut starts p, plays its script to the end and closes it.
func playOut(p *replay.Player) error {
	return errors.Join(catchUp(p), p.Close())
}

func record(t *testing.T, g engine.Game, c replay.Config, script string) (string, error) {
	t.Helper()
	s, err := replay.Parse("script", script)
	must(t, err)
	p := replay.NewPlayer(g, c)
	must(t, p.Begin(s))
	err = playOut(p)
	return p.Recording(), err
}

func replayText(g engine.Game, recording string) (*replay.Player, error) {
	s, err := replay.Parse("run.txt", recording)
	if err != nil {
		return nil, err
	}
	p := replay.Replay(g, s)
	return p, playOut(p)
}

func TestAnyRunReplaysExactly(t *testing.T) {
	var keys []buttons.Key
	for _, name := range []string{"Z", "A", "S", "Right", "I"} {
		k, err := buttons.ParseKey(name)
		must(t, err)
		keys = append(keys, k)
	}
	rapid.Check(t, func(t *rapid.T) {
		label := rapid.SampledFrom([]string{"", "W", `"; #é`}).Draw(t, "label")
		p := replay.NewPlayer(spongeGame(nil), replay.Config{Seed: rapid.Uint64().Draw(t, "seed"), Layout: func(buttons.Key) string { return label }})
		err := p.Start()
		t.Repeat(map[string]func(*rapid.T){
			"key": func(t *rapid.T) {
				p.Handle(handheld.KeyEvent{Key: rapid.SampledFrom(keys).Draw(t, "key"), Down: rapid.Bool().Draw(t, "down")})
			},
			"pad": func(t *rapid.T) {
				p.Handle(handheld.PadEvent{Pad: buttons.Pad{LeftX: rapid.Float64Range(-1, 1).Draw(t, "x")}})
			},
			"rebind": func(t *rapid.T) {
				m := buttons.DefaultKeymap()
				m.Bind(rapid.SampledFrom(keys).Draw(t, "key"), rapid.SampledFrom([]buttons.Button{0, buttons.Cross}).Draw(t, "button"))
				p.SetKeymap(m)
			},
			"focus": func(t *rapid.T) { p.Handle(handheld.FocusEvent{Focused: rapid.IntRange(0, 2).Draw(t, "focus") > 0}) },
			"frames": func(t *rapid.T) {
				for range rapid.SampledFrom([]int{1, 1, 2, 3, 200}).Draw(t, "frames") {
					err = errors.Join(err, p.Step())
				}
			},
			"measured frame": func(t *rapid.T) {
				err = errors.Join(err, p.StepBy(time.Duration(rapid.IntRange(-1, 2e9).Draw(t, "dt"))))
			},
			"outside change": func(t *rapid.T) { _ = p.MemStick().WriteFile("A.BIN", rapid.SliceOf(rapid.Byte()).Draw(t, "data")) },
			"condition":      func(t *rapid.T) { p.MemStick().SetCondition(memstick.Condition(rapid.IntRange(0, 3).Draw(t, "c"))) },
		})
		err = errors.Join(err, p.Close())
		again, replayErr := replayText(spongeGame(nil), p.Recording())
		if err != nil || replayErr != nil || again.App().(*sponge).sum != p.App().(*sponge).sum {
			t.Fatalf("the run gave %v and its replay %v:\n%s", err, replayErr, p.Recording())
		}
	})
}

func TestRecordingReadsLikeAScript(t *testing.T) {
	got, err := record(t, diaryGame, replay.Config{Seed: 7},
		"press l; wait 1; release l; wait 3; hold up+cross 9; nub 1 2; delta 900us; wait 590; pause; press r; resume; memstick ok; wait 1")
	must(t, err)
	black := fmt.Sprintf("%08x", crc32.ChecksumIEEE(slices.Repeat([]byte{0, 0, 0, 255}, 480*272)))
	want := strings.ReplaceAll(`recording 2
game "Diary"
build
seed 7
play 60 random LUCK

tap l
wait 2
hold up+cross 9
delta 900us; nub 1 2; wait 586
check 600 BLACK
wait 4
pause
press r
resume
# memstick ok
wait 1
end 605 BLACK
`, "BLACK", black)
	want = strings.Replace(want, "LUCK", fmt.Sprintf("%08x", uint32(rand.NewPCG(7, 0).Uint64())), 1)
	if got = regexp.MustCompile(`build "\S+ go1.*"`).ReplaceAllString(got, "build"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestIdlePadLeavesNothingInTheRecording(t *testing.T) {
	p := replay.NewPlayer(diaryGame, replay.Config{})
	must(t, p.Start())
	for i := range 100 {
		p.Handle(handheld.PadEvent{Pad: buttons.Pad{LeftX: float64(i%7) / 100, RightTrigger: 0.02}})
		must(t, p.Step())
	}
	if got := p.Script(); got != "wait 100\n" {
		t.Errorf("script = %q", got)
	}
}

func TestReplayNeverTouchesTheRealStick(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "a.bin")
	must(t, os.WriteFile(path, []byte("from before"), 0o666))
	stick, err := memstick.Open(dir)
	must(t, err)
	recording, err := record(t, spongeGame(nil), replay.Config{MemStick: stick}, "tap square; tap triangle; tap square; memstick full; tap triangle")
	must(t, errors.Join(err, stick.Close(), os.Remove(path)))

	p, err := replayText(spongeGame(nil), recording)
	must(t, err)
	private, err := p.MemStick().ReadFile("ms0:/a.bin")
	if left, _ := os.ReadDir(dir); err != nil || string(private) != "frame 2" || len(left) > 0 {
		t.Errorf("the private stick has %q, %v; the real one has %v", private, err, left)
	}
}

var errBroken = errors.New("broken")

// from returns a game that does something in a call, from a frame on.
func from(frame int, call string, do func(*engine.Engine) error) engine.Game {
	return spongeGame(func(c string, e *engine.Engine) error {
		if c != call || e.Frame() < frame {
			return nil
		}
		return do(e)
	})
}

func fail(*engine.Engine) error    { return errBroken }
func explode(*engine.Engine) error { panic(errBroken) }
func end(e *engine.Engine) error   { e.End(); return nil }
func roll(e *engine.Engine) error  { e.Rand().Uint64(); return nil }

func TestEveryEndingReplaysAsItself(t *testing.T) {
	for i, g := range []engine.Game{
		from(0, "create", fail), from(0, "create", end), from(599, "update", fail), from(599, "update", end), from(3, "update", explode),
		from(0, "pause", explode), from(0, "resume", explode), from(0, "pause", end), from(0, "destroy", fail),
	} {
		recording, want := record(t, g, replay.Config{}, "wait 700; pause; resume; wait 1")
		if _, got := replayText(g, recording); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("game %d: the run gave %v, and its replay %v:\n%s", i, want, got, recording)
		}
	}
}

func TestCrashRecordingPassesOnceTheGameIsMended(t *testing.T) {
	recording, err := record(t, from(650, "update", explode), replay.Config{}, "wait 700")
	if !errors.Is(err, errBroken) || !strings.HasSuffix(recording, "failed 651 # \"frame 650: panic: broken\"\n") {
		t.Errorf("got %v and:\n%s", err, recording)
	}
	_, err = replayText(spongeGame(nil), recording)
	must(t, err)
}

func TestDivergenceSaysBetweenWhichFramesAndWhy(t *testing.T) {
	recording, err := record(t, spongeGame(nil), replay.Config{}, "wait 1300")
	must(t, err)
	recording = regexp.MustCompile(`build ".*"`).ReplaceAllString(recording, `build "mips go1.0"`)
	for want, g := range map[string]engine.Game{
		"between frames 600 and 1200: the picture's checksum is":  from(700, "update", roll),
		"between frames 1200 and 1300: the picture's checksum is": from(1298, "update", roll),
		"between frames 0 and 11: the game ended":                 from(10, "update", end),
		"between frames 600 and 701: the game failed":             from(700, "update", fail),
		"between frames 0 and 0: the game failed":                 from(0, "create", fail),
		`recording of "Sponge", and this game is "Diary"`:         diaryGame,
	} {
		_, err := replayText(g, recording)
		for _, want := range []string{want, "run.txt:", `recorded with "mips go1.0"`, "time.Now", "rand", "map", "package variables", "fused", "assets"} {
			if !errors.Is(err, replay.ErrDiverged) || !strings.Contains(err.Error(), want) {
				t.Errorf("want %q in: %v", want, err)
			}
		}
	}
}

// This file was written by the first version that could, and must always replay.
const storedRecording = "testdata/format1.txt"

func stored(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile(storedRecording)
	must(t, err)
	return string(data)
}

func TestStoredRecordingReplaysHoweverItWasSaved(t *testing.T) {
	for _, text := range []string{stored(t), "\uFEFF" + strings.ReplaceAll(stored(t), "\n", " \r\n")} {
		p, err := replayText(spongeGame(nil), text)
		must(t, err)
		if p.Engine().Frame() < 600 {
			t.Errorf("only %d frames ran", p.Engine().Frame())
		}
	}
}

func TestRecordingCutAnywhereGivesAnErrorWithALine(t *testing.T) {
	text, placed := strings.TrimSpace(stored(t)), regexp.MustCompile(`^run\.txt:[1-9]\d*: `)
	for n := 1; n < len(text); n++ {
		if _, err := replay.Parse("run.txt", text[:n]); err == nil || !placed.MatchString(err.Error()) {
			t.Fatalf("cut after %d bytes: %v", n, err)
		}
	}
}

func TestDamagedRecordingIsRefusedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"recording 3\nwarp 9":                                        "r:1: this recording has format 3, but this gopsp reads only formats up to 2: update gopsp",
		"recording 2\nplay 60 smells 00000000":                       `r:2: unknown part of the play "smells"`,
		"recording 2\nplay 60 texts 00000000\nplay 5 texts 00000000": "r:3: the recording is damaged: this line is about frame 5",
		"recording 2\nexpect \"Go\"":                                 `r:2: a recording holds only input, and cannot have expect "Go"`,
		"recording 1\nwait 5\n":                                      "r:2: the recording is cut off",
		"recording 1\nwait 5\ncheck 600 00000000\n":                  "r:3: the recording is damaged: this line belongs after 600 frames, but the lines before it run 5",
		"recording 1\nend 0 00000000\nwait 1":                        "r:3: the recording goes on after its end",
		"recording 1\nstick nonsense\nend 0 00000000":                "r:2: ",
		"recording 1\ngame Sponge":                                   "r:2: the name must be in quotes",
		"wait 1\nrecording 1":                                        "r:2: recording must be the first command",
		"wait 600\ncheck 600 00000000":                               `r:2: unknown command "check"`,
	} {
		if _, err := replay.Parse("r", text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestRecordingIsInputToAnotherGame(t *testing.T) {
	s, err := replay.Load(storedRecording)
	must(t, err)
	original, err := replayText(spongeGame(nil), stored(t))
	must(t, err)
	seed, _ := s.Seed()
	p := replay.NewPlayer(diaryGame, replay.Config{Seed: seed})
	must(t, p.Start())
	for must(t, p.Begin(s)); p.Playing(); {
		must(t, p.Step())
	}
	if p.Script() != original.Script() {
		t.Errorf("it played\n%s\nand not\n%s", p.Script(), original.Script())
	}
}
