package well_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/samples/blocks/internal/well"
)

func Example() {
	r := rand.New(rand.NewPCG(1, 0))
	g := well.New(1, r)
	ev := g.Step(well.Input{Drop: true}, r)
	fmt.Println(ev.Locked.Bounds().Max.Y == well.Height, g.Score == 2*ev.Dropped)
	// Output: true true
}

func at(s well.Shape, x, y int, t well.Turn) well.Piece {
	return well.Piece{Shape: s, X: x, Y: y, Turn: t}
}

type table struct {
	*well.Game
	rand *rand.Rand
}

// set returns a game with p in play, above the given bottom rows.
func set(p well.Piece, rows string) table {
	r := rand.New(rand.NewPCG(1, 0))
	g := well.New(1, r)
	g.Piece, g.Deepest = p, p.Y
	lines := strings.Fields(rows)
	for i, line := range lines {
		for x, c := range line {
			if c == '#' {
				g.Grid[well.Height-len(lines)+i][x] = well.O
			}
		}
	}
	return table{g, r}
}

func (t table) step(in well.Input) well.Events { return t.Step(in, t.rand) }

// framesToLock steps with input(frame) until a piece settles.
func (t table) framesToLock(input func(int) well.Input) int {
	for frame := 1; frame < 5000; frame++ {
		if t.step(input(frame)).Locked.Shape != well.None {
			return frame
		}
	}
	return -1
}

func TestEachBagHoldsAllSeven(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 0))
	g := well.New(1, r)
	orders := map[[7]well.Shape]bool{}
	for range 20 {
		var bag []well.Shape
		for range 7 {
			bag = append(bag, g.Step(well.Input{Drop: true}, r).Locked.Shape)
			g.Grid = well.Grid{}
		}
		orders[[7]well.Shape(bag)] = true
		if slices.Sort(bag); !slices.Equal(bag, []well.Shape{1, 2, 3, 4, 5, 6, 7}) {
			t.Fatalf("a bag held %v", bag)
		}
	}
	if len(orders) < 18 {
		t.Errorf("20 bags came in only %d orders", len(orders))
	}
}

func TestKicks(t *testing.T) {
	for _, c := range []struct {
		name     string
		from, to well.Piece
		turn     well.Turn
		rows     string
	}{
		{"none in the open", at(well.T, 3, 9, 0), at(well.T, 3, 9, 3), well.Anticlockwise, ""},
		{"off the left wall", at(well.T, -1, 9, 1), at(well.T, 0, 9, 2), well.Clockwise, ""},
		{"off the right wall", at(well.T, 8, 9, 3), at(well.T, 7, 9, 1), well.Half, ""},
		{"off the floor", at(well.T, 3, 20, 0), at(well.T, 3, 19, 1), well.Clockwise, ""},
		{"two steps for the long piece", at(well.I, -2, 9, 1), at(well.I, 0, 9, 2), well.Clockwise, ""},
		{"no room", at(well.I, -2, 18, 1), at(well.I, -2, 18, 1), well.Clockwise, strings.Repeat(".######### ", 6)},
	} {
		g := set(c.from, c.rows)
		if ev := g.step(well.Input{Turn: c.turn}); g.Piece != c.to || ev.Turned != (c.from != c.to) {
			t.Errorf("%s: got %v (turned: %v), want %v", c.name, g.Piece, ev.Turned, c.to)
		}
	}
}

func TestLockDelayCanBeStalledOnlySoOften(t *testing.T) {
	onFloor := well.Piece{Shape: well.O, X: 4, Y: 20}
	if got := set(onFloor, "").framesToLock(func(int) well.Input { return well.Input{} }); got != 31 {
		t.Errorf("left alone it settled in frame %d, want 31", got)
	}
	shuffle := func(frame int) well.Input { return well.Input{Left: frame%20 == 10, Right: frame%20 == 0} }
	if got, want := set(onFloor, "").framesToLock(shuffle), 10*well.MaxStalls+30; got != want {
		t.Errorf("shuffled it settled in frame %d, want %d", got, want)
	}
	for s := well.I; s <= well.L; s++ {
		for every := 1; every < 8; every++ {
			spin := func(frame int) well.Input { return well.Input{Down: true, Turn: well.Turn(1 - min(frame%every, 1))} }
			if set(well.Enter(s), "").framesToLock(spin) < 0 {
				t.Errorf("shape %d, turned every %d frames, never settled", s, every)
			}
		}
	}
}

func TestPoints(t *testing.T) {
	upright := well.Piece{Shape: well.I, X: -2, Y: 18, Turn: 1}
	const open, holed = ".######### ", ".########. "
	for _, c := range []struct {
		name         string
		piece        well.Piece
		turn         well.Turn
		rows         string
		level, combo int
		want         well.Clear
	}{
		{"single", upright, 0, open, 1, 0, well.Clear{Lines: 1, Points: 100}},
		{"split double", upright, 0, open + holed + open, 1, 0, well.Clear{Lines: 2, Points: 300}},
		{"triple at level 3", upright, 0, open + open + open, 3, 0, well.Clear{Lines: 3, Points: 1500}},
		{"four", upright, 0, holed + strings.Repeat(open, 4), 1, 0, well.Clear{Lines: 4, Points: 800}},
		{"perfect", upright, 0, strings.Repeat(open, 4), 1, 0, well.Clear{Lines: 4, Perfect: true, Points: 2800}},
		{"combo", upright, 0, open, 1, 2, well.Clear{Lines: 1, Combo: 2, Points: 200}},
		{"broken combo", upright, 0, holed, 1, 2, well.Clear{}},
		{"twist", at(well.T, 1, 19, 1), well.Clockwise, "##........ #...###### ##.#######", 1, 0, well.Clear{Lines: 2, Twist: true, Points: 1100}},
	} {
		g := set(c.piece, c.rows)
		g.FirstLevel, g.Combo = c.level, c.combo
		got := g.step(well.Input{Turn: c.turn, Drop: true}).Clear
		if got != c.want || g.Score != c.want.Points || (g.Combo > 0) != (c.want.Lines > 0) {
			t.Errorf("%s: got %+v, score %d and combo %d; want %+v", c.name, got, g.Score, g.Combo, c.want)
		}
	}
}

func TestRowsFallAfterAClearAndAnEarlyTurnIsKept(t *testing.T) {
	g := set(well.Piece{Shape: well.I, X: -2, Y: 18, Turn: 1}, ".######### .#........ .#########")
	g.Lines = well.LinesPerLevel - 1
	if ev := g.step(well.Input{Drop: true}); !ev.LevelUp || g.Level() != 2 {
		t.Errorf("level %d after %d lines, want 2", g.Level(), g.Lines)
	}
	g.step(well.Input{Turn: well.Clockwise})
	for range well.ClearDelay {
		g.step(well.Input{})
	}
	var want well.Grid
	want[20][0], want[21][0], want[21][1] = well.I, well.I, well.O
	if g.Grid != want || g.Piece.Turn != well.Clockwise {
		t.Errorf("got bottom rows %v and piece %v", g.Grid[18:], g.Piece)
	}
}

// FuzzSave holds Check to its promise: what it passes can be played.
func FuzzSave(f *testing.F) {
	data, err := json.Marshal(set(well.Enter(well.T), "####.#####").Game)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(data)
	f.Add([]byte(`{"FirstLevel":1,"Queue":"AQIDBA==","Piece":{"Shape":9}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var g well.Game
		if json.Unmarshal(data, &g) != nil || g.Check() != nil || max(g.Score, g.Lines, g.FirstLevel, g.Combo, g.Frames, g.Resting, g.LeftFrames, g.RightFrames) > 1e4 {
			return
		}
		r := rand.New(rand.NewPCG(3, 0))
		for range 200 {
			g.Step(well.Input{Left: r.IntN(2) == 0, Drop: r.IntN(9) == 0, Hold: r.IntN(9) == 0, Turn: well.Turn(r.IntN(4))}, r)
			if err := g.Check(); err != nil {
				t.Fatal(err)
			}
		}
	})
}
