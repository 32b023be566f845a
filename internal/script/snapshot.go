package script

// A copy of a Log is its part of a snapshot.

// Branch returns a copy of l that can be added to.
func (l Log) Branch() Log {
	l.packed = l.packed.Branch()
	return l
}

// Since returns the commands that play on from an earlier copy of l, on a controller at
// rest. Its cost does not depend on what came before.
func (l *Log) Since(earlier *Log) List {
	tail := NewLog()
	tail.change(earlier.input)
	rest := l.appendIdle(l.packed.Since(earlier.packed.Len()))
	if earlier.idle > 0 { // the first command is a Wait that had begun by then
		var wait Command
		wait, rest = rest.Next()
		tail.wait(wait.Frames - earlier.idle)
	}
	return append(tail.Commands(), rest...)
}
