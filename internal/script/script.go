// Package script is the format of scripts and recordings, which package replay describes:
// how they are read, held in memory and written. It runs no game.
package script

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/gopsp/gopsp/internal/stick/record"
	"github.com/gopsp/gopsp/internal/textfile"
)

const (
	maxSize = 256 << 20 // of a script, in bytes
	version = 2         // of the recordings that are written
)

// A Script is a list of commands, and the settings that hold for all of them.
type Script struct {
	Name     string // of its file, for errors
	Seed     uint64
	HasSeed  bool
	Commands List
	Files    List // the Screenshot and Film commands among them

	// Only a recording has the rest.
	IsRecording bool
	Game, Build string
	Frames      int64 // in all
	Unfinished  bool  // a [Journal] wrote it, and the run did not get to its end
	Prompts     List  // the Prompt commands for the keys that differed from the default ones at the start
	Facts       []record.Fact
	ChecksPlay  bool // it has checksums of the play, as format 2 does
	Plays       List // its Play commands, which are not among the others
}

// Load reads the script or recording in a file of at most 256 MiB.
func Load(path string) (*Script, error) { return new(parser).load(path) }

// LoadComments returns the comments of a script's or a recording's file, each on a line.
func LoadComments(path string) (string, error) {
	p := parser{comments: new(strings.Builder)}
	_, err := p.load(path)
	return p.comments.String(), err
}

func (p *parser) load(path string) (*Script, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	text, err := textfile.ReadString(path, f, maxSize)
	if err != nil {
		return nil, err
	}
	return p.parse(path, text)
}

// Parse reads a script or recording of at most 256 MiB. Errors start with name and the line.
func Parse(name, text string) (*Script, error) { return new(parser).parse(name, text) }

// Fill is [Parse] for a script that has one "?", which stands for the given number of frames. It
// also returns the least number that makes sense in that place.
func Fill(name, text string, frames int) (s *Script, least int, err error) {
	p := parser{blank: &blank{frames: int64(frames)}}
	if s, err = p.parse(name, text); err == nil && p.blank.count != 1 {
		return nil, 0, fmt.Errorf(`%s must have one "?" in place of a number of frames, and has %d`, name, p.blank.count)
	}
	return s, int(p.blank.least), err
}

// InputCommands returns the commands of s without those that only a recording has.
func (s *Script) InputCommands() List {
	if !s.IsRecording {
		return s.Commands
	}
	return s.Commands.Without(func(c Command) bool { return c.Op >= Prompt })
}

// Input returns the seed and the input of s, as a script that a person can read and paste
// into a test.
func (s *Script) Input() string {
	var text strings.Builder
	if s.Seed != 0 {
		fmt.Fprintln(&text, "seed", s.Seed)
	}
	input := NewLog() // it joins the waits that a check has split
	for c := range s.InputCommands().All {
		if c.Op == Wait {
			input.wait(c.Frames)
		} else {
			input.Add(c)
		}
	}
	for c := range input.Commands().withHolds {
		fmt.Fprintln(&text, c)
	}
	return text.String()
}

func (s *Script) writeSettings(w io.Writer) {
	fmt.Fprintf(w, "recording %d\ngame %q\nbuild %q\nseed %d\n", version, s.Game, s.Build, s.Seed)
	for prompt := range s.Prompts.All {
		fmt.Fprintln(w, prompt)
	}
}

// CheckSize returns an error if a recording of this many bytes would be too large to read.
func CheckSize(size int) error {
	if size > maxSize {
		return fmt.Errorf("the recording is larger than the limit of %d MiB", maxSize>>20)
	}
	return nil
}

// Recording returns the text of s, which is a recording, without a final newline.
func (s *Script) Recording() string {
	var text strings.Builder
	s.writeSettings(&text)
	for _, fact := range s.Facts {
		fmt.Fprintln(&text, "stick", fact)
	}
	for play := range s.Plays.All {
		fmt.Fprintln(&text, play)
	}
	begun, separator := false, "\n"
	for c := range s.Commands.withHolds {
		switch {
		case c.ChangesStick():
			separator = "\n# " // only a comment, since the facts hold what the game saw of the change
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
