// Package licenses gathers the licence texts that must travel with a program.
package licenses

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/compile"
)

const (
	// FileName is what the texts are called, in every package and site.
	FileName = "license-notices.txt"

	// Heading begins the file, and so tells it from one that somebody else wrote.
	Heading = "Licences and notices, gathered by gopsp"
)

// A component is a module, or Go itself.
type component struct {
	title   string
	root    string          // its folder
	folders map[string]bool // those under root that hold linked files, or lead to them
	isOwn   bool            // the game's author needs no licence for it
}

// Gather returns one text with the licences and notices of the game, of Go, and of each module
// that the programs link. A licence in a sub-folder counts if something in or under that
// folder is linked.
// It also returns a warning for each module that has no licence.
func Gather(goRoot string, programs ...compile.Program) (text []byte, warnings []string, err error) {
	text = []byte(Heading + "\n\nThis game is made of the parts below. Keep this file with it when you pass it on.\n")
	printedUnder := map[string]string{}
	for _, c := range components(goRoot, programs) {
		files, err := c.files()
		if err != nil {
			return nil, nil, fmt.Errorf("cannot gather the licence of %s: %w", c.title, err)
		}
		if len(files) == 0 && !c.isOwn {
			warnings = append(warnings, c.title+" has no licence file: find out whether you may pass it on")
			text = appendSection(text, c.title, "No licence file came with it.")
		}
		for _, name := range slices.Sorted(maps.Keys(files)) {
			title, body := c.title+": "+name, files[name]
			if first, printed := printedUnder[body]; printed {
				body = "The same text as under " + first + ", above."
			} else {
				printedUnder[body] = title
			}
			text = appendSection(text, title, body)
		}
	}
	return text, warnings, nil
}

func appendSection(text []byte, title, body string) []byte {
	return fmt.Appendf(text, "\n\n%[1]s\n%[2]s\n%[1]s\n\n%[3]s\n", strings.Repeat("=", 78), title, body)
}

// components returns what the programs are made of: the author's own modules first, and then
// the others by title.
func components(goRoot string, programs []compile.Program) []*component {
	byTitle := map[string]*component{}
	for _, program := range programs {
		for _, p := range program.Packages {
			c, folder := componentOf(goRoot, p)
			if byTitle[c.title] == nil {
				byTitle[c.title], c.folders = &c, map[string]bool{".": true}
			}
			byTitle[c.title].include(folder)
			for _, file := range p.EmbedFiles {
				byTitle[c.title].include(path.Join(folder, path.Dir(file)))
			}
		}
	}
	return slices.SortedFunc(maps.Values(byTitle), func(a, b *component) int {
		switch {
		case a.isOwn == b.isOwn:
			return cmp.Compare(a.title, b.title)
		case a.isOwn:
			return -1
		}
		return 1
	})
}

// componentOf returns the component that holds p, and p's folder under its root.
func componentOf(goRoot string, p compile.Package) (c component, folder string) {
	switch {
	case p.Standard:
		return component{title: "Go", root: goRoot}, path.Join("src", p.ImportPath)
	case p.Module == nil:
		return component{title: "The game", root: p.Dir, isOwn: true}, "."
	}
	c = component{title: p.Module.Path, root: p.Module.Dir, isOwn: p.Module.Main}
	if m := cmp.Or(p.Module.Replace, p.Module); m.Version != "" { // a replacement by a folder has no version
		c.title = m.Path + " " + m.Version
	}
	folder = path.Clean("./" + strings.TrimPrefix(p.ImportPath, p.Module.Path))
	if c.root == "" { // it is vendored
		c.root = strings.TrimSuffix(p.Dir, string(filepath.Separator)+filepath.FromSlash(folder))
	}
	return c, folder
}

func (c *component) include(folder string) {
	for ; !c.folders[folder]; folder = path.Dir(folder) {
		c.folders[folder] = true
	}
}

// files returns the component's texts, by their paths under its root.
func (c *component) files() (map[string]string, error) {
	files := map[string]string{}
	for folder := range c.folders {
		if err := c.addFiles(files, folder, false); err != nil {
			return nil, err
		}
	}
	if c.title == "Go" && files["LICENSE"] == "" {
		// Homebrew and Debian move Go's licence. The libraries that it vendors have the same one.
		return files, c.addFiles(files, "src/vendor/golang.org/x/net", false)
	}
	return files, nil
}

// addFiles adds the licences of one folder. If all is set, every file there counts as a licence.
func (c *component) addFiles(files map[string]string, folder string, all bool) error {
	entries, err := os.ReadDir(filepath.Join(c.root, folder))
	if err != nil && !os.IsNotExist(err) {
		return err
	}
	for _, e := range entries {
		name := path.Join(folder, e.Name())
		switch {
		case e.IsDir() && e.Name() == "LICENSES": // as in the REUSE specification
			if err := c.addFiles(files, name, true); err != nil {
				return err
			}
		case !e.IsDir() && (all || isLicense(e.Name())):
			data, err := os.ReadFile(filepath.Join(c.root, name))
			if err != nil {
				return err
			}
			if text := tidy(data); text != "" {
				files[name] = text
			}
		}
	}
	return nil
}

var (
	// licenseName matches LICENSE, COPYING.LESSER, MIT-License.txt, THIRD_PARTY_NOTICES.md and the like.
	licenseName = regexp.MustCompile(`(?i)^(\w[\w.-]*[_-])?((un)?licen[cs]es?|copying|copyright|notices?|patents|ofl)([._-].*)?$`)

	textExtensions = []string{"", ".txt", ".md", ".markdown", ".rst"}
)

// isLicense tells LICENSE.libyaml and notice.txt from license.go and notice.json.
func isLicense(name string) bool {
	extension := path.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	isText := slices.Contains(textExtensions, strings.ToLower(extension))
	return licenseName.MatchString(name) && (isText || stem == strings.ToUpper(stem) && extension != ".go")
}

// tidy returns a file's text with the same line ends however it was checked out, or "" if it
// is not text.
func tidy(data []byte) string {
	if bytes.IndexByte(data, 0) >= 0 {
		return ""
	}
	text := strings.ReplaceAll(strings.TrimPrefix(string(data), "\uFEFF"), "\r\n", "\n")
	return strings.TrimRight(strings.TrimLeft(text, "\n"), " \t\n")
}
