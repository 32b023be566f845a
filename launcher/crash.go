package launcher

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/handheld"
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
	command := slices.Concat(program(), []string{"-replay", path}, l.gameArguments())
	return &crash{err, fmt.Sprintf("%sThe run and its last picture are saved in %s. To replay it:\n\n    %s",
		note, filepath.Dir(path), shellWords(command))}
}

// saveCrash returns the path of the recording on the host.
func (l *launch) saveCrash(stick *memstick.Stick) (string, error) {
	path, err := l.writeNumbered(stick, crashFolder, ".txt", []byte(l.recording()))
	if err == nil {
		err = handheld.SavePicture(stick, strings.TrimSuffix(path, ".txt")+".png", l.player.Device().Screen().Image())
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

// program returns the words that start this program again. What go run builds is
// soon deleted, and would not have the fix.
func program() []string {
	info, ok := debug.ReadBuildInfo()
	if !ok || !strings.Contains(filepath.ToSlash(os.Args[0]), "/go-build") || strings.HasSuffix(info.Path, ".test") {
		return os.Args[:1]
	}
	if info.Path == "command-line-arguments" {
		return []string{"go", "run", "."}
	}
	return []string{"go", "run", info.Path}
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./=:+-]+$`)

// shellWords joins words so that the system's shell (on Windows, PowerShell) takes
// each as it is.
func shellWords(words []string) string {
	quote := `'\''`
	if runtime.GOOS == "windows" {
		quote = `''`
	}
	quoted := slices.Clone(words)
	for i, word := range words {
		if !plainWord.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", quote) + "'"
		}
	}
	if runtime.GOOS == "windows" && quoted[0] != words[0] {
		quoted[0] = "& " + quoted[0]
	}
	return strings.Join(quoted, " ")
}
