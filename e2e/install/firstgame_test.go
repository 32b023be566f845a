//go:build !race && unix

package install_test

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const installLatest = "go install " + module + "/cmd/gopsp@latest"

var fenced = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")

// TestTheFirstGamePageWorksAsWritten does what each block of the page says:
//
//	sh    commands, which must succeed unless their output is shown to say FAIL
//	text  lines of the last command's output, in order; "..." is anything
//	diff  a change to main.go
//	go    an addition to main_test.go
//
// The checkout stands in for the clone or the download, so that the engine is not compiled again.
func TestTheFirstGamePageWorksAsWritten(t *testing.T) {
	u := newUser(t)
	u.env = append(u.env, "HOME="+u.home, "TMPDIR="+t.TempDir(), "PATH="+u.path("bin")+":"+os.Getenv("PATH"),
		"GOMODCACHE="+u.realCache, goFlags("-buildvcs=false"))

	dir, output := checkout, ""
	blocks := fenced.FindAllStringSubmatch(string(u.read(filepath.Join(checkout, "docs", "first-game.md"))), -1)
	for i, block := range blocks {
		switch kind, text := block[1], block[2]; kind {
		case "sh":
			fails := i+1 < len(blocks) && blocks[i+1][1] == "text" && strings.Contains(blocks[i+1][2], "FAIL")
			dir, output = u.shell(dir, text, fails)
		case "text":
			u.wantShown(output, text)
		case "diff":
			u.patch(filepath.Join(dir, "main.go"), text)
		case "go":
			file := filepath.Join(dir, "main_test.go")
			u.write(file, append(u.read(file), "\n"+text...))
		default:
			t.Fatalf("the page has a block of the unknown kind %q:\n%s", kind, text)
		}
	}
	for _, made := range []string{"pace.png", "site/index.html", "site/game.wasm"} {
		if _, err := os.Stat(filepath.Join(dir, made)); err != nil {
			t.Error(err)
		}
	}
}

// shell runs each line, and returns the folder that it ends in and the last output.
func (u *user) shell(dir, lines string, fails bool) (_, output string) {
	u.t.Helper()
	for line := range strings.Lines(lines) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "cd ") {
			dir = u.run(dir, "sh", "-c", line+" && pwd")
			continue
		}
		if line == installLatest { // TestInstalledFromAProxy runs this command itself
			u.run(checkout, "go", "install", "./cmd/gopsp")
			dir = u.home
			continue
		}
		if line == "gopsp run" {
			line += " -headless -frames 60" // package e2e tests it in a window
		}
		var err error
		if output, err = u.try(dir, "sh", "-c", line); (err != nil) != fails {
			u.t.Fatalf("%s: got the error %v, want one: %t\n%s", line, err, fails, output)
		}
		if strings.HasPrefix(line, "gopsp build") {
			u.wantPackages(dir, output)
		}
	}
	return dir, output
}

var wroteArchive = regexp.MustCompile(`: wrote (.+\.zip) `)

// wantPackages opens each archive that the output of "gopsp build" names.
func (u *user) wantPackages(dir, output string) {
	u.t.Helper()
	matches := wroteArchive.FindAllStringSubmatch(output, -1)
	if len(matches) == 0 || strings.Contains(output, "warning") {
		u.t.Errorf("want an archive and no warning; got\n%s", output)
	}
	for _, match := range matches {
		data := u.read(filepath.Join(dir, match[1]))
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		u.must(err)
		isNotices := func(f *zip.File) bool { return strings.HasSuffix(f.Name, "license-notices.txt") }
		if !slices.ContainsFunc(archive.File, isNotices) {
			u.t.Errorf("%s has no licences", match[1])
		}
	}
}

func (u *user) wantShown(output, shown string) {
	u.t.Helper()
	if got, want := strings.Count(output, "--- FAIL"), strings.Count(shown, "--- FAIL"); got != want {
		u.t.Errorf("%d tests failed, and the page shows %d:\n%s", got, want, output)
	}
	rest := output
	for line := range strings.Lines(strings.ReplaceAll(shown, "...", "\n")) {
		_, after, found := strings.Cut(rest, strings.TrimSpace(line))
		if !found {
			u.t.Errorf("the page shows %q, but the output was\n%s", line, output)
			return
		}
		rest = after
	}
}

// patch applies the lines of a diff, which must fit in just one place.
func (u *user) patch(file, diff string) {
	u.t.Helper()
	before, after := "\n", "\n"
	for line := range strings.Lines(diff) {
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	source := string(u.read(file))
	if n := strings.Count(source, before); n != 1 {
		u.t.Fatalf("%s has these lines %d times, want once:%s", file, n, before)
	}
	u.write(file, []byte(strings.Replace(source, before, after, 1)))
}
