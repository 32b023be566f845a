// Package replay reads scripts of input and plays them into a game.
//
// A script has one command a line, or several separated by ";". A "#" starts a
// comment, and names ignore letter case.
//
//	tap cross              one frame down, one frame up
//	hold right+cross 20    that many frames down, one frame up
//	press l                change the input; no frame runs
//	release l
//	nub 255 128
//	wait 30                run frames
//	pause                  the system pauses the game
//	resume
//	memstick full          or ejected, protected, ok
//	memstick capacity 65536
//	memstick powercut 100  the power fails after that many more bytes
//	seed 42                before any other command
package replay

import (
	"fmt"
	"os"

	"github.com/gopsp/gopsp/internal/textfile"
)

// maxSize is the size of the largest script, in bytes.
const maxSize = 64 << 20

// A Script is a list of commands. It never changes, so any number of players can
// share one.
type Script struct {
	name     string
	seed     uint64
	hasSeed  bool
	commands []command
}

// Load reads the script in a file of at most 64 MiB.
func Load(path string) (*Script, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	text, err := textfile.Read(path, f, maxSize)
	if err != nil {
		return nil, err
	}
	return parse(path, text)
}

// Parse reads a script of at most 64 MiB. Errors start with name and the line.
func Parse(name, text string) (*Script, error) {
	if len(text) > maxSize {
		return nil, fmt.Errorf("%s: script is larger than the limit of %d MiB", name, maxSize>>20)
	}
	return parse(name, textfile.Decode([]byte(text)))
}

// Seed returns the seed that the script asks for, if it does.
func (s *Script) Seed() (seed uint64, ok bool) { return s.seed, s.hasSeed }
