package replay

import (
	"encoding/binary"
	"iter"
	"sync"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/memstick"
)

// A log is the commands that would play a run again. It takes a few bytes for each
// change of the input, and nothing for a frame in which there is none.
type log struct {
	data   []byte // for each command its op, and its two numbers as varints
	idle   int64  // frames that are not yet in data
	frames int64  // in all

	// The input as the commands so far leave it.
	down  buttons.Button
	nub   uint32
	delta int64

	// A game may use its memory stick from any goroutine.
	mu    sync.Mutex
	facts []memstick.Fact
}

func newLog() *log { return &log{nub: nubAt(128, 128), delta: fixedDelta} }

func (l *log) add(c command) {
	if l.idle > 0 {
		l.data, l.idle = encode(l.data, command{op: opWait, amount: l.idle}), 0
	}
	l.data = encode(l.data, c)
}

func encode(data []byte, c command) []byte {
	return binary.AppendVarint(binary.AppendUvarint(append(data, byte(c.op)), uint64(c.which)), c.amount)
}

// frame notes that a frame ran.
func (l *log) frame(in *buttons.State, delta int64) {
	if delta != l.delta {
		l.delta = delta
		l.add(command{op: opDelta, amount: delta})
	}
	if nub := nubAt(in.Nub()); nub != l.nub {
		l.nub = nub
		l.add(command{op: opNub, which: nub})
	}
	l.setDown(in.Buttons())
	l.wait(1)
}

func (l *log) wait(frames int64) {
	if l.idle+frames > maxFrames {
		l.add(command{op: opWait}) // starts a new one
	}
	l.idle, l.frames = l.idle+frames, l.frames+frames
}

func (l *log) setDown(down buttons.Button) {
	if up := l.down &^ down; up != 0 {
		l.add(command{op: opRelease, which: uint32(up)})
	}
	if pressed := down &^ l.down; pressed != 0 {
		l.add(command{op: opPress, which: uint32(pressed)})
	}
	l.down = down
}

func (l *log) learn(f memstick.Fact) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.facts = append(l.facts, f)
}

// commands returns the log with its taps and holds written as such.
func (l *log) commands() iter.Seq[command] {
	return func(yield func(command) bool) {
		var next []command // the four that could make a hold
		for data, idle := l.data, l.idle; ; next = next[1:] {
			for len(next) < 4 && len(data) > 0 {
				which, n := binary.Uvarint(data[1:])
				amount, m := binary.Varint(data[1+n:])
				next, data = append(next, command{op: op(data[0]), which: uint32(which), amount: amount}), data[1+n+m:]
			}
			if len(next) < 4 && idle > 0 {
				next, idle = append(next, command{op: opWait, amount: idle}), 0
			}
			if len(next) == 0 {
				return
			}
			if len(next) == 4 && next[0].op == opPress && next[1].op == opWait &&
				next[2].op == opRelease && next[2].which == next[0].which && next[3].op == opWait {
				next[2] = command{op: opHold, which: next[0].which, amount: next[1].amount}
				next[3].amount--
				next = next[2:]
			}
			if c := next[0]; (c.op != opWait || c.amount > 0) && !yield(c) {
				return
			}
		}
	}
}
