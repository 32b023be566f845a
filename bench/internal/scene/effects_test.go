package scene

import (
	"bytes"
	"testing"

	screen "github.com/gopsp/gopsp/screen480x272"
)

func TestALayerIsANewPictureThatLooksTheSame(t *testing.T) {
	pixels := func(q screen.Quad) []byte {
		s := screen.NewOffscreen(q.Size())
		s.Draw(q, 0, 0)
		return s.Image().Pix
	}
	for name, draw := range map[string]layer{"light": lights(), "layers": discs()} {
		first, second, third := draw(), draw(), draw()
		if first == second || second == third || first == third {
			t.Errorf("%s: a frame has the quad of an earlier one, whose pixels are kept", name)
		}
		if !bytes.Equal(pixels(first), pixels(second)) {
			t.Errorf("%s: two frames look different", name)
		}
	}

	// The check above relies on this.
	s := screen.NewOffscreen(8, 8)
	same := func() screen.Quad {
		s.Clear(screen.White)
		return s.Quad()
	}
	if first, second := same(), same(); first != second {
		t.Error("a picture that is kept does not have an equal quad")
	}
}
