// Package well is the rules of a falling-block puzzle, one frame at a time. It
// knows nothing of buttons, pictures or sound.
package well

import "math/rand/v2"

// Timing, in frames.
const (
	RepeatDelay = 10 // from a sideways move to its first repeat
	RepeatEvery = 2  // between later repeats
	ClearDelay  = 20 // full rows stay for so long
)

const (
	// MaxStalls is how many moves and turns on the ground can restart the lock
	// delay. Reaching a new depth gives them back.
	MaxStalls = 15

	// Preview is how many shapes of [Game.Queue] a player may see.
	Preview = 4
)

// Input is what the player asks for in one frame.
type Input struct {
	Left, Right, Down bool // held
	Drop, Hold        bool // clicked
	Turn              Turn // zero for none
}

// Events is what happened in one frame.
type Events struct {
	Moved, Turned, Held bool

	Dropped int   // rows fallen in a hard drop
	Locked  Piece // the piece that settled; zero for none
	Clear   Clear // what it cleared; zero for nothing
	LevelUp bool
}

// A Game is the whole state of one game but for its random numbers. It is plain
// data, so a copy or a decoded save goes on exactly as the original would.
type Game struct {
	Grid  Grid
	Piece Piece   // zero while rows are clearing, and when the game is over
	Queue []Shape // the shapes to come, at least Preview of them
	Held  Shape
	Over  bool

	Score, Lines int
	FirstLevel   int
	Combo        int // pieces in a row that have cleared something
	Frames       int

	Swapped  bool // Piece came by a hold, so it cannot be held
	Twisted  bool // the last thing that Piece did was to turn
	Fallen   int  // progress towards the next row, in parts
	Resting  int  // frames of the lock delay that are spent
	Stalls   int  // restarts of the lock delay that are spent
	Deepest  int  // the greatest Y that Piece has had
	Clearing int  // frames until the full rows go

	LeftFrames, RightFrames int   // how long each has been held
	Early                   Input // a turn or a hold that waits for the next piece
}

// New starts a game at a level from 1 up.
func New(level int, r *rand.Rand) *Game {
	g := &Game{FirstLevel: level}
	g.enter(g.deal(r))
	return g
}

// Step plays one frame.
func (g *Game) Step(in Input, r *rand.Rand) Events {
	var ev Events
	if g.Over {
		return ev
	}
	g.Frames++
	dx := g.autoRepeat(in) // it charges while rows clear, too

	// A turn or a hold made while there is no piece is kept for the next one.
	in.Turn = (in.Turn + g.Early.Turn) % 4
	in.Hold = in.Hold || g.Early.Hold
	g.Early = Input{}
	if g.Clearing > 0 {
		g.Early = Input{Turn: in.Turn, Hold: in.Hold}
		if g.Clearing--; g.Clearing == 0 {
			g.Grid.Sweep()
			g.enter(g.deal(r))
		}
		return ev
	}

	if in.Hold && !g.Swapped {
		ev.Held = true
		if g.hold(r); g.Over {
			return ev
		}
	}
	if in.Turn != 0 {
		turned, ok := g.Grid.Turned(g.Piece, in.Turn)
		ev.Turned = ok && g.steer(turned)
	}
	if dx != 0 {
		ev.Moved = g.steer(g.Piece.Moved(dx, 0))
	}
	if in.Drop {
		ev.Dropped = g.descend(Height)
		g.Score += 2 * ev.Dropped
	} else if !g.grounded() {
		g.fall(in.Down)
	}
	if g.grounded() {
		if g.Resting++; in.Drop || g.Resting > g.LockDelay() {
			g.lock(&ev, r)
		}
	}
	return ev
}

// End ends the game early.
func (g *Game) End() {
	g.Grid.Sweep()
	g.Piece, g.Clearing, g.Over = Piece{}, 0, true
}

// autoRepeat returns the sideways step for this frame: -1, 0 or 1. If both
// directions are held, the later one wins.
func (g *Game) autoRepeat(in Input) int {
	count := func(frames int, held bool) int {
		if !held {
			return 0
		}
		return frames + 1
	}
	g.LeftFrames, g.RightFrames = count(g.LeftFrames, in.Left), count(g.RightFrames, in.Right)
	dx, frames := 1, g.RightFrames
	if in.Left && (!in.Right || g.LeftFrames < g.RightFrames) {
		dx, frames = -1, g.LeftFrames
	}
	if late := frames - 1 - RepeatDelay; frames == 1 || late >= 0 && late%RepeatEvery == 0 {
		return dx
	}
	return 0
}

func (g *Game) grounded() bool { return !g.Grid.Fits(g.Piece.Moved(0, 1)) }

// steer puts the piece at p if it fits there, and reports whether it did.
func (g *Game) steer(p Piece) bool {
	if !g.Grid.Fits(p) {
		return false
	}
	if g.Resting > 0 && g.Stalls < MaxStalls {
		g.Resting = 0
		g.Stalls++
	}
	g.Twisted = p.Turn != g.Piece.Turn
	g.Piece = p
	return true
}

// fall applies one frame of gravity.
func (g *Game) fall(soft bool) {
	speed := g.gravity()
	if soft {
		speed = max(2*speed, softDrop)
	}
	g.Fallen += speed
	rows := g.descend(g.Fallen / parts)
	g.Fallen %= parts
	if soft {
		g.Score += rows
	}
}

// descend lowers the piece by up to limit rows, and returns by how many.
func (g *Game) descend(limit int) (rows int) {
	for ; rows < limit && !g.grounded(); rows++ {
		g.Piece.Y++
		g.Twisted = false
		if g.Piece.Y > g.Deepest {
			g.Deepest, g.Resting, g.Stalls = g.Piece.Y, 0, 0
		}
	}
	return rows
}

// lock settles the piece, and scores it or brings on the next.
func (g *Game) lock(ev *Events, r *rand.Rand) {
	p, level := g.Piece, g.Level()
	wedged := !g.Grid.Fits(p.Moved(-1, 0)) && !g.Grid.Fits(p.Moved(1, 0)) && !g.Grid.Fits(p.Moved(0, -1))
	g.Grid.Place(p)
	g.Piece, g.Swapped = Piece{}, false
	ev.Locked = p
	ev.Clear = g.score(g.Twisted && wedged)
	ev.LevelUp = g.Level() > level
	switch {
	case ev.Clear.Lines > 0:
		g.Clearing = ClearDelay
	case p.Bounds().Max.Y <= Hidden:
		g.Over = true
	default:
		g.enter(g.deal(r))
	}
}

// hold swaps the piece with the one put by, or at first with the next.
func (g *Game) hold(r *rand.Rand) {
	next := g.Held
	if next == None {
		next = g.deal(r)
	}
	g.Held, g.Swapped = g.Piece.Shape, true
	g.enter(next)
}

// enter brings on a shape, a row higher if need be, or else ends the game.
func (g *Game) enter(s Shape) {
	p := Enter(s)
	if !g.Grid.Fits(p) {
		p.Y--
	}
	if !g.Grid.Fits(p) {
		p, g.Over = Piece{}, true
	}
	g.Piece, g.Deepest = p, p.Y
	g.Fallen, g.Resting, g.Stalls, g.Twisted = 0, 0, 0, false
}

// deal takes the next shape from the queue, which it fills with shuffled bags of
// all seven, so that no shape stays away for long.
func (g *Game) deal(r *rand.Rand) Shape {
	if len(g.Queue) <= Preview {
		bag := [...]Shape{I, O, T, S, Z, J, L}
		r.Shuffle(len(bag), func(i, j int) { bag[i], bag[j] = bag[j], bag[i] })
		g.Queue = append(g.Queue, bag[:]...)
	}
	next := g.Queue[0]
	g.Queue = append(g.Queue[:0], g.Queue[1:]...)
	return next
}
