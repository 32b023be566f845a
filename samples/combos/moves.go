package main

// A move is something that the fighter can do.
type move int

const (
	noMove move = iota
	jab
	highKick
	toss
	ember
	skylark
	oxRush
	dash
	bow
	gong
	moveCount

	firstMove = jab
)

// moves is the move list. A move winds up, is active and then recovers. It is said to come out in
// its first active frame.
var moves = [moveCount]struct {
	name  string
	input string // as the list shows it; "…" means to keep holding

	windUp, active, recovery int     // frames
	speed                    float64 // pixels a frame, while active
	reach                    float64 // pixels; 0 if it strikes no blow itself
	force                    float64 // how hard it rocks the dummy
	lift                     float64 // pixels a frame, at which the dummy leaves the floor
}{
	jab:      {name: "Jab", input: "□", windUp: 4, active: 4, recovery: 8, reach: 62, force: 0.05},
	highKick: {name: "High Kick", input: "×", windUp: 6, active: 6, recovery: 12, reach: 72, force: 0.09},
	toss:     {name: "Toss", input: "□+×", windUp: 8, active: 8, recovery: 20, reach: 56, force: 0.05, lift: 5},
	ember:    {name: "Ember", input: "↓↘→□", windUp: 10, active: 10, recovery: 14, force: 0.11},
	skylark:  {name: "Skylark", input: "→↓↘□", windUp: 5, active: 16, recovery: 18, speed: 1.5, reach: 58, force: 0.1, lift: 4.5},
	oxRush:   {name: "Ox Rush", input: "←…→×", windUp: 6, active: 20, recovery: 12, speed: 11, reach: 48, force: 0.15},
	dash:     {name: "Dash", input: "→→", windUp: 1, active: 10, recovery: 3, speed: 6},
	bow:      {name: "Bow", input: "△", windUp: 2, active: 22, recovery: 8},
	gong:     {name: "Gong", input: "△…", windUp: 6, active: 18, recovery: 16, reach: 300, force: 0.17, lift: 2},
}

// frames returns how long m takes in all.
func (m move) frames() int { return moves[m].windUp + moves[m].active + moves[m].recovery }
