package moves

import (
	"math/bits"
	"math/rand/v2"

	"github.com/gopsp/gopsp/buttons"
)

// A Manner is a way to work the controls. It has a choice for each of the actions, and a last one
// for the form of play.
type Manner [len(actions) + 1]uint8

// actions are the buttons that a manner has a choice for. The directions are left to chance, since
// a liking for one of them ends in a corner of the screen.
var actions = [...]buttons.Button{
	buttons.Cross, buttons.Circle, buttons.Square, buttons.Triangle, buttons.L, buttons.R, buttons.Start, buttons.Select,
}

// The choices for an action: how much of the time it is held.
const (
	never = iota
	seldom
	often
	always
	choices
)

// The choices for the form of play. With either of the other two, a manner steers by the D-pad.
const (
	form = len(actions) // the index of this choice in a Manner

	tapping = 0 // it taps one button after another, as in a menu
	nudging = 1 // it steers by the nub
)

// Odds say how likely each choice of a manner is. They learn which choices pay.
type Odds [len(Manner{})][choices]float64

// NewOdds returns the odds for a game of which nothing is known.
func NewOdds() *Odds {
	o := &Odds{form: {tapping: 0.1, nudging: 0.1, 0.4, 0.4}}
	for i, b := range actions {
		switch b {
		case buttons.Cross: // it is the main action of most games
			o[i] = [choices]float64{never: 0.15, seldom: 0.1, often: 0.25, always: 0.5}
		case buttons.Start, buttons.Select:
			o[i] = [choices]float64{never: 0.85, seldom: 0.05, often: 0.05, always: 0.05}
		default:
			o[i] = [choices]float64{never: 0.55, seldom: 0.1, often: 0.1, always: 0.25}
		}
	}
	return o
}

// Manner returns a random manner.
func (o *Odds) Manner(rng *rand.Rand) (m Manner) {
	for i, chances := range o {
		for left := rng.Float64(); m[i] < choices-1 && left >= chances[m[i]]; m[i]++ {
			left -= chances[m[i]]
		}
	}
	return m
}

// Prefer moves the odds towards a manner that has done better than another. It also lets all odds
// drift back to their first values, and rules out no choice, since what pays changes as a game goes
// on.
func (o *Odds) Prefer(better, worse Manner) {
	const step, floor = 0.06, 0.01
	initial := NewOdds()
	for i := range o {
		moved := max(min(step, o[i][worse[i]]-floor), 0)
		o[i][worse[i]] -= moved
		o[i][better[i]] += moved
		forget := 0.005
		if i == form { // the nub and taps make longer scripts, so they must keep paying
			forget = 0.04
		}
		for c := range o[i] {
			o[i][c] += float64(forget * (initial[i][c] - o[i][c])) // the conversion keeps arm64 from fusing
		}
	}
}

// Play returns exactly r.Frames of play in this manner, so that no manner gains by taking longer.
// Quick play changes the buttons every few frames, as a double tap needs, but makes a long script.
func (m Manner) Play(rng *rand.Rand, r Range, quick bool) []Move {
	var held [choices]buttons.Button
	for i, b := range actions {
		held[m[i]] |= b
	}
	if used := r.Buttons &^ held[never]; m[form] == tapping && used != 0 {
		// A frame with no button comes first, or the tap of a button that is still down would take an extra frame.
		ms := append([]Move{{kind: set, frames: 1}}, Taps(rng, Range{Buttons: used, Frames: r.Frames - 3})...)
		return append(ms, waiting(r.Frames-length(ms...)))
	}
	l, pace := list{left: r.Frames}, []int{16, 16, 32, 48}[rng.IntN(4)]
	if quick {
		pace = 6
	}
	some := func(of buttons.Button) buttons.Button { return of & buttons.Button(rng.Uint32()) }
	for l.left > 0 {
		down, x, y := held[always]|some(held[often])|some(some(held[seldom])), rng.IntN(3), rng.IntN(3)
		if m[form] == nudging && r.Nub {
			l.add(Move{kind: nub, x: []uint8{0, centre, 255}[x], y: []uint8{0, centre, 255}[y]})
		} else {
			down |= []buttons.Button{buttons.Left, 0, buttons.Right}[x] | []buttons.Button{buttons.Up, 0, buttons.Down}[y]
		}
		l.add(Move{kind: set, buttons: down & r.Buttons, frames: pace/4 + rng.IntN(pace)})
	}
	return l.moves
}

// Taps returns r.Frames of one button after another, as in a menu, or a frame more.
func Taps(rng *rand.Rand, r Range) []Move {
	p := person{rng: rng, list: list{left: r.Frames}, buttons: split(r.Buttons), pace: rng.IntN(5)}
	for p.left > 0 {
		if p.tap(); p.pace > 1 {
			p.idle()
		}
	}
	return p.moves
}

// Chords returns a tap of every chord of least to most of the allowed buttons, in a random order.
func Chords(rng *rand.Rand, allowed buttons.Button, least, most int) (ms []Move) {
	for b := allowed; b != 0; b = (b - 1) & allowed {
		if n := bits.OnesCount32(uint32(b)); least <= n && n <= most {
			ms = append(ms, holding(b, 1))
		}
	}
	rng.Shuffle(len(ms), func(i, j int) { ms[i], ms[j] = ms[j], ms[i] })
	return ms
}
