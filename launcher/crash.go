package launcher

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/internal/album"
	"github.com/gopsp/gopsp/internal/commandline"
	"github.com/gopsp/gopsp/internal/goroutine"
	"github.com/gopsp/gopsp/internal/run"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/memstick"
)

const crashFolder = "ms0:/PSP/CRASH"

// A crash is a failure of the game, with what the player can do about it.
type crash struct {
	error
	advice string
}

func (c *crash) Unwrap() error { return c.error }

// A crashReport is what is saved of a game that failed or hangs.
type crashReport struct {
	recording func(*run.Run) string
	picture   image.Image // the last one; nil for a hang, since the game still has the screen
	stacks    string      // of a hang
}

// reportHang saves and prints what is known of a game that does not end. It runs beside the
// game, whose goroutine is g.
func (l *launch) reportHang(g goroutine.ID) {
	game, stacks := stacksOf(g)
	advice := ""
	if !l.input.IsRecording && !l.flags.traceOnly {
		advice = l.saveCrashReport(crashReport{recording: (*run.Run).HungRecording, stacks: stacks}) + "\n"
	}
	warn(fmt.Sprintf("the game seems to hang: it was asked to end, and is still here\n\n%s\n\n%s", game, advice))
	if l.traceHang != nil {
		if err := l.traceHang(game); err != nil {
			warn("-trace: " + err.Error())
		}
	}
}

// stacksOf returns g's stack, and those of all goroutines but the caller's, with g's first.
func stacksOf(g goroutine.ID) (own, all string) {
	buffer := make([]byte, 1<<20)
	own, stacks := g.Pick(buffer[:runtime.Stack(buffer, true)])
	own, stacks = strings.TrimSpace(own), stacks[1:] // the first is the caller's
	if own != "" {                                   // empty if other stacks filled the buffer first
		stacks = slices.Insert(stacks, 0, own)
	}
	return own, strings.Join(stacks, "\n\n")
}

// saveCrashReport saves a report on the memory stick, or else as a download or in a temporary
// folder. It returns what to tell the user about it.
func (l *launch) saveCrashReport(report crashReport) (advice string) {
	text, unplayable := l.recording(report.recording)
	what := "run"
	if unplayable != nil {
		text, what = l.run.Script(), "input"
		advice = fmt.Sprintf("The run cannot be replayed: %v\n", unplayable)
	}
	data := []byte(text + commented(report.stacks))
	save := func(stick *memstick.Stick) (hostPath string, err error) {
		path, err := album.Add(stick, crashFolder, l.game.Name, ".txt", data)
		if err == nil && report.picture != nil {
			err = album.SavePicture(stick, strings.TrimSuffix(path, ".txt")+".png", report.picture)
		}
		return realPath(stick, path), err
	}
	if page, ok := l.host.(downloader); ok {
		page.Download("crash.txt", data)
		if unplayable != nil {
			return advice + "Its input is in the download crash.txt."
		}
		return "The run is recorded in the download crash.txt. Send it to the game's author, who can watch it with -replay crash.txt."
	}
	// A script may have ejected or filled the stick, but that was meant for the game alone.
	l.stick.SetCondition(memstick.OK)
	l.stick.SetCapacity(0)
	path, err := save(l.stick)
	if err != nil {
		advice += fmt.Sprintf("The memory stick cannot take the recording: %v\n", err)
		path, err = saveInTemp(save)
	}
	if err != nil {
		return fmt.Sprintf("%sNor can the temporary folder: %v", advice, err)
	}
	if report.picture != nil {
		advice += fmt.Sprintf("The %s and its last picture are saved in %s.", what, filepath.Dir(path))
	} else {
		advice += fmt.Sprintf("The %s and the stack of every goroutine are saved in %s.", what, filepath.Dir(path))
	}
	if unplayable != nil {
		return advice
	}
	if l.build.shipped {
		return fmt.Sprintf("%s Please send %s to the game's author, who can use it to see what went wrong.", advice, filepath.Base(path))
	}
	command := slices.Concat(commandline.Self(), []string{"-replay", path}, l.gameArguments)
	return fmt.Sprintf("%s To replay it:\n\n    %s", advice, commandline.Join(command))
}

// saveInTemp gives save a memory stick in a new temporary folder.
func saveInTemp(save func(*memstick.Stick) (string, error)) (string, error) {
	if !hasFolders {
		return "", errNoFolders
	}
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

// recording returns the run so far, as text gives it, or why a replay would refuse it.
func (l *launch) recording(text func(*run.Run) string) (string, error) {
	if err := l.run.OverLimit(); err != nil {
		return "", err
	}
	all := text(l.run) + l.versionComment() + l.argumentsComment()
	return all, script.CheckSize(len(all))
}

// versionComment tells an author who is sent a recording which source replays it.
func (l *launch) versionComment() string {
	if l.game.Version == "" {
		return ""
	}
	return commented("The game's version was " + l.game.Version)
}

// argumentsComment notes the game's own flags in a recording. They are only a comment: if a replay
// obeyed them, a stranger's file could make the game do whatever its flags can.
func (l *launch) argumentsComment() string {
	if len(l.gameArguments) == 0 {
		return ""
	}
	return commented(fmt.Sprintf("The game was given %q", l.gameArguments))
}

// commented returns text as comments of a script.
func commented(text string) string {
	var comments strings.Builder
	for _, line := range strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		fmt.Fprintln(&comments, "#", line)
	}
	return comments.String()
}
