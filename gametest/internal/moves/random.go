package moves

import (
	"math/rand/v2"
	"slices"

	"github.com/gopsp/gopsp/buttons"
)

// Random returns one run of play. Each run has habits of its own, since an even mix
// of everything never gets far: Up undoes Down, and some button quits.
func Random(rng *rand.Rand, r Range) []Move {
	p := person{rng: rng, list: list{left: r.Frames}, buttons: split(r.Buttons)}
	if !p.oneIn(8) {
		p.favour(1 + rng.IntN(len(p.buttons)))
	}
	p.pace = []int{3, 5, 7, 10}[rng.IntN(4)]
	p.habits = slices.Repeat([]func(){p.tap}, 1+rng.IntN(8))
	p.mayTakeUp(true, p.mash, p.hold, p.chord, p.toggle, p.idle)
	p.mayTakeUp(r.Nub, p.nudge)
	p.mayTakeUp(r.Pauses, p.pause)
	p.mayTakeUp(r.Faults, p.fault)

	if p.oneIn(3) { // one habit crowds out the rest
		hobby := []func(){p.chord, p.chord, p.hold, p.habits[rng.IntN(len(p.habits))]}[rng.IntN(4)]
		p.habits = append(p.habits, slices.Repeat([]func(){hobby}, 4*len(p.habits))...)
	}

	// Some runs end with the device put down, or with a thumb left on it.
	stopAt := 0
	if p.oneIn(4) {
		stopAt = max(0, r.Frames+1-p.duration(9))
	}
	for p.left > stopAt {
		p.habits[rng.IntN(len(p.habits))]()
	}
	if p.oneIn(3) {
		p.holdFor(p.button(), p.left)
	} else if p.down != 0 {
		p.add(Move{kind: release, buttons: p.down})
	}
	p.add(waiting(p.left))
	return p.moves
}

// A person plays one run.
type person struct {
	list
	rng     *rand.Rand
	buttons []buttons.Button
	habits  []func() // each as many times as it is likely
	pace    int      // holds and waits last up to 2 to this power
	down    buttons.Button
}

func (p *person) oneIn(n int) bool       { return p.rng.IntN(n) == 0 }
func (p *person) button() buttons.Button { return p.buttons[p.rng.IntN(len(p.buttons))] }

// duration returns from 1 to 1<<bits frames, with every order of size as likely.
func (p *person) duration(bits int) int { return 1 + p.rng.IntN(2<<p.rng.IntN(bits)) }

// favour keeps n of the buttons.
func (p *person) favour(n int) {
	p.rng.Shuffle(len(p.buttons), func(i, j int) { p.buttons[i], p.buttons[j] = p.buttons[j], p.buttons[i] })
	p.buttons = p.buttons[:n]
}

func (p *person) mayTakeUp(allowed bool, habits ...func()) {
	for _, habit := range habits {
		if allowed {
			p.habits = append(p.habits, slices.Repeat([]func(){habit}, p.rng.IntN(3))...)
		}
	}
}

func (p *person) holdFor(b buttons.Button, frames int) {
	if p.down&b != 0 && p.left > 1 {
		p.left-- // the frame that releases it first
	}
	p.down &^= b
	p.add(holding(b, frames))
}

func (p *person) tap()  { p.holdFor(p.button(), 1) }
func (p *person) idle() { p.add(waiting(p.duration(p.pace))) }

func (p *person) hold() {
	if p.oneIn(12) {
		p.holdFor(p.button(), 1+p.rng.IntN(600))
	} else {
		p.holdFor(p.button(), p.duration(p.pace))
	}
}

func (p *person) mash() {
	b := p.button()
	for range 1 + p.duration(5) {
		p.holdFor(b, 1)
	}
}

func (p *person) chord() {
	b := p.button()
	b |= p.button()
	if !p.oneIn(3) {
		for b |= p.button(); p.oneIn(4); {
			b |= p.button()
		}
	}
	if p.oneIn(8) {
		p.holdFor(b, p.duration(p.pace))
	} else {
		p.holdFor(b, 1)
	}
}

// toggle holds a button through the moves that follow, or lets go of those held.
func (p *person) toggle() {
	if p.down != 0 && p.oneIn(2) {
		p.add(Move{kind: release, buttons: p.down})
		p.down = 0
	} else if b := p.button(); p.down&b == 0 {
		p.add(Move{kind: press, buttons: b})
		p.down |= b
	}
}

func (p *person) nudge() {
	axis := func() uint8 { return []uint8{0, centre, 255, uint8(p.rng.Uint32())}[p.rng.IntN(4)] }
	if p.oneIn(3) {
		p.add(Move{kind: nub, x: centre, y: centre})
	} else {
		p.add(Move{kind: nub, x: axis(), y: axis()})
	}
}

func (p *person) pause() {
	p.add(Move{kind: pause})
	if p.oneIn(4) {
		p.toggle()
	}
	p.add(Move{kind: resume})
}

func (p *person) fault() {
	p.add(Move{kind: stick, condition: conditions[p.rng.IntN(len(conditions))]})
}
