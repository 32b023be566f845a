package launcher

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/handheld"
	"github.com/gopsp/gopsp/internal/script"
)

// flagWarnings returns a line for each flag that does nothing in this run, or not what it seems to.
// These are not errors, since a command that worked with an earlier release must go on working.
func (l *launch) flagWarnings() []string {
	return slices.Concat(l.ineffectiveFlags(), l.flags.misleadingExtensions(), l.flags.unparsedFlags())
}

// ineffectiveFlags warns once of each flag that this kind of run has no use for.
func (l *launch) ineffectiveFlags() (lines []string) {
	f := l.flags
	makesPictures, makesGIF := l.picturesWanted()
	_, canFill := l.host.(handheld.FullScreener)
	_, canEncase := l.host.(handheld.Encaser)
	const (
		headless   = "with -headless"
		ownHost    = "on this game's host"
		noPictures = "without -screenshot, -gif, -video or a script that saves a picture"
	)
	warned := map[string]bool{}
	for _, rule := range []struct {
		flag    string
		useless bool
		when    string
	}{
		{"scale", f.headless, headless + "; -zoom enlarges pictures"},
		{"scale", l.ownHost != nil, ownHost},
		{"fullscreen", f.headless, headless},
		{"fullscreen", !canFill, ownHost},
		{"bare", f.headless, headless + "; pictures have the casing only with -framed"},
		{"bare", !canEncase, ownHost},
		{"loop", f.headless, headless + "; a script's delta sets the length of frames"},
		{"memstick", l.input.IsRecording, "in a replay, which has a memory stick of its own"},
		{"keymap", l.input.IsRecording && f.headless, "in a headless replay, which has the keys that were recorded"},
		{"out", f.traceOnly, "while a script is traced, which makes none of its files"},
		{"out", len(l.input.Files) == 0, "without a script's screenshot or film; other files go where their flags say"},
		{"zoom", !makesPictures, noPictures + "; -scale enlarges the window"},
		{"framed", !makesPictures, noPictures},
		{"gifrate", !makesGIF, "without a GIF, or with one whose rate the script gives"},
	} {
		if rule.useless && f.given(rule.flag) && !warned[rule.flag] {
			warned[rule.flag] = true
			lines = append(lines, fmt.Sprintf("-%s does nothing %s", rule.flag, rule.when))
		}
	}
	return lines
}

// misleadingExtensions warns of each file whose name suggests another format than it will have.
func (f *flags) misleadingExtensions() (lines []string) {
	for _, file := range []struct{ flag, path, extension, what string }{
		{"screenshot", f.screenshot, ".png", "a PNG"},
		{"gif", f.gif, ".gif", "a GIF (-video makes other films)"},
	} {
		if extension := script.Extension(file.path); extension != "" && extension != file.extension {
			lines = append(lines, fmt.Sprintf("-%s %s writes %s, whatever its name", file.flag, file.path, file.what))
		}
	}
	return lines
}

// unparsedFlags warns of each flag that comes after the place where parsing stopped.
func (f *flags) unparsedFlags() (lines []string) {
	for _, argument := range f.set.Args() {
		name, _, _ := strings.Cut(strings.TrimLeft(argument, "-"), "=")
		if strings.HasPrefix(argument, "-") && f.set.Lookup(name) != nil {
			lines = append(lines, fmt.Sprintf("-%s does nothing after -- or an argument that is no flag", name))
		}
	}
	return lines
}

// picturesWanted reports whether the run is to make a picture or a film of any kind, and whether
// it is to make a GIF whose rate the script does not give.
func (l *launch) picturesWanted() (picture, gif bool) {
	f := l.flags
	gif = f.gif != "" || script.Extension(f.video) == ".gif"
	picture = gif || f.screenshot != "" || f.video != "" && script.Extension(f.video) != ".wav"
	for c := range l.scriptFiles().All {
		picture = picture || script.Extension(c.Text) != ".wav"
		gif = gif || script.Extension(c.Text) == ".gif" && c.Rate == 0
	}
	return picture, gif
}
