package backstage

// A Call is a method of a game that a runner is about to call.
type Call uint8

// The calls that a recording holds.
const (
	Update Call = iota
	Pause
	Resume
)

// A RunnerDoor is embedded in a runner.
type RunnerDoor struct {
	before func(Call) `gopsp:"shallow"`
}

func (d *RunnerDoor) door() *RunnerDoor { return d }

// BeforeCalls makes r, an *engine.Runner, call f just before each call of the game. The input
// that the game will see is known by then.
func BeforeCalls(r interface{ door() *RunnerDoor }, f func(Call)) { r.door().before = f }

// Announce calls the function that was given to [BeforeCalls], if any. Only a runner uses it.
func Announce(d *RunnerDoor, c Call) {
	if d.before != nil {
		d.before(c)
	}
}
