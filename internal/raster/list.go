package raster

// maxPending is the number of commands at which a list draws itself.
const maxPending = 8192

// A List is an image and the commands that are yet to be drawn on it.
type List struct {
	// Target is up to date only after Flush.
	Target Image

	commands []Command
	// One for each Stretch and Rotate, in order. Most commands need none, and
	// would be twice the size if they held one.
	mappings []Mapping
}

// Add notes a Clear, a Fill or a Blit. A command that replaces every pixel of
// the target drops those before it.
func (l *List) Add(c *Command) {
	if c.Box == l.Target.Bounds() && c.replaces() {
		l.drop()
	} else if len(l.commands) == maxPending {
		l.Flush()
	}
	l.commands = append(l.commands, *c)
}

// AddMapped is Add for a Stretch or a Rotate.
func (l *List) AddMapped(c *Command, m Mapping) {
	l.Add(c)
	l.mappings = append(l.mappings, m)
}

// Pending returns the number of commands that are yet to be drawn.
func (l *List) Pending() int { return len(l.commands) }

// Flush draws the pending commands.
func (l *List) Flush() {
	if len(l.commands) > 0 {
		renderReference(&l.Target, l.commands, l.mappings)
		l.drop()
	}
}

func (l *List) drop() {
	clear(l.commands) // lets go of their textures
	l.commands, l.mappings = l.commands[:0], l.mappings[:0]
}
