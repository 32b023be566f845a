package well

// LinesPerLevel is how many lines it takes to go up a level.
const LinesPerLevel = 8

// Speeds are in parts of a row for each frame, which keeps them whole numbers.
const (
	parts    = 1200
	softDrop = parts / 2
)

// gravities is the speed at each level, from a row in 48 frames to 3 rows in one.
var gravities = [...]int{25, 32, 40, 52, 68, 90, 120, 160, 215, 300, 400, 600, 800, 1200, 2000, 3600}

// Level returns the level, which sets the speed and multiplies the points.
func (g *Game) Level() int { return g.FirstLevel + g.Lines/LinesPerLevel }

func (g *Game) gravity() int { return gravities[min(g.Level(), len(gravities))-1] }

// LockDelay returns for how many frames a piece can lie before it settles. It
// shortens once gravity is at its greatest.
func (g *Game) LockDelay() int { return max(30-2*max(g.Level()-len(gravities), 0), 10) }

// A Clear is the full rows that one piece made, and what they earned.
type Clear struct {
	Lines   int  // 1 to 4
	Combo   int  // how many pieces straight before this one cleared something too
	Twist   bool // the piece was turned into a place that it could not slide out of
	Perfect bool // the well is left empty
	Points  int
}

// score counts the rows that the piece just placed has filled.
func (g *Game) score(twist bool) Clear {
	after := g.Grid
	lines := after.Sweep()
	if lines == 0 {
		g.Combo = 0
		return Clear{}
	}
	c := Clear{Lines: lines, Combo: g.Combo, Twist: twist, Perfect: after.Top() == Height}
	c.Points = [...]int{100, 300, 500, 800}[lines-1] + 50*c.Combo
	if c.Twist {
		c.Points += 400 * lines
	}
	if c.Perfect {
		c.Points += 2000
	}
	c.Points *= g.Level()
	g.Score += c.Points
	g.Lines += lines
	g.Combo++
	return c
}
