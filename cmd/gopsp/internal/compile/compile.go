// Package compile builds a game's program for players: with no C compiler, for any
// system, and to the same bytes wherever and whenever it is built.
package compile

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gopsp/gopsp/cmd/gopsp/internal/gocmd"
)

// enginePath is the module that games are built on.
const enginePath = "github.com/gopsp/gopsp"

// A Platform says what a program is built for.
type Platform struct {
	OS, Arch  string   // as in GOOS and GOARCH
	Tags      []string // besides the author's own
	LinkFlags []string
}

// A Program is the result of a build.
type Program struct {
	Data     []byte
	Packages []Package // all that are linked, with the main one last
}

// Main returns the program's main package.
func (p Program) Main() Package { return p.Packages[len(p.Packages)-1] }

// A Source is a main package, with the Go installation that builds it.
type Source struct {
	name    string // as the author gave it
	pattern string // as go takes it, in dir
	dir     string // where go runs; "" is the current folder
	scratch string
	env     struct{ GOROOT, GOMOD, GOWORK, GOFLAGS, GOHOSTOS, GOHOSTARCH string }
	flags   authorFlags
}

// Open prepares to build a package, which is named as go build takes it, or by its folder,
// which may be that of another module. Empty means the current folder. The caller must
// close the result.
func Open(ctx context.Context, pkg string) (*Source, error) {
	if err := gocmd.CheckInstalled(); err != nil {
		return nil, err
	}
	pkg = cmp.Or(pkg, ".")
	s := &Source{name: pkg, pattern: pkg}
	if _, err := os.Stat(filepath.Join(pkg, "go.mod")); err == nil {
		s.dir, s.pattern = pkg, "."
	} else if sources, _ := filepath.Glob(filepath.Join(pkg, "*.go")); len(sources) > 0 && filepath.IsLocal(pkg) {
		s.pattern = "./" + filepath.ToSlash(filepath.Clean(pkg)) // without "./", go would take cmd/game for a standard package
	}
	// A plain "go env" runs the C compiler, which opens a dialogue on a Mac that has none.
	out, err := gocmd.Output(s.command(ctx, "env", "-json", "GOROOT", "GOMOD", "GOWORK", "GOFLAGS", "GOHOSTOS", "GOHOSTARCH"))
	if err == nil {
		err = json.Unmarshal(out, &s.env)
	}
	if err != nil {
		return nil, err
	}
	s.flags = parseGoFlags(s.env.GOFLAGS)
	scratch, err := os.MkdirTemp("", "gopsp-build-")
	if err != nil {
		return nil, err
	}
	s.scratch, err = filepath.Abs(scratch)
	return s, err
}

// Close removes the temporary files of the builds.
func (s *Source) Close() { _ = os.RemoveAll(s.scratch) } // the system clears what is left

// GoRoot returns the folder of the Go installation.
func (s *Source) GoRoot() string { return s.env.GOROOT }

// Host returns the platform whose programs this machine runs, with the given tags.
func (s *Source) Host(tags ...string) Platform {
	return Platform{OS: s.env.GOHOSTOS, Arch: s.env.GOHOSTARCH, Tags: tags}
}

// Build compiles the package.
func (s *Source) Build(ctx context.Context, p Platform) (Program, error) {
	program, err := s.build(ctx, p)
	if err != nil {
		return Program{}, fmt.Errorf("cannot build %s for %s/%s: %w%s", s.name, p.OS, p.Arch, err, s.cgoAdvice(ctx, p))
	}
	return program, nil
}

func (s *Source) build(ctx context.Context, p Platform) (Program, error) {
	packages, err := list(s.commandFor(ctx, p, "list", "-deps", listFields, "--", s.pattern))
	if err != nil {
		return Program{}, err
	}
	named := slices.DeleteFunc(slices.Clone(packages), func(p Package) bool { return p.DepOnly })
	if len(named) != 1 {
		return Program{}, fmt.Errorf("that is %d packages: name the one that calls launcher.Main", len(named))
	}
	if named[0].Name != "main" {
		return Program{}, fmt.Errorf("%s is not a main package: name the one that calls launcher.Main", named[0].ImportPath)
	}

	output := filepath.Join(s.scratch, "program")
	defer os.Remove(output) //nolint:errcheck // Close tries again
	link := slices.Concat([]string{"-s", "-w"}, p.LinkFlags, s.flags.variables)
	args := []string{"build", "-ldflags=" + strings.Join(link, " "), "-o", output}
	trimmed, err := s.withoutUnusedFaces(packages)
	if err != nil {
		return Program{}, err
	}
	if len(trimmed) > 0 {
		file, err := trimmed.save(s.scratch)
		if err != nil {
			return Program{}, err
		}
		args = append(args, "-overlay="+file)
	}
	if _, err := gocmd.Output(s.commandFor(ctx, p, append(args, "--", s.pattern)...)); err != nil {
		return Program{}, err
	}
	data, err := os.ReadFile(output)
	return Program{data, packages}, err
}

// cgoAdvice returns a line that explains a failed build, if the game has C code, and otherwise "".
func (s *Source) cgoAdvice(ctx context.Context, p Platform) string {
	p.Tags = []string{"headless"} // or the engine's own window would count
	cmd := s.commandFor(ctx, p, "list", "-e", "-deps", listFields, "--", s.pattern)
	cmd.Env = append(cmd.Env, "CGO_ENABLED=1")
	packages, _ := list(cmd) // the build's own error stands
	for _, pkg := range packages {
		if !pkg.Standard && len(pkg.CgoFiles) > 0 {
			return fmt.Sprintf("\n%s uses cgo, and games are packaged without a C compiler: "+
				"replace it with Go, or give it files for //go:build !cgo", pkg.ImportPath)
		}
	}
	return ""
}

func (s *Source) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = s.dir
	// If it is killed, go leaves its compilers running.
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(os.Interrupt) }, 10*time.Second
	return cmd
}

// commandFor returns a go command that builds for p. It overrides the settings of the author's
// machine that would change the program. It sets no variable to "", since go would then take the
// value from "go env -w".
func (s *Source) commandFor(ctx context.Context, p Platform, args ...string) *exec.Cmd {
	tags := strings.Join(slices.Concat(p.Tags, s.flags.tags), ",")
	const noDebugging = "-gcflags=all=-dwarf=false" // saves time: the linker drops the debugger's tables anyway
	flags := append([]string{"-trimpath", noDebugging, "-buildvcs=false", "-tags=" + tags}, s.flags.kept...)
	cmd := s.command(ctx, args...)
	cmd.Env = append(cmd.Environ(),
		"GOOS="+p.OS, "GOARCH="+p.Arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0", "GOFIPS140=off",
		"GOFLAGS="+strings.Join(flags, " "), "GOTMPDIR="+s.scratch)
	return cmd
}

// list runs go list -json.
func list(cmd *exec.Cmd) (packages []Package, err error) {
	out, err := gocmd.Output(cmd)
	for d := json.NewDecoder(bytes.NewReader(out)); err == nil && d.More(); {
		var p Package
		err = d.Decode(&p)
		packages = append(packages, p)
	}
	return packages, err
}
