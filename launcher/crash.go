package launcher

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/internal/album"
	"github.com/gopsp/gopsp/internal/commandline"
	"github.com/gopsp/gopsp/memstick"
)

const crashFolder = "ms0:/PSP/CRASH"

// A crash is a failure of the game, with what the player can do about it.
type crash struct {
	error
	advice string
}

func (c *crash) Unwrap() error { return c.error }

// crashed saves the recording and the last picture of a game that failed with err.
func (l *launch) crashed(err error) error {
	if l.input.IsRecording() {
		return err
	}
	l.saving.Wait()
	// Faults that a script set up were meant for the game.
	l.config.MemStick.SetCondition(memstick.OK)
	l.config.MemStick.SetCapacity(0)
	path, saveErr := l.saveCrash(l.config.MemStick)
	if advice, ok := l.offerCrash(); ok {
		return &crash{err, advice}
	}
	note := ""
	if saveErr != nil {
		note = fmt.Sprintf("The memory stick cannot take the recording: %v\n", saveErr)
		path, saveErr = l.saveCrashElsewhere()
	}
	if saveErr != nil {
		return &crash{err, fmt.Sprintf("%sNor can the temporary folder: %v", note, saveErr)}
	}
	command := slices.Concat(commandline.Self(), []string{"-replay", path}, l.gameArguments())
	return &crash{err, fmt.Sprintf("%sThe run and its last picture are saved in %s. To replay it:\n\n    %s",
		note, filepath.Dir(path), commandline.Join(command))}
}

// saveCrash returns the path of the recording on the host.
func (l *launch) saveCrash(stick *memstick.Stick) (string, error) {
	path, err := album.Add(stick, crashFolder, l.game.Name, ".txt", []byte(l.recording()))
	if err == nil {
		err = album.SavePicture(stick, strings.TrimSuffix(path, ".txt")+".png", l.player.Device().Screen().Image())
	}
	return realPath(stick, path), err
}

func (l *launch) saveCrashElsewhere() (string, error) {
	dir, err := os.MkdirTemp("", "gopsp-crash-")
	if err != nil {
		return "", err
	}
	stick, err := memstick.Open(dir)
	if err != nil {
		return "", err
	}
	path, err := l.saveCrash(stick)
	return path, errors.Join(err, stick.Close())
}

// recording returns the run so far. The game's own flags are only noted in it: if a
// replay obeyed them, a file from a stranger could make the game do anything they can.
func (l *launch) recording() string {
	text := l.player.Recording()
	if arguments := l.gameArguments(); len(arguments) > 0 {
		text += fmt.Sprintf("# The game was given %q\n", arguments)
	}
	return text
}

// gameArguments returns the part of the command line that is the game's own.
func (o *options) gameArguments() (arguments []string) {
	o.set.Visit(func(f *flag.Flag) {
		if slices.Contains(o.gameFlags, f.Name) {
			arguments = append(arguments, "-"+f.Name+"="+f.Value.String())
		}
	})
	return append(arguments, o.set.Args()...)
}
