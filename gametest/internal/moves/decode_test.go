package moves_test

import (
	"testing"

	"github.com/gopsp/gopsp/buttons"
	"github.com/gopsp/gopsp/gametest/internal/moves"
)

func TestStoredFuzzInputKeepsItsMeaning(t *testing.T) {
	data := []byte{0, 191, 192, 1, 8, 193, 0, 1, 194, 0, 0, 195, 0, 0, 196, 255, 7, 197, 0, 0, 198, 1, 0, 199, 3, 2, 255}
	r := moves.Range{Buttons: buttons.Up | buttons.Cross, Nub: true, Pauses: true, Faults: true, Frames: 100}
	const want = "tap up\ntap cross\nhold cross 10\ntap up+cross\npress up\nrelease up\nnub 255 7\n" +
		"pause\nresume\nmemstick full\nwait 13\nwait 1\nwait 1\n"
	if got := moves.Text(moves.Decode(data, r)); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
