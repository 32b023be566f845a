package main

import (
	"io"
	"slices"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/scene"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/samples/blocks/internal/well"
	"github.com/gopsp/gopsp/speaker"
)

var game = newGame(io.Discard)

// signature types "Ada" on the on-screen keyboard.
const signature = "nub 0 0; press l; tap square; release l; nub 128 0; tap square; nub 0 0; tap square; nub 128 128"

// A player is a gametest.Player who knows the way round this game.
type player struct {
	*gametest.Player
	t   *testing.T
	app *app
}

func start(t *testing.T, opts ...gametest.Option) player {
	t.Helper()
	p := gametest.Start(t, game, opts...)
	return player{p, t, p.App().(*app)}
}

// startPlaying chooses the focused item of the title menu, and waits for play to begin.
func startPlaying(t *testing.T, opts ...gametest.Option) player {
	t.Helper()
	p := start(t, opts...)
	p.Tap(buttons.Cross)
	p.getReady()
	return p
}

// at returns the scene, and stops the test if it is not an S.
func at[S scene.Scene[*app]](p player) S {
	p.t.Helper()
	s, ok := p.app.scenes.Top().(S)
	if !ok {
		p.t.Fatalf("the scene is a %T, want a %T", p.app.scenes.Top(), s)
	}
	return s
}

func (p player) game() *well.Game { return at[*playScene](p).game }

func (p player) getReady() {
	p.t.Helper()
	p.Until(func() bool { return at[*playScene](p).ready == 0 }, readyFrames)
}

func (p player) suspend() { p.Play("tap start; tap down; tap cross") }

// fillWell drops pieces until the game is over.
func (p player) fillWell() {
	for !p.game().Over {
		p.Tap(buttons.Up)
	}
}

// lose ends the game, and waits for what comes next.
func (p player) lose() {
	p.fillWell()
	p.Wait(endingFrames)
}

func TestPictures(t *testing.T) {
	t.Parallel()
	p := start(t, gametest.WithSeed(3))
	p.Wait(60)
	p.Golden("title")
	p.Play("tap up; tap up; tap cross")
	p.Golden("help")
	p.Play("tap circle; tap down; tap down; tap cross")
	p.getReady()
	for p.game().Lines < 12 || p.game().Grid.Top() > 16 {
		p.playPiece()
	}
	p.Wait(100)
	p.Golden("play")
	for p.game().Clearing == 0 {
		p.playPiece()
	}
	p.Wait(14)
	p.Golden("clear")
	p.Tap(buttons.Start)
	p.Golden("pause")
	p.Play("memstick full; tap down; tap cross")
	p.Golden("full")
	p.Play("memstick ok; tap circle; tap start")
	p.fillWell()
	p.Wait(45)
	p.Golden("over")
	p.Wait(endingFrames)
	p.Play(signature)
	p.Golden("name")
	p.Tap(buttons.Start)
	p.Golden("scores")
}

func TestHintsFollowTheKeymap(t *testing.T) {
	key, err := buttons.ParseKey("P")
	if err != nil {
		t.Fatal(err)
	}
	keymap := new(buttons.Keymap)
	keymap.Bind(key, buttons.Start)
	startPlaying(t, gametest.WithKeymap(keymap)).Golden("keymap")
}

func TestPauseStopsTheGameAndItsMusic(t *testing.T) {
	for name, script := range map[string]string{"button": "tap start", "system": "pause; resume"} {
		t.Run(name, func(t *testing.T) {
			p := startPlaying(t)
			p.Play(script)
			frames := p.game().Frames
			p.Wait(120)
			if left, right := loudness(p.Listen(30)); left+right > 0 || p.game().Frames != frames {
				t.Errorf("paused, %d frames were played, with a loudness of %d", p.game().Frames-frames, left+right)
			}
			p.Tap(buttons.Cross)
			p.getReady()
			if left, _ := loudness(p.Listen(30)); left == 0 || p.game().Frames != frames+30 || p.game().Piece.Turn != 0 {
				t.Errorf("resumed, %d frames were played, with a loudness of %d and the piece %v", p.game().Frames-frames, left, p.game().Piece)
			}
		})
	}
}

func TestADropIsHeardOnItsSide(t *testing.T) {
	// The same music plays in each game, so what differs from an idle one is the effect.
	effect := func(side buttons.Button) (left, right int) {
		idle, p := startPlaying(t), startPlaying(t)
		for _, p := range []player{idle, p} {
			p.Hold(side, 60)
		}
		p.Press(buttons.Up)
		music, both := idle.Listen(8), p.Listen(8)
		for i := range both {
			both[i].Left -= music[i].Left
			both[i].Right -= music[i].Right
		}
		return loudness(both)
	}
	if left, right := effect(buttons.Left); left <= 2*right {
		t.Errorf("at the left wall: %d on the left and %d on the right", left, right)
	}
	if left, right := effect(buttons.Right); right <= 2*left {
		t.Errorf("at the right wall: %d on the left and %d on the right", left, right)
	}
}

// loudness returns the peak of each channel.
func loudness(samples []speaker.Sample) (left, right int) {
	for _, s := range samples {
		left, right = max(left, int(s.Left), -int(s.Left)), max(right, int(s.Right), -int(s.Right))
	}
	return left, right
}

func TestTitleMenuSetsTheLevelAndQuits(t *testing.T) {
	p := start(t)
	p.Play("tap down; tap left; tap left; tap right; tap up; tap cross")
	if got := p.game().Level(); got != highestFirstLevel {
		t.Errorf("level %d, want %d", got, highestFirstLevel)
	}
	p = start(t)
	if p.Play("tap up; tap cross"); !p.Done() {
		t.Error("Quit did not end the game")
	}
}

func TestTheTableKeepsTheBest(t *testing.T) {
	var scores table
	for _, points := range []int{5, 0, 9, 1, 7, 3, 9, 8, 2, 6, 4} {
		scores = scores.with(score{Points: points})
	}
	var got []int
	for _, s := range scores {
		got = append(got, s.Points)
	}
	if want := []int{9, 8, 7, 6, 5, 4, 3, 2}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	r, err := engine.Start(game, engine.Config{})
	if err != nil {
		t.Fatal(err)
	}
	step := func() {
		if err := r.Step(); err != nil {
			t.Fatal(err)
		}
	}
	if n := testing.AllocsPerRun(100, step); n > 0 {
		t.Errorf("%v allocations in a frame of the title", n)
	}
	g := well.New(1, r.Engine().Rand())
	g.Score = 123456
	r.App().(*app).play(r.Engine(), g, false)
	if n := testing.AllocsPerRun(200, step); n > 0 {
		t.Errorf("%v allocations in a frame of play", n)
	}
}

func TestCancelKeepsTheScoreButNoHalfTypedName(t *testing.T) {
	p := startPlaying(t)
	p.fillWell()
	p.UntilText("Your name?", 600)
	p.Type("Dav")
	p.Expect("Dav")
	p.Tap(buttons.Select)
	if p.Expect("HIGH SCORES"); p.Sees("Dav") || len(p.app.scores) != 1 {
		t.Errorf("the scores are %v", p.app.scores)
	}
}
