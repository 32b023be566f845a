package main

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const toy = `package toy

const Step, Mark = 1.0 / 60, 'x'

type Input interface{ input() }
type Key struct { Code int; secret int; inner }
type inner struct{}
type Set[T comparable] struct{ m map[T]bool }

func (Key) input()          {}
func (inner) Promoted()     {}
func (*Set[T]) Has(T) bool  { return false }
func Parse(name string) Key { return Key{} }
`

func TestChangesAreJudged(t *testing.T) {
	const (
		same     = ""
		broken   = "break programs"
		addition = "not in the baseline"
	)
	for _, c := range []struct{ name, old, new, want string }{
		{"private field", "secret int", "hidden, other string", same},
		{"new function", "func Parse", "func New() {}\nfunc Parse", addition},
		{"parameter", "name string", "name []byte", broken},
		{"constant", "60", "50", broken},
		{"no longer comparable", "secret int", "secret []int", broken},
		{"no longer implements", "(Key) input", "(Key) other", broken},
		{"promoted method", "Promoted", "promoted", broken},
		{"package removed", toy, "package toy", broken},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			root := t.TempDir()
			write(t, root, "go.mod", "module example.com/m\ngo 1.26\n")
			write(t, root, "toy/toy.go", toy)
			expect(t, run(root, true, true), same)
			before, err := readBaseline(root)
			expect(t, err, same)

			write(t, root, "toy/toy.go", strings.Replace(toy, c.old, c.new, 1))
			expect(t, run(root, false, false), c.want)
			if c.want == broken {
				expect(t, run(root, true, false), broken)
			} else {
				expect(t, run(root, true, false), same)
			}
			after, err := readBaseline(root)
			expect(t, err, same)
			if changed := !maps.EqualFunc(before, after, slices.Equal); changed != (c.want == addition) {
				t.Errorf("baseline changed = %t:\n%s", changed, after["toy"])
			}
		})
	}
}

func TestNameMissingFromTheJSBuildIsRefused(t *testing.T) {
	root := t.TempDir()
	write(t, root, "go.mod", "module example.com/m\ngo 1.26\n")
	write(t, root, "toy/toy.go", toy)
	write(t, root, "toy/native.go", "//go:build !js\n\npackage toy\n\nfunc Native() {}\n")
	expect(t, run(root, true, true), "Native")
}

func write(t *testing.T, root, name, text string) {
	t.Helper()
	file := filepath.Join(root, name)
	expect(t, os.MkdirAll(filepath.Dir(file), 0o777), "")
	expect(t, os.WriteFile(file, []byte(text), 0o666), "")
}

// expect stops the test unless err mentions want, or is nil and want is empty.
func expect(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Fatalf("got error %v, want %q", err, want)
	}
}
