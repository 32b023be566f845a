package main

import "github.com/gopsp/gopsp/geom"

// bufferWindow is how many frames early a move can be entered. It then comes out as soon as
// the fighter has recovered from the one before.
const bufferWindow = 8

const (
	startX    = 250
	leftmostX = 120
	closestX  = dummyX - 42
	walkSpeed = 1.5
)

// A fighter performs one move at a time.
type fighter struct {
	x        float64
	move     move // noMove while the fighter is free
	age      int  // frames since move began
	landed   bool // move has struck its blow
	buffered move // entered early, to begin when move is over
	pose     pose
}

func newFighter() fighter { return fighter{x: startX, pose: guard} }

// update runs a frame in which a move, or noMove, was entered. It returns the move that comes
// out in this frame, or noMove.
func (f *fighter) update(entered move, held direction) move {
	f.age++
	switch left := f.move.frames() - f.age; {
	case entered == toss && f.age <= moves[f.move].windUp:
		// The first button of the chord has begun a move of its own. Taking over from
		// that spares every punch and kick a wait for a second button.
		f.begin(toss)
	case entered != noMove && left <= bufferWindow:
		f.buffered = entered
	}
	if f.age >= f.move.frames() {
		f.begin(f.buffered)
	}

	f.x = geom.Clamp(f.x+f.speed(held), leftmostX, closestX)
	f.pose.approach(f.targetPose(held))
	if f.age == moves[f.move].windUp {
		return f.move
	}
	return noMove
}

func (f *fighter) begin(m move) { f.move, f.age, f.landed, f.buffered = m, 0, false, noMove }

// activeFor returns for how many frames the move has been out, and whether it is still active.
func (f *fighter) activeFor() (frames int, active bool) {
	frames = f.age - moves[f.move].windUp
	return frames, 0 <= frames && frames < moves[f.move].active
}

func (f *fighter) speed(held direction) float64 {
	switch _, active := f.activeFor(); {
	case active:
		return moves[f.move].speed
	case f.move == noMove && held == forward:
		return walkSpeed
	case f.move == noMove && held == back:
		return -walkSpeed
	}
	return 0
}

// connects reports whether the move strikes the dummy in this frame, which it does only once.
func (f *fighter) connects() bool {
	if _, active := f.activeFor(); !active || f.landed {
		return false
	}
	f.landed = dummyX-f.x <= moves[f.move].reach
	return f.landed
}
