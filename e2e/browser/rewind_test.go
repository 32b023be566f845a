package browser_test

import (
	"testing"

	"github.com/gopsp/gopsp/buttons"
)

func TestBackspaceRewindsAndKeepsWhatIsHeld(t *testing.T) {
	b := startProbe(t)
	b.key("ArrowLeft", true)
	b.expectHeld(buttons.Left)
	for range 5 {
		b.key("Backspace", true)
		b.key("Backspace", false)
	}
	b.expectHeld(0) // the first frame, again
	b.expectHeld(buttons.Left)
}
