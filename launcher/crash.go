package launcher

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/album"
	"github.com/gopsp/gopsp/internal/commandline"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/memstick"
)

const crashFolder = "ms0:/PSP/CRASH"

// A crash is a failure of the game, with what the player can do about it.
type crash struct {
	error
	advice string
}

func (c *crash) Unwrap() error { return c.error }

// saveCrash saves the recording and the last picture of a game that failed, and says what to
// do with them. The host may be nil.
func saveCrash(game string, r *run.Run, gameArguments []string, h handheld.Host) (advice string) {
	text := []byte(recording(r, gameArguments))
	save := func(stick *memstick.Stick) (hostPath string, err error) {
		path, err := album.Add(stick, crashFolder, game, ".txt", text)
		if err == nil {
			err = album.SavePicture(stick, strings.TrimSuffix(path, ".txt")+".png", r.Device().Screen().Image())
		}
		return realPath(stick, path), err
	}
	// Faults that a script set up were meant for the game.
	r.MemStick().SetCondition(memstick.OK)
	r.MemStick().SetCapacity(0)
	path, err := save(r.MemStick())
	if page, ok := h.(downloader); ok {
		page.Download("crash.txt", text)
		return "The run is recorded in the download crash.txt. Send it to the game's author, who can watch it with -replay crash.txt."
	}
	if err != nil {
		advice = fmt.Sprintf("The memory stick cannot take the recording: %v\n", err)
		path, err = saveInTemp(save)
	}
	if err != nil {
		return fmt.Sprintf("%sNor can the temporary folder: %v", advice, err)
	}
	command := slices.Concat(commandline.Self(), []string{"-replay", path}, gameArguments)
	return fmt.Sprintf("%sThe run and its last picture are saved in %s. To replay it:\n\n    %s",
		advice, filepath.Dir(path), commandline.Join(command))
}

// saveInTemp gives save a memory stick in a new temporary folder.
func saveInTemp(save func(*memstick.Stick) (string, error)) (string, error) {
	dir, err := os.MkdirTemp("", "gopsp-crash-")
	if err != nil {
		return "", err
	}
	stick, err := memstick.Open(dir)
	if err != nil {
		return "", err
	}
	path, err := save(stick)
	return path, errors.Join(err, stick.Close())
}

// recording returns the run so far. The game's own flags are only noted in it: if a
// replay obeyed them, a file from a stranger could make the game do anything they can.
func recording(r *run.Run, gameArguments []string) string {
	if len(gameArguments) == 0 {
		return r.Recording()
	}
	return fmt.Sprintf("%s# The game was given %q\n", r.Recording(), gameArguments)
}
