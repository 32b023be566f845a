package compat_test

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/engine"
	"github.com/gopsp/gopsp/memstick/savedata"
	"github.com/gopsp/gopsp/replay"
	screen "github.com/gopsp/gopsp/screen480x272"
)

// A keeper is the game of testdata/keeper, and is as frozen as those files. It uses the
// memory stick through savedata and numbered screenshots, whose calls a recording notes
// one by one. After each use it also sees every file's time, which one call more
// or less would shift.
type keeper struct {
	witness
	engine  *engine.Engine
	saves   *savedata.Store
	version uint32
	results []string
}

var keeperGame = engine.Game{Name: "Keeper", New: func() engine.App { return new(keeper) }}

func (k *keeper) Create(e *engine.Engine) (err error) {
	k.engine = e
	k.saves, err = savedata.New(e.MemStick(), "KEEP", "Keeper")
	return err
}

func (k *keeper) Update(e *engine.Engine) error {
	switch in := e.Input(); {
	case in.Clicked(buttons.Cross):
		k.version++
		k.report("save", k.saves.Save("00", savedata.Save{Version: k.version, Data: []byte("level")}))
	case in.Clicked(buttons.Triangle):
		save, err := k.saves.Load("00")
		slots, listErr := k.saves.List()
		k.report(fmt.Sprintf("load %d of %d", save.Version, len(slots)), errors.Join(err, listErr))
	case in.Clicked(buttons.Circle):
		k.report("delete", k.saves.Delete("00"))
	case in.Clicked(buttons.Square):
		k.shoot()
	}
	return nil
}

func (k *keeper) Render(s *screen.Screen) {
	if k.engine.Input().Clicked(buttons.Start) {
		k.shoot()
	}
	k.witness.Render(s)
}

func (k *keeper) shoot() {
	name, err := k.engine.NumberedScreenshot()
	k.report(path.Base(name), err)
}

func (k *keeper) report(what string, err error) {
	k.results = append(k.results, what+" "+kind(err))
	k.see(what + kind(err))
	k.see(kind(fs.WalkDir(k.engine.MemStick().FS(), ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := d.Info()
		k.see(fmt.Sprint(name, info.ModTime().UnixNano()))
		return err
	})))
}

// The first release made these recordings, and got these results. Replay also holds the game
// to the picture of each recording's end line.
func TestRecordingsOfSavesAndScreenshotsReplay(t *testing.T) {
	const saves = "load 0 of 0 missing, save ok, save ok, save ok, load 3 of 1 ok, save full, load 3 of 1 ok, " +
		"save full, save full, load 3 of 1 ok, save powercut, save ok, load 8 of 1 ok, delete ok, save full, load 0 of 0 missing"
	// That release gave both screenshots of the first frame one number.
	const shots = "KEEPER_00000.png ok, KEEPER_00000.png ok, KEEPER_00001.png ok, KEEPER_00002.png ok, " +
		"KEEPER_00003.png full, KEEPER_00003.png ok, KEEPER_00004.png full"
	for name, want := range map[string]string{
		"saves-folder":  saves,
		"saves-memory":  saves,
		"saves-damaged": "load 7 of 1 other, save full, save ok, save ok, load 3 of 1 ok",
		"shots-folder":  shots,
		"shots-memory":  shots,
		"shots-crash":   "KEEPER_00000.png ok, step full",
	} {
		t.Run(name, func(t *testing.T) {
			recording, err := replay.Load("testdata/keeper/" + name + ".txt")
			must(t, err)
			p := replay.Replay(keeperGame, recording)
			err = playToTheEnd(p)
			got := strings.Join(p.App().(*keeper).results, ", ")
			if err != nil {
				got += ", step " + kind(err)
			}
			if got != want || errors.Is(err, replay.ErrDiverged) {
				t.Errorf("the replay ended with %v, and its results are\n%s, want\n%s", err, got, want)
			}
		})
	}
}
