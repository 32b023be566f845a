package gopsp_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/gopsp/gopsp"

const (
	partsFloor = 1
	testsFloor = 7
)

// floors gives the floor of each top folder and all that is in it, but for the
// internal packages that it names. Imports go down or sideways.
var floors = map[string]int{
	"geom": 0, "internal": 0,
	"buttons": partsFloor, "screen480x272": partsFloor, "memstick": partsFloor, "speaker": partsFloor,
	"handheld": 2, "internal/keymaps": 2, "internal/typing": 2,
	"engine": 3,
	"replay": 4, "internal/run": 4, "internal/script": 4, "internal/trace": 4,
	"internal/capture": 4, "internal/casing": 4, "internal/giffile": 4,
	"gametest": 5, "launcher": 5,
	"cmd": 6, "samples": 6,
	".": testsFloor, "bench": testsFloor, "compat": testsFloor, "docs": testsFloor, "e2e": testsFloor,
	"internal/alloctest": testsFloor, "internal/heaptest": testsFloor,
	"internal/restoretest": testsFloor, "internal/trace/tracetest": testsFloor,
}

// A listed is a package, as go list describes it.
type listed struct {
	ImportPath string
	Standard   bool
	Imports    []string
	CgoFiles   []string
}

func TestImportsKeepToTheFloors(t *testing.T) {
	// The go command reuses a test's result until something that the test opened changes. It does
	// not see what go list opens, so the test opens every folder itself.
	err := filepath.WalkDir(".", func(_ string, d fs.DirEntry, err error) error {
		if err == nil && d.Name() == ".git" && d.IsDir() {
			return fs.SkipDir
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, b := range []struct {
		name, env, tags string
		window          bool
	}{
		{"linux", "GOOS=linux GOARCH=amd64 CGO_ENABLED=1", "", true},
		{"macOS", "GOOS=darwin GOARCH=arm64 CGO_ENABLED=1", "", true},
		{"windows", "GOOS=windows GOARCH=amd64 CGO_ENABLED=1", "", true},
		{"linux without cgo", "GOOS=linux GOARCH=amd64 CGO_ENABLED=0", "ebitengine,sdl2", true},
		{"windows without cgo", "GOOS=windows GOARCH=amd64 CGO_ENABLED=0", "", true},
		{"headless", "GOOS=linux GOARCH=amd64 CGO_ENABLED=1", "headless", false},
		{"js", "GOOS=js GOARCH=wasm CGO_ENABLED=0", "", false},
	} {
		t.Run(b.name, func(t *testing.T) {
			t.Parallel()
			for _, fault := range faults(list(t, b.env, b.tags), b.window) {
				t.Error(fault)
			}
		})
	}
}

func TestEachBreakOfTheFloorsIsFound(t *testing.T) {
	const m = module + "/"
	libraries := []listed{
		{ImportPath: "example.com/c", CgoFiles: []string{"c.go"}},
		{ImportPath: "example.com/wrapper", Imports: []string{"example.com/c"}},
	}
	for _, c := range []struct{ from, to, want string }{
		{"engine/font", m + "replay", "higher floor"},
		{"internal/raster", m + "screen480x272", "higher floor"},
		{"internal/picture", m + "internal/run", "higher floor"},
		{"memstick/savedata", m + "speaker", "another part"},
		{"network", "fmt", "no floor"},
		{"samples/hello", m + "internal/picture", "public API"},
		{"samples/hello", m + "samples/blocks", "public API"},
		{"samples/hello", m + "cmd/gopsp", "public API"},
		{"speaker", "example.com/wrapper", "cgo"},
		{"handheld/window", "example.com/c", "cgo"},
	} {
		got := faults(append(libraries, listed{ImportPath: m + c.from, Imports: []string{c.to}}), false)
		if len(got) != 1 || !strings.Contains(got[0], c.want) {
			t.Errorf("%s importing %s: got %q, want one fault about %q", c.from, c.to, got, c.want)
		}
	}
}

// list returns the module's packages and all that they need, each after its imports.
func list(t *testing.T, env, tags string) (packages []listed) {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "go", "list", "-deps", "-tags="+tags, "-json=ImportPath,Standard,Imports,CgoFiles", "./...")
	cmd.Env, cmd.Stderr = append(os.Environ(), strings.Fields(env)...), &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, &stderr)
	}
	for d := json.NewDecoder(bytes.NewReader(out)); d.More(); {
		var p listed
		if err := d.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, p)
	}
	if !slices.ContainsFunc(packages, func(p listed) bool { return p.ImportPath == module }) {
		t.Fatalf("go list did not find %s", module)
	}
	return packages
}

// faults says how the packages of a build, with the window or without, break the rules.
func faults(packages []listed, window bool) (found []string) {
	libraryNeedsCgo := map[string]bool{}
	for _, p := range packages {
		cgo := len(p.CgoFiles) > 0 || slices.ContainsFunc(p.Imports, func(path string) bool { return libraryNeedsCgo[path] })
		from, ours := folder(p.ImportPath)
		if !ours {
			libraryNeedsCgo[p.ImportPath] = cgo && !p.Standard
			continue
		}
		if cgo && (!window || !within(from, "handheld/window")) {
			found = append(found, from+" needs cgo, which only the window may")
		}
		if _, ok := floors[top(from)]; !ok {
			found = append(found, from+" has no floor")
			continue
		}
		for _, path := range p.Imports {
			if to, ours := folder(path); ours && objection(from, to) != "" {
				found = append(found, fmt.Sprintf("%s imports %s, %s", from, to, objection(from, to)))
			}
		}
	}
	return found
}

// objection says why one folder may not import another, or is empty if it may.
func objection(from, to string) string {
	here, there := floors[top(from)], floors[top(to)]
	switch {
	case there > here:
		return "which is on a higher floor"
	case here == partsFloor && there == partsFloor && top(from) != top(to):
		return "which is another part"
	case top(from) == "samples" && !openToSample(from, to):
		return "which is neither the public API nor samples/internal"
	}
	return ""
}

func openToSample(from, to string) bool {
	if from == "samples/models/sculpt" && to == "internal/picture" {
		return true // it makes a sample's files, and is no part of the game
	}
	name, _, _ := strings.Cut(strings.TrimPrefix(from, "samples/"), "/")
	public := floors[top(to)] < floors["samples"] && !slices.Contains(strings.Split(to, "/"), "internal")
	return public || within(to, "samples/internal") || within(to, "samples/"+name)
}

// folder returns where in the module a package is, if it is.
func folder(importPath string) (string, bool) {
	if importPath == module {
		return ".", true
	}
	return strings.CutPrefix(importPath, module+"/")
}

// top returns the key of a folder in floors.
func top(folder string) string {
	if _, ok := floors[folder]; ok {
		return folder
	}
	name, _, _ := strings.Cut(folder, "/")
	return name
}

func within(folder, parent string) bool { return strings.HasPrefix(folder+"/", parent+"/") }
