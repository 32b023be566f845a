// Package replay plays scripts of input into a game, and records runs as scripts
// that play the same frames again.
//
// A script has one command a line, or several separated by ";". A "#" starts a
// comment, and names ignore letter case.
//
//	tap cross                one frame down, one frame up
//	tap up up down down      several, one after another
//	hold right+cross 20      that many frames down, one frame up
//	set down+right 2         that many frames of exactly these buttons; or "set none 2"
//	press l                  change the input; no frame runs
//	release l                or "release all"
//	nub 255 128
//	wait 30                  run frames
//	expect "Paused"          fail unless the text is on the screen
//	until "Victory" 600      run frames until the text is on the screen; fail after that many
//	choose "Options"         move a gui menu's focus to the item, and confirm it
//	type "Sam\n"             type into a gui keyboard, a character a frame
//	char "S"                 give the next frame one typed character
//	restart                  switch the device off and on
//	screenshot title.png     save the last frame
//	film boss.mp4            begin a film: .mp4, .webm, .gif or .wav
//	film boss.gif 15         a GIF may have its own number of frames a second
//	cut                      end the film
//	delta 16.9ms             the length of the frames that follow; or "delta fixed"
//	pause                    the system pauses the game
//	resume
//	memstick full            or ejected, protected, ok
//	memstick capacity 65536
//	memstick powercut 100    the power fails after that many more bytes
//	seed 42                  before any other command
//
// The launcher and package gametest make the files of screenshot and film. A [Player] makes none.
//
// A recording is a script that begins with "recording 2", or in the older format with
// "recording 1". It also holds what the game learned from the memory stick, and checksums of the
// picture. Format 2 adds checksums of the play: the game's texts, sounds, writes to the memory
// stick and use of random numbers, and when it ended.
package replay

import "github.com/gopsp/gopsp/internal/script"

// A Script is a list of commands. It never changes, so any number of players can
// share one.
type Script struct{ script script.Script }

// Load reads the script or recording in a file of at most 256 MiB.
func Load(path string) (*Script, error) { return wrap(script.Load(path)) }

// Parse reads a script or recording of at most 256 MiB. Errors start with name and
// the line.
func Parse(name, text string) (*Script, error) { return wrap(script.Parse(name, text)) }

func wrap(s *script.Script, err error) (*Script, error) {
	if err != nil {
		return nil, err
	}
	return &Script{*s}, nil
}

// Seed returns the seed that the script asks for, if it does.
func (s *Script) Seed() (seed uint64, ok bool) { return s.script.Seed, s.script.HasSeed }

// IsRecording reports whether s is a whole recorded run, which is for [Replay].
func (s *Script) IsRecording() bool { return s.script.IsRecording }
