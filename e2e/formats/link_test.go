package formats_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// game keeps a cache in its App, and calls one of the cache's methods.
const game = `package main

import (
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/engine/resource"
	"github.com/gopsp/gopsp/launcher"
	screen "github.com/gopsp/gopsp/screen480x272"
)

type app struct {
	engine.Base
	res *resource.Cache
}

func (a *app) Create(e *engine.Engine) error {
	a.res = resource.New(e.Res())
	_, err := a.res.%s("file")
	return err
}

func (a *app) Update(*engine.Engine) error { return nil }

func (a *app) Render(*screen.Screen) {}

func main() { launcher.Main(engine.Game{Name: "Game", New: func() engine.App { return new(app) }}) }
`

func TestGameLinksOnlyTheLoadersThatItCalls(t *testing.T) {
	askedFor(t)
	// A program has the name of each function that it links.
	functions := map[string]string{
		"Music":  "jfreymuth/vorbis.(*Decoder).decodePacket",
		"Sheet":  "engine/sprite.(*sheetReader).read",
		"BMFont": "engine/font.readBMFont",
		"Map":    "engine/tilemap.reshape",
		"OBJ":    "engine/scene3d.(*materialLoader).readLibrary",
	}
	dir := t.TempDir()
	source, program := filepath.Join(dir, "main.go"), filepath.Join(dir, "game")
	for method := range functions {
		must(t, os.WriteFile(source, fmt.Appendf(nil, game, method), 0o600))
		if out, err := exec.CommandContext(t.Context(), "go", "build", "-tags=headless", "-o", program, source).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		built, err := os.ReadFile(program)
		must(t, err)
		for other, function := range functions {
			if got := bytes.Contains(built, []byte(function)); got != (other == method) {
				t.Errorf("a game that calls %s: linking %s is %v", method, function, got)
			}
		}
	}
}
