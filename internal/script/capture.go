package script

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/gopsp/gopsp/internal/giffile"
	"github.com/gopsp/gopsp/internal/suggest"
)

const (
	maxFiles      = 10_000 // that one script makes
	maxNameLength = 255    // in bytes
)

// FilmExtensions are the extensions that a film's name may have.
var FilmExtensions = []string{".mp4", ".webm", ".gif", ".wav"}

// Extension returns the extension of a file's name, in lower case.
func Extension(name string) string { return strings.ToLower(path.Ext(name)) }

// files is what a parser knows of the files that the script makes.
type files struct {
	lines   map[string]int // the line that makes each file, by its name in lower case, since some systems ignore case
	filming Command        // the Film that has not been cut; else zero
}

// fileName reads the name of a file, which may be in quotes. It refuses a name that could lead out
// of the user's chosen folder, on any system.
func (p *parser) fileName(extensions ...string) (name string) {
	if p.more() && p.rest[0] == '"' {
		name = p.quoted("file's name")
	} else {
		name = strings.Clone(p.word("file's name"))
	}
	unsafe := strings.IndexFunc(name, func(r rune) bool { return unicode.IsControl(r) || strings.ContainsRune(`<>"|?*`, r) })
	switch {
	case strings.ContainsAny(name, `/\:`):
		p.fail(fmt.Errorf("%.60q is a path: name only the file, and give its folder to -out", name))
	case unsafe >= 0:
		p.fail(fmt.Errorf("the file's name %.60q cannot have %.1q in it", name, name[unsafe:]))
	case strings.HasPrefix(name, "."):
		p.fail(fmt.Errorf("the file's name %.60q cannot begin with a dot", name))
	case len(name) > maxNameLength:
		p.fail(fmt.Errorf("the file's name is longer than the limit of %d bytes", maxNameLength))
	case !slices.Contains(extensions, Extension(name)):
		p.fail(fmt.Errorf("the file's name %.60q must end in %s (put one with spaces, # or ; in quotes)", name, suggest.OneOf(extensions)))
	}
	return name
}

func (p *parser) film() Command {
	c := Command{Op: Film, Text: p.fileName(FilmExtensions...)}
	if Extension(c.Text) == ".gif" && p.more() {
		p.usage = "film boss.gif 15"
		c.Rate = int(p.number("frames a second", 1, uint64(giffile.MaxRate)))
	}
	return c
}

// addCapture checks that a command makes sense after those before it, and notes its file.
func (p *parser) addCapture(c Command) {
	f := &p.files
	switch filming := f.filming.Op == Film; {
	case c.Op == Cut && !filming:
		p.fail(errors.New("there is no film to cut"))
	case c.Op == Cut:
		f.filming = Command{}
	case c.Op == Film && filming:
		p.fail(fmt.Errorf("the film %q of line %d needs a cut before another begins", f.filming.Text, f.filming.Line))
	case c.Op == Film:
		f.filming = c
	}
	if c.Op == Cut {
		return
	}
	name := strings.ToLower(c.Text)
	switch line, taken := f.lines[name]; {
	case taken:
		p.fail(fmt.Errorf("%q would replace the file that line %d makes", c.Text, line))
	case len(f.lines) == maxFiles:
		p.fail(fmt.Errorf("the script makes more than the limit of %d files", maxFiles))
	case f.lines == nil:
		f.lines = map[string]int{}
	}
	f.lines[name] = c.Line
	p.script.Files = p.script.Files.Append(c)
}
