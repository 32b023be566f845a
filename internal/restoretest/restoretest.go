// Package restoretest checks, with seeded random play, that going back in a game and
// playing on equals playing from the start.
package restoretest

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/gametest"
	"github.com/gopsp/gopsp/memstick"
)

// Check tests Restore and the rewind on a game, starting where the prefix script ends. It returns
// every reason that was given for replaying the game in place of restoring a snapshot.
func Check(t *testing.T, g engine.Game, prefix string) (obstacles []string) {
	t.Helper()
	seeds := uint64(3)
	if testing.Short() {
		seeds = 1
	}
	for seed := range seeds {
		log := &logger{TB: t}
		checkRestore(log, g, prefix, seed)
		obstacles = slices.Concat(obstacles, log.lines, checkRewind(t, g, prefix, seed))
	}
	return obstacles
}

// CheckWhole is [Check] for a game that must never need replaying.
func CheckWhole(t *testing.T, g engine.Game, prefix string) {
	t.Helper()
	if obstacles := Check(t, g, prefix); len(obstacles) > 0 {
		t.Errorf("the game cannot be snapshotted: %s", obstacles[0])
	}
}

// A logger keeps what a player logs.
type logger struct {
	testing.TB
	lines []string
}

func (l *logger) Logf(format string, args ...any) {
	l.lines = append(l.lines, fmt.Sprintf(format, args...))
}

// A move is something that a test does to a game that has not ended.
type move func(*gametest.Player)

func randomMove(rng *rand.Rand) move {
	key := []string{"Z", "Right", "I"}[rng.IntN(3)]
	switch rng.IntN(12) {
	case 0:
		return func(p *gametest.Player) { p.KeyDown(key) }
	case 1:
		return func(p *gametest.Player) { p.KeyUp(key) }
	case 2: // a tap that waits in the queue
		return func(p *gametest.Player) { p.KeyDown(key); p.KeyUp(key) }
	case 3:
		return func(p *gametest.Player) { p.Image() } // makes the pending pixels
	case 4:
		data := fmt.Append(nil, rng.Int())
		return func(p *gametest.Player) { _ = p.MemStick().WriteFile("other.txt", data) }
	}
	commands := randomCommands(rng)
	return func(p *gametest.Player) { p.Play(commands) }
}

func randomCommands(rng *rand.Rand) string {
	all := []buttons.Button{
		buttons.Up, buttons.Down, buttons.Left, buttons.Right, buttons.Cross, buttons.Cross,
		buttons.Circle, buttons.Square, buttons.Triangle, buttons.L, buttons.R, buttons.Start,
	}
	b := all[rng.IntN(len(all))]
	return []string{
		fmt.Sprint("tap ", b), fmt.Sprintf("hold %v %d", b, 1+rng.IntN(40)), fmt.Sprintf("hold %v 9; tap cross", b),
		fmt.Sprintf("press %v; wait 3", b), fmt.Sprint("release ", b), fmt.Sprint("wait ", rng.IntN(120)),
		fmt.Sprintf("nub %d %d; wait 5", rng.IntN(256), rng.IntN(256)), "pause; resume",
		"delta 21ms; wait 4; delta fixed", "memstick capacity 4000000; tap cross",
	}[rng.IntN(10)]
}

// checkRestore branches a game's history at random. The model is a new game, which is given
// only the moves that were not taken back.
func checkRestore(t testing.TB, g engine.Game, prefix string, seed uint64) {
	t.Helper()
	type moment struct {
		snapshot *gametest.Snapshot
		moves    []move
	}
	rng := rand.New(rand.NewPCG(seed, 1))
	p := gametest.Start(t, g, gametest.WithSeed(seed))
	kept := []moment{{snapshot: p.Snapshot()}}
	moves := []move{func(p *gametest.Player) { p.Play(prefix) }}
	moves[0](p)
	for round := range 8 {
		for range 8 {
			if !p.Done() {
				m := randomMove(rng)
				moves = append(slices.Clip(moves), m)
				m(p)
			}
			if rng.IntN(3) == 0 {
				kept = append(kept, moment{p.Snapshot(), moves})
			}
		}
		model := gametest.Start(t, g, gametest.WithSeed(seed))
		for _, m := range moves {
			m(model)
		}
		if got, want := describe(p), describe(model); got != want {
			t.Fatalf("seed %d, round %d: after a Restore there is\n%s\nand from the start\n%s", seed, round, got, want)
		}
		back := kept[rng.IntN(len(kept))]
		p.Restore(back.snapshot)
		moves = back.moves
	}
}

// describe returns all that can be seen and heard of a game, of which it plays a few frames.
func describe(p *gametest.Player) string {
	var text strings.Builder
	fmt.Fprintf(&text, "frame %d, done %v, picture %08x\n", p.Frame(), p.Done(), crc32.ChecksumIEEE(p.Image().Pix))
	fmt.Fprintf(&text, "sound %08x\n", crc32.ChecksumIEEE(fmt.Append(nil, p.Listen(2))))
	describeStick(&text, p.MemStick())
	return text.String() + p.Recording()
}

func describeStick(text *strings.Builder, stick *memstick.Stick) {
	_ = fs.WalkDir(stick.FS(), ".", func(path string, _ fs.DirEntry, _ error) error {
		info, _ := stick.Stat(path)
		data, _ := stick.ReadFile(path)
		fmt.Fprintf(text, "%s: %v %08x\n", path, info, crc32.ChecksumIEEE(data))
		return nil
	})
}
