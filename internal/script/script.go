// Package script is the format of scripts and recordings, which package replay describes:
// how they are read, held in memory and written. It runs no game.
package script

import (
	"fmt"
	"os"
	"strings"

	"github.com/gopsp/gopsp/internal/stick/record"
	"github.com/gopsp/gopsp/internal/textfile"
)

const (
	maxSize = 256 << 20 // of a script, in bytes
	version = 1         // of the recordings that are written
)

// A Script is a list of commands, and the settings that hold for all of them.
type Script struct {
	Name     string // of its file, for errors
	Seed     uint64
	HasSeed  bool
	Commands List

	// Only a recording has the rest.
	IsRecording bool
	Game, Build string
	Prompts     []Command // those that differed from the default ones at the start
	Facts       []record.Fact
}

// Load reads the script or recording in a file of at most 256 MiB.
func Load(path string) (*Script, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	data, err := textfile.ReadAll(path, f, maxSize)
	if err != nil {
		return nil, err
	}
	return parse(path, textfile.DecodeLegacy(data))
}

// Parse reads a script or recording of at most 256 MiB. Errors start with name and the line.
func Parse(name, text string) (*Script, error) {
	if len(text) > maxSize {
		return nil, fmt.Errorf("%s: script is larger than the limit of %d MiB", name, maxSize>>20)
	}
	return parse(name, textfile.DecodeLegacy([]byte(text)))
}

// Input returns the seed and the input of s, as a script that a person can read and paste
// into a test.
func (s *Script) Input() string {
	var text strings.Builder
	if s.Seed != 0 {
		fmt.Fprintln(&text, "seed", s.Seed)
	}
	input := NewLog() // it joins the waits that a check has split
	for c := range s.Commands.All {
		switch c.Op {
		case Check, Prompt, End, Failed:
		case Wait:
			input.wait(c.Frames)
		default:
			input.Add(c)
		}
	}
	for c := range input.Commands().withHolds {
		fmt.Fprintln(&text, c)
	}
	return text.String()
}

// Recording returns the text of s, which is a recording, without a final newline.
func (s *Script) Recording() string {
	var text strings.Builder
	fmt.Fprintf(&text, "recording %d\ngame %q\nbuild %q\nseed %d\n", version, s.Game, s.Build, s.Seed)
	for _, prompt := range s.Prompts {
		fmt.Fprintln(&text, prompt)
	}
	for _, fact := range s.Facts {
		fmt.Fprintln(&text, "stick", fact)
	}
	begun, separator := false, "\n"
	for c := range s.Commands.withHolds {
		switch {
		case c.ChangesStick():
			separator = "\n# " // what the game saw of it is among the facts
		case c.Op == Prompt && !begun:
			separator = "\nwait 0\n" // or it would count as a setting, and Create would see it
		}
		fmt.Fprint(&text, separator, c)
		begun, separator = begun || !c.ChangesStick(), "\n"
		if c.Op == Delta || c.Op == Nub {
			separator = "; "
		}
	}
	return text.String()
}
