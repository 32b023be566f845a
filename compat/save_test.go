package compat_test

import (
	"errors"
	"image"
	"image/color"
	"os"
	"testing"

	"github.com/gopsp/gopsp/memstick"
	"github.com/gopsp/gopsp/memstick/savedata"
)

// openSaves opens the saves on a copy of the stored memory stick.
func openSaves(t *testing.T) *savedata.Store {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/v1/ms0")))
	stick, err := memstick.Open(dir)
	must(t, err)
	t.Cleanup(func() { must(t, stick.Close()) })
	saves, err := savedata.New(stick, "STARS", "Star Catcher")
	must(t, err)
	return saves
}

func TestSavesAreListedLoadedAndSavedOver(t *testing.T) {
	slots := []struct {
		slot, title, detail, data string
		version                   uint32
		err                       error
	}{
		{slot: ""},
		{"00", "Level 3 ★", "Two lives\n第三关", "\x00\x01\xfe\xff\r\n", 7, nil},
		{"Damaged", "Before", "", "good", 1, savedata.ErrRecovered},
	}
	saves := openSaves(t)
	entries, err := saves.List()
	if err != nil || len(entries) != len(slots) {
		t.Fatalf("List gave %d slots, %v; want %d", len(entries), err, len(slots))
	}
	for i, want := range slots {
		if e := entries[i]; e.Slot != want.slot || e.Title != want.title || !errors.Is(e.Err, want.err) {
			t.Errorf("listed slot %q, %q, %v; want %+v", e.Slot, e.Title, e.Err, want)
		}
		s, err := saves.Load(want.slot)
		if s.Title != want.title || s.Detail != want.detail || string(s.Data) != want.data || s.Version != want.version || !errors.Is(err, want.err) {
			t.Errorf("loaded %q, %q, %q, version %d, %v; want %+v", s.Title, s.Detail, s.Data, s.Version, err, want)
		}
		must(t, saves.Save(want.slot, savedata.Save{Data: []byte("later")}))
		if s, err := saves.Load(want.slot); err != nil || string(s.Data) != "later" {
			t.Errorf("slot %q, saved over, holds %q, %v", want.slot, s.Data, err)
		}
	}
}

func TestSaveKeepsItsIcon(t *testing.T) {
	s, err := openSaves(t).Load("00")
	must(t, err)
	if s.Icon == nil || s.Icon.Bounds() != image.Rect(0, 0, 144, 80) {
		t.Fatal("the save has no 144x80 icon")
	}
	for y := range 80 {
		for x := range 144 {
			if got, want := color.RGBAModel.Convert(s.Icon.At(x, y)), (color.RGBA{uint8(x), uint8(y), 200, 255}); got != want {
				t.Fatalf("the icon's pixel (%d, %d) is %v, want %v", x, y, got, want)
			}
		}
	}
}
