package album_test

import (
	"errors"
	"image"
	"strings"
	"testing"

	"github.com/gopsp/gopsp/internal/album"
	"github.com/gopsp/gopsp/memstick"
)

func TestFreePathMakesAnyGameNameAFileName(t *testing.T) {
	for game, want := range map[string]string{
		"Hello World!":           "ms0:/A/HELLO_WORLD_00000.png",
		`../a:b\c?`:              "ms0:/A/A_B_C_00000.png",
		"":                       "ms0:/A/GAME_00000.png",
		strings.Repeat("方", 200): "ms0:/A/" + strings.Repeat("方", 32) + "_00000.png",
	} {
		s := memstick.InMemory()
		path, err := album.FreePath(s, "ms0:/A", game, ".png")
		if err = errors.Join(err, album.SavePicture(s, path, image.NewRGBA(image.Rect(0, 0, 1, 1)))); err != nil || path != want {
			t.Errorf("%q: got %s, %v; want %s", game, path, err, want)
		}
	}
}

func TestFreePathSkipsWhatIsTakenInAnyLetterCase(t *testing.T) {
	s := memstick.InMemory()
	err := errors.Join(s.WriteFile("g_00000.PNG", nil), s.MkdirAll("G_00001.png"), s.WriteFile("G_00003.png", nil))
	if path, pathErr := album.FreePath(s, "ms0:", "g", ".png"); path != "ms0:/G_00002.png" {
		t.Errorf("got %s, %v", path, errors.Join(err, pathErr))
	}
}
