package savedata_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/memstick/savedata"
)

const dir = "ms0:/PSP/SAVEDATA/STARS00/"

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t testing.TB, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("error is %v, want %v", got, want)
	}
}

// numbered returns a save whose every field tells n.
func numbered(n uint32) savedata.Save {
	return savedata.Save{Version: n, Data: fmt.Append(nil, "data ", n), Title: fmt.Sprint("星 ", n), Detail: fmt.Sprint("detail\n", n)}
}

// A game is a store, with the means to get at its files.
type game struct {
	*savedata.Store
	t     testing.TB
	stick *memstick.Stick
}

// start makes the numbered saves in slot 00.
func start(t testing.TB, stick *memstick.Stick, saves ...uint32) game {
	t.Helper()
	t.Cleanup(func() { must(t, stick.Close()) })
	store, err := savedata.New(stick, "STARS", "Star Catcher")
	must(t, err)
	for _, n := range saves {
		must(t, store.Save("00", numbered(n)))
	}
	return game{store, t, stick}
}

func startIn(t testing.TB, host string, saves ...uint32) game {
	t.Helper()
	stick, err := memstick.Open(host)
	must(t, err)
	return start(t, stick, saves...)
}

func (g game) read(name string) []byte {
	g.t.Helper()
	file, err := g.stick.ReadFile(dir + name)
	must(g.t, err)
	return file
}

func (g game) write(name string, file []byte) {
	g.t.Helper()
	must(g.t, g.stick.WriteFile(dir+name, file))
}

// files returns all that is under PSP/SAVEDATA.
func (g game) files() map[string]string {
	g.t.Helper()
	files := map[string]string{}
	must(g.t, fs.WalkDir(g.stick.FS(), ".", func(path string, _ fs.DirEntry, err error) error {
		if name, ok := strings.CutPrefix(path, "PSP/SAVEDATA/"); ok {
			file, _ := g.stick.ReadFile(path) // empty for a folder
			files[name] = string(file)
		}
		return err
	}))
	return files
}

// current returns the number of the save in slot 00, or 0 if it is empty. The
// save must be whole, Load and List must agree, and both must report status.
func (g game) current(status error) uint32 {
	g.t.Helper()
	got, err := g.Load("00")
	list, listErr := g.List()
	must(g.t, listErr)
	if errors.Is(err, fs.ErrNotExist) && len(list) == 0 {
		return 0
	}
	wantError(g.t, err, status)
	want := numbered(got.Version)
	if !bytes.Equal(got.Data, want.Data) || got.Title != want.Title || got.Detail != want.Detail || got.Icon == nil {
		g.t.Fatalf("save %d holds %q, %q, %q", got.Version, got.Data, got.Title, got.Detail)
	}
	if len(list) != 1 || list[0].Slot != "00" || list[0].Title != want.Title || list[0].Detail != want.Detail {
		g.t.Fatalf("save %d is listed as %v", got.Version, list)
	}
	wantError(g.t, list[0].Err, status)
	return got.Version
}

func (g game) want(n uint32, status error) {
	g.t.Helper()
	if got := g.current(status); got != n {
		g.t.Fatalf("the slot holds save %d, want %d", got, n)
	}
}

func TestSaveLoadAndDeleteLeaveNoStrayFile(t *testing.T) {
	for _, g := range []game{start(t, memstick.InMemory()), startIn(t, t.TempDir())} {
		g.want(0, nil)
		for n := uint32(1); n <= 3; n++ {
			must(t, g.Save("00", numbered(n)))
			g.want(n, nil)
		}
		want := []string{"STARS00", "STARS00/DATA.BAK", "STARS00/DATA.BIN", "STARS00/ICON0.PNG", "STARS00/PARAM.SFO"}
		if got := slices.Sorted(maps.Keys(g.files())); !slices.Equal(got, want) {
			t.Errorf("files are %q, want %q", got, want)
		}
		must(t, g.stick.MkdirAll(dir+"more/of/mine"))
		g.stick.SetCondition(memstick.Full)
		must(t, g.Delete("00"))
		g.want(0, nil)
		if left := g.files(); len(left) > 0 {
			t.Errorf("Delete left %q", slices.Collect(maps.Keys(left)))
		}
		wantError(t, g.Delete("00"), fs.ErrNotExist)
	}
}

func TestSameSavesGiveSameBytes(t *testing.T) {
	if !maps.Equal(start(t, memstick.InMemory(), 1, 2).files(), startIn(t, t.TempDir(), 1, 2).files()) {
		t.Error("the files differ")
	}
}

func TestGamesWhoseIDsOverlapKeepApart(t *testing.T) {
	g := start(t, memstick.InMemory(), 1)
	sequel, err := savedata.New(g.stick, "STARS0", "Sequel")
	must(t, err)
	for _, slot := range []string{"B", "a", ""} {
		must(t, sequel.Save(slot, savedata.Save{}))
	}
	wantError(t, sequel.Save("0", savedata.Save{}), fs.ErrExist)
	wantError(t, sequel.Delete("0"), fs.ErrExist)
	g.want(1, nil)
	list, err := sequel.List()
	must(t, err)
	if len(list) != 3 || list[0].Slot != "" || list[1].Slot != "a" || list[2].Slot != "B" {
		t.Errorf("List = %v", list)
	}
}

func TestFolderInSmallLettersGetsNoTwin(t *testing.T) {
	host := t.TempDir()
	must(t, os.MkdirAll(filepath.Join(host, "psp", "savedata", "stars00"), 0o750))
	startIn(t, host, 1, 2).want(2, nil)
	found, err := fs.Glob(os.DirFS(host), "*/*/*/DATA.BIN")
	must(t, err)
	top, err := os.ReadDir(host)
	must(t, err)
	if len(top) != 1 || !slices.Equal(found, []string{"psp/savedata/stars00/DATA.BIN"}) {
		t.Errorf("the host holds %v and %q", top, found)
	}
}

func TestBadInputIsRefused(t *testing.T) {
	g := start(t, memstick.InMemory(), 1)
	for _, id := range []string{"", "../X", "THIRTEEN_LONG"} {
		_, err := savedata.New(g.stick, id, "")
		wantError(t, err, fs.ErrInvalid)
	}
	for _, slot := range []string{"00/..", "00.", "é", strings.Repeat("A", 20)} {
		_, err := g.Load(slot)
		wantError(t, err, fs.ErrInvalid)
		wantError(t, g.Save(slot, savedata.Save{}), fs.ErrInvalid)
		wantError(t, g.Delete(slot), fs.ErrInvalid)
	}
	for _, save := range []savedata.Save{
		{Title: strings.Repeat("a", 128)}, {Title: "a\x00"}, {Title: "\xff"},
		{Detail: strings.Repeat("a", 1024)}, {Data: make([]byte, 16<<20+1)}, {Icon: &image.RGBA{}},
	} {
		wantError(t, g.Save("00", save), fs.ErrInvalid)
	}
	g.want(1, nil)
}

func TestSaveAtEveryLimitLoads(t *testing.T) {
	g, slot := start(t, memstick.InMemory()), strings.Repeat("S", 19)
	want := savedata.Save{Title: strings.Repeat("t", 127), Detail: strings.Repeat("d", 1023), Data: make([]byte, 16<<20)}
	must(t, g.Save(slot, want))
	got, err := g.Load(slot)
	if err != nil || got.Title != want.Title || got.Detail != want.Detail || !bytes.Equal(got.Data, want.Data) {
		t.Errorf("the save differs; error %v", err)
	}
}

func TestRefusingStickLeavesTheSave(t *testing.T) {
	for condition, want := range map[memstick.Condition]error{
		memstick.Full: memstick.ErrFull, memstick.Ejected: memstick.ErrEjected, memstick.Protected: memstick.ErrProtected,
	} {
		g := start(t, memstick.InMemory(), 1, 2)
		before := g.files()
		g.stick.SetCondition(condition)
		wantError(t, g.Save("00", numbered(3)), want)
		wantError(t, g.Save("01", numbered(3)), want)
		if condition != memstick.Full {
			wantError(t, g.Delete("00"), want)
		}
		if condition == memstick.Ejected {
			_, err := g.Load("00")
			wantError(t, err, want)
			_, err = g.List()
			wantError(t, err, want)
		} else {
			g.want(2, nil)
		}
		g.stick.SetCondition(memstick.OK)
		if !maps.Equal(g.files(), before) {
			t.Errorf("%v: the files changed", condition)
		}
	}
}

func TestParamHasThePSPsLayout(t *testing.T) {
	file := start(t, memstick.InMemory(), 1).read("PARAM.SFO")
	if len(file) != 4912 || string(file[:20]) != "\x00PSF\x01\x01\x00\x00\x94\x00\x00\x00\x08\x01\x00\x00\x08\x00\x00\x00" {
		t.Fatalf("%d bytes, with the header %x", len(file), file[:20])
	}
	le, keyAt, at := binary.LittleEndian, 0, 0
	for i, want := range []struct {
		key, value     string
		format         uint16
		used, reserved int
	}{
		{"CATEGORY", "MS", 0x204, 3, 4},
		{"PARENTAL_LEVEL", "", 0x404, 4, 4},
		{"SAVEDATA_DETAIL", "detail\n1", 0x204, 9, 1024},
		{"SAVEDATA_DIRECTORY", "STARS00", 0x204, 8, 64},
		{"SAVEDATA_FILE_LIST", "DATA.BIN", 4, 3168, 3168},
		{"SAVEDATA_PARAMS", "", 4, 128, 128},
		{"SAVEDATA_TITLE", "星 1", 0x204, 6, 128},
		{"TITLE", "Star Catcher", 0x204, 13, 128},
	} {
		entry := le.AppendUint16(le.AppendUint16(nil, uint16(keyAt)), want.format)
		entry = le.AppendUint32(le.AppendUint32(le.AppendUint32(entry, uint32(want.used)), uint32(want.reserved)), uint32(at))
		if !bytes.HasPrefix(file[20+16*i:], entry) || !bytes.HasPrefix(file[148+keyAt:], []byte(want.key+"\x00")) ||
			string(bytes.TrimRight(file[264+at:][:want.reserved], "\x00")) != want.value {
			t.Errorf("entry %d is not %+v", i, want)
		}
		keyAt, at = keyAt+len(want.key)+1, at+want.reserved
	}
}

// Players have saves like testdata/format1. Never make it again.
func TestFormat1AlwaysLoads(t *testing.T) {
	host := t.TempDir()
	must(t, os.CopyFS(host, os.DirFS("testdata/format1")))
	g := startIn(t, host)
	g.want(2, nil)
	g.write("DATA.BIN", nil)
	g.want(1, savedata.ErrRecovered)
}
