package shell_test

import (
	"bytes"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gopsp/gopsp/buttons"
)

func TestARewindShowsTheLastPictureUntilItLands(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// Frames are slow, so getting from a snapshot to the target takes several turns.
		g := &spy{takes: 20 * time.Millisecond}
		r := newRigOf(t, g, buttons.DefaultKeymap(), "", "", nil)
		for range 157 {
			r.turn()
		}
		before := bytes.Clone(r.host.shown.Pix)
		r.turn(r.key("Backspace", true), r.key("Backspace", false))
		if !r.session.CatchingUp() {
			t.Fatal("the rewind is not under way")
		}
		if !bytes.Equal(r.host.shown.Pix, before) {
			t.Error("the picture changed in the middle of the rewind")
		}
	})
}
