//go:build !race

package install_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	module   = "github.com/gopsp/gopsp"
	checkout = "../.."
)

// A user runs commands in a home of their own, with no network.
type user struct {
	t    *testing.T
	home string
	env  []string

	realCache string // this machine's module cache
}

// newUser returns a user who downloads from this machine's module cache into one of
// their own. Even building a clone would leave its made-up version in the real one.
func newUser(t *testing.T) *user {
	if testing.Short() {
		t.Skip("builds the engine afresh")
	}
	t.Parallel()
	u := &user{t: t, home: t.TempDir()}
	u.run(checkout, "go", "mod", "download") // does nothing once the cache is warm
	u.realCache = u.run(checkout, "go", "env", "GOMODCACHE")
	u.env = []string{
		"GOMODCACHE=" + u.path("modules"), "GOCACHE=" + u.run(checkout, "go", "env", "GOCACHE"),
		"GOPROXY=" + fileURL(u.path("proxy")) + "," + fileURL(filepath.Join(u.realCache, "cache", "download")),
		"GOSUMDB=off", "GOPRIVATE=", "GONOPROXY=", "GOENV=off", "GOWORK=off", "GOTOOLCHAIN=local",
		goFlags("-modcacherw"), "GOBIN=" + u.path("bin"),
		"CGO_ENABLED=0", // the window alone would take a minute to compile
		"GOPSP_UPDATE=", "GOPSP_MEMSTICK=" + u.path("ms0"),
		"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_CONFIG_NOSYSTEM=1",
	}
	return u
}

// goFlags adds to this machine's flags, with which its build cache was filled.
func goFlags(more string) string { return "GOFLAGS=" + os.Getenv("GOFLAGS") + " " + more }

func (u *user) path(elem ...string) string { return filepath.Join(u.home, filepath.Join(elem...)) }

func (u *user) try(dir, program string, args ...string) (string, error) {
	if program == "gopsp" {
		program = u.path("bin", program)
	}
	cmd := exec.CommandContext(u.t.Context(), program, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), u.env...)
	out, err := cmd.CombinedOutput()
	return strings.TrimSpace(string(out)), err
}

func (u *user) run(dir, program string, args ...string) string {
	u.t.Helper()
	out, err := u.try(dir, program, args...)
	if err != nil {
		u.t.Fatalf("%s %q: %v\n%s", program, args, err, out)
	}
	return out
}

func (u *user) must(err error) {
	u.t.Helper()
	if err != nil {
		u.t.Fatal(err)
	}
}

func (u *user) read(name string) []byte {
	u.t.Helper()
	data, err := os.ReadFile(name)
	u.must(err)
	return data
}

func (u *user) write(name string, data []byte) {
	u.t.Helper()
	u.must(os.MkdirAll(filepath.Dir(name), 0o777))
	u.must(os.WriteFile(name, data, 0o666))
}

// eachFile visits the checkout's files as a module zip holds them: without nested
// modules, links, or what git keeps or ignores at the top.
func (u *user) eachFile(visit func(name string, data []byte)) {
	u.must(fs.WalkDir(os.DirFS(checkout), ".", func(name string, d fs.DirEntry, err error) error {
		path := filepath.Join(checkout, name)
		switch {
		case err != nil || name == ".":
		case d.IsDir():
			if _, err := os.Stat(filepath.Join(path, "go.mod")); err == nil || name == ".git" || name == "bin" || name == "ms0" {
				return fs.SkipDir
			}
		case d.Type().IsRegular() && name != ".git":
			visit(name, u.read(path))
		}
		return err
	}))
}

// publish puts the checkout on the user's proxy, as the latest commit.
func (u *user) publish(version string) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	u.eachFile(func(name string, data []byte) {
		f, err := w.CreateHeader(&zip.FileHeader{Name: module + "@" + version + "/" + name})
		u.must(err)
		_, err = f.Write(data)
		u.must(err)
	})
	u.must(w.Close())
	dir := u.path("proxy", module, "@v")
	info := []byte(`{"Version": "` + version + `"}`)
	u.write(filepath.Join(dir, "list"), nil) // it would name the tags
	u.write(filepath.Join(dir, "..", "@latest"), info)
	u.write(filepath.Join(dir, version+".info"), info)
	u.write(filepath.Join(dir, version+".mod"), u.read(filepath.Join(checkout, "go.mod")))
	u.write(filepath.Join(dir, version+".zip"), archive.Bytes())
}

// host commits the checkout's files to a new repository, and returns its URL.
func (u *user) host() string {
	dir := u.path("origin")
	u.eachFile(func(name string, data []byte) { u.write(filepath.Join(dir, name), data) })
	u.run(dir, "git", "init")
	u.run(dir, "git", "add", ".")
	u.run(dir, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Everything")
	return fileURL(dir)
}

func fileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}
