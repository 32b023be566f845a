package docs_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var (
	packageClause = regexp.MustCompile(`(?m)^package (\w+)$`)
	qualifiedName = regexp.MustCompile(`(?:^|[^\w./])([a-z]\w*)\.([A-Z]\w*)`)
)

func TestNamesInTheProseAreExported(t *testing.T) {
	for _, name := range (tree{os.DirFS(".."), t}).unknownNames() {
		t.Errorf("the API has no such name: %s", name)
	}
}

func TestAnUnknownNameIsFound(t *testing.T) {
	files := fstest.MapFS{
		"README.md":           {Data: []byte("`gui.NewMenu(a)`, `fmt.Sprint`, and gui.Plain")},
		"docs/a.md":           {Data: []byte("`gui.New`")},
		"api/engine/gui.txt":  {Data: []byte("package gui\nfunc NewMenu() *Menu\n")},
		"api/engine/font.txt": {Data: []byte("package font\nfunc New() Font\n")},
	}
	if got, want := (tree{files, t}).unknownNames(), []string{"docs/a.md: gui.New"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// unknownNames returns each name such as gui.Menu that a page has in backquotes, and that the
// API of its package lacks.
func (r tree) unknownNames() (unknown []string) {
	words := r.apiWords()
	for _, page := range r.pages() {
		for _, code := range quoted.FindAllString(fenced.ReplaceAllString(r.read(page), ""), -1) {
			for _, m := range qualifiedName.FindAllStringSubmatch(code, -1) {
				if known, public := words[m[1]]; public && !slices.Contains(known, m[2]) {
					unknown = append(unknown, page+": "+m[1]+"."+m[2])
				}
			}
		}
	}
	return unknown
}

// apiWords returns the words of each public package's baseline in the folder api.
func (r tree) apiWords() map[string][]string {
	words := map[string][]string{}
	must(r.t, fs.WalkDir(r, "api", func(name string, _ fs.DirEntry, err error) error {
		if err == nil && path.Ext(name) == ".txt" {
			api := r.read(name)
			words[packageClause.FindStringSubmatch(api)[1]] = strings.FieldsFunc(api, func(c rune) bool {
				return strings.ContainsRune(" \t\n([", c)
			})
		}
		return err
	}))
	return words
}
