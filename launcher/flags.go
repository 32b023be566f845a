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
	"slices"

	"github.com/gopsp/gopsp/engine/loop"
	"github.com/gopsp/gopsp/internal/capture"
	"github.com/gopsp/gopsp/internal/giffile"
	"github.com/gopsp/gopsp/internal/handover"
	"github.com/gopsp/gopsp/internal/script"
	"github.com/gopsp/gopsp/internal/suggest"
	"github.com/gopsp/gopsp/launcher/internal/keymapfile"
	"github.com/gopsp/gopsp/memstick"
)

const maxScale = 16

// flags holds the values of the flags that every game has.
type flags struct {
	set       *flag.FlagSet
	gameFlags []string // the names of the flags that the game defined

	headless, fullScreen bool
	bare                 bool
	do, script, replay   string
	record, gif, trace   string
	traceOnly            bool // "gopsp trace" runs the game: it wants only the trace, and announces that itself
	frames               int
	seed                 uint64
	screenshot           string
	video, out           string
	look                 capture.Look
	gifRate              int
	memStick, keymap     string
	scale                float64
	loop                 loop.Kind
}

func defineFlags(set *flag.FlagSet, bare bool) *flags {
	f := &flags{set: set}
	set.VisitAll(func(own *flag.Flag) { f.gameFlags = append(f.gameFlags, own.Name) })
	set.BoolVar(&f.headless, "headless", false, "run with no window and at full speed; needs -frames or a script")
	set.StringVar(&f.do, "do", "", "play these `commands`, such as \"tap triangle; tap cross\"")
	set.StringVar(&f.script, "script", "", "play the script in this `file`")
	set.StringVar(&f.record, "record", "", "save a recording of the run in this `file`")
	set.StringVar(&f.replay, "replay", "", "play the recording in this `file`, on a private memory stick")
	set.StringVar(&f.gif, "gif", "", "save the whole run as an animated GIF `file`")
	set.IntVar(&f.frames, "frames", 0, "end after `N` frames")
	set.Uint64Var(&f.seed, "seed", 0, "seed the random numbers with `N` (default 0 if scripted or headless, else random)")
	set.StringVar(&f.screenshot, "screenshot", "", "save the last frame as a PNG `file`")
	set.StringVar(&f.memStick, "memstick", "", "use this `folder` as ms0:/ (default $GOPSP_MEMSTICK, ./ms0 if it exists, or gopsp/ms0 in your config folder)")
	set.StringVar(&f.keymap, "keymap", "", "read the keys from this TOML `file` (default "+keymapfile.OnStick+" if it exists)")
	set.Float64Var(&f.scale, "scale", 0, "make the window `N` times the size of the screen (default: to suit the monitor)")
	set.BoolVar(&f.fullScreen, "fullscreen", false, "start in full screen")
	set.BoolVar(&f.bare, "bare", bare, "show the screen alone, without the casing")
	set.Var(&f.loop, "loop", "pace frames by this `kind` of loop: fixed (default), timer or variable")

	newer := flag.NewFlagSet("", flag.PanicOnError)
	newer.StringVar(&f.trace, "trace", "", "save the whole run as a web page in this `file`, even if it fails")
	newer.StringVar(&f.video, "video", "", "save the whole run, with sound, in this `file`: .mp4 or .webm, which need ffmpeg, or .gif or .wav")
	newer.StringVar(&f.out, "out", "", "save a script's screenshots and films in this `folder` (default: the current one)")
	newer.IntVar(&f.look.Zoom, "zoom", 1, "make pictures and films `N` times the size")
	newer.BoolVar(&f.look.Framed, "framed", false, "show pictures and films in the casing")
	newer.IntVar(&f.gifRate, "gifrate", 0, "give GIFs `N` frames a second (default 20 for a film, and 40 for -gif)")
	addUnlessTaken(set, newer)

	if path := os.Getenv(handover.TraceVariable); path != "" {
		f.trace, f.traceOnly = path, true
	}
	return f
}

// addUnlessTaken adds flags that the first release did not have. A game may already have a flag
// with one of their names: then the game keeps the name, and the launcher's flag keeps its default.
func addUnlessTaken(set, newer *flag.FlagSet) {
	newer.VisitAll(func(one *flag.Flag) {
		if set.Lookup(one.Name) == nil {
			set.Var(one.Value, one.Name, one.Usage)
		}
	})
}

// given reports whether the launcher's flag with this name is on the command line.
func (f *flags) given(name string) (found bool) {
	f.set.Visit(func(one *flag.Flag) { found = found || one.Name == name })
	return found && !slices.Contains(f.gameFlags, name)
}

func (f *flags) scripted() bool { return f.given("do") || f.script != "" || f.replay != "" }

// check finds flags that make no sense, alone or together.
func (f *flags) check() error {
	switch {
	case f.given("do") && f.script != "":
		return errors.New("use -do or -script, not both")
	case f.replay != "" && (f.given("do") || f.script != ""):
		return errors.New("-replay takes all its input from the recording: leave out -do and -script")
	case f.given("frames") && f.frames < 1:
		return fmt.Errorf("-frames must be at least 1, not %d", f.frames)
	case f.given("scale") && (f.scale < 1 || f.scale > maxScale || math.IsNaN(f.scale)):
		return fmt.Errorf("-scale must be from 1 to %d, not %v", maxScale, f.scale)
	case f.look.Zoom < 1 || f.look.Zoom > capture.MaxZoom:
		return fmt.Errorf("-zoom must be from 1 to %d, not %d", capture.MaxZoom, f.look.Zoom)
	case f.given("gifrate") && (f.gifRate < 1 || f.gifRate > giffile.MaxRate):
		return fmt.Errorf("-gifrate must be from 1 to %d, not %d", giffile.MaxRate, f.gifRate)
	case f.video != "" && !slices.Contains(script.FilmExtensions, script.Extension(f.video)):
		return fmt.Errorf("-video %s must end in %s", f.video, suggest.OneOf(script.FilmExtensions))
	case f.set.NArg() > 0 && (f.headless || f.scripted()):
		// Flags after it would be ignored, and it is most likely part of a script.
		return fmt.Errorf(`unexpected argument %q (put a script in quotes: -do "tap cross")`, f.set.Arg(0))
	case f.headless && f.frames == 0 && !f.scripted():
		return errors.New("-headless needs -frames, -do, -script or -replay to say when to end")
	}
	return nil
}

// input checks the flags, and returns the script or recording to play, with the run's seed.
func (f *flags) input() (s *script.Script, err error) {
	if err := f.check(); err != nil {
		return nil, usageError{err}
	}
	if path := cmp.Or(f.replay, f.script); path != "" {
		s, err = script.Load(path)
	} else if s, err = script.Parse("-do", f.do); err != nil {
		err = usageError{err}
	}
	switch {
	case err != nil:
		return nil, err
	case f.replay != "" && !s.IsRecording:
		return nil, fmt.Errorf(`%s:1: not a recording, which would begin with "recording"; play a script with -script`, f.replay)
	case s.HasSeed && f.given("seed") && s.Seed != f.seed:
		return nil, usageError{fmt.Errorf("-seed %d contradicts the script's seed %d", f.seed, s.Seed)}
	case s.HasSeed || s.IsRecording:
	case f.given("seed") || f.scripted() || f.headless:
		s.Seed = f.seed
	default:
		s.Seed = rand.Uint64()
	}
	return s, nil
}

func (f *flags) openMemStickFolder() (*memstick.Stick, error) {
	if !hasFolders {
		return nil, errNoFolders
	}
	if dir := cmp.Or(f.memStick, os.Getenv("GOPSP_MEMSTICK")); dir != "" {
		return memstick.Open(dir)
	}
	if info, err := os.Stat("ms0"); err == nil && info.IsDir() {
		return memstick.Open("ms0")
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return nil, fmt.Errorf("no place for the memory stick: %w; name a folder with -memstick", err)
	}
	return memstick.Open(filepath.Join(config, "gopsp", "ms0"))
}

// gameArguments returns the part of the command line that is the game's own.
func (f *flags) gameArguments() (arguments []string) {
	f.set.Visit(func(one *flag.Flag) {
		if slices.Contains(f.gameFlags, one.Name) {
			arguments = append(arguments, "-"+one.Name+"="+one.Value.String())
		}
	})
	return append(arguments, f.set.Args()...)
}
