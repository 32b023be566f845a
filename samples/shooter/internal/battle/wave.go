package battle

import (
	"github.com/gopsp/gopsp/engine/spline"
	"github.com/gopsp/gopsp/geom"
)

// The frames at which the second and third sectors begin, and the boss is announced.
const (
	BeltFrame   = 44 * Second
	CoronaFrame = 84 * Second
	BossFrame   = 126 * Second
)

// path returns the spline through points that are given as x and y in turn.
func path(xy ...float64) *spline.Spline {
	points := make([]geom.Vec, len(xy)/2)
	for i := range points {
		points[i] = geom.V(xy[2*i], xy[2*i+1])
	}
	return spline.Through(points...)
}

// mirrored returns the path that is p upside down.
func mirrored(p *spline.Spline) *spline.Spline {
	points := p.Points()
	for i := range points {
		points[i].Y = Height - points[i].Y
	}
	return spline.New(points...)
}

var (
	snake  = path(510, 136, 400, 80, 290, 190, 180, 80, 70, 190, -30, 136)
	dive   = path(510, 50, 370, 60, 240, 150, 110, 215, -30, 220)
	hook   = path(510, 45, 300, 45, 190, 100, 230, 175, 360, 200, 510, 195)
	loop   = path(510, 215, 330, 205, 220, 130, 270, 55, 350, 90, 290, 170, 130, 150, -30, 70)
	weave  = path(510, 70, 400, 105, 290, 55, 180, 105, 70, 55, -30, 80)
	patrol = path(520, 60, 410, 65, 360, 110, 400, 150, 330, 175, 290, 90, 330, -40)
	drift  = path(515, 0, -35, 14)

	climb, lowHook, highLoop = mirrored(dive), mirrored(hook), mirrored(loop)
	lowWeave, lowPatrol      = mirrored(weave), mirrored(patrol)
)

// A wave is foes that follow each other along a path. The last carries the gift.
type wave struct {
	second     int
	kind       FoeKind
	count, gap int // the gap is in frames
	path       *spline.Spline
	gift       GiftKind
}

var waves = []wave{
	{3, Dart, 5, 16, weave, Nothing},
	{6, Dart, 5, 16, lowWeave, Power},
	{10, Dart, 8, 13, snake, Nothing},
	{14, Dart, 6, 13, dive, Nothing},
	{16, Dart, 6, 13, climb, Nothing},
	{19, Spinner, 4, 26, hook, Power},
	{24, Dart, 9, 12, loop, Nothing},
	{27, Spinner, 4, 26, lowHook, Nothing},
	{31, Gunship, 1, 1, patrol, Shield},
	{33, Dart, 7, 13, lowWeave, Nothing},
	{37, Dart, 8, 12, dive, Nothing},
	{37, Dart, 8, 12, climb, Power},

	{45, Rock, 50, 42, drift, Nothing},
	{49, Dart, 8, 12, snake, Nothing},
	{54, Spinner, 5, 26, weave, Nova},
	{59, Dart, 9, 12, highLoop, Nothing},
	{63, Gunship, 1, 1, lowPatrol, Power},
	{68, Spinner, 5, 26, lowWeave, Nothing},
	{70, Rock, 14, 36, drift, Nothing},
	{73, Dart, 8, 12, hook, Shield},
	{77, Gunship, 1, 1, patrol, Nothing},

	{86, Dart, 10, 11, loop, Nothing},
	{86, Dart, 10, 11, highLoop, Power},
	{91, Spinner, 7, 22, snake, Nothing},
	{96, Gunship, 1, 1, patrol, Nova},
	{96, Gunship, 1, 1, lowPatrol, Nothing},
	{100, Dart, 10, 11, dive, Nothing},
	{102, Dart, 10, 11, climb, Nothing},
	{105, Spinner, 6, 22, hook, Nothing},
	{106, Spinner, 6, 22, lowHook, Power},
	{111, Gunship, 2, 130, patrol, Nothing},
	{112, Gunship, 1, 1, lowPatrol, Shield},
	{115, Dart, 14, 10, snake, Nothing},
	{119, Dart, 8, 11, weave, Nothing},
	{119, Dart, 8, 11, lowWeave, Power},
}

func (b *Battle) launchWaves() {
	for i := range waves {
		w := &waves[i]
		since := b.Frame - w.second*Second
		if since < 0 || since >= w.count*w.gap || since%w.gap != 0 {
			continue
		}
		f := Foe{Kind: w.kind, Serial: since / w.gap, path: w.path}
		if f.Serial == w.count-1 {
			f.Carries = w.gift
		}
		if w.kind == Rock {
			f.offset.Y = float64(24 + b.rand.IntN(Height-50))
		}
		b.launch(f)
	}
}
