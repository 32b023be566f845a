package launcher

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/gopsp/gopsp/engine/loop"
	"github.com/gopsp/gopsp/launcher/internal/keymapfile"
	"github.com/gopsp/gopsp/replay"
)

const maxScale = 16

// options holds the flags that every game has.
type options struct {
	set       *flag.FlagSet
	gameFlags []string // the names of those that the game defined

	headless, fullScreen bool
	bare                 bool
	do, script, replay   string
	record, gif          string
	frames               int
	seed                 uint64
	screenshot           string
	memStick, keymap     string
	scale                float64
	loop                 loop.Kind
}

func defineFlags(set *flag.FlagSet) *options {
	o := &options{set: set}
	set.VisitAll(func(f *flag.Flag) { o.gameFlags = append(o.gameFlags, f.Name) })
	set.BoolVar(&o.headless, "headless", false, "run with no window and at full speed; needs -frames or a script")
	set.StringVar(&o.do, "do", "", "play these `commands`, such as \"tap triangle; tap cross\"")
	set.StringVar(&o.script, "script", "", "play the script in this `file`")
	set.StringVar(&o.record, "record", "", "save a recording of the run in this `file`")
	set.StringVar(&o.replay, "replay", "", "play the recording in this `file`, on a private memory stick")
	set.StringVar(&o.gif, "gif", "", "save the whole run as an animated GIF `file`")
	set.IntVar(&o.frames, "frames", 0, "end after `N` frames")
	set.Uint64Var(&o.seed, "seed", 0, "seed the random numbers with `N` (default 0 if scripted or headless, else random)")
	set.StringVar(&o.screenshot, "screenshot", "", "save the last frame as a PNG `file`")
	set.StringVar(&o.memStick, "memstick", "", "use this `folder` as ms0:/ (default $GOPSP_MEMSTICK, ./ms0 if it exists, or gopsp/ms0 in your config folder)")
	set.StringVar(&o.keymap, "keymap", "", "read the keys from this TOML `file` (default "+keymapfile.OnStick+" if it exists)")
	set.Float64Var(&o.scale, "scale", 0, "make the window `N` times the size of the screen (default: to suit the monitor)")
	set.BoolVar(&o.fullScreen, "fullscreen", false, "start in full screen")
	set.BoolVar(&o.bare, "bare", false, "show the screen alone, without the casing")
	set.Var(&o.loop, "loop", "pace frames by this `kind` of loop: fixed (default), timer or variable")
	return o
}

// given reports whether the flag with this name is on the command line.
func (o *options) given(name string) (found bool) {
	o.set.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}

func (o *options) scripted() bool { return o.given("do") || o.script != "" || o.replay != "" }

// check finds flags that make no sense, alone or together.
func (o *options) check() error {
	switch {
	case o.given("do") && o.script != "":
		return errors.New("use -do or -script, not both")
	case o.replay != "" && (o.given("do") || o.script != ""):
		return errors.New("-replay takes all its input from the recording: leave out -do and -script")
	case o.given("frames") && o.frames < 1:
		return fmt.Errorf("-frames must be at least 1, not %d", o.frames)
	case o.given("scale") && (o.scale < 1 || o.scale > maxScale || math.IsNaN(o.scale)):
		return fmt.Errorf("-scale must be from 1 to %d, not %v", maxScale, o.scale)
	case o.set.NArg() > 0 && (o.headless || o.scripted()):
		// Flags after it would be ignored, and it is most likely part of a script.
		return fmt.Errorf(`unexpected argument %q (put a script in quotes: -do "tap cross")`, o.set.Arg(0))
	case o.headless && o.frames == 0 && !o.scripted():
		return errors.New("-headless needs -frames, -do, -script or -replay to say when to end")
	}
	return nil
}

// loadScript returns the script or recording to play, which is empty if none was given.
func (o *options) loadScript() (*replay.Script, error) {
	if path := cmp.Or(o.replay, o.script); path != "" {
		s, err := replay.Load(path)
		if err == nil && o.replay != "" && !s.IsRecording() {
			err = fmt.Errorf(`%s:1: not a recording, which would begin with "recording 1"; play a script with -script`, path)
		}
		return s, err
	}
	s, err := replay.Parse("-do", o.do)
	if err != nil {
		return nil, usageError{err}
	}
	return s, nil
}

func (o *options) chooseSeed(s *replay.Script) (uint64, error) {
	seed, inScript := s.Seed()
	switch {
	case inScript && o.given("seed") && seed != o.seed:
		return 0, usageError{fmt.Errorf("-seed %d contradicts the script's seed %d", o.seed, seed)}
	case inScript:
		return seed, nil
	case o.given("seed") || o.scripted() || o.headless:
		return o.seed, nil
	}
	return rand.Uint64(), nil
}

func (o *options) memStickFolder() (string, error) {
	if dir := cmp.Or(o.memStick, os.Getenv("GOPSP_MEMSTICK")); dir != "" {
		return dir, nil
	}
	if info, err := os.Stat("ms0"); err == nil && info.IsDir() {
		return "ms0", nil
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("no place for the memory stick: %w; name a folder with -memstick", err)
	}
	return filepath.Join(config, "gopsp", "ms0"), nil
}
