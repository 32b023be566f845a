// Package docs_test keeps the manual true: its code compiles, its names exist, and its
// links lead somewhere.
package docs_test

import (
	"go/build"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var (
	fenced  = regexp.MustCompile("(?ms)^ *```(\\w*)\n(.*?)^ *```$")
	quoted  = regexp.MustCompile("`[^`\n]*`")
	link    = regexp.MustCompile(`\]\(([^)\s]+)[^)]*\)`)
	heading = regexp.MustCompile(`(?m)^#+ (.*)$`)
	signs   = regexp.MustCompile(`[^\pL\pN _-]`)
)

// tutorial builds on a game that is not in the repository. A test in e2e/install
// follows the page, and so compiles and runs its code.
const tutorial = "docs/first-game.md"

// A tree is the files of a repository.
type tree struct {
	fs.FS
	t *testing.T
}

func TestGoBlocksAreExcerptsOfCompiledFiles(t *testing.T) {
	for _, block := range (tree{os.DirFS(".."), t}).uncompiled() {
		t.Errorf("no compiled file has this block of %s", block)
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	for _, l := range (tree{os.DirFS(".."), t}).deadLinks() {
		t.Errorf("dead link in %s", l)
	}
}

func TestReadmeListsEveryPage(t *testing.T) {
	for _, page := range (tree{os.DirFS(".."), t}).unlisted() {
		t.Errorf("no table of README.md links to %s", page)
	}
}

func TestEachFaultIsFound(t *testing.T) {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"README.md": "[b](docs/b.md)\n| [a](docs/a.md#its-spl-files) |\n",
		"docs/a.md": "## Its `.spl` files\n[1](#gone) [2](../x.go) [3](c.md) [4](https://go.dev) `f[0](x)`\n",
		"docs/b.md": "```go\nif a {\n  b()\n```\n```go\nc()\n```\n```go\nd()\n```\n```go\ne()\n```\n",

		"x.go":          "package x\nfunc f() {\n\tif a {\n\t\tb()\n\t}\n\t// c()\n}\n",
		"ignored.go":    "//go:build ignore\n\npackage x\nd()\n",
		"testdata/x.go": "package x\ne()\n",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	r := tree{files, t}
	got := slices.Concat(r.uncompiled(), r.deadLinks(), r.unlisted())
	want := []string{"docs/b.md:\nc()\n", "docs/b.md:\nd()\n", "docs/b.md:\ne()\n", "docs/a.md: #gone", "docs/a.md: c.md", "docs/b.md"}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func (r tree) uncompiled() (blocks []string) {
	sources := r.sources()
	for _, page := range r.pages() {
		for _, block := range fenced.FindAllStringSubmatch(r.read(page), -1) {
			code := unindent(block[2])
			holds := func(source string) bool { return strings.Contains(source, code) }
			if block[1] == "go" && page != tutorial && !slices.ContainsFunc(sources, holds) {
				blocks = append(blocks, page+":\n"+block[2])
			}
		}
	}
	return blocks
}

func (r tree) deadLinks() (dead []string) {
	for _, page := range r.pages() {
		for _, target := range links(r.read(page)) {
			file, anchor, _ := strings.Cut(target, "#")
			if file == "" {
				file = path.Base(page)
			}
			file = path.Join(path.Dir(page), file)
			if _, err := fs.Stat(r, file); err != nil || anchor != "" && !slices.Contains(anchors(r.read(file)), anchor) {
				dead = append(dead, page+": "+target)
			}
		}
	}
	return dead
}

func (r tree) unlisted() []string {
	listed := map[string]bool{"README.md": true}
	for line := range strings.Lines(r.read("README.md")) {
		if strings.HasPrefix(line, "|") {
			for _, target := range links(line) {
				file, _, _ := strings.Cut(target, "#")
				listed[file] = true
			}
		}
	}
	return slices.DeleteFunc(r.pages(), func(page string) bool { return listed[page] })
}

func (r tree) pages() []string {
	var pages []string
	for _, pattern := range []string{"docs/*.md", "docs/*/*.md", "samples/*.md"} {
		found, err := fs.Glob(r, pattern)
		must(r.t, err)
		pages = append(pages, found...)
	}
	if len(pages) == 0 {
		r.t.Fatal("found no pages")
	}
	return append(pages, "README.md")
}

// sources returns, unindented, the Go files that are compiled for Linux or the browser.
func (r tree) sources() (sources []string) {
	err := fs.WalkDir(r, ".", func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case d.IsDir() && (d.Name() == "testdata" || strings.ContainsAny(d.Name()[:1], "._")):
			return fs.SkipDir
		case path.Ext(name) == ".go" && (r.builds(name, "linux", "amd64") || r.builds(name, "js", "wasm")):
			sources = append(sources, unindent(r.read(name)))
		}
		return nil
	})
	if err != nil {
		r.t.Fatal(err)
	}
	return sources
}

func (r tree) builds(name, goos, goarch string) bool {
	c := build.Default
	c.GOOS, c.GOARCH, c.CgoEnabled = goos, goarch, goos != "js"
	c.OpenFile = func(name string) (io.ReadCloser, error) { return r.Open(filepath.ToSlash(name)) }
	match, err := c.MatchFile(path.Split(name))
	return err == nil && match
}

func (r tree) read(name string) string {
	data, err := fs.ReadFile(r, name)
	if err != nil {
		r.t.Fatal(err)
	}
	return string(data)
}

// unindent returns the lines that are not blank, trimmed, each between two newlines.
func unindent(code string) string {
	lines := []string{""}
	for line := range strings.Lines(code) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// links returns the targets of a text's relative links and pictures.
func links(text string) (targets []string) {
	prose := quoted.ReplaceAllString(fenced.ReplaceAllString(text, ""), "")
	for _, m := range link.FindAllStringSubmatch(prose, -1) {
		if !strings.Contains(m[1], "://") {
			targets = append(targets, m[1])
		}
	}
	return targets
}

// anchors names a text's headings as GitHub does.
func anchors(text string) (names []string) {
	for _, m := range heading.FindAllStringSubmatch(fenced.ReplaceAllString(text, ""), -1) {
		names = append(names, strings.ReplaceAll(signs.ReplaceAllString(strings.ToLower(m[1]), ""), " ", "-"))
	}
	return names
}
