// Package handover is how "gopsp run" and the game that it runs talk to each other.
//
// The tool makes a private [Folder] and names it in the game's environment. It writes
// an [Order] to the game's standard input, whose end tells the game that the tool has
// gone. The game writes its [Phase] and its [State] to the folder, where they outlive it.
//
// The tool and the game's engine may be of different versions. So each side ignores
// orders and fields that it does not know, and any other change needs a new name for
// the variable: a game that does not answer is still rebuilt, and starts afresh.
package handover

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	variable     = "GOPSP_HANDOVER_1"
	folderPrefix = "gopsp-run-"
)

// TraceVariable is how "gopsp trace" names the file that a game is to save its trace in. The
// flag -trace would not do, since that may be the game's own.
const TraceVariable = "GOPSP_TRACE"

// Grace is how long a game has to obey an [Order] before it counts as hung.
const Grace = 5 * time.Second

// An Order is a line from the tool to the game.
type Order string

// The orders. Either one ends the game.
const (
	Yield Order = "yield" // save the State for the next build
	Quit  Order = "quit"  // end as if the window was closed
)

// A Phase is how far a game has got.
type Phase string

// The phases, in order.
const (
	Silent    Phase = ""          // it has not joined, and may never
	Joined    Phase = "joined"    // it takes orders, and has no window
	Replaying Phase = "replaying" // it is catching up with the State
	Playing   Phase = "playing"
	Over      Phase = "over" // the player or the game chose to end
)

// State is what one build leaves for the next.
type State struct {
	Recording  string          // of the run so far; empty to start afresh
	Journaled  bool            // [Folder.State] is to read Recording from the file at [Folder.JournalPath]
	Paused     bool            // no frames were running
	Bounds     image.Rectangle // of the window
	FullScreen bool
}

// A Folder is the path of the temporary folder that the tool shares with its games.
type Folder string

// NewFolder makes an empty folder.
func NewFolder() (Folder, error) {
	dir, err := os.MkdirTemp("", folderPrefix)
	if err != nil {
		return "", err
	}
	dir, err = filepath.Abs(dir)
	return Folder(dir), err
}

// Env returns the entry of a game's environment that leads [Join] to f.
func (f Folder) Env() string { return variable + "=" + string(f) }

// Remove removes the folder and all that it holds, if [NewFolder] made it.
func (f Folder) Remove() error {
	if !strings.HasPrefix(filepath.Base(string(f)), folderPrefix) {
		return fmt.Errorf("%s is not a folder of gopsp run", f)
	}
	return os.RemoveAll(string(f))
}

// Phase returns the phase last set.
func (f Folder) Phase() Phase {
	data, _ := os.ReadFile(f.path("phase")) // no file is Silent
	return Phase(data)
}

// SetPhase replaces the phase.
func (f Folder) SetPhase(p Phase) error { return f.write("phase", []byte(p)) }

// State returns the state last set, or else the zero State.
func (f Folder) State() (s State, err error) {
	data, err := os.ReadFile(f.path("state"))
	if errors.Is(err, fs.ErrNotExist) {
		return State{}, nil
	}
	if err == nil {
		err = json.Unmarshal(data, &s)
	}
	if err == nil && s.Journaled {
		data, err = os.ReadFile(f.JournalPath())
		s.Recording = string(data)
	}
	return s, err
}

// JournalPath returns the file to which a game writes its recording as it plays.
func (f Folder) JournalPath() string { return f.path("journal") }

// SetState replaces the state.
func (f Folder) SetState(s State) error {
	data, err := json.Marshal(s)
	if err != nil {
		return err
	}
	return f.write("state", data)
}

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

// write leaves the old file whole if the program is killed halfway.
func (f Folder) write(name string, data []byte) error {
	if err := os.WriteFile(f.path(name+".new"), data, 0o600); err != nil {
		return err
	}
	return os.Rename(f.path(name+".new"), f.path(name))
}
