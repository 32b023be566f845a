package moves

// Decode reads any bytes as moves. Most bytes are a tap, so that a fuzzer's
// smallest change adds or alters one click. A byte from 192 up is another kind of
// move, and takes the next two as its arguments.
//
// Users keep such bytes in testdata/fuzz, so their meaning must never change.
func Decode(data []byte, r Range) []Move {
	l, each := list{left: r.Frames}, split(r.Buttons)
	next := func() (b int) {
		if len(data) > 0 {
			b, data = int(data[0]), data[1:]
		}
		return b
	}
	for len(data) > 0 && l.left > 0 {
		op := next()
		if op < 192 {
			l.add(holding(each[op%len(each)], 1))
			continue
		}
		x, y := next(), next()
		b := each[x%len(each)]
		switch op %= 8; {
		case op == 0:
			l.add(holding(b, 1+y+y*y/64))
		case op == 1:
			l.add(holding(b|each[y%len(each)], 1))
		case op == 2:
			l.add(Move{kind: press, buttons: b})
		case op == 3:
			l.add(Move{kind: release, buttons: b})
		case op == 4 && r.Nub:
			l.add(Move{kind: nub, x: uint8(x), y: uint8(y)})
		case op == 5 && r.Pauses:
			l.add(Move{kind: pause}, Move{kind: resume})
		case op == 6 && r.Faults:
			l.add(Move{kind: stick, condition: conditions[x%len(conditions)]})
		default:
			l.add(waiting(1 + x<<(y%5)))
		}
	}
	l.add(waiting(1)) // for the game to see a last move that runs no frame
	return l.moves
}
