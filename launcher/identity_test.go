//go:build !js

package launcher_test

import (
	"bytes"
	"embed"
	"encoding/json"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/internal/handover"
	"github.com/gopsp/gopsp/internal/picture"
	"github.com/gopsp/gopsp/launcher"
)

// withTestFields returns g with the fields that the environment gives it.
func withTestFields(g engine.Game) engine.Game {
	g.ID, g.Version, g.Icon = os.Getenv("GAME_ID"), os.Getenv("GAME_VERSION"), os.Getenv("GAME_ICON")
	if dir := os.Getenv("GAME_RES"); dir != "" {
		g.Res = os.DirFS(dir)
	}
	if keys := os.Getenv("GAME_KEYMAP"); keys != "" {
		g.Keymap = buttons.MustParseKeymap(keys)
	}
	return g
}

func pngOfSize(t *testing.T, width, height int) string {
	t.Helper()
	data, err := picture.Encode(image.NewGray(image.Rect(0, 0, width, height)))
	must(t, err)
	return string(data)
}

func TestBadFieldsAreNamedBeforeTheGameStarts(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "photo.png", "\xFF\xD8\xFF\xE0 a JPEG file")
	write(t, dir, "empty.png", "")
	write(t, dir, "wide.png", pngOfSize(t, 1025, 8))
	write(t, dir, "cut.png", pngOfSize(t, 64, 64)[:50])
	write(t, dir, "heavy.png", pngOfSize(t, 8, 8)+strings.Repeat("\x00", 8<<20))
	for env, want := range map[string]string{
		"GAME_ID=Star Hopper":                `Game.ID: "Star Hopper" has ' '`,
		"GAME_ID=星":                          `Game.ID: "星" has '星'`,
		"GAME_ID=../up":                      `Game.ID: "../up" must begin and end with a letter or a digit`,
		"GAME_ID=a+b":                        `Game.ID: "a+b" has '+'`,
		"GAME_ID=" + strings.Repeat("a", 65): "is 65 bytes long, and the limit is 64",
		"GAME_VERSION=1.0 beta":              `Game.Version: "1.0 beta" has ' '`,
		"GAME_VERSION=1.":                    `Game.Version: "1." must begin and end`,
		"GAME_ICON=gone.png":                 "Game.Icon: open gone.png: ",
		"GAME_ICON=./wide.png":               `Game.Icon: "./wide.png" is not a path in Game.Res`,
		"GAME_ICON=photo.png":                "Game.Icon: photo.png must be a PNG file",
		"GAME_ICON=empty.png":                "Game.Icon: empty.png must be a PNG file",
		"GAME_ICON=wide.png":                 "Game.Icon: wide.png is 1025x8 pixels, and the limit is 1024x1024",
		"GAME_ICON=cut.png":                  "Game.Icon: cut.png is damaged",
		"GAME_ICON=heavy.png":                "Game.Icon: heavy.png: file is larger than the limit of 8 MiB",
	} {
		cmd := withEnv(command(t, dir, "-frames", "1"), "GAME_RES=.", env, handover.DescribeVariable+"=game.json")
		expect(t, cmd, 1, want)
	}
	expect(t, withEnv(command(t, dir, "-frames", "1"), "GAME_ICON=icon.png"), 1, "Game.Icon: icon.png cannot be in Game.Res, which is nil")
	if _, err := os.Stat(filepath.Join(dir, "game.json")); err == nil {
		t.Error("a game with a bad field was described")
	}
}

func TestAGameDescribesItselfAndPlaysOn(t *testing.T) {
	t.Parallel()
	dir, icon := t.TempDir(), pngOfSize(t, 1024, 1024)
	write(t, dir, "art/icon.png", icon)
	for _, c := range []struct {
		env  string
		want handover.Description
	}{
		{"", handover.Description{Name: "Probe"}},
		{
			"GAME_ID=org.example.Probe_2 GAME_VERSION=v1.2.0-rc.1+7 GAME_RES=. GAME_ICON=art/icon.png",
			handover.Description{Name: "Probe", ID: "org.example.Probe_2", Version: "v1.2.0-rc.1+7", Icon: []byte(icon), HostAssets: true},
		},
	} {
		env := append(strings.Fields(c.env), handover.DescribeVariable+"=game.json")
		expect(t, withEnv(command(t, dir, "-frames", "2"), env...), 0, "destroyed after 2")
		var got handover.Description
		must(t, json.NewDecoder(bytes.NewBufferString(read(t, dir, "game.json"))).Decode(&got))
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("got %+v, want %+v", got, c.want)
		}
	}
}

func TestAssetsOnTheHostAreToldFromThoseInTheProgram(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "art/a.txt", "a")
	root, err := os.OpenRoot(dir)
	must(t, err)
	defer func() { must(t, root.Close()) }()
	sub := func(files fs.FS, folder string) fs.FS {
		s, err := fs.Sub(files, folder)
		must(t, err)
		return s
	}
	for name, c := range map[string]struct {
		res  fs.FS
		want bool
	}{
		"os.DirFS":           {os.DirFS(dir), true},
		"a missing folder":   {os.DirFS(filepath.Join(dir, "gone")), true},
		"fs.Sub of os.DirFS": {sub(os.DirFS(dir), "art"), true},
		"os.Root":            {root.FS(), true},
		"fs.Sub of os.Root":  {sub(root.FS(), "art"), true},
		"a wrapper":          {struct{ fs.FS }{os.DirFS(dir)}, true},
		"nil":                {nil, false},
		"embed.FS":           {embed.FS{}, false},
		"fs.Sub of embed.FS": {sub(embed.FS{}, "gone"), false},
		"a map":              {fstest.MapFS{"a": {}}, false},
	} {
		if got := launcher.ReadsHost(c.res); got != c.want {
			t.Errorf("%s reads the host's folders: %t, want %t", name, got, c.want)
		}
	}
}
